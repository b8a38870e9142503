// Where a figure and its parts are on the screen.
#pragma once

#include "view/scene/frame.hpp"

namespace plusone::view {

// From a skeleton's centimetres to pixels.
Placement figure_placement(const Camera& camera, const FigureView& figure);

// Pixels: a point along the weapon, or a creature's jaws; and the top of the head.
vec2 weapon_point(const SceneFrame& frame, const FigureView& figure, float share = 0.85F);
vec2 crown_point(const SceneFrame& frame, const FigureView& figure);

}  // namespace plusone::view
