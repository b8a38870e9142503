#include "sim/ai/minds.hpp"

#include <algorithm>
#include <utility>

#include "sim/ai/companion.hpp"
#include "sim/ai/context.hpp"
#include "sim/ai/footwork.hpp"
#include "sim/ai/reflexes.hpp"
#include "sim/ai/routine.hpp"
#include "sim/ai/sparring.hpp"
#include "sim/ai/tactics.hpp"
#include "sim/ai/window_play.hpp"
#include "sim/rules/streams.hpp"

namespace plusone {
namespace {

void mash(const AiContext& ai) {
  const bool in_reach = ai.target.distance <= ai.fight.weapon(ai.self).reach;
  ai.walk(in_reach ? Vec2{} : close_in(ai.fight, ai.self, ai.target));
  if (in_reach) ai.press(Move::attack);
}

void wait_until_able(const AiContext& ai) {
  Memory& memory = ai.memory;
  if (ai.self.down || ai.self.stunned(ai.now())) {
    memory.struck = true;
    memory.timed_press.reset();
    ai.give_up_turn();
    if (memory.plan && memory.plan->begun) {
      if (ai.spec(ai.foe().action.move).is_stance()) ++memory.lessons;
      memory.plan.reset();
    }
  }
  ai.walk({});
  memory.next_thought = std::max(ai.self.busy_until(), ai.now() + kTick);
}

// A press for the first N+2 window is followed by a look at what it did.
bool play_window(const AiContext& ai) {
  Memory& memory = ai.memory;
  const Fighter& self = ai.self;
  if (has_unseen_attempt(self, memory)) {
    plan_attempt(ai.fight, self, ai.profile, memory);
  } else if (std::exchange(memory.tried_n_plus_two, false)) {
    plan_after_first_attack(ai.fight, self, ai.profile, memory);
  }
  if (!memory.timed_press || memory.timed_press->at > ai.now()) return false;
  const Move move = memory.timed_press->move;
  memory.timed_press.reset();
  memory.tried_n_plus_two = move == Move::attack && self.attempt && !self.attempt->first_attack;
  if (self.attempt) ai.press(move);
  ai.think_again_by(ai.now());
  return true;
}

void decide(const AiContext& ai) {
  if (ai.self.aim != ai.target.id) ai.commands.add(Aim{ai.target.id});
  if (ai.profile.hands && ai.profile.hands->routine) {
    follow_routine(ai, *ai.profile.hands->routine);
    return;
  }
  if (ai.profile.has_style(BotStyle::mashing)) {
    mash(ai);
    return;
  }
  if (play_window(ai)) return;
  if (!ai.self.can_act(ai.now())) {
    wait_until_able(ai);
  } else if (ai.foe().setup.spars_for) {
    // Striking a sparring partner would only keep it from opening the window.
    ai.walk({});
    charge_for_windows(ai);
  } else if (should_swap(ai.fight, ai.self, ai.target)) {
    ai.commands.add(Swap{});
  } else {
    update_plan(ai);
    pursue_plan(ai);
    if (!declared_windows(*ai.fight.tuning).empty()) charge_for_windows(ai);
  }
}

// A move under way and a running combo keep their target.
const Fighter* target_for(const Fight& fight, const Fighter& self, const Memory& memory,
                          const PatternSpec& pattern) {
  const bool committed =
      (memory.plan && memory.plan->begun) || (memory.turn && !memory.turn->spent);
  const Fighter* present = fight.target_of(self);
  return committed && present && present->standing() ? present
                                                     : choose_target(fight, self, pattern);
}

bool is_about_to_strike_one(const Fight& fight, const Fighter& fighter) {
  if (fighter.action.phase != Phase::startup || !fighter.action.target) return false;
  const SkillSpec& spec = fight.tuning->skills[fighter.action.move];
  return spec.strikes() && !is_area(spec.shape);
}

}  // namespace

bool Minds::plays(const Fight& fight, const Fighter& fighter) const {
  return fighter.alive() && !fight.winner &&
         ((bot_ && fighter.id == kPlayer) || fight.tier(fighter) != Tier::none ||
          fighter.setup.spars_for);
}

void Minds::make_room_for(const Fight& fight) {
  // Room that is taken once, so that a fight's steps seldom allocate.
  constexpr std::size_t kUsualBlows = 8;
  blows_.reserve(kUsualBlows);
  while (memories_.size() < fight.fighters.size()) {
    const auto id = static_cast<FighterId>(memories_.size());
    memories_.push_back({.random = Random(seed_, kFirstMindStream + memories_.size())});
    for (Timetable* times : {&thoughts_, &reflex_presses_}) times->make_room_for(id);
    for (FighterSet* set : {&expectant_, &unheeded_}) set->make_room_for(id);
    turns_.make_room_for(id);
    areas_.make_room_for(id);
  }
}

void Minds::let_bot_play(const Fight& fight, const std::optional<BotProfile>& profile) {
  bot_ = profile;
  notice(fight, fight.player());
}

void Minds::notice(const Fight& fight, const Fighter& fighter) {
  if (memories_.size() < fight.fighters.size()) make_room_for(fight);
  reschedule(fight, fighter);
  Memory& memory = memory_of(fighter.id);
  const auto read = fighter.reading.complete ? std::optional(fighter.reading.foe) : std::nullopt;
  if (std::exchange(memory.has_read, read) != read) look_afresh(fight, fighter.id);
  unheeded_.set(fighter.id, is_about_to_strike_one(fight, fighter));
  areas_.notice(fight, fighter);
  expectant_.set(fighter.id, !fighter.openings.empty() || awaits_charged_window(fight, fighter));
}

// For one who sees for the first time, or may no longer know what it has seen.
void Minds::look_afresh(const Fight& fight, FighterId who) {
  expectant_.insert(who);
  for (const FighterId id : fight.roster.in_startup) {
    if (fight[id].action.target == who && is_about_to_strike_one(fight, fight[id]))
      unheeded_.insert(id);
  }
  areas_.look_afresh(who);
}

// An instant in the past means at once.
void Minds::reschedule(const Fight& fight, const Fighter& fighter) {
  const Memory& memory = memory_of(fighter.id);
  const bool plays_now = plays(fight, fighter);
  // One that has stopped playing has a last thought, to stand still and give up its turn.
  Instant thought = plays_now == memory.playing ? kNever : kStart;
  Instant reflex = kNever;
  if (plays_now && memory.playing) {
    const Instant press = memory.timed_press ? memory.timed_press->at : kNever;
    thought = has_unseen_attempt(fighter, memory) ? kStart : std::min(memory.next_thought, press);
    reflex = next_reflex(memory);
  }
  thoughts_.set(fighter.id, thought);
  reflex_presses_.set(fighter.id, reflex);
}

bool Minds::has_news(const Fight& fight, FighterId who, std::span<const ComingBlow> blows) {
  const Memory& memory = memory_of(who);
  return memory.playing && plays(fight, fight[who]) &&
         has_unseen_opening(fight, fight[who], memory, blows);
}

// The first in the fighters' order who has a chance that it has not seen.
std::optional<FighterId> Minds::first_with_news(const Fight& fight) {
  std::optional<FighterId> first;
  const auto ask = [&](FighterId who, std::span<const ComingBlow> blows) {
    const bool is_news = has_news(fight, who, blows);
    if (is_news) first = std::min(who, first.value_or(who));
    return is_news;
  };
  for (const FighterId id : expectant_) {
    // The window of a charge goes with the foe in focus, who can change at any instant.
    if (!ask(id, {}) && !awaits_charged_window(fight, fight[id])) expectant_.erase(id);
  }
  for (const Projectile& shot : fight.projectiles) {
    if (shot.victim) ask(*shot.victim, std::array{coming_blow(fight, shot)});
  }
  const auto is_news_of = [&](const Fighter& striker, const Fighter& victim) {
    return ask(victim.id, std::array{coming_blow(fight, striker, victim)});
  };
  for (const FighterId id : unheeded_) {
    const Fighter& victim = fight[*fight[id].action.target];
    if (is_coming_at(fight, fight[id], victim) && !is_news_of(fight[id], victim))
      unheeded_.erase(id);
  }
  areas_.look(fight, is_news_of);
  return first;
}

Minds::Due Minds::next_due(const Fight& fight, bool eventful) {
  const Instant reflex = std::max(fight.now, reflex_presses_.earliest());
  // A blow can come into line at any instant. To notice it at one where the clock was merely
  // stopped would make the fight depend on how its time is sliced.
  if (const auto alerted = eventful ? first_with_news(fight) : std::nullopt) {
    const FighterId pressing =
        reflex == fight.now ? reflex_presses_.first_due_by(reflex) : *alerted;
    return {fight.now, std::min(*alerted, pressing), true};
  }
  const Instant thought = std::max(fight.now, thoughts_.earliest());
  if (reflex <= thought) return {reflex, reflex_presses_.first_due_by(reflex), true};
  return {thought, thoughts_.first_due_by(thought)};
}

std::span<const Command> Minds::think(const Fight& fight, const Due& due) {
  const Memory& memory = memory_of(due.who);
  if (due.is_reflex || !memory.playing) look_afresh(fight, due.who);
  commands_.clear();
  decide_for(fight, due, commands_);
  turns_.set(due.who, memory.turn ? std::optional(memory.turn->target) : std::nullopt);
  reschedule(fight, fight[due.who]);
  return commands_.all();
}

void Minds::decide_for(const Fight& fight, const Due& due, Commands& commands) {
  const FighterId who = due.who;
  const Fighter& self = fight[who];
  Memory& memory = memory_of(who);
  if (!plays(fight, self)) {
    memory = {.random = memory.random, .has_read = memory.has_read};
    if (self.alive() && self.motion.heading != Vec2{}) commands.add(Walk{});
    return;
  }
  const AiProfile profile =
      bot_ && who == kPlayer ? bot_profile(*fight.tuning, *bot_) : enemy_profile(fight, self);
  if (due.is_reflex) {
    find_blows_at(fight, self, blows_);
    commands = play_reflexes(fight, self, profile, memory, blows_);
    return;
  }
  if (self.setup.spars_for) {
    if (self.attempt) memory.attempt_seen = self.attempt->began;
    memory.timed_press.reset();
    commands = spar(fight, self, memory);
    return;
  }
  // Uneven gaps keep a group from moving in step.
  memory.next_thought = fight.now + scaled(profile.think, memory.random.between(0.75, 1.25));
  if (!std::exchange(memory.playing, true)) {
    // It has only just opened its eyes.
    memory.next_thought += profile.reaction;
  } else if (self.is_companion()) {
    commands = accompany(fight, self);
  } else if (const Fighter* target = target_for(fight, self, memory, *profile.pattern)) {
    decide({fight, self, profile, memory, memories_, turns_,
            sight(fight, self, *target, profile.reaction), commands});
  } else {
    memory.timed_press.reset();
    memory.plan.reset();
    if (self.motion.heading != Vec2{}) commands.add(Walk{});
  }
  if (self.attempt) memory.attempt_seen = self.attempt->began;
}

}  // namespace plusone
