// Fits a normal law to values that could be seen only within limits, some of them stray.
#pragma once

#include <cstddef>
#include <optional>
#include <span>

namespace plusone::analysis {

// A value, and the limits outside which it would have gone unseen.
struct Observation {
  double value{};
  double low{};
  double high{};
};

struct NormalFit {
  double mean{};
  double sd{};
  // Standard errors.
  double mean_error{};
  double sd_error{};
  std::size_t strays{};
};

// By maximum likelihood: a value is drawn from the law and kept only within its limits, or is a
// stray that lies anywhere between them. Far from the limits and without strays it gives the
// sample's mean and deviation. Empty for fewer than two values, and for those too evenly scattered
// to place a law.
std::optional<NormalFit> fit_truncated_normal(std::span<const Observation> observations);

}  // namespace plusone::analysis
