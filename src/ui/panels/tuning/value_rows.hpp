#pragma once

#include "sim/match/tuning_warnings.hpp"
#include "ui/panels/tuning/tunable_row.hpp"
#include "ui/panels/tuning/tuning_view.hpp"

namespace plusone::ui {

// Rows of the values being tuned, each with its warnings. Draw them between `begin` and `end`.
class ValueRows {
 public:
  void begin(const TuningValues& values);
  // Returns whether the value was edited.
  bool draw(const TuningValues& values, const TunableEntry& entry, TuningIntents& intents);
  void end(TuningIntents& intents);

  const std::vector<TuningWarning>& warnings() const { return warnings_; }

 private:
  SharedTuning checked_;
  std::vector<TuningWarning> warnings_;
  TunableRows rows_;
};

}  // namespace plusone::ui
