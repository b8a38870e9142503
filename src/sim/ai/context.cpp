#include "sim/ai/context.hpp"

#include <algorithm>

#include "sim/ai/footwork.hpp"
#include "sim/ai/reflexes.hpp"
#include "sim/ai/tactics.hpp"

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

bool AiContext::is_pressed() const {
  return target.facing_observer && !target.down && !target.stunned &&
         target.distance <= target.reach;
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
