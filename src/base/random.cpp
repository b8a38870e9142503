#include "base/random.hpp"

#include <cmath>
#include <numeric>

#include "base/portable_math.hpp"

namespace plusone {
namespace {

// SplitMix64's finaliser. PCG streams that share a seed are correlated unless it is scrambled.
std::uint64_t scrambled(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
  return bits ^ (bits >> 31U);
}

}  // namespace

Random::Random(std::uint64_t seed, std::uint64_t stream)
    : engine_(scrambled(scrambled(seed) + stream), stream) {}

int Random::die(int sides) {
  return 1 + static_cast<int>(engine_(static_cast<std::uint32_t>(sides)));
}

std::size_t Random::weighted(std::span<const int> weights) {
  int roll = die(std::accumulate(weights.begin(), weights.end(), 0));
  std::size_t position = 0;
  while (roll > weights[position]) roll -= weights[position++];
  return position;
}

double Random::share() {
  return engine_() * 0x1p-32;
}

double Random::between(double low, double high) {
  return low + (high - low) * share();
}

bool Random::chance(double probability) {
  return share() < probability;
}

// Marsaglia's polar method, which needs no trigonometry.
double Random::normal() {
  const auto [x, square] = point_in_disc();
  return x * std::sqrt(-2 * portable_log(square) / square);
}

// Bailey's form of the same.
double Random::student(double degrees) {
  const auto [x, square] = point_in_disc();
  return x * std::sqrt(degrees * (portable_pow(square, -2 / degrees) - 1) / square);
}

Random::DiscPoint Random::point_in_disc() {
  while (true) {
    const double x = between(-1, 1);
    const double y = between(-1, 1);
    const double square = x * x + y * y;
    if (square > 0 && square < 1) return {x, square};
  }
}

}  // namespace plusone
