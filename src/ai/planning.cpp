// What a computer player sets out to do.
#include <algorithm>
#include <utility>

#include "ai/tactics.hpp"
#include "ai/thought.hpp"

namespace plusone {
namespace {

void adopt(const Thought& thought, Move move) {
  const Duration charge = thought.fight.tuning->skills[move].charge;
  thought.memory.plan = Plan{move, thought.now() + charge + thought.rules().longest_plan};
  thought.memory.plan->cuts_in = thought.memory.random.chance(thought.rules().cuts_in);
}

void update_resting(const Thought& thought) {
  const double left = thought.fight.stamina_share(thought.self);
  Memory& memory = thought.memory;
  const PatternSpec& pattern = thought.pattern();
  memory.resting = left < (memory.resting ? pattern.rested : pattern.tired);
  if (memory.resting) {
    memory.plan.reset();
    thought.give_up_turn();
  }
}

bool has_ally_to_heal(const Thought& thought) {
  const Fight& fight = thought.fight;
  if (!fight.knows(thought.self, Move::heal)) return false;
  return neediest_ally(fight, thought.self) != nullptr;
}

bool is_new(const Thought& thought, const Tell& tell) {
  return std::exchange(thought.memory.considered, tell.since) != tell.since;
}

void adopt_answer(const Thought& thought, Move shown) {
  adopt(thought, answer_to(shown, thought.target, thought.fight.weapon(thought.self).ranged));
}

void consider_stance(const Thought& thought, const Tell& stance) {
  Memory& memory = thought.memory;
  if (!is_new(thought, stance)) return;
  memory.wary =
      memory.random.chance(thought.temperament.heeds + memory.lessons * thought.rules().learning);
  if (memory.wary) adopt_answer(thought, stance.move);
}

void consider_charge(const Thought& thought, const Tell& charge) {
  const Sighting& foe = thought.target;
  if (foe.distance > foe.reach + thought.rules().threat_distance || !is_new(thought, charge))
    return;
  if (!thought.memory.random.chance(thought.temperament.answers)) return;
  if (is_stance(charge.move)) {
    // It can still be beaten to the blow.
    adopt(thought, Move::attack);
  } else {
    adopt_answer(thought, charge.move);
  }
}

// Each showing of a charge or a stance is considered once.
void consider_threat(const Thought& thought) {
  const Sighting& foe = thought.target;
  if (foe.down || foe.stunned) return;
  if (foe.stance) {
    consider_stance(thought, *foe.stance);
  } else if (foe.charge) {
    consider_charge(thought, *foe.charge);
  }
}

bool is_in_own_reach(const Thought& thought) {
  const double reach = thought.fight.weapon(thought.self).reach;
  return !thought.target.down && thought.target.distance <= reach;
}

bool fights_back(const Thought& thought) {
  const auto& moves = thought.pattern().moves;
  return std::find(moves.begin(), moves.end(), Move::attack) != moves.end();
}

bool cannot_afford_a_pause(const Thought& thought) {
  return thought.is_outranged() || (thought.temperament.hands && thought.is_outnumbered());
}

void take_next_of_pattern(const Thought& thought) {
  const auto& moves = thought.pattern().moves;
  const Move move = moves[thought.memory.pattern_step++ % moves.size()];
  // A stance is no use against a foe who is busy with someone else.
  if (is_stance(move) && !thought.target.facing_observer && fights_back(thought)) return;
  if (thought.fight.knows(thought.self, move)) adopt(thought, move);
}

}  // namespace

void update_plan(const Thought& thought) {
  Memory& memory = thought.memory;
  if (memory.plan && memory.plan->begun) return;
  if (memory.plan && memory.plan->expires <= thought.now()) finish_plan(thought);
  update_resting(thought);
  if (!memory.resting) consider_threat(thought);
  const bool guarding = memory.plan && is_stance(memory.plan->move) &&
                        thought.fight.is_charged(thought.self, memory.plan->move);
  if (std::exchange(memory.struck, false) && !guarding && is_in_own_reach(thought) &&
      fights_back(thought)) {
    adopt(thought, Move::attack);
    memory.plan->retort = true;
    return;
  }
  if (memory.resting) return;
  if (has_ally_to_heal(thought)) {
    if (!memory.plan || memory.plan->move != Move::heal) adopt(thought, Move::heal);
  } else if (!memory.plan &&
             (thought.now() >= memory.pause_ends || cannot_afford_a_pause(thought))) {
    take_next_of_pattern(thought);
  }
}

void finish_plan(const Thought& thought) {
  Memory& memory = thought.memory;
  if (memory.turn && memory.plan && memory.plan->begun) {
    const Instant target_free =
        std::max(thought.now(), thought.fight[memory.turn->target].busy_until());
    memory.turn = Turn{memory.turn->target, target_free + thought.rules().breather, true};
  } else {
    thought.give_up_turn();
  }
  memory.plan.reset();
  memory.pause_ends =
      thought.now() + scaled(thought.temperament.pause, memory.random.between(0.5, 1.5));
  memory.circling_way = memory.random.chance(0.5) ? 1 : -1;
}

}  // namespace plusone
