// The overlays' palette for colour-blind players. It is applied to the finished frame, so that
// every panel follows it without knowing.
#pragma once

#include <imgui.h>

namespace plusone::ui {

// What stands in for a colour of theme.hpp, at any opacity. Any other is left as it is.
ImU32 safe_colour(ImU32 colour);

void use_safe_colours(ImDrawData& frame);

}  // namespace plusone::ui
