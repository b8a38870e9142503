#pragma once

#include "meta/goal/goal.hpp"
#include "ui/kit/phrase.hpp"

namespace plusone::ui {

// The next goal as one quiet line, for a fight's status lines or the top of a screen.
Phrase goal_line(const Goal& goal);

// Above the title of a Screen that fills `area`.
void draw_goal_over_title(const Goal& goal, const Box& area);

}  // namespace plusone::ui
