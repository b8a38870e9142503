#include "sim/combat/timed_windows.hpp"

#include <algorithm>

#include "sim/combat/combos.hpp"
#include "sim/combat/conditions.hpp"
#include "sim/combat/event_effects.hpp"
#include "sim/combat/reading.hpp"
#include "sim/combat/skills.hpp"
#include "sim/timing/judge.hpp"

namespace plusone {
namespace {

// The earliest edge and the longest grace, with a second each for the target's lag and its frame.
constexpr Duration kPressMemory = 2 * kLongestLead + std::chrono::seconds(2);

// Room that is taken once, so that a fight's steps seldom allocate.
constexpr std::size_t kUsualOpenings = 8;
constexpr std::size_t kUsualKeptPresses = 32;

// Under `incoming` the press has done its ordinary job already, and paid for that.
bool move_is_still_to_make(const WindowSpec& spec) {
  return spec.makes_move == MakesMove::at_once ||
         (spec.makes_move == MakesMove::as_usual && spec.anchor != WindowAnchor::incoming);
}

// The opening as this press settles it, if it does.
std::optional<Attempt> settled_by(const Fight& fight, Attempt opening, const KeptPress& key) {
  const WindowSpec& spec = fight.tuning->windows[opening.id];
  if (!is_key_of(*fight.tuning, spec, key.press.move)) return std::nullopt;
  const Duration judged = judged_time(fight.tuning->target, key.at - opening.began);
  const std::optional<Verdict> obstacle = obstacle_in(fight, opening, key);
  const auto verdict = judge_declared(spec, *opening.window, judged, key.held, obstacle);
  if (!verdict) return std::nullopt;
  opening.verdict = *verdict;
  opening.skill = key.press.move;
  opening.press = judged;
  if (verdict == Verdict::early || verdict == Verdict::late) opening.obstacle = obstacle;
  return opening;
}

void announce_settled(const FightContext& context, const Attempt& settled) {
  const int cost = cost_of_hit(context.fight[settled.by], context.tuning().windows[settled.id]);
  const WindowSettled event{settled, is_success(settled.verdict) ? cost : 0};
  context.emit(event);
  note_settled(context.fight, event);
  spoil_reading(context, settled);
}

void announce_opened(const FightContext& context, Fighter& fighter, const Attempt& opening) {
  context.emit(WindowOpened{opening});
  fighter.openings.reserve(kUsualOpenings);
  fighter.kept_presses.reserve(kUsualKeptPresses);
  fighter.openings.push_back(opening);
}

// Opens those that follow `after`, or with none, those that follow no other.
void open_those_after(const FightContext& context, Fighter& fighter, const Anchoring& moment,
                      std::optional<WindowId> after) {
  for (const WindowSpec& spec : declared_windows(context.tuning())) {
    if (spec.anchor != moment.anchor || spec.after != after || !fighter.alive()) continue;
    const auto opening = opening_at(context.fight, fighter, id_of(context.tuning(), spec), moment);
    if (opening) announce_opened(context, fighter, *opening);
  }
}

void add_to(Reward& reward, const WindowSpec& spec, const Attempt& hit, const Press& press) {
  if (!reward.earned || spec.makes_move > reward.makes_move) {
    reward.makes_move = spec.makes_move;
    reward.move.intent.press = press;
    reward.move.anchor = *spec.anchor;
    reward.move.target = hit.target;
  }
  reward.earned = true;
  reward.move.intent.damage *= spec.damage;
  reward.stops_blow = reward.stops_blow || spec.stops_blow;
  reward.stuns_attacker = std::max(reward.stuns_attacker, spec.stuns_attacker);
}

void stun_attacker(const FightContext& context, const Fighter& fighter, Fighter& attacker,
                   Duration time) {
  if (time > Duration::zero() && attacker.standing() &&
      recoil(context, attacker, fighter.id, time)) {
    end_combo(context, attacker);
  }
}

// Returns whether the press has settled it. The opening is a copy, since the list changes.
bool try_press(const FightContext& context, Attempt opening, KeptPress& key, Reward& reward) {
  const auto window = static_cast<std::size_t>(opening.id);
  if (key.spent_on[window]) return false;
  const std::optional<Attempt> settled = settled_by(context.fight, opening, key);
  if (!settled) return false;
  key.spent_on[window] = true;
  announce_settled(context, *settled);
  if (!is_success(settled->verdict)) return true;
  const WindowSpec& spec = context.tuning().windows[opening.id];
  // One press is never both the hit that opens a window and a try at it.
  for (const WindowSpec& other : declared_windows(context.tuning())) {
    if (other.after == opening.id)
      key.spent_on[static_cast<std::size_t>(id_of(context.tuning(), other))] = true;
  }
  add_to(reward, spec, *settled, key.press);
  open_followers(context, context.fight[opening.by], *settled);
  return true;
}

// A press that was made before this time cannot be for the opening.
Instant earliest_for(const Tuning& tuning, const Fighter& fighter, const Attempt& opening) {
  const std::optional<WindowId> after = tuning.windows[opening.id].after;
  Instant earliest = Instant::min();
  if (!after) return earliest;
  for (const KeptPress& key : fighter.kept_presses) {
    if (key.spent_on[static_cast<std::size_t>(*after)]) earliest = key.at;
  }
  return earliest;
}

bool may_meet_a_blow(const Tuning& tuning, const Fighter& fighter, Move move) {
  return std::ranges::any_of(declared_windows(tuning), [&](const WindowSpec& spec) {
    return spec.anchor == WindowAnchor::incoming && has_window(tuning, fighter, spec) &&
           is_key_of(tuning, spec, move);
  });
}

// The same key at the same instant is one press.
KeptPress* find_kept(Fighter& fighter, Move move, Instant at) {
  for (KeptPress& key : fighter.kept_presses) {
    if (key.at == at && key.press.move == move) return &key;
  }
  return nullptr;
}

Instant deadline_of(const Tuning& tuning, const Attempt& opening) {
  return opening.began + with_grace(*opening.window, tuning.windows[opening.id].grace).close +
         kTick;
}

// A reflex that is in time for the next blow is not late for the last.
bool is_overtaken(const Fight& fight, const Fighter& fighter, const Attempt& opening) {
  if (fight.now <= opening.began + opening.window->close) return false;
  if (fight.tuning->windows[opening.id].anchor == WindowAnchor::incoming)
    return is_in_time_for_a_blow(fight, fighter, opening.id);
  return std::ranges::any_of(fighter.openings, [&](const Attempt& later) {
    return later.id == opening.id && later.window->contains(fight.now - later.began);
  });
}

// The move that a press before the blow has begun, or is waiting to.
void strengthen_move(Fighter& fighter, const Intent& intent) {
  if (fighter.action.phase == Phase::startup && fighter.action.move == intent.press.move) {
    fighter.action.damage *= intent.damage;
  } else if (fighter.pending && fighter.pending->intent.press.move == intent.press.move) {
    fighter.pending->intent.damage *= intent.damage;
  } else if (intent.press.move == Move::attack && fighter.queue.count > 0) {
    fighter.queue.presses.front().damage *= intent.damage;
  }
}

}  // namespace

KeptPress press_as_of(const Fight& fight, const Fighter& fighter, const Press& press, Instant at) {
  const SkillSpec& skill = fight.tuning->skills[press.move];
  const bool fills =
      fighter.charge && fighter.charge->skill == press.move && fight.charged_at(fighter) <= at;
  return {.press = press,
          .at = at,
          .held = (fighter.down && at < fighter.down->ends) || fighter.stunned(at),
          .charged = fills || fight.is_charged(fighter, press.move),
          .cooling = fight.now + fight.cooldown_left(fighter, press.move) > at,
          .tired = skill.reflex &&
                   !fighter.can_pay(stamina_cost(fight, fighter, press.move, Technique::ordinary))};
}

int cost_of_hit(const Fighter& fighter, const WindowSpec& window) {
  const bool foreseen =
      fighter.reading.complete && (window.anchor == WindowAnchor::incoming || window.frees);
  return foreseen ? 0 : window.stamina;
}

std::optional<Verdict> obstacle_in(const Fight& fight, const Attempt& opening,
                                   const KeptPress& key) {
  const Fighter& fighter = fight[opening.by];
  const WindowSpec& spec = fight.tuning->windows[opening.id];
  const Move move = key.press.move;
  if (spec.needs_charge && !key.charged) return Verdict::not_charged;
  if (key.cooling) return Verdict::cooldown;
  const bool makes = move_is_still_to_make(spec);
  const Technique technique =
      spec.makes_move == MakesMove::at_once ? Technique::timed : Technique::ordinary;
  // An attack is swung with or without the stamina for it.
  const int own_cost =
      makes && move != Move::attack ? stamina_cost(fight, fighter, move, technique) : 0;
  if (key.tired || !fighter.can_pay(cost_of_hit(fighter, spec) + own_cost))
    return Verdict::no_stamina;
  const Fighter* target =
      spec.anchor == WindowAnchor::charged ? fight.target_of(fighter) : &fight[opening.target];
  if (makes && !has_someone_in_range(fight, fighter, move, technique, target))
    return Verdict::out_of_range;
  return std::nullopt;
}

void open_windows(const FightContext& context, Fighter& fighter, const Anchoring& moment) {
  open_those_after(context, fighter, moment, std::nullopt);
}

void open_followers(const FightContext& context, Fighter& fighter, const Attempt& hit) {
  const WindowAnchor anchor = *context.tuning().windows[hit.id].anchor;
  open_those_after(context, fighter,
                   {anchor, hit.cause, hit.target, hit.began, hit.stun, hit.critical}, hit.id);
}

void remember_press(const Fight& fight, Fighter& fighter, const Press& press, Instant at) {
  if (!may_meet_a_blow(*fight.tuning, fighter, press.move)) return;
  std::erase_if(fighter.kept_presses,
                [&](const KeptPress& key) { return key.at + kPressMemory < at; });
  if (find_kept(fighter, press.move, at) == nullptr) {
    fighter.kept_presses.push_back(press_as_of(fight, fighter, press, at));
  }
}

Reward judge_openings(const FightContext& context, Fighter& fighter, const Press& press) {
  remember_press(context.fight, fighter, press, context.now());
  KeptPress passing = press_as_of(context.fight, fighter, press, context.now());
  KeptPress* kept = find_kept(fighter, press.move, context.now());
  Reward reward;
  // Settling takes one out, and those that it opens are added at the end.
  for (std::size_t left = fighter.openings.size(), next = 0; left > 0; --left) {
    const Attempt opening = fighter.openings[next++];
    const WindowSpec& spec = context.tuning().windows[opening.id];
    // Its blow has been dealt with, so even a press of the same instant is after it.
    const bool is_past = spec.anchor == WindowAnchor::incoming;
    if (is_past && opening.began == context.now()) continue;
    if (context.tuning().skills[press.move].reflex && is_overtaken(context.fight, fighter, opening))
      continue;
    Reward own;
    if (!try_press(context, opening, kept != nullptr ? *kept : passing, own)) continue;
    --next;
    if (!own.earned) continue;
    add_to(reward, spec, opening, press);
    if (spec.frees) break_free(context, fighter);
    stun_attacker(context, fighter, context.fight[opening.target], spec.stuns_attacker);
  }
  return reward;
}

Reward judge_incoming(const FightContext& context, Fighter& target, const Blow& blow) {
  // Those of earlier blows stay where they are, in front of the new ones.
  std::size_t next = target.openings.size();
  open_windows(context, target, incoming_anchoring(context.fight, blow, context.now()));
  Reward reward;
  while (next < target.openings.size()) {
    const Attempt opening = target.openings[next];
    const Instant earliest = earliest_for(context.tuning(), target, opening);
    const bool settled = std::ranges::any_of(target.kept_presses, [&](KeptPress& key) {
      return key.at >= earliest && try_press(context, opening, key, reward);
    });
    if (!settled) ++next;
  }
  return reward;
}

void answer_incoming(const FightContext& context, Fighter& target, const Reward& reward) {
  stun_attacker(context, target, context.fight[reward.move.target], reward.stuns_attacker);
  if (reward.makes_move == MakesMove::as_usual) strengthen_move(target, reward.move.intent);
  if (reward.makes_move == MakesMove::at_once && !target.earned) target.earned = reward.move;
}

Instant openings_deadline(const Tuning& tuning, const Fighter& fighter) {
  Instant first = kNever;
  for (const Attempt& opening : fighter.openings)
    first = std::min(first, deadline_of(tuning, opening));
  return first;
}

void close_openings(const FightContext& context, Fighter& fighter, Instant by) {
  for (std::size_t next = 0; next < fighter.openings.size();) {
    if (deadline_of(context.tuning(), fighter.openings[next]) <= by) {
      announce_settled(context, Attempt(fighter.openings[next]));
    } else {
      ++next;
    }
  }
}

}  // namespace plusone
