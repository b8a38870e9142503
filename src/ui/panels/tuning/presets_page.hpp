#pragma once

#include "ui/panels/tuning/tuning_view.hpp"

namespace plusone::ui {

// The tuning panel's second page: named presets, and flipping between two of them.
class PresetsPage {
 public:
  void draw(const TuningView& view, TuningIntents& intents);

 private:
  void draw_preset(const std::string& name, TuningIntents& intents);
  void draw_new_preset(const TuningView& view, TuningIntents& intents);

  std::string new_name_;
  // The preset whose Delete has been pressed once.
  std::optional<std::string> deleting_;
};

}  // namespace plusone::ui
