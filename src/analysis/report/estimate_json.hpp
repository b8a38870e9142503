#pragma once

#include "analysis/stats/sample.hpp"
#include "io/json/json.hpp"

namespace plusone::analysis {

// Its "mean", "low" and "high", which are null if there is none.
inline io::Json estimate_json(const std::optional<Rate>& estimate) {
  if (!estimate) return {{"mean", nullptr}, {"low", nullptr}, {"high", nullptr}};
  return {{"mean", estimate->mean}, {"low", estimate->low}, {"high", estimate->high}};
}

}  // namespace plusone::analysis
