#include "ui/hud/goal_line.hpp"

#include "ui/kit/menu/screen.hpp"

namespace plusone::ui {
namespace {

// The camp's stores begin to the right of this.
constexpr float kWidestGoal = 250;
constexpr Point kGoalOverTitle(41, 15);

}  // namespace

Phrase goal_line(const Goal& goal) {
  return Phrase(Font::small)
      .words("Next:", colour::kGold)
      .words(fitted(goal.text, Font::small, kWidestGoal));
}

void draw_goal_over_title(const Goal& goal, const Box& area) {
  goal_line(goal).draw(Canvas::over_scene(), area.min + kGoalOverTitle);
}

}  // namespace plusone::ui
