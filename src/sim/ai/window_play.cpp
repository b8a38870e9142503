#include "sim/ai/window_play.hpp"

#include <algorithm>

#include "sim/ai/tactics.hpp"
#include "sim/ai/timing_error.hpp"
#include "sim/timing/target_platform.hpp"

namespace plusone {
namespace {

void press_at(const Fight& fight, const Attempt& attempt, std::optional<Duration> time, Move move,
              Memory& memory) {
  if (time) memory.timed_press = TimedPress{std::max(fight.now, attempt.began + *time), move};
}

void plan_skill(const Fight& fight, const Attempt& attempt, const AiProfile& profile,
                Memory& memory) {
  if (!memory.finisher || !attempt.window) return;
  const Tuning& tuning = *fight.tuning;
  std::optional<Duration> time = profile.reaction;
  if (!profile.hands) {
    const Window window = n_plus_one_window(tuning, tuning.weapons[attempt.weapon], attempt.stun)
                              .value_or(*attempt.window);
    time = somewhere_inside(tuning.target, window, memory.random).value_or(attempt.centre);
  } else if (profile.has_style(BotStyle::timed)) {
    time = with_human_error(tuning, attempt, aim_at(tuning.target, *attempt.window, attempt.centre),
                            *profile.hands, memory.random);
  }
  press_at(fight, attempt, time, *memory.finisher, memory);
}

void plan_attack(const Fight& fight, const Attempt& attempt, NPlusTwoHit hit,
                 const BotProfile& hands, Memory& memory) {
  const Tuning& tuning = *fight.tuning;
  const Window window =
      n_plus_two_window(tuning, tuning.weapons[attempt.weapon], attempt.stun, hit);
  const std::optional<Duration> time = with_human_error(
      tuning, attempt, aim_at(tuning.target, window, window.middle()), hands, memory.random);
  press_at(fight, attempt, time, Move::attack, memory);
}

}  // namespace

Duration aim_at(const TargetRules& target, Window window, Duration centre) {
  const std::optional<Window> real = presses_inside(target, window);
  return real ? centre + real->middle() - window.middle() : centre - mean_delay(target);
}

std::optional<Duration> somewhere_inside(const TargetRules& target, Window window, Random& random) {
  const std::optional<Window> real = presses_inside(target, window);
  if (!real) return std::nullopt;
  return real->open + scaled(real->width(), random.share());
}

bool has_unseen_attempt(const Fighter& self, const Memory& memory) {
  return self.attempt && self.attempt->began != memory.attempt_seen;
}

void plan_attempt(const Fight& fight, const Fighter& self, const AiProfile& profile,
                  Memory& memory) {
  const Attempt& attempt = *self.attempt;
  if (attempt.n_plus_two && profile.has_style(BotStyle::timed)) {
    plan_attack(fight, attempt, NPlusTwoHit::first, *profile.hands, memory);
    return;
  }
  if (!is_worth_going_for(attempt.window, profile)) return;
  if (memory.wants_extension == true) plan_skill(fight, attempt, profile, memory);
  memory.wants_extension.reset();
  memory.finisher.reset();
}

void plan_after_first_attack(const Fight& fight, const Fighter& self, const AiProfile& profile,
                             Memory& memory) {
  if (!self.attempt || !profile.hands) return;
  if (self.attempt->verdict == Verdict::n_plus_two_half) {
    plan_attack(fight, *self.attempt, NPlusTwoHit::second, *profile.hands, memory);
  } else {
    plan_skill(fight, *self.attempt, profile, memory);
  }
}

}  // namespace plusone
