#pragma once

#include "ui/panels/tuning/presets_page.hpp"
#include "ui/panels/tuning/value_list.hpp"
#include "ui/panels/tuning/window_chart.hpp"

namespace plusone::ui {

// Every tunable, presets and their comparison.
class TuningPanel {
 public:
  // Fills the rest of the current window.
  TuningIntents draw(const TuningView& view);

 private:
  void draw_values_page(const TuningView& view, TuningIntents& intents);
  void draw_chart(const SharedTuning& tuning);

  std::size_t page_ = 0;
  ValueList list_;
  WindowChart chart_;
  PresetsPage presets_;
};

}  // namespace plusone::ui
