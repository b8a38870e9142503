#include "sim/combat/extensions.hpp"

#include "sim/combat/combos.hpp"
#include "sim/combat/moves.hpp"
#include "sim/combat/skills.hpp"
#include "sim/timing/judge.hpp"

namespace plusone {
namespace {

// Makes a well-timed move, and returns whether it counts: a quirk or an armor's effect can still
// turn its blow away. The attempt is set aside meanwhile, so that the verdict follows the hit
// whatever that brings about.
bool land_in_window(const FightContext& context, Fighter& fighter, const Press& press,
                    Technique technique, Attempt& attempt) {
  fighter.attempt.reset();
  const std::size_t earlier = context.events.size();
  begin_move(context, fighter, press, technique, &context.fight[attempt.target]);
  for (const Event& event : std::span(context.events).subspan(earlier)) {
    const Hit* hit = event.as<Hit>();
    if (hit && hit->target == attempt.target && hit->outcome != Outcome::landed) return false;
  }
  ++attempt.hits;
  return true;
}

void extend(const FightContext& context, Fighter& fighter, const Press& press) {
  Attempt attempt = *fighter.attempt;
  land_in_window(context, fighter, press,
                 attempt.perfect ? Technique::perfect : Technique::extension, attempt);
  announce_verdict(context, attempt);
}

void press_n_plus_two(const FightContext& context, Fighter& fighter, const Press& press,
                      NPlusTwoHit hit) {
  Attempt attempt = *fighter.attempt;
  const bool first = hit == NPlusTwoHit::first;
  const Duration after = context.now() - attempt.began;
  (first ? attempt.first_attack : attempt.second_attack) = after;
  const auto earned = judge_n_plus_two(
      context.tuning(), attempt.stun, hit, after,
      obstacle_to(context.fight, fighter, Move::attack, context.fight[attempt.target]));
  if (earned && land_in_window(context, fighter, press, Technique::n_plus_two, attempt)) {
    attempt.verdict = *earned;
  }
  fighter.attempt = attempt;
  // The second press ends the combo, though the attack key stays locked for the stun that it gives.
  if (!first || (earned && fighter.combo.hits == 0)) settle_attempt(context, fighter);
}

}  // namespace

std::optional<Verdict> obstacle_to(const Fight& fight, const Fighter& fighter, Move move,
                                   const Fighter& target) {
  if (move == Move::attack) {
    if (fight.in_reach(fighter, move, target)) return std::nullopt;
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

bool try_n_plus_one(const FightContext& context, Fighter& fighter, const Press& press) {
  if (!fighter.attempt || fighter.attempt->verdict != Verdict::no_press) return false;
  if (!fighter.standing() || fighter.stunned(context.now())) return false;
  Attempt& attempt = *fighter.attempt;
  const auto obstacle =
      obstacle_to(context.fight, fighter, press.move, context.fight[attempt.target]);
  const auto ruling = judge_skill(context.tuning(), attempt.stun,
                                  {fighter.setup.ranks[press.move], attempt.mastery},
                                  context.now() - attempt.began, obstacle);
  if (!ruling) return false;

  note_press(context.tuning(), fighter, attempt, press.move, context.now());
  attempt.verdict = ruling->verdict;
  attempt.perfect = ruling->perfect;
  if (attempt.verdict == Verdict::extended) {
    extend(context, fighter, press);
    return true;
  }
  if (attempt.verdict == Verdict::early || attempt.verdict == Verdict::late) {
    attempt.obstacle = obstacle;
    fighter.pending = PendingSkill{press, context.now(), attempt.began + attempt.stun};
  } else if (attempt.verdict == Verdict::not_charged) {
    start_charge(context, fighter, press.move);
  }
  settle_attempt(context, fighter);
  return true;
}

bool try_n_plus_two(const FightContext& context, Fighter& fighter, const Press& press) {
  if (!fighter.attempt || !fighter.attempt->n_plus_two) return false;
  const Attempt& attempt = *fighter.attempt;
  if (context.now() > attempt.began + attempt.stun || fighter.stunned(context.now())) return false;
  if (const auto hit = next_n_plus_two_hit(attempt))
    press_n_plus_two(context, fighter, press, *hit);
  return true;
}

}  // namespace plusone
