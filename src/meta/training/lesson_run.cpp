#include "meta/training/lesson_run.hpp"

#include <algorithm>
#include <utility>

#include "sim/combat/state/openings.hpp"

namespace plusone::training {
namespace {

bool bar_runs(const Fight& fight, WindowId window) {
  const Fighter& player = fight.player();
  if (!is_declared(window))
    return player.attempt && fight.now <= player.attempt->began + player.attempt->stun;
  const auto is_coming = [&](const ComingOpening& coming) { return coming.attempt.id == window; };
  return std::ranges::find(player.openings, window, &Attempt::id) != player.openings.end() ||
         std::ranges::any_of(coming_openings(fight, player), is_coming);
}

}  // namespace
namespace {

// More would be dull rather than easy.
constexpr int kMostEasings = 2;

}  // namespace

void LessonRun::observe(const Event& event) {
  if (passed()) return;
  const std::optional<Finding> found = coach_.observe(event);
  if (!found) return;
  finding_ = found;
  if (found->succeeded()) {
    misses_in_a_row_ = 0;
    ++successes_;
    if (!passed()) inputs_ = lesson_.refits_after(successes_);
  } else if (found->is_try && found->attempt) {
    ++misses_in_a_row_;
  }
}

std::vector<Input> LessonRun::take_inputs() {
  return std::exchange(inputs_, {});
}

bool LessonRun::eased() const {
  return misses_in_a_row_ >= lesson_.patience && lesson_.easing < 1;
}

double LessonRun::speed(const Fight& fight) const {
  if (passed() || !bar_runs(fight, lesson_.goal.window)) return 1;
  double speed = lesson_.slow_motion;
  const int easings = std::min(kMostEasings, misses_in_a_row_ / lesson_.patience);
  for (int easing = 0; easing < easings; ++easing) speed *= lesson_.easing;
  return speed;
}

}  // namespace plusone::training
