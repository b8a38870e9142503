#pragma once

#include "ui/panels/tuning/tuning_view.hpp"

namespace plusone::ui {

// The values as a link or a file, out and in.
void draw_share_page(const TuningView& view, TuningIntents& intents);

}  // namespace plusone::ui
