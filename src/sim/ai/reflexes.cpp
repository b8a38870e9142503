#include "sim/ai/reflexes.hpp"

#include <algorithm>

#include "sim/ai/sparring.hpp"
#include "sim/ai/timing_error.hpp"
#include "sim/ai/window_play.hpp"
#include "sim/combat/skills.hpp"
#include "sim/combat/state/openings.hpp"
#include "sim/combat/timed_windows.hpp"

namespace plusone {
namespace {

// Whether `test(reflex, opening)` holds for any chance that the fighter has: the reflex names it,
// and `opening()` works it out. A blow is judged when it arrives, so only those that are still on
// their way are worth a press.
template <class Test>
bool any_chance(const Fight& fight, const Fighter& self, std::span<const ComingBlow> blows,
                Test test) {
  const Tuning& tuning = *fight.tuning;
  const auto any_window_of = [&](const Anchoring& moment, Instant since, bool foreseen) {
    return std::ranges::any_of(declared_windows(tuning), [&](const WindowSpec& spec) {
      const WindowId id = id_of(tuning, spec);
      return opens(tuning, self, spec, moment) &&
             test(Reflex{id, moment.other, since, foreseen},
                  [&] { return opening_at(fight, self, id, moment); });
    });
  };
  for (const ComingBlow& blow : blows) {
    if (any_window_of(blow.moment, blow.since, self.reads(blow.moment.other))) return true;
  }
  if (awaits_charged_window(fight, self)) {
    const Anchoring moment = charge_anchoring(fight, self);
    if (any_window_of(moment, self.charge->began, false)) return true;
  }
  return std::ranges::any_of(self.openings, [&](const Attempt& opening) {
    return tuning.windows[opening.id].anchor != WindowAnchor::incoming &&
           test(Reflex{opening.id, opening.target, opening.began},
                [&] { return std::optional(opening); });
  });
}

bool is_same_chance(const Reflex& a, const Reflex& b) {
  return a.window == b.window && a.other == b.other && a.since == b.since &&
         a.foreseen == b.foreseen;
}

bool has_seen(const Memory& memory, const Reflex& chance) {
  return std::ranges::any_of(memory.reflexes,
                             [&](const Reflex& reflex) { return is_same_chance(reflex, chance); });
}

std::optional<Move> key_at_hand(const Fight& fight, const Fighter& self, const WindowSpec& spec) {
  std::optional<Move> move = single_move(*spec.press);
  if (!move) move = fight.likely_skill(self);
  return move && fight.knows(self, *move) ? move : std::nullopt;
}

// An enemy foresees the blows of a foe whom it has read. For a reflex against any other, it must
// see the blow in time.
std::optional<Instant> enemy_press(const Fight& fight, const Attempt& opening, Instant noticed,
                                   const AiProfile& profile, Memory& memory) {
  const Tuning& tuning = *fight.tuning;
  const WindowSpec& spec = tuning.windows[opening.id];
  const bool foreseen = is_opened_by_foe(*spec.anchor) && fight[opening.by].reads(opening.target);
  const double chance =
      foreseen ? tuning.enemies.read_chance : profile.extension_chance * spec.enemy_chance;
  if (!memory.random.chance(chance)) return std::nullopt;
  const auto time = somewhere_inside(tuning.target, *opening.window, memory.random);
  const bool must_react = !foreseen && is_for_a_reflex(tuning, opening.id);
  if (!time || (must_react && opening.began + *time < noticed)) return std::nullopt;
  return opening.began + *time;
}

std::optional<Instant> time_to_press(const Fight& fight, const Attempt& opening, Instant since,
                                     const AiProfile& profile, Memory& memory) {
  const Tuning& tuning = *fight.tuning;
  const bool reacts = tuning.windows[opening.id].anchor == WindowAnchor::incoming;
  const Instant noticed = reacts ? since + profile.reaction : kStart;
  if (!profile.hands) return enemy_press(fight, opening, noticed, profile, memory);
  if (!profile.has_style(BotStyle::timed)) return std::nullopt;
  // A guard would only keep a sparring partner from opening the window that is being practised.
  const std::optional<WindowId> practised = fight[opening.target].setup.spars_for;
  if (practised && practised != opening.id && is_for_a_reflex(tuning, opening.id))
    return std::nullopt;
  const auto time =
      with_human_error(tuning, opening, aim_at(tuning.target, *opening.window, opening.centre),
                       *profile.hands, memory.random);
  return time ? std::optional(std::max(noticed, opening.began + *time)) : std::nullopt;
}

// The blow's maker was stopped so long ago that anyone would have seen it.
bool was_called_off(const Fight& fight, const Reflex& reflex, Duration reaction) {
  const Fighter& foe = fight[reflex.other];
  const Instant stopped = foe.stun.span.began;
  return stopped >= reflex.since && stopped < foe.action.lands && stopped + reaction <= fight.now;
}

// Whether a guard, a dodge or a break-out that it had planned still makes sense.
bool goes_through_with(const Fight& fight, const Fighter& self, const AiProfile& profile,
                       const Reflex& reflex, Move move) {
  const WindowSpec& spec = fight.tuning->windows[reflex.window];
  const int cost =
      std::max(0, cost_of_hit(self, spec)) + stamina_cost(fight, self, move, Technique::ordinary);
  if (fight.cooldown_left(self, move) > Duration::zero() || !self.can_pay(cost)) return false;
  if (holds_fighter(*spec.anchor)) return self.down || self.stunned(fight.now);
  if (self.down || self.stunned(fight.now)) return false;
  if (spec.anchor == WindowAnchor::incoming && was_called_off(fight, reflex, profile.reaction))
    return false;
  // An enemy's wind-up is no feint, and its recovery is a real opening, unless it has read the foe.
  return profile.hands || self.action.phase == Phase::idle ||
         (self.reads(reflex.other) && !fight.is_unstoppable(self));
}

// Nobody wastes a strike on the air, or presses a key that can only start a charge.
bool is_worth_pressing(const Fight& fight, const Fighter& self, const Reflex& reflex, Move move) {
  const WindowSpec& spec = fight.tuning->windows[reflex.window];
  if (spec.needs_charge && !fight.is_charged(self, move)) return false;
  if (spec.anchor != WindowAnchor::charged || spec.makes_move == MakesMove::no) return true;
  const Fighter* foe = fight.target_of(self);
  return !fight.tuning->skills[move].strikes() ||
         (foe != nullptr && fight.in_reach(self, move, *foe));
}

}  // namespace

bool awaits_charged_window(const Fight& fight, const Fighter& self) {
  return self.charge && !self.charge->full &&
         std::ranges::count(declared_windows(*fight.tuning), WindowAnchor::charged,
                            &WindowSpec::anchor) > 0;
}

bool has_unseen_opening(const Fight& fight, const Fighter& self, const Memory& memory,
                        std::span<const ComingBlow> blows) {
  return any_chance(fight, self, blows, [&](const Reflex& chance, auto /*opening*/) {
    return !has_seen(memory, chance);
  });
}

Instant next_reflex(const Memory& memory) {
  Instant next = kNever;
  for (const Reflex& reflex : memory.reflexes)
    next = std::min(next, reflex.press_at.value_or(kNever));
  return next;
}

Commands play_reflexes(const Fight& fight, const Fighter& self, const AiProfile& profile,
                       Memory& memory, std::span<const ComingBlow> blows) {
  // Room that is taken once, so that a fight's steps seldom allocate.
  constexpr std::size_t kUsualReflexes = 16;
  memory.reflexes.reserve(kUsualReflexes);
  // A press that comes too late for its blow is made all the same.
  std::erase_if(memory.reflexes, [&](const Reflex& reflex) {
    const auto is_its = [&](const Reflex& chance, auto /*opening*/) {
      return is_same_chance(reflex, chance);
    };
    return !reflex.press_at && !any_chance(fight, self, blows, is_its);
  });
  any_chance(fight, self, blows, [&](Reflex chance, auto opening) {
    if (has_seen(memory, chance)) return false;
    if (const std::optional<Attempt> its = opening())
      chance.press_at = time_to_press(fight, *its, chance.since, profile, memory);
    memory.reflexes.push_back(chance);
    return false;
  });
  Commands commands;
  for (Reflex& reflex : memory.reflexes) {
    if (!reflex.press_at || *reflex.press_at > fight.now) continue;
    reflex.press_at.reset();
    const std::optional<Move> move = key_at_hand(fight, self, fight.tuning->windows[reflex.window]);
    if (!move || !is_worth_pressing(fight, self, reflex, *move)) continue;
    if (fight.tuning->skills[*move].reflex) {
      if (!goes_through_with(fight, self, profile, reflex, *move)) continue;
      // The press may free it sooner than it had thought.
      memory.next_thought = std::min(memory.next_thought, fight.now + kTick);
    }
    commands.add(Press{*move});
    break;
  }
  return commands;
}

bool is_saving_key(const Tuning& tuning, const Memory& memory, Move move) {
  return std::ranges::any_of(memory.reflexes, [&](const Reflex& reflex) {
    return reflex.press_at && is_key_of(tuning, tuning.windows[reflex.window], move);
  });
}

bool awaits_own_window(const Tuning& tuning, const Memory& memory) {
  return std::ranges::any_of(memory.reflexes, [&](const Reflex& reflex) {
    return reflex.press_at && tuning.windows[reflex.window].anchor == WindowAnchor::own_hit;
  });
}

void charge_for_windows(const AiContext& ai) {
  const bool plays_windows =
      ai.profile.hands ? ai.profile.has_style(BotStyle::timed) : ai.profile.extension_chance > 0;
  if (ai.self.charge || ai.commands.has_press() || !plays_windows) return;
  for (const WindowSpec& spec : declared_windows(*ai.fight.tuning)) {
    if (!spec.needs_charge || spec.anchor == WindowAnchor::charged ||
        !has_window(*ai.fight.tuning, ai.self, spec))
      continue;
    if (const std::optional<Move> skill = key_at_hand(ai.fight, ai.self, spec)) {
      ai.hold(*skill);
      return;
    }
  }
}

std::optional<ExtensionWindow> declared_extension(const Fight& fight, const Fighter& self,
                                                  Duration stun) {
  const Tuning& tuning = *fight.tuning;
  for (const WindowSpec& spec : declared_windows(tuning)) {
    if (!spec.needs_charge || spec.makes_move == MakesMove::no || spec.after) continue;
    const Anchoring finisher{WindowAnchor::own_hit, {Move::attack, true}, self.id, fight.now, stun};
    if (const auto opening = opening_at(fight, self, id_of(tuning, spec), finisher)) {
      return ExtensionWindow{*opening->window, *spec.press};
    }
  }
  return std::nullopt;
}

}  // namespace plusone
