#pragma once

#include "sim/rules/terms.hpp"
#include "ui/kit/canvas.hpp"

namespace plusone::ui {

// Draws the move's emblem to fill a square.
void draw_move_icon(const Canvas& canvas, Move move, const Box& square, ImU32 colour);

}  // namespace plusone::ui
