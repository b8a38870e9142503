// How a computer player carries out its plan.
#include <algorithm>

#include "sim/ai/context.hpp"
#include "sim/ai/footwork.hpp"
#include "sim/ai/reflexes.hpp"
#include "sim/ai/tactics.hpp"
#include "sim/combat/moves.hpp"
#include "sim/combat/presses.hpp"
#include "sim/combat/skills.hpp"

namespace plusone {
namespace {

void bide_time(const AiContext& ai, bool stand_off) {
  const PatternSpec& pattern = ai.pattern();
  if (pattern.spacing == 0) {
    ai.walk({});
    return;
  }
  const double own_range = ai.fight.weapon(ai.self).reach / 2;
  const double distance =
      std::max(pattern.spacing, own_range) + (stand_off ? ai.rules().waiting_distance : 0);
  ai.walk(keep_orbit(ai.fight, ai.self, ai.target,
                     {distance, pattern.circling * ai.memory.circling_way}));
}

// The window that it would extend the coming chain in: N+1's, or else a declared one like it.
std::optional<ExtensionWindow> extension_window(const AiContext& ai) {
  const Tuning& tuning = *ai.fight.tuning;
  const WeaponSpec& weapon = ai.fight.weapon(ai.self);
  // As the timing bar would show it.
  const Duration stun = stun_time(tuning, finisher_stun(weapon), ai.fight.focus(ai.foe()), false);
  const std::optional<Window> plain = window_of(tuning, kNPlusOneWindow, weapon, stun);
  if (!plain || !tuning.n_plus_one.enabled) return declared_extension(ai.fight, ai.self, stun);
  // Mastery only widens it, so it seldom needs working out.
  const Proficiency own{.mastery = ai.self.setup.mastery};
  if (is_worth_going_for(plain, ai.profile) ||
      is_worth_going_for(n_plus_one_window(tuning, weapon, stun, own), ai.profile)) {
    return ExtensionWindow{*plain, MoveFilter::skill};
  }
  return std::nullopt;
}

// If it means to extend the coming chain, it holds the skill for that, and this returns when the
// window opens.
std::optional<Duration> prepare_extension(const AiContext& ai) {
  Memory& memory = ai.memory;
  if (!memory.wants_extension) {
    memory.wants_extension = memory.random.chance(ai.profile.extension_chance);
  }
  const auto extension = *memory.wants_extension ? extension_window(ai) : std::nullopt;
  const Fighter& self = ai.self;
  if (!extension) {
    // A foe with no window now will have one when it is exposed.
    const bool readies = *memory.wants_extension && ai.pattern().punishes && !self.charge;
    if (const auto skill = readies ? ai.fight.likely_skill(self) : std::nullopt) ai.hold(*skill);
    return std::nullopt;
  }
  // Changing its mind in the middle of a charge or a chain would only waste both.
  const bool charging = self.charge && !self.charge->full && self.charge->skill == memory.finisher;
  if (!memory.finisher || (!charging && self.combo.hits == 0)) {
    const std::optional<Move> required = single_move(extension->press);
    memory.finisher = required ? required : choose_finisher(ai.fight, self, ai.target, ai.profile);
  }
  if (!memory.finisher || !ai.fight.knows(self, *memory.finisher)) return std::nullopt;
  ai.hold(*memory.finisher);
  return extension->window.open;
}

bool extension_holds_it_back(const AiContext& ai) {
  const std::optional<Duration> opens = prepare_extension(ai);
  if (!opens) return false;
  // The bot does not wait for a skill in a crowd, or against a foe whom the chain will fell.
  if (ai.profile.hands && (ai.is_outnumbered() || falls_to_a_chain(ai.fight, ai.self, ai.target))) {
    return false;
  }
  return !will_be_ready(ai.fight, ai.self, *ai.memory.finisher, ai.target, *opens);
}

bool takes_turn(const AiContext& ai) {
  Memory& memory = ai.memory;
  const FighterId target = ai.target.id;
  const bool exhausted = ai.foe_is_exhausted();
  const auto is_on_target = [&](const Memory& other) {
    // The exhausted get no breather.
    return other.turn && other.turn->target == target && ai.now() < other.turn->ends &&
           !(other.turn->spent && exhausted);
  };
  const EnemyRules& rules = ai.rules();
  // Nobody cuts into the player's combo or a finisher's stun: the window would be lost.
  const Fighter* busy_ally = ally_in_combo(ai.fight, ai.self, target);
  if (busy_ally && (!exhausted || busy_ally->id == kPlayer || busy_ally->combo.finished)) {
    return false;
  }
  const bool is_player = ai.self.id == kPlayer;
  if (ai.target.in_combo && !ai.is_faced() && !exhausted && !memory.plan->cuts_in &&
      ai.self.side() == Side::enemy) {
    ai.give_up_turn();
    return false;
  }
  if (memory.turn && memory.turn->spent) memory.turn.reset();
  if (is_on_target(memory)) return true;
  if (memory.turn) {
    finish_plan(ai);
    return false;
  }
  int free = exhausted ? rules.attackers_on_exhausted : rules.attackers;
  if (ai.turns.on(target) >= free) {
    for (const FighterId id : ai.turns.holders()) {
      if (is_on_target(ai.group[static_cast<std::size_t>(id)])) --free;
    }
  }
  if (free <= 0 && !is_player) return false;
  memory.turn = Turn{target, ai.now() + rules.longest_turn};
  return true;
}

void approach(const AiContext& ai, double range) {
  const double speed = ai.fight.unit(ai.self).speed;
  ai.walk(close_in(ai.fight, ai.self, ai.target));
  if (speed == 0) return;
  constexpr double kShortestLeg = 0.05;
  const double seconds = std::max(kShortestLeg, (ai.target.distance - range) / speed);
  ai.think_again_by(ai.now() + from_seconds(seconds));
}

void begin(const AiContext& ai, Plan& plan) {
  ai.press(plan.move);
  plan.begun = true;
  ai.think_again_by(ai.now());
}

Duration startup_of(const AiContext& ai, Move move) {
  if (move != Move::attack) return ai.spec(move).startup;
  return chain_hit(*ai.fight.tuning, ai.fight.weapon(ai.self), attacks_made(ai.fight, ai.self))
      .startup;
}

// Bodies keep it from getting any nearer.
double closest_range(const AiContext& ai) {
  const Fight& fight = ai.fight;
  return (fight.unit(ai.self).radius + fight.unit(ai.foe()).radius) / kReachUsed;
}

bool is_usable(const AiContext& ai, Move skill) {
  const Fight& fight = ai.fight;
  const Fighter& self = ai.self;
  return fight.is_charged(self, skill) && fight.cooldown_left(self, skill) == Duration::zero() &&
         self.can_pay(stamina_cost(fight, self, skill, Technique::ordinary));
}

// Walks into range, stands there for the telegraph, and strikes.
void go_in(const AiContext& ai, Plan& plan) {
  const double reach = ai.fight.reach(ai.self, plan.move);
  const bool has_planted = plan.telegraph_ends || plan.retort;
  const double receding = dot(ai.foe().motion.velocity, direction(ai.target.offset));
  const double slips_away = receding > 0 ? receding * to_seconds(startup_of(ai, plan.move)) : 0;
  const double range =
      std::max(closest_range(ai), reach * (has_planted ? 1 : kReachUsed) - slips_away);
  if (ai.target.distance > range) {
    const std::optional<Move> far_move = ai.pattern().far_move;
    if (!plan.chasing_since) plan.chasing_since = ai.now();
    if (far_move && ai.now() >= *plan.chasing_since + ai.rules().chase &&
        ai.fight.knows(ai.self, *far_move) && is_usable(ai, *far_move) &&
        ai.target.distance <= ai.fight.reach(ai.self, *far_move) * kReachUsed) {
      plan.move = *far_move;
    }
    approach(ai, range);
    return;
  }
  ai.walk({});
  if (!plan.telegraph_ends) {
    const bool at_once = plan.retort || (ai.is_pressed() && ai.target.reach > reach);
    plan.telegraph_ends = ai.now() + (at_once ? Duration{} : ai.pattern().telegraph);
  }
  if (ai.now() < *plan.telegraph_ends) {
    ai.think_again_by(*plan.telegraph_ends);
  } else {
    begin(ai, plan);
  }
}

void tend_ally(const AiContext& ai, Plan& plan) {
  const Fight& fight = ai.fight;
  const Fighter* ally = neediest_ally(fight, ai.self);
  if (!ally) {
    finish_plan(ai);
    return;
  }
  const Sighting patient = sight(fight, ai.self, *ally, ai.profile.reaction);
  if (patient.distance > fight.reach(ai.self, plan.move) * kReachUsed) {
    ai.walk(close_in(fight, ai.self, patient));
  } else {
    begin(ai, plan);
  }
}

// Whether it has seen a stance, a quirk or a threat that would make this move a waste, or worse.
bool is_futile(const AiContext& ai, Move move) {
  const Sighting& foe = ai.target;
  const bool holds_off =
      ai.foe_is_untouchable() || (ai.pattern().patient && ai.foe_is_forbidding());
  if (holds_off && ai.spec(move).strikes()) return true;
  if (!foe.stance || !ai.memory.wary) return false;
  return move != ai.answer_to(foe.stance->move);
}

// Whether it has seen the foe charge the very skill that breaks this stance.
bool would_be_broken(const AiContext& ai, Move stance) {
  const auto& charge = ai.target.charge;
  if (!charge || ai.target.ranged || ai.pattern().spacing == 0) return false;
  const SkillSpec& coming = ai.spec(charge->move);
  return coming.strikes() &&
         ai.spec(stance).against[class_with(coming, false)] == StanceAnswer::breaks;
}

bool is_prepared(const AiContext& ai, const Plan& plan) {
  if (plan.move != Move::attack) {
    ai.hold(plan.move);
    return is_usable(ai, plan.move);
  }
  // With the foe upon it there is no waiting: it strikes, and stops short of the finisher.
  const bool pressed = plan.retort || ai.is_pressed();
  const bool can_stop_short = ai.fight.weapon(ai.self).hits > 1;
  return !extension_holds_it_back(ai) || (pressed && can_stop_short);
}

void open(const AiContext& ai, Plan& plan) {
  if (would_be_broken(ai, plan.move)) plan.move = Move::attack;
  if (ai.self.attempt || !is_prepared(ai, plan) || is_futile(ai, plan.move)) {
    ai.give_up_turn();
    bide_time(ai, false);
  } else if (ai.spec(plan.move).heals == HealTarget::ally) {
    tend_ally(ai, plan);
  } else if (!ai.spec(plan.move).strikes()) {
    if (!ai.self.stance) begin(ai, plan);
  } else if (ai.target.down) {
    bide_time(ai, false);
  } else if (plan.retort || takes_turn(ai)) {
    go_in(ai, plan);
  } else {
    bide_time(ai, true);
  }
}

enum class ChainChoice : std::uint8_t { swing, delay, stop };

// It sees each hit land before it swings again, so a defended blow ends the chain. It holds a
// swing back for as long as the stun allows, if that lets its skill be ready for the window.
ChainChoice choose_in_chain(const AiContext& ai) {
  const Fight& fight = ai.fight;
  const Fighter& self = ai.self;
  const Fighter& target = ai.foe();
  const int made = attacks_made(fight, self);
  if (made == 0 || !chain_has_room(fight, self) || !fight.in_reach(self, Move::attack, target)) {
    return ChainChoice::stop;
  }
  if (!extension_holds_it_back(ai)) return ChainChoice::swing;
  const Instant last_chance = target.stun.span.ends - startup_of(ai, Move::attack) - kTick;
  if (ai.now() < last_chance && !ai.fight.weapon(self).ranged) {
    ai.think_again_by(last_chance);
    return ChainChoice::delay;
  }
  const bool is_finisher = made + 1 == fight.weapon(self).hits;
  return is_finisher && !ai.profile.hands ? ChainChoice::stop : ChainChoice::swing;
}

bool follows_up_extension(const AiContext& ai) {
  const Fighter& self = ai.self;
  return ai.pattern().follows_up && self.combo.hits > 0 && self.combo.chain == 0 &&
         is_extension(self.action.technique) && ai.spec(self.action.move).strikes() &&
         ai.fight.in_reach(self, Move::attack, ai.foe()) &&
         self.can_pay(ai.fight.weapon(self).stamina);
}

void continue_plan(const AiContext& ai, Plan& plan) {
  const Fighter& self = ai.self;
  const bool awaits_result = self.pending || ai.memory.timed_press ||
                             awaits_own_window(*ai.fight.tuning, ai.memory) ||
                             (!self.combo.finished && !chain_has_room(ai.fight, self));
  if (awaits_result) return;
  if (self.stance && would_be_broken(ai, self.stance->skill) &&
      ai.memory.random.chance(ai.profile.answers)) {
    plan = {.move = Move::attack, .expires = ai.now() + ai.rules().longest_plan};
    ai.think_again_by(ai.now());
    return;
  }
  if (self.stance && ai.now() < self.stance->span.began + ai.rules().patience) return;
  const ChainChoice choice = plan.move == Move::attack ? choose_in_chain(ai) : ChainChoice::stop;
  if (choice == ChainChoice::delay) return;
  if (choice == ChainChoice::swing || (plan.move == Move::attack && follows_up_extension(ai))) {
    if (ai.memory.turn) ai.memory.turn->ends = ai.now() + ai.rules().longest_turn;
    begin(ai, plan);
    return;
  }
  finish_plan(ai);
  bide_time(ai, false);
}

}  // namespace

void pursue_plan(const AiContext& ai) {
  auto& plan = ai.memory.plan;
  if (!plan) {
    const auto& moves = ai.pattern().moves;
    if (moves[ai.memory.pattern_step % moves.size()] == Move::attack) {
      prepare_extension(ai);
    }
    bide_time(ai, ai.memory.resting);
  } else if (plan->begun) {
    continue_plan(ai, *plan);
  } else {
    open(ai, *plan);
  }
}

}  // namespace plusone
