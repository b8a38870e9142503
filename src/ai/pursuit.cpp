// How a computer player carries out its plan.
#include <algorithm>

#include "ai/footwork.hpp"
#include "ai/tactics.hpp"
#include "ai/thought.hpp"
#include "combat/moves.hpp"
#include "combat/presses.hpp"
#include "combat/skills.hpp"

namespace plusone {
namespace {

// Striking from a little inside the reach leaves room for the target to move.
constexpr double kReachUsed = 0.85;

void bide_time(const Thought& thought, bool stand_off) {
  const PatternSpec& pattern = thought.pattern();
  if (pattern.spacing == 0) {
    thought.walk({});
    return;
  }
  const double own_range = thought.fight.weapon(thought.self).reach / 2;
  const double distance =
      std::max(pattern.spacing, own_range) + (stand_off ? thought.rules().waiting_distance : 0);
  thought.walk(keep_orbit(thought.fight, thought.self, thought.target,
                          {distance, pattern.circling * thought.memory.circling_way}));
}

// Whether it means to extend the coming chain. If so, it holds the skill for that.
bool prepare_extension(const Thought& thought) {
  Memory& memory = thought.memory;
  if (!memory.wants_extension) {
    memory.wants_extension = memory.random.chance(thought.temperament.extension_chance);
  }
  const auto window = n_plus_one_window(*thought.fight.tuning, thought.target.stun,
                                        {.mastery = thought.self.setup.mastery});
  if (!*memory.wants_extension || !is_worth_going_for(window, thought.temperament)) return false;
  const Fighter& self = thought.self;
  // Changing its mind in the middle of a charge or a chain would only waste both.
  const bool charging = self.charge && !self.charge->full && self.charge->skill == memory.finisher;
  if (!memory.finisher || (!charging && self.combo.hits == 0)) {
    memory.finisher = choose_finisher(thought.fight, self, thought.target, thought.temperament);
  }
  thought.hold(*memory.finisher);
  return true;
}

bool extension_holds_it_back(const Thought& thought) {
  if (!prepare_extension(thought)) return false;
  // The bot does not wait for a skill in a crowd, or against a foe whom the chain will fell.
  if (thought.temperament.hands &&
      (thought.is_outnumbered() || falls_to_a_chain(thought.fight, thought.self, thought.target))) {
    return false;
  }
  return !will_be_ready(thought.fight, thought.self, *thought.memory.finisher, thought.target);
}

bool takes_turn(const Thought& thought) {
  Memory& memory = thought.memory;
  const FighterId target = thought.target.id;
  const auto is_on_target = [&](const Memory& other) {
    // The exhausted get no breather.
    return other.turn && other.turn->target == target && thought.now() < other.turn->ends &&
           !(other.turn->spent && thought.target.exhausted);
  };
  const EnemyRules& rules = thought.rules();
  // Nobody cuts into the player's combo or a finisher's stun: the window would be lost.
  const Fighter* busy_ally = ally_in_combo(thought.fight, thought.self, target);
  if (busy_ally &&
      (!thought.target.exhausted || busy_ally->id == kPlayer || busy_ally->combo.finished)) {
    return false;
  }
  const bool is_player = thought.self.id == kPlayer;
  if (thought.target.in_combo && !thought.target.facing_observer && !thought.target.exhausted &&
      !memory.plan->cuts_in && thought.self.side() == Side::enemy) {
    thought.give_up_turn();
    return false;
  }
  if (memory.turn && memory.turn->spent) memory.turn.reset();
  if (is_on_target(memory)) return true;
  if (memory.turn) {
    finish_plan(thought);
    return false;
  }
  const int allowed = thought.target.exhausted ? rules.attackers_on_exhausted : rules.attackers;
  const auto taken = std::count_if(thought.group.begin(), thought.group.end(), is_on_target);
  if (taken >= allowed && !is_player) return false;
  memory.turn = Turn{target, thought.now() + rules.longest_turn};
  return true;
}

void approach(const Thought& thought, double range) {
  const double speed = thought.fight.unit(thought.self).speed;
  thought.walk(close_in(thought.fight, thought.self, thought.target));
  if (speed == 0) return;
  constexpr double kShortestLeg = 0.05;
  const double seconds = std::max(kShortestLeg, (thought.target.distance - range) / speed);
  thought.think_again_by(thought.now() + from_seconds(seconds));
}

void begin(const Thought& thought, Plan& plan) {
  thought.press(plan.move);
  plan.begun = true;
  thought.think_again_by(thought.now());
}

Duration startup_of(const Thought& thought, Move move) {
  const Tuning& tuning = *thought.fight.tuning;
  return move == Move::attack ? attack_startup(tuning, thought.fight.weapon(thought.self))
                              : tuning.skills[move].startup;
}

// Bodies keep it from getting any nearer.
double closest_range(const Thought& thought) {
  const Fight& fight = thought.fight;
  return (fight.unit(thought.self).radius + fight.unit(fight[thought.target.id]).radius) /
         kReachUsed;
}

// Walks into range, stands there for the telegraph, and strikes.
void go_in(const Thought& thought, Plan& plan) {
  const double reach = thought.fight.reach(thought.self, plan.move);
  const bool has_planted = plan.telegraph_ends || plan.retort;
  const double slips_away =
      std::max(0.0, thought.target.receding) * to_seconds(startup_of(thought, plan.move));
  const double range =
      std::max(closest_range(thought), reach * (has_planted ? 1 : kReachUsed) - slips_away);
  if (thought.target.distance > range) {
    approach(thought, range);
    return;
  }
  thought.walk({});
  if (!plan.telegraph_ends) {
    const bool at_once = plan.retort || (thought.is_pressed() && thought.target.reach > reach);
    plan.telegraph_ends = thought.now() + (at_once ? Duration{} : thought.pattern().telegraph);
  }
  if (thought.now() < *plan.telegraph_ends) {
    thought.think_again_by(*plan.telegraph_ends);
  } else {
    begin(thought, plan);
  }
}

void tend_ally(const Thought& thought, Plan& plan) {
  const Fight& fight = thought.fight;
  const Fighter* ally = neediest_ally(fight, thought.self);
  if (!ally) {
    finish_plan(thought);
    return;
  }
  const Sighting patient = sight(fight, thought.self, *ally, thought.temperament.reaction);
  if (patient.distance > fight.reach(thought.self, Move::heal) * kReachUsed) {
    thought.walk(close_in(fight, thought.self, patient));
  } else {
    begin(thought, plan);
  }
}

bool is_usable(const Thought& thought, Move skill) {
  const Fight& fight = thought.fight;
  const Fighter& self = thought.self;
  return fight.is_charged(self, skill) && fight.cooldown_left(self, skill) == Duration::zero() &&
         self.can_pay(stamina_cost(fight, self, skill, Technique::ordinary));
}

// Whether it has seen a stance or a quirk that would make this move a waste, or worse.
bool is_futile(const Thought& thought, Move move) {
  const Sighting& foe = thought.target;
  if (foe.untouchable && is_blow(move)) return true;
  if (!foe.stance || !thought.memory.wary) return false;
  return move != answer_to(foe.stance->move, foe, thought.fight.weapon(thought.self).ranged);
}

// Whether it has seen the foe charge the very skill that breaks this stance.
bool would_be_broken(const Thought& thought, Move stance) {
  const auto& charge = thought.target.charge;
  return is_stance(stance) && charge && !thought.target.ranged && thought.pattern().spacing > 0 &&
         charge->move == answer_to(stance, thought.target, false);
}

bool is_prepared(const Thought& thought, const Plan& plan) {
  if (plan.move != Move::attack) {
    thought.hold(plan.move);
    return is_usable(thought, plan.move);
  }
  // With the foe upon it there is no waiting: it strikes, and stops short of the finisher.
  const bool pressed = plan.retort || thought.is_pressed();
  const bool can_stop_short = thought.fight.weapon(thought.self).hits > 1;
  return !extension_holds_it_back(thought) || (pressed && can_stop_short);
}

void open(const Thought& thought, Plan& plan) {
  if (would_be_broken(thought, plan.move)) plan.move = Move::attack;
  if (thought.self.attempt || !is_prepared(thought, plan) || is_futile(thought, plan.move)) {
    thought.give_up_turn();
    bide_time(thought, false);
  } else if (plan.move == Move::heal) {
    tend_ally(thought, plan);
  } else if (is_stance(plan.move)) {
    if (!thought.self.stance) begin(thought, plan);
  } else if (thought.target.down) {
    bide_time(thought, false);
  } else if (plan.retort || takes_turn(thought)) {
    go_in(thought, plan);
  } else {
    bide_time(thought, true);
  }
}

enum class ChainChoice : std::uint8_t { swing, delay, stop };

// It sees each hit land before it swings again, so a defended blow ends the chain. It holds a
// swing back for as long as the stun allows, if that lets its skill be ready for the window.
ChainChoice choose_in_chain(const Thought& thought) {
  const Fight& fight = thought.fight;
  const Fighter& self = thought.self;
  const Fighter& target = fight[thought.target.id];
  const int made = attacks_made(fight, self);
  if (made == 0 || !chain_has_room(fight, self) || !fight.in_reach(self, Move::attack, target)) {
    return ChainChoice::stop;
  }
  if (!extension_holds_it_back(thought)) return ChainChoice::swing;
  const Instant last_chance = target.stun.span.ends - startup_of(thought, Move::attack) - kTick;
  if (thought.now() < last_chance && !thought.fight.weapon(self).ranged) {
    thought.think_again_by(last_chance);
    return ChainChoice::delay;
  }
  const bool is_finisher = made + 1 == fight.weapon(self).hits;
  return is_finisher && !thought.temperament.hands ? ChainChoice::stop : ChainChoice::swing;
}

bool follows_up_extension(const Thought& thought) {
  const Fighter& self = thought.self;
  return thought.pattern().follows_up && self.combo.hits > 0 && self.combo.chain == 0 &&
         is_extension(self.action.technique) && is_blow(self.action.move) &&
         thought.fight.in_reach(self, Move::attack, thought.fight[thought.target.id]) &&
         self.can_pay(thought.fight.weapon(self).stamina);
}

void continue_plan(const Thought& thought, Plan& plan) {
  const Fighter& self = thought.self;
  const bool awaits_result = self.pending || thought.memory.timed_press ||
                             (!self.combo.finished && !chain_has_room(thought.fight, self));
  if (awaits_result) return;
  if (self.stance && would_be_broken(thought, self.stance->skill) &&
      thought.memory.random.chance(thought.temperament.answers)) {
    plan = {.move = Move::attack, .expires = thought.now() + thought.rules().longest_plan};
    thought.think_again_by(thought.now());
    return;
  }
  if (self.stance && thought.now() < self.stance->span.began + thought.rules().patience) return;
  const ChainChoice choice =
      plan.move == Move::attack ? choose_in_chain(thought) : ChainChoice::stop;
  if (choice == ChainChoice::delay) return;
  if (choice == ChainChoice::swing ||
      (plan.move == Move::attack && follows_up_extension(thought))) {
    if (thought.memory.turn)
      thought.memory.turn->ends = thought.now() + thought.rules().longest_turn;
    begin(thought, plan);
    return;
  }
  finish_plan(thought);
  bide_time(thought, false);
}

}  // namespace

void pursue_plan(const Thought& thought) {
  auto& plan = thought.memory.plan;
  if (!plan) {
    const auto& moves = thought.pattern().moves;
    if (moves[thought.memory.pattern_step % moves.size()] == Move::attack) {
      prepare_extension(thought);
    }
    bide_time(thought, thought.memory.resting);
  } else if (plan->begun) {
    continue_plan(thought, *plan);
  } else {
    open(thought, *plan);
  }
}

}  // namespace plusone
