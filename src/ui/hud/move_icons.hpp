#pragma once

#include "sim/rules/skill_spec.hpp"
#include "ui/kit/canvas.hpp"

namespace plusone::ui {

// Draws the move's emblem to fill a square.
void draw_move_icon(const Canvas& canvas, MoveStyle style, const Box& square, ImU32 colour);
void draw_reflex_icon(const Canvas& canvas, view::Reflex reflex, const Box& square, ImU32 colour);

}  // namespace plusone::ui
