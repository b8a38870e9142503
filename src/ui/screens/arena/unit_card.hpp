#pragma once

#include "sim/combat/state/fight.hpp"
#include "ui/kit/menu/screen.hpp"

namespace plusone::ui {

inline constexpr float kUnitCardHeight = 156;

// A fighter's figures as it stands at the start, in a panel about 330 units wide.
void draw_unit_card(const Screen& screen, const Box& box, std::string_view caption,
                    const Fight& fight, const Fighter& fighter);

}  // namespace plusone::ui
