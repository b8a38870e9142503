#include "meta/training/lesson_run.hpp"

#include <algorithm>
#include <utility>

#include "sim/combat/state/openings.hpp"

namespace plusone::training {
namespace {

bool bar_runs(const Fight& fight, const Goal& goal) {
  const Fighter& player = fight.player();
  const bool answers_any = goal.feat == Feat::reading || goal.feat == Feat::opening;
  const auto is_practised = [&](const Attempt& opening) {
    return answers_any ? fight.tuning->windows[opening.id].anchor == WindowAnchor::incoming
                       : opening.id == goal.window;
  };
  const bool extends = player.attempt && fight.now <= player.attempt->began + player.attempt->stun;
  return (extends && !is_declared(goal.window)) ||
         std::ranges::any_of(player.openings, is_practised) ||
         std::ranges::any_of(coming_openings(fight, player), is_practised, &ComingOpening::attempt);
}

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
  if (passed() || !bar_runs(fight, lesson_.goal)) return 1;
  double speed = lesson_.slow_motion;
  const int easings = std::min(kMostEasings, misses_in_a_row_ / lesson_.patience);
  for (int easing = 0; easing < easings; ++easing) speed *= lesson_.easing;
  return speed;
}

}  // namespace plusone::training
