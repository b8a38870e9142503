#include "sim/ai/reflexes.hpp"

#include <algorithm>

#include "sim/ai/timing_error.hpp"
#include "sim/ai/window_play.hpp"
#include "sim/combat/state/openings.hpp"

namespace plusone {
namespace {

// A blow is judged when it arrives, so only those still on their way are worth a press.
std::vector<ComingOpening> chances_of(const Fight& fight, const Fighter& self) {
  std::vector<ComingOpening> chances = coming_openings(fight, self);
  std::erase_if(chances, [&](const ComingOpening& chance) {
    return fight.tuning->windows[chance.attempt.id].anchor != WindowAnchor::incoming;
  });
  for (const Attempt& opening : self.openings) {
    if (fight.tuning->windows[opening.id].anchor == WindowAnchor::incoming) continue;
    chances.push_back({opening, opening.began});
  }
  return chances;
}

bool is_for(const Reflex& reflex, const ComingOpening& chance) {
  return reflex.window == chance.attempt.id && reflex.other == chance.attempt.target &&
         reflex.since == chance.since;
}

bool has_seen(const Memory& memory, const ComingOpening& chance) {
  return std::ranges::any_of(memory.reflexes,
                             [&](const Reflex& reflex) { return is_for(reflex, chance); });
}

std::optional<Move> key_at_hand(const Fight& fight, const Fighter& self, const WindowSpec& spec) {
  std::optional<Move> move = single_move(*spec.press);
  if (!move) move = fight.likely_skill(self);
  return move && fight.knows(self, *move) ? move : std::nullopt;
}

std::optional<Instant> time_to_press(const Fight& fight, const Attempt& opening,
                                     const AiProfile& profile, Memory& memory) {
  const Tuning& tuning = *fight.tuning;
  std::optional<Duration> time;
  if (profile.has_style(BotStyle::timed)) {
    time = with_human_error(tuning, opening, aim_at(tuning.target, *opening.window, opening.centre),
                            *profile.hands, memory.random);
  } else if (!profile.hands && memory.random.chance(profile.extension_chance *
                                                    tuning.windows[opening.id].enemy_chance)) {
    time = somewhere_inside(tuning.target, *opening.window, memory.random);
  }
  return time ? std::optional(opening.began + *time) : std::nullopt;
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

bool has_unseen_opening(const Fight& fight, const Fighter& self, const Memory& memory) {
  const auto is_own = [&](const WindowSpec& spec) { return has_window(self, spec); };
  const auto is_seen = [&](const ComingOpening& chance) { return has_seen(memory, chance); };
  return std::ranges::any_of(declared_windows(*fight.tuning), is_own) &&
         !std::ranges::all_of(chances_of(fight, self), is_seen);
}

Instant next_reflex(const Fight& fight, const Memory& memory) {
  Instant next = kNever;
  for (const Reflex& reflex : memory.reflexes)
    next = std::min(next, reflex.press_at.value_or(kNever));
  return std::max(fight.now, next);
}

Commands play_reflexes(const Fight& fight, const Fighter& self, const AiProfile& profile,
                       Memory& memory) {
  const std::vector<ComingOpening> chances = chances_of(fight, self);
  // A press that comes too late for its blow is made all the same.
  std::erase_if(memory.reflexes, [&](const Reflex& reflex) {
    const auto is_its = [&](const ComingOpening& chance) { return is_for(reflex, chance); };
    return !reflex.press_at && std::ranges::none_of(chances, is_its);
  });
  for (const ComingOpening& chance : chances) {
    if (has_seen(memory, chance)) continue;
    memory.reflexes.push_back({chance.attempt.id, chance.attempt.target, chance.since,
                               time_to_press(fight, chance.attempt, profile, memory)});
  }
  Commands commands;
  for (Reflex& reflex : memory.reflexes) {
    if (!reflex.press_at || *reflex.press_at > fight.now) continue;
    reflex.press_at.reset();
    const std::optional<Move> move = key_at_hand(fight, self, fight.tuning->windows[reflex.window]);
    if (!move || !is_worth_pressing(fight, self, reflex, *move)) continue;
    commands.add(Press{*move});
    break;
  }
  return commands;
}

bool is_saving_key(const Tuning& tuning, const Memory& memory, Move move) {
  return std::ranges::any_of(memory.reflexes, [&](const Reflex& reflex) {
    return reflex.press_at && matches(*tuning.windows[reflex.window].press, move);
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
    if (!spec.needs_charge || spec.anchor == WindowAnchor::charged || !has_window(ai.self, spec))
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
