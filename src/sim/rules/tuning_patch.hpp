#pragma once

#include <functional>
#include <vector>

#include "sim/rules/tuning.hpp"

namespace plusone {

// How one tuning differs from another, kept as the groups of rules and the entries that differ. An
// edit then takes hundreds of bytes to remember, where a tuning takes about a hundred thousand.
class TuningPatch {
 public:
  using Change = std::function<void(Tuning&)>;

  TuningPatch(const Tuning& from, const Tuning& to);

  // Gives `to` again, if this is `from`.
  SharedTuning applied_to(const Tuning& tuning) const;

  // How many groups and entries it holds.
  std::size_t size() const { return changes_.size(); }

 private:
  std::vector<Change> changes_;
};

}  // namespace plusone
