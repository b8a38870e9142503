#include "sim/ai/context.hpp"

#include <algorithm>

#include "sim/ai/footwork.hpp"
#include "sim/ai/reflexes.hpp"
#include "sim/ai/tactics.hpp"
#include "sim/combat/state/quirks.hpp"

namespace plusone {

void AiContext::press(Move move) const {
  if (!is_saving_key(*fight.tuning, memory, move)) commands.add(Press{move});
}

void AiContext::walk(Vec2 heading) const {
  if (is_new_heading(self.motion.heading, heading)) commands.add(Walk{heading});
}

void AiContext::hold(Move skill) const {
  const bool held = fight.is_charged(self, skill) || (self.charge && self.charge->skill == skill);
  // In its own finisher's stun the key would count as a try at the window.
  if (!held && !self.attempt) press(skill);
}

Move AiContext::answer_to(Move shown) const {
  return plusone::answer_to(*fight.tuning, fight.unit(self), shown, target.ranged,
                            fight.weapon(self).ranged);
}

void AiContext::give_up_turn() const {
  if (memory.turn && !memory.turn->spent) memory.turn.reset();
}

bool AiContext::foe_is_untouchable() const {
  return is_disarmed(fight, self) || matchup(fight, fight.weapon(self), foe()) == 0;
}

bool AiContext::foe_is_forbidding() const {
  return (fight.is_unstoppable(foe()) && foe().action.began <= now() - profile.reaction) ||
         (foe().reads(self.id) && !target.stunned);
}

bool AiContext::is_pressed() const {
  return target.distance <= target.reach && !target.down && !target.stunned && is_faced();
}

bool AiContext::is_outranged() const {
  return is_pressed() && target.distance > fight.weapon(self).reach;
}

bool AiContext::is_outnumbered() const {
  int balance = 0;
  for (const FighterId id : fight.roster.living) {
    const Fighter& other = fight[id];
    if (other.alive() && !other.is_companion()) balance += other.is_foe_of(self) ? 1 : -1;
  }
  return balance > 0;
}

void AiContext::think_again_by(Instant time) const {
  memory.next_thought = std::min(memory.next_thought, std::max(time, now() + kTick));
}

}  // namespace plusone
