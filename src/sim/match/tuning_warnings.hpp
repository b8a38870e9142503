// Values that are in range and agree with each other, yet have no effect or cannot work.
#pragma once

#include <string>
#include <vector>

#include "sim/rules/tuning.hpp"

namespace plusone {

struct TuningWarning {
  std::string key;
  std::string cause;
  // The other keys that have a part in it.
  std::vector<std::string> related;
};

// A weapon is judged in the hero's hands, against the dummy with no Focus.
std::vector<TuningWarning> tuning_warnings(const Tuning& tuning);

}  // namespace plusone
