#pragma once

#include <cstdint>
#include <pcg_random.hpp>
#include <span>

namespace plusone {

// A seeded stream that gives the same numbers from every compiler and standard library.
class Random {
 public:
  Random() = default;
  Random(std::uint64_t seed, std::uint64_t stream);

  // From 1 to `sides`.
  int die(int sides);
  // A position in `weights`, as likely as its weight. One of them must be above zero.
  std::size_t weighted(std::span<const int> weights);
  // In [0, 1).
  double share();
  double between(double low, double high);
  bool chance(double probability);
  // The standard normal distribution.
  double normal();
  // Student's t, with this many degrees of freedom.
  double student(double degrees);

 private:
  struct DiscPoint {
    double x{};
    // Of its distance from the middle.
    double square{};
  };
  DiscPoint point_in_disc();

  pcg32 engine_;
};

}  // namespace plusone
