#pragma once

#include "ui/kit/bindings.hpp"

namespace plusone::ui {

// The combo in three steps and every key, over the whole window.
// Returns whether a click has put it away.
bool draw_help(const Bindings& bindings);

}  // namespace plusone::ui
