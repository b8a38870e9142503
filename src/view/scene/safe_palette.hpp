// The palette for colour-blind players. Its colours stay apart under simulated protanopia,
// deuteranopia and tritanopia, mostly by their lightness.
#pragma once

#include "base/color.hpp"

namespace plusone::view {

struct SceneFrame;

// What stands in for a colour of palette.hpp. Any other is left as it is.
Color safe_color(Color color);

// Replaces the colours that the frame holds, and marks it for those that are chosen in drawing.
void use_safe_palette(SceneFrame& frame);

// For drawing: a colour of palette.hpp, as this frame shows it.
Color shown_in(const SceneFrame& frame, Color color);

}  // namespace plusone::view
