// What a computer player sets out to do.
#include <algorithm>
#include <utility>

#include "sim/ai/context.hpp"
#include "sim/ai/tactics.hpp"
#include "sim/rules/damage.hpp"

namespace plusone {
namespace {

void adopt(const AiContext& ai, Move move) {
  const Duration charge = ai.fight.tuning->skills[move].charge;
  ai.memory.plan = Plan{move, ai.now() + charge + ai.rules().longest_plan};
  ai.memory.plan->cuts_in = ai.memory.random.chance(ai.rules().cuts_in);
}

void update_resting(const AiContext& ai) {
  const double left = ai.fight.stamina_share(ai.self);
  Memory& memory = ai.memory;
  const PatternSpec& pattern = ai.pattern();
  memory.resting = left < (memory.resting ? pattern.rested : pattern.tired);
  if (memory.resting) {
    memory.plan.reset();
    ai.give_up_turn();
  }
}

// How much more likely it is to heed a stance, for having struck into one or read the foe.
double experience(const AiContext& ai) {
  const double read = ai.self.reads(ai.target.id) ? ai.rules().read_chance : 0;
  return ai.memory.lessons * ai.rules().learning + read;
}

bool is_new(const AiContext& ai, const Tell& tell) {
  return std::exchange(ai.memory.considered, tell.since) != tell.since;
}

void adopt_answer(const AiContext& ai, Move shown) {
  adopt(ai, ai.answer_to(shown));
}

void consider_stance(const AiContext& ai, const Tell& stance) {
  Memory& memory = ai.memory;
  if (!is_new(ai, stance)) return;
  memory.wary = memory.random.chance(ai.profile.heeds + experience(ai));
  if (memory.wary) adopt_answer(ai, stance.move);
}

void consider_charge(const AiContext& ai, const Tell& charge) {
  const Sighting& foe = ai.target;
  if (foe.distance > foe.reach + ai.rules().threat_distance || !is_new(ai, charge)) return;
  // One who winds up its blows cannot get one in before the stance, and learns that.
  const bool is_stance = ai.spec(charge.move).is_stance();
  const bool is_slow = ai.pattern().wind_up > Duration::zero();
  const double learnt = is_stance && is_slow ? experience(ai) : 0;
  if (!ai.memory.random.chance(ai.profile.answers + learnt)) return;
  if (is_stance && !is_slow) {
    // It can still be beaten to the blow.
    adopt(ai, Move::attack);
  } else {
    adopt_answer(ai, charge.move);
  }
}

// Each showing of a charge or a stance is considered once.
void consider_threat(const AiContext& ai) {
  const Sighting& foe = ai.target;
  if (foe.down || foe.stunned) return;
  if (foe.stance) {
    consider_stance(ai, *foe.stance);
  } else if (foe.charge) {
    consider_charge(ai, *foe.charge);
  }
}

bool is_in_own_reach(const AiContext& ai) {
  const double reach = ai.fight.weapon(ai.self).reach;
  return !ai.target.down && ai.target.distance <= reach;
}

bool fights_back(const AiContext& ai) {
  const auto& moves = ai.pattern().moves;
  return std::find(moves.begin(), moves.end(), Move::attack) != moves.end();
}

bool cannot_afford_a_pause(const AiContext& ai) {
  return ai.is_outranged() || (ai.profile.hands && ai.is_outnumbered());
}

// An opening does not last, so it takes the place of any other plan, and of a rest.
bool seizes_opening(const AiContext& ai) {
  const Fight& fight = ai.fight;
  if (!ai.pattern().punishes || !is_open_to_attack(fight, ai.foe()) || ai.foe_is_untouchable())
    return false;
  // The patient keep enough for their next answer.
  const int reserve =
      whole_points(fight.max_stamina(ai.self), ai.pattern().patient ? ai.pattern().tired : 0);
  if (!ai.self.can_pay(stamina_to_finisher(fight.weapon(ai.self), 0) + reserve) ||
      ally_in_combo(fight, ai.self, ai.target.id) != nullptr)
    return false;
  ai.memory.struck = false;
  ai.memory.plan = Plan{.move = Move::attack, .expires = ai.now(), .retort = true};
  return true;
}

void take_next_of_pattern(const AiContext& ai) {
  const auto& moves = ai.pattern().moves;
  const Move move = moves[ai.memory.pattern_step++ % moves.size()];
  // A stance is no use against a foe who is busy with someone else.
  if (ai.spec(move).is_stance() && !ai.is_faced() && fights_back(ai)) return;
  if (ai.fight.knows(ai.self, move)) adopt(ai, move);
}

}  // namespace

void update_plan(const AiContext& ai) {
  Memory& memory = ai.memory;
  if (memory.plan && memory.plan->begun) return;
  if (seizes_opening(ai)) return;
  if (memory.plan && memory.plan->expires <= ai.now()) finish_plan(ai);
  update_resting(ai);
  if (!memory.resting) consider_threat(ai);
  const bool guarding = memory.plan && ai.spec(memory.plan->move).is_stance() &&
                        ai.fight.is_charged(ai.self, memory.plan->move);
  if (std::exchange(memory.struck, false) && !guarding && is_in_own_reach(ai) && fights_back(ai) &&
      ai.pattern().hits_back) {
    adopt(ai, Move::attack);
    memory.plan->retort = true;
    return;
  }
  if (memory.resting) return;
  const std::optional<Move> heal = ai.fight.unit(ai.self).best.healing;
  if (heal && neediest_ally(ai.fight, ai.self) != nullptr) {
    if (!memory.plan || memory.plan->move != *heal) adopt(ai, *heal);
  } else if (!memory.plan && (ai.now() >= memory.pause_ends || cannot_afford_a_pause(ai))) {
    take_next_of_pattern(ai);
  }
}

void finish_plan(const AiContext& ai) {
  Memory& memory = ai.memory;
  if (memory.turn && memory.plan && memory.plan->begun) {
    const Instant target_free = std::max(ai.now(), ai.fight[memory.turn->target].busy_until());
    memory.turn = Turn{memory.turn->target, target_free + ai.rules().breather, true};
  } else {
    ai.give_up_turn();
  }
  memory.plan.reset();
  memory.pause_ends = ai.now() + scaled(ai.profile.pause, memory.random.between(0.5, 1.5));
  memory.circling_way = memory.random.chance(0.5) ? 1 : -1;
}

}  // namespace plusone
