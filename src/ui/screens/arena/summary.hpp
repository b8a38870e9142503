#pragma once

#include "sim/combat/state/fight.hpp"
#include "ui/kit/menu/screen.hpp"
#include "ui/screens/arena/tally.hpp"

namespace plusone::ui {

// The figures of a finished fight and the player's wounds, from the top of `box` down. Returns the
// room that is left.
Box draw_summary(const Canvas& canvas, const Box& box, const Tally& tally, const Fight& fight);

}  // namespace plusone::ui
