#include "sim/combat/extensions.hpp"

#include "sim/combat/combos.hpp"
#include "sim/combat/moves.hpp"
#include "sim/combat/reading.hpp"
#include "sim/combat/skills.hpp"
#include "sim/combat/timed_windows.hpp"
#include "sim/timing/judge.hpp"

namespace plusone {
namespace {

// Makes a well-timed move, and returns whether it counts: a quirk or an armor's effect can still
// turn its blow away. The attempt is set aside meanwhile, so that the verdict follows the hit
// whatever that brings about.
bool land_in_window(const FightContext& context, Fighter& fighter, const Intent& intent,
                    Technique technique, Attempt& attempt) {
  fighter.attempt.reset();
  const std::size_t earlier = context.events.size();
  begin_move(context, fighter, intent, technique, &context.fight[attempt.target]);
  for (const Event& event : std::span(context.events).subspan(earlier)) {
    const Hit* hit = event.as<Hit>();
    if (hit && hit->target == attempt.target && hit->outcome != Outcome::landed) return false;
  }
  ++attempt.hits;
  return true;
}

void extend(const FightContext& context, Fighter& fighter, const Intent& intent) {
  Attempt attempt = *fighter.attempt;
  // Before the blow, which may end the combo.
  spoil_reading(context, attempt);
  land_in_window(context, fighter, intent,
                 attempt.perfect ? Technique::perfect : Technique::extension, attempt);
  announce_verdict(context, attempt);
  open_followers(context, fighter, attempt);
}

Extension press_n_plus_two(const FightContext& context, Fighter& fighter, const Intent& intent,
                           NPlusTwoHit hit) {
  Attempt attempt = *fighter.attempt;
  const bool first = hit == NPlusTwoHit::first;
  const Duration after = judged_time(context.tuning().target, context.now() - attempt.began);
  (first ? attempt.first_attack : attempt.second_attack) = after;
  const auto earned = judge_n_plus_two(
      context.tuning(), context.tuning().weapons[attempt.weapon], attempt.stun, hit, after,
      obstacle_to(context.fight, fighter, Move::attack, context.fight[attempt.target]));
  if (earned && land_in_window(context, fighter, intent, Technique::n_plus_two, attempt)) {
    attempt.verdict = *earned;
  }
  fighter.attempt = attempt;
  // The second press ends the combo, though the attack key stays locked for the stun that it gives.
  if (!first || (earned && fighter.combo.hits == 0)) settle_attempt(context, fighter);
  if (attempt.verdict == Verdict::n_plus_two) {
    attempt.id = kNPlusTwoWindow;
    open_followers(context, fighter, attempt);
  }
  return earned ? Extension::made : Extension::missed;
}

}  // namespace

std::optional<Verdict> obstacle_to(const Fight& fight, const Fighter& fighter, Move move,
                                   const Fighter& target) {
  if (move == Move::attack) {
    const double reach = fight.reach(fighter, move, fighter.combo.chain);
    if (target.standing() && fight.distance(fighter, target) <= reach) return std::nullopt;
    return Verdict::out_of_range;
  }
  if (!fight.is_charged(fighter, move)) return Verdict::not_charged;
  const auto refusal = refusal_of(fight, fighter, move, Technique::extension, &target);
  if (!refusal) return std::nullopt;
  if (refusal == Refusal::cooldown) return Verdict::cooldown;
  return refusal == Refusal::no_stamina ? Verdict::no_stamina : Verdict::out_of_range;
}

std::optional<NPlusTwoHit> next_n_plus_two_hit(const Attempt& attempt) {
  if (!attempt.first_attack) return NPlusTwoHit::first;
  if (attempt.verdict == Verdict::n_plus_two_half && !attempt.second_attack) {
    return NPlusTwoHit::second;
  }
  return std::nullopt;
}

Extension try_n_plus_one(const FightContext& context, Fighter& fighter, const Intent& intent,
                         bool used_up) {
  if (!fighter.attempt || fighter.attempt->verdict != Verdict::no_press)
    return Extension::not_tried;
  if (!fighter.standing() || fighter.stunned(context.now())) return Extension::not_tried;
  const Tuning& tuning = context.tuning();
  const Move skill = intent.press.move;
  if (tuning.skills[skill].reflex) return Extension::not_tried;
  Attempt& attempt = *fighter.attempt;
  const auto obstacle = obstacle_to(context.fight, fighter, skill, context.fight[attempt.target]);
  const auto ruling =
      judge_skill(tuning, tuning.weapons[attempt.weapon], attempt.stun,
                  {fighter.setup.ranks[skill], attempt.mastery},
                  judged_time(tuning.target, context.now() - attempt.began), obstacle);
  if (!ruling) return Extension::not_tried;

  note_press(tuning, fighter, attempt, skill, context.now());
  attempt.verdict = ruling->verdict;
  attempt.perfect = ruling->perfect;
  if (attempt.verdict == Verdict::extended) {
    extend(context, fighter, intent);
    return Extension::made;
  }
  if (attempt.verdict == Verdict::early || attempt.verdict == Verdict::late) {
    attempt.obstacle = obstacle;
    if (!used_up)
      fighter.pending = PendingSkill{intent, context.now(), attempt.began + attempt.stun};
  } else if (attempt.verdict == Verdict::not_charged && !used_up) {
    start_charge(context, fighter, skill);
  }
  settle_attempt(context, fighter);
  return Extension::missed;
}

Extension try_n_plus_two(const FightContext& context, Fighter& fighter, const Intent& intent) {
  if (!fighter.attempt || !fighter.attempt->n_plus_two) return Extension::not_tried;
  const Attempt& attempt = *fighter.attempt;
  if (context.now() > attempt.began + attempt.stun || fighter.stunned(context.now())) {
    return Extension::not_tried;
  }
  const auto hit = next_n_plus_two_hit(attempt);
  return hit ? press_n_plus_two(context, fighter, intent, *hit) : Extension::missed;
}

}  // namespace plusone
