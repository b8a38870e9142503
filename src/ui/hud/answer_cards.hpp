// The answers to a foe's moves, as the screens before and after a fight give them.
#pragma once

#include "ui/hud/cause_of_death.hpp"
#include "ui/kit/bindings.hpp"
#include "ui/kit/menu/screen.hpp"

namespace plusone::ui {

// Each is a panel from the top of `room` down, and returns the room that is left.
Box draw_death_card(const Screen& screen, const Box& room, const CauseOfDeath& cause,
                    const Fight& fight, const Bindings& bindings);
// The boss's own moves under the reflex that answers each. Nothing for one that has none.
Box draw_boss_moves(const Screen& screen, const Box& room, const Tuning& tuning,
                    const UnitSpec& boss, const Bindings& bindings);

}  // namespace plusone::ui
