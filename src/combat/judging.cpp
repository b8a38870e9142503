#include "combat/judging.hpp"

#include <algorithm>

#include "combat/combos.hpp"
#include "combat/moves.hpp"
#include "combat/skills.hpp"

namespace plusone {
namespace {

Verdict verdict_for(Refusal refusal) {
  if (refusal == Refusal::cooldown) return Verdict::cooldown;
  return refusal == Refusal::no_stamina ? Verdict::no_stamina : Verdict::out_of_range;
}

// A quirk or an armor's effect can stop even a well-timed blow.
bool was_turned_away(std::span<const Event> events, FighterId target) {
  return std::any_of(events.begin(), events.end(), [&](const Event& event) {
    const Hit* hit = event.as<Hit>();
    return hit != nullptr && hit->target == target && hit->outcome != Outcome::landed;
  });
}

// Lands the hit that settles an attempt. The verdict follows it, whatever the hit brings about.
void land_and_settle(const Bout& bout, Fighter& fighter, const Press& press, Technique technique) {
  Attempt attempt = *fighter.attempt;
  fighter.attempt.reset();
  const std::size_t earlier = bout.events.size();
  begin_move(bout, fighter, press, technique, &bout.fight[attempt.target]);
  if (!was_turned_away(std::span(bout.events).subspan(earlier), attempt.target)) ++attempt.hits;
  announce_verdict(bout, attempt);
}

void extend_if_usable(const Bout& bout, Fighter& fighter, const Press& press) {
  Attempt& attempt = *fighter.attempt;
  const Fighter& target = bout.fight[attempt.target];
  if (const auto refusal =
          refusal_of(bout.fight, fighter, press.move, Technique::extension, &target)) {
    attempt.verdict = verdict_for(*refusal);
    settle_attempt(bout, fighter);
    return;
  }
  attempt.perfect = perfect_window(bout.tuning(), attempt.stun).contains(*attempt.press);
  land_and_settle(bout, fighter, press,
                  attempt.perfect ? Technique::perfect : Technique::extension);
}

bool lands_n_plus_two(const Bout& bout, const Fighter& fighter, NPlusTwoHit which) {
  const Attempt& attempt = *fighter.attempt;
  const Window window = n_plus_two_window(bout.tuning(), attempt.stun, which);
  return window.contains(bout.now() - attempt.began) &&
         bout.fight.in_reach(fighter, Move::attack, bout.fight[attempt.target]);
}

void judge_first_attack(const Bout& bout, Fighter& fighter, const Press& press) {
  Attempt& attempt = *fighter.attempt;
  attempt.first_attack = bout.now() - attempt.began;
  if (!lands_n_plus_two(bout, fighter, NPlusTwoHit::first)) return;
  attempt.verdict = Verdict::n_plus_two_half;
  ++attempt.hits;
  begin_move(bout, fighter, press, Technique::n_plus_two, &bout.fight[attempt.target]);
}

void judge_second_attack(const Bout& bout, Fighter& fighter, const Press& press) {
  Attempt& attempt = *fighter.attempt;
  attempt.second_attack = bout.now() - attempt.began;
  if (!lands_n_plus_two(bout, fighter, NPlusTwoHit::second)) {
    settle_attempt(bout, fighter);
    return;
  }
  attempt.verdict = Verdict::n_plus_two;
  land_and_settle(bout, fighter, press, Technique::n_plus_two);
  end_combo(bout, fighter);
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
  attempt.verdict = charged ? timing : Verdict::not_charged;
  if (attempt.verdict == Verdict::extended) {
    extend_if_usable(bout, fighter, press);
    return true;
  }
  if (charged) {
    fighter.pending = PendingSkill{press, bout.now(), attempt.began + attempt.stun};
  } else {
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
