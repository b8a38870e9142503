#pragma once

#include "ui/panels/tuning/tuning_view.hpp"

namespace plusone::ui {

// The status line, then Undo, Redo, Reset all or Download if it is `extra`, and Save.
void draw_toolbar(const TuningView& view, const StatusLine& status,
                  std::optional<TuningAction> extra, TuningIntents& intents);
float toolbar_height(const StatusLine& status);

}  // namespace plusone::ui
