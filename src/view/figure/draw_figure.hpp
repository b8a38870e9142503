#pragma once

#include "view/draw/painter.hpp"
#include "view/frame.hpp"

namespace plusone::view {

// From a skeleton's centimetres to pixels.
Placement figure_placement(const Camera& camera, const FigureView& figure);

void draw_shadow(Canvas& canvas, const SceneFrame& frame, const FigureView& figure);
void draw_cast_shadow(Canvas& canvas, const SceneFrame& frame, const FigureView& figure,
                      const SpriteSheet& sheet);
void draw_afterimage(Canvas& canvas, const SceneFrame& frame, const FigureView& figure,
                     const SpriteSheet& sheet);
// The body, with its weapon's trail.
void draw_figure(Canvas& canvas, const SceneFrame& frame, const FigureView& figure,
                 const SpriteSheet& sheet);

}  // namespace plusone::view
