#pragma once

#include "ui/panels/tuning/tuning_view.hpp"

namespace plusone::ui {

// The values as a link, a file or tables, out and in, and how they differ from others.
void draw_share_page(const TuningView& view, TuningIntents& intents);

}  // namespace plusone::ui
