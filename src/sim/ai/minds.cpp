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
      if (ai.target.last_move_was_stance) ++memory.lessons;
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
  } else if (ai.fight[ai.target.id].setup.spars_for) {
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

}  // namespace

inline bool Minds::plays(const Fight& fight, const Fighter& fighter) const {
  return !fight.winner && ((bot_ && fighter.id == kPlayer) || fight.tier(fighter) != Tier::none ||
                           fighter.setup.spars_for);
}

inline Instant Minds::due_at(const Fight& fight, const Fighter& fighter) const {
  const auto index = static_cast<std::size_t>(fighter.id);
  const bool plays_now = fighter.alive() && plays(fight, fighter);
  if (index >= memories_.size()) return plays_now ? fight.now : kNever;
  const Memory& memory = memories_[index];
  // One that has stopped playing has a last thought, to stand still and give up its turn.
  if (!plays_now) return memory.playing ? fight.now : kNever;
  if (!memory.playing || has_unseen_attempt(fighter, memory)) return fight.now;
  const Instant press = memory.timed_press ? memory.timed_press->at : kNever;
  return std::max(fight.now, std::min(memory.next_thought, press));
}

Minds::Due Minds::next_reflex_due(const Fight& fight, bool eventful) const {
  Due due;
  if (eventful) find_coming_blows(fight, blows_);
  for (std::size_t index = 0; index < memories_.size(); ++index) {
    const Fighter& fighter = fight.fighters[index];
    if (!memories_[index].playing || !fighter.alive() || !plays(fight, fighter)) continue;
    const Memory& memory = memories_[index];
    // A blow can come into line at any instant. To notice it at one where the clock was merely
    // stopped would make the fight depend on how its time is sliced.
    const Instant at = eventful && has_unseen_opening(fight, fighter, memory, blows_)
                           ? fight.now
                           : next_reflex(fight, memory);
    if (at < due.at) due = {at, fighter.id, true};
  }
  return due;
}

Minds::Due Minds::next_due(const Fight& fight, bool eventful) const {
  Due due = declared_windows(*fight.tuning).empty() ? Due{} : next_reflex_due(fight, eventful);
  if (due.at == fight.now) return due;
  for (const Fighter& fighter : fight.fighters) {
    const Instant at = due_at(fight, fighter);
    if (at == fight.now) return {at, fighter.id};
    if (at < due.at) due = {at, fighter.id};
  }
  return due;
}

Commands Minds::think(const Fight& fight, const Due& due) {
  const FighterId who = due.who;
  while (memories_.size() < fight.fighters.size()) {
    memories_.push_back({.random = Random(seed_, kFirstMindStream + memories_.size())});
  }
  const Fighter& self = fight[who];
  Memory& memory = memories_[static_cast<std::size_t>(who)];
  Commands commands;
  if (!self.alive() || !plays(fight, self)) {
    memory = {.random = memory.random};
    if (self.alive() && self.motion.heading != Vec2{}) commands.add(Walk{});
    return commands;
  }
  const AiProfile profile =
      bot_ && who == kPlayer ? bot_profile(*fight.tuning, *bot_) : enemy_profile(fight, self);
  if (due.is_reflex) {
    find_coming_blows(fight, blows_);
    return play_reflexes(fight, self, profile, memory, blows_);
  }
  if (self.setup.spars_for) {
    if (self.attempt) memory.attempt_seen = self.attempt->began;
    memory.timed_press.reset();
    return spar(fight, self, memory);
  }
  // Uneven gaps keep a group from moving in step.
  memory.next_thought = fight.now + scaled(profile.think, memory.random.between(0.75, 1.25));
  if (!std::exchange(memory.playing, true)) {
    // It has only just opened its eyes.
    memory.next_thought += profile.reaction;
  } else if (self.is_companion()) {
    commands = accompany(fight, self);
  } else if (const Fighter* target = target_for(fight, self, memory, *profile.pattern)) {
    decide({fight, self, profile, memory, memories_, sight(fight, self, *target, profile.reaction),
            commands});
  } else {
    memory.timed_press.reset();
    memory.plan.reset();
    if (self.motion.heading != Vec2{}) commands.add(Walk{});
  }
  if (self.attempt) memory.attempt_seen = self.attempt->began;
  return commands;
}

}  // namespace plusone
