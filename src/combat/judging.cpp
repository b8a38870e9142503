#include "combat/judging.hpp"

#include "combat/combos.hpp"
#include "combat/moves.hpp"
#include "combat/skills.hpp"

namespace plusone {
namespace {

std::optional<Verdict> obstacle_to(const Fight& fight, const Fighter& fighter, Move skill) {
  const auto refusal =
      refusal_of(fight, fighter, skill, Technique::extension, &fight[fighter.attempt->target]);
  if (!refusal) return std::nullopt;
  if (refusal == Refusal::cooldown) return Verdict::cooldown;
  return refusal == Refusal::no_stamina ? Verdict::no_stamina : Verdict::out_of_range;
}

// Makes a well-timed move, and returns whether it counts: a quirk or an armor's effect can still
// turn its blow away. The attempt is set aside meanwhile, so that the verdict follows the hit
// whatever that brings about.
bool land_in_window(const Bout& bout, Fighter& fighter, const Press& press, Technique technique,
                    Attempt& attempt) {
  fighter.attempt.reset();
  const std::size_t earlier = bout.events.size();
  begin_move(bout, fighter, press, technique, &bout.fight[attempt.target]);
  for (const Event& event : std::span(bout.events).subspan(earlier)) {
    const Hit* hit = event.as<Hit>();
    if (hit && hit->target == attempt.target && hit->outcome != Outcome::landed) return false;
  }
  ++attempt.hits;
  return true;
}

void extend(const Bout& bout, Fighter& fighter, const Press& press) {
  Attempt attempt = *fighter.attempt;
  attempt.perfect = perfect_window(bout.tuning(), attempt.stun).contains(*attempt.press);
  land_in_window(bout, fighter, press, attempt.perfect ? Technique::perfect : Technique::extension,
                 attempt);
  announce_verdict(bout, attempt);
}

bool lands_n_plus_two(const Bout& bout, const Fighter& fighter, NPlusTwoHit which) {
  const Attempt& attempt = *fighter.attempt;
  const Window window = n_plus_two_window(bout.tuning(), attempt.stun, which);
  return window.contains(bout.now() - attempt.began) &&
         bout.fight.in_reach(fighter, Move::attack, bout.fight[attempt.target]);
}

void judge_first_attack(const Bout& bout, Fighter& fighter, const Press& press) {
  fighter.attempt->first_attack = bout.now() - fighter.attempt->began;
  if (!lands_n_plus_two(bout, fighter, NPlusTwoHit::first)) return;
  Attempt attempt = *fighter.attempt;
  if (land_in_window(bout, fighter, press, Technique::n_plus_two, attempt)) {
    attempt.verdict = Verdict::n_plus_two_half;
  }
  fighter.attempt = attempt;
  if (fighter.combo.hits == 0) settle_attempt(bout, fighter);
}

// The combo is over with it, though the attack key stays locked for the stun that it gives.
void judge_second_attack(const Bout& bout, Fighter& fighter, const Press& press) {
  Attempt attempt = *fighter.attempt;
  attempt.second_attack = bout.now() - attempt.began;
  if (lands_n_plus_two(bout, fighter, NPlusTwoHit::second) &&
      land_in_window(bout, fighter, press, Technique::n_plus_two, attempt)) {
    attempt.verdict = Verdict::n_plus_two;
  }
  fighter.attempt = attempt;
  settle_attempt(bout, fighter);
}

}  // namespace

bool judge_skill_press(const Bout& bout, Fighter& fighter, const Press& press) {
  if (!fighter.attempt || fighter.attempt->verdict != Verdict::no_press) return false;
  if (!fighter.standing() || fighter.stunned(bout.now())) return false;
  Attempt& attempt = *fighter.attempt;
  const Verdict timing =
      judge_timing(bout.tuning(), attempt.stun, {fighter.setup.ranks[press.move], attempt.mastery},
                   bout.now() - attempt.began);
  const bool charged = bout.fight.is_charged(fighter, press.move);
  const bool mistimed = timing == Verdict::early || timing == Verdict::late;
  if (timing != Verdict::extended && !(mistimed && charged)) return false;

  note_press(bout.tuning(), fighter, attempt, press.move, bout.now());
  const auto obstacle =
      charged ? obstacle_to(bout.fight, fighter, press.move) : Verdict::not_charged;
  attempt.verdict = mistimed ? timing : obstacle.value_or(timing);
  if (attempt.verdict == Verdict::extended) {
    extend(bout, fighter, press);
    return true;
  }
  if (mistimed) {
    attempt.obstacle = obstacle;
    fighter.pending = PendingSkill{press, bout.now(), attempt.began + attempt.stun};
  } else if (!charged) {
    start_charge(bout, fighter, press.move);
  }
  settle_attempt(bout, fighter);
  return true;
}

bool judge_attack_press(const Bout& bout, Fighter& fighter, const Press& press) {
  if (!fighter.attempt || !fighter.attempt->n_plus_two) return false;
  const Attempt& attempt = *fighter.attempt;
  if (bout.now() > attempt.began + attempt.stun || fighter.stunned(bout.now())) return false;
  if (!attempt.first_attack) {
    judge_first_attack(bout, fighter, press);
  } else if (attempt.verdict == Verdict::n_plus_two_half) {
    judge_second_attack(bout, fighter, press);
  }
  return true;
}

}  // namespace plusone
