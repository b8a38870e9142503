#include "meta/training/coach.hpp"

#include <algorithm>
#include <utility>

#include "sim/combat/state/fight.hpp"
#include "sim/timing/judge.hpp"

namespace plusone::training {
namespace {

// The shares of stamina below which defense suffers badly, and from which it does not at all.
constexpr double kWindedShare = 0.5;
constexpr double kRestedShare = 0.75;

// What the event does to the player's stamina.
int stamina_change(const Event& event) {
  if (const auto* move = event.as<MoveBegan>(); move && move->by == kPlayer) return -move->stamina;
  if (const auto* hit = event.as<Hit>(); hit && hit->target == kPlayer) return -hit->drain;
  if (const auto* end = event.as<WindowSettled>(); end && end->attempt.by == kPlayer) {
    return -end->stamina;
  }
  const auto* vitals = event.as<VitalsChanged>();
  return vitals != nullptr && vitals->who == kPlayer ? vitals->stamina : 0;
}

bool has_missed(const Event& event) {
  const auto* missed = event.as<Missed>();
  return missed != nullptr && missed->by == kPlayer;
}

Remark remark_on(Refusal refusal) {
  switch (refusal) {
    case Refusal::cooldown: return Remark::cooldown;
    case Refusal::no_stamina: return Remark::no_stamina;
    case Refusal::out_of_range: return Remark::out_of_reach;
    default: return Remark::skill_too_soon;
  }
}

}  // namespace

Remark Coach::remark_on_miss(const Attempt& attempt) {
  switch (attempt.verdict) {
    case Verdict::early:
      return attempt.press < Duration::zero() && !is_declared(attempt.id) ? Remark::skill_too_soon
                                                                          : Remark::early;
    case Verdict::late: return Remark::late;
    case Verdict::not_charged: return Remark::not_charged;
    case Verdict::cooldown: return Remark::cooldown;
    case Verdict::no_stamina: return Remark::no_stamina;
    case Verdict::out_of_range: return Remark::out_of_reach;
    default: return attempt.interrupted ? Remark::interrupted : Remark::no_press;
  }
}

Coach::Coach(const Exercise& exercise) : goal_(exercise.goal), tuning_(exercise.tuning) {
  if (goal_.feat != Feat::breather) return;
  const Fight fight(tuning_, exercise.stages.front().fighters, 1);
  full_stamina_ = fight.max_stamina(fight.player());
  stamina_ = fight.player().stamina;
}

std::optional<Finding> Coach::observe(const Event& event) {
  note_blows_and_answers(event);
  switch (goal_.feat) {
    case Feat::window: return watch_window(event);
    case Feat::stance: return watch_stance(event);
    case Feat::breather: return watch_stamina(event);
    case Feat::reading: return watch_reading(event);
    case Feat::opening: return watch_opening(event);
    case Feat::win: {
      const auto* end = event.as<FightEnded>();
      if (end == nullptr) return std::nullopt;
      return tried(end->winner == Side::player ? Remark::success : Remark::defeated);
    }
    default: break;
  }
  if (has_missed(event)) {
    reached_ = Reached::nothing;
    return advice(Remark::out_of_reach);
  }
  if (goal_.feat == Feat::swap) return watch_swap(event);
  return goal_.feat == Feat::skill ? watch_skill(event) : follow_chain(event);
}

std::optional<Finding> Coach::follow_charge(ChargeChange change) {
  began_charge_in_stun_ |= attempt_open_ && change == ChargeChange::began;
  const bool waits_for_it = goal_.feat == Feat::extension && reached_ == Reached::nothing;
  if (waits_for_it && change == ChargeChange::ready) return advice(Remark::ready_to_chain);
  return std::nullopt;
}

std::optional<Finding> Coach::follow_move(const MoveBegan& began) {
  if (is_reflex(began.move)) return std::nullopt;
  const bool was_owed = std::exchange(skill_is_owed_, false);
  if (began.move == Move::attack || began.technique != Technique::ordinary || was_owed)
    return std::nullopt;
  return advice(Remark::skill_too_soon);
}

std::optional<Finding> Coach::follow_chain(const Event& event) {
  if (const auto* hit = event.as<Hit>(); hit && hit->by == kPlayer && hit->combo == 1) {
    reached_ = hit->move == Move::attack ? Reached::attack : Reached::nothing;
  } else if (const auto* began = event.as<AttemptBegan>(); began && began->attempt.by == kPlayer) {
    if (reached_ != Reached::goal) reached_ = Reached::finisher;
    attempt_open_ = true;
    began_charge_in_stun_ = false;
    if (goal_.feat == Feat::chain) return tried(Remark::success);
  } else if (const auto* end = event.as<AttemptSettled>(); end && end->attempt.by == kPlayer) {
    return review(end->attempt);
  } else if (const auto* combo = event.as<ComboEnded>(); combo && combo->by == kPlayer) {
    return combo_ended();
  } else if (const auto* charge = event.as<Charged>(); charge && charge->who == kPlayer) {
    return follow_charge(charge->change);
  } else if (const auto* refused = event.as<Refused>(); refused && refused->who == kPlayer) {
    if (!is_reflex(refused->skill)) return advice(remark_on(refused->reason));
  } else if (const auto* move = event.as<MoveBegan>(); move && move->by == kPlayer) {
    return follow_move(*move);
  }
  return std::nullopt;
}

std::optional<Finding> Coach::review(const Attempt& attempt) {
  attempt_open_ = false;
  skill_is_owed_ = attempt.verdict == Verdict::early || attempt.verdict == Verdict::late;
  if (goal_.feat == Feat::chain || reached_ == Reached::goal) return std::nullopt;
  if (goal_.feat == Feat::n_plus_two && attempt.n_plus_two) return review_n_plus_two(attempt);
  if (!attempt.window) return advice(Remark::no_window);
  const bool extended = attempt.verdict == Verdict::extended;
  if (goal_.feat == Feat::watch) {
    // Whoever can already extend has nothing to learn by watching.
    return tried(extended || !attempt.press ? Remark::success : Remark::hands_off, attempt);
  }
  if (goal_.feat == Feat::combo && extended) {
    reached_ = attempt.hits >= goal_.hits ? Reached::goal : Reached::extension;
    if (reached_ == Reached::extension) return advice(Remark::chain_again);
  }
  return review_extension(attempt);
}

std::optional<Finding> Coach::review_extension(const Attempt& attempt) const {
  if (attempt.verdict == Verdict::extended) {
    return tried(suits(attempt.skill.value()) ? Remark::success : Remark::wrong_skill, attempt);
  }
  const bool only_charged = began_charge_in_stun_ && !attempt.press;
  return tried(only_charged ? Remark::not_charged : remark_on_miss(attempt), attempt);
}

Finding Coach::review_n_plus_two(const Attempt& attempt) const {
  if (attempt.verdict == Verdict::n_plus_two) return tried(Remark::success, attempt);
  const auto is_early = [&](Duration press, NPlusTwoHit hit) {
    return judge_press(
               n_plus_two_window(*tuning_, tuning_->weapons[attempt.weapon], attempt.stun, hit),
               press) == PressTiming::early;
  };
  Remark remark = Remark::first_missing;
  if (attempt.second_attack) {
    remark = is_early(*attempt.second_attack, NPlusTwoHit::second) ? Remark::second_early
                                                                   : Remark::second_late;
  } else if (attempt.verdict == Verdict::n_plus_two_half) {
    remark = Remark::second_missing;
  } else if (attempt.first_attack) {
    remark = is_early(*attempt.first_attack, NPlusTwoHit::first) ? Remark::first_early
                                                                 : Remark::first_late;
  }
  return tried(remark, attempt);
}

std::optional<Finding> Coach::combo_ended() {
  const Reached reached = std::exchange(reached_, Reached::nothing);
  if (reached == Reached::attack) return advice(Remark::chain_dropped);
  if (reached != Reached::extension) return std::nullopt;
  return tried(Remark::combo_dropped);
}

std::optional<Finding> Coach::watch_skill(const Event& event) const {
  const auto* hit = event.as<Hit>();
  if (hit == nullptr || hit->by != kPlayer) return watch_charge(event);
  if (hit->move == Move::attack || hit->outcome != Outcome::landed) return std::nullopt;
  return tried(suits(hit->move) ? Remark::success : Remark::wrong_skill);
}

std::optional<Finding> Coach::watch_charge(const Event& event) const {
  if (const auto* charge = event.as<Charged>(); charge && charge->who == kPlayer) {
    if (charge->change == ChargeChange::lost) return std::nullopt;
    if (!suits(charge->skill)) return advice(Remark::wrong_skill);
    return advice(charge->change == ChargeChange::began ? Remark::charging : Remark::charged);
  }
  if (const auto* refused = event.as<Refused>(); refused && refused->who == kPlayer) {
    if (refused->reason != Refusal::busy) return advice(remark_on(refused->reason));
  }
  return std::nullopt;
}

std::optional<Finding> Coach::watch_stamina(const Event& event) {
  stamina_ = std::clamp(stamina_ + stamina_change(event), 0, full_stamina_);
  const bool turns =
      winded_ ? stamina_ >= kRestedShare * full_stamina_ : stamina_ < kWindedShare * full_stamina_;
  if (!turns) return std::nullopt;
  winded_ = !winded_;
  return winded_ ? advice(Remark::winded) : tried(Remark::success);
}

std::optional<Finding> Coach::watch_swap(const Event& event) {
  if (const auto* swap = event.as<Swapped>(); swap && swap->who == kPlayer) {
    swapped_ = !swapped_;
    return advice(swapped_ ? Remark::swapped : Remark::wrong_weapon);
  }
  const auto* hit = event.as<Hit>();
  if (hit == nullptr || hit->by != kPlayer || hit->outcome != Outcome::landed) return std::nullopt;
  return swapped_ ? tried(Remark::success) : advice(Remark::wrong_weapon);
}

}  // namespace plusone::training
