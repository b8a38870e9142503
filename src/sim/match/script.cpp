#include "sim/match/script.hpp"

#include <algorithm>

#include "sim/combat/presses.hpp"
#include "sim/combat/projectiles.hpp"

namespace plusone {
namespace {

bool has_attack_under_way(const Fight& fight, const Fighter& fighter) {
  const Action& action = fighter.action;
  return (action.phase == Phase::startup && action.move == Move::attack) ||
         fighter.queue.count > 0 || attacks_in_flight(fight, fighter) > 0;
}

// The fight has a moment of its own wherever one of these changes, and the script is asked again.
bool is_free_to(const Fight& fight, const Fighter& fighter, Move move) {
  if (!fighter.can_act(fight.now) || fighter.pending) return false;
  if (move != Move::attack) {
    return !fighter.charge || fighter.charge->skill != move || fighter.charge->full;
  }
  return chain_has_room(fight, fighter);
}

}  // namespace

Script::Script(const std::vector<Step>& steps)
    : steps_(std::make_shared<const std::vector<Step>>(steps)) {}

Instant Script::next_moment(const Fight& fight) const {
  if (used_up()) return kNever;
  const Step& step = (*steps_)[next_];
  // The dead cannot press, and must not hold up the others' steps.
  if (!fight.has(step.by) || !fight[step.by].alive()) return fight.now;
  const Fighter& fighter = fight[step.by];
  if (step.at) return std::max(fight.now, *step.at);
  if (!step.after_hit) return is_free_to(fight, fighter, step.press.move) ? fight.now : kNever;
  if (has_attack_under_way(fight, fighter)) return kNever;
  return std::max(fight.now, fighter.last_attack.value_or(kStart) + *step.after_hit);
}

std::span<const Step> Script::steps_at(Instant time) const {
  const auto coming = std::span(*steps_).subspan(next_);
  return {coming.begin(),
          std::ranges::find_if(coming, [&](const Step& step) { return step.at != time; })};
}

Order Script::take() {
  const Step& step = (*steps_)[next_++];
  return {step.by, step.press};
}

}  // namespace plusone
