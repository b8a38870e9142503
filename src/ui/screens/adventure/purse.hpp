// The hero's gold and standing.
#pragma once

#include "meta/adventure/progress.hpp"
#include "ui/kit/canvas.hpp"

namespace plusone::ui {

// Level, XP and gold, ending at `right`.
void draw_purse(const Canvas& canvas, Point right, const Tuning& tuning, const Progress& progress);

void draw_coin(const Canvas& canvas, Point centre, float radius);

// How far it is to the next grade, from 0 to 1.
float share_earned(const Standing& standing);

}  // namespace plusone::ui
