#include "meta/training/coach.hpp"

#include <utility>

#include "sim/timing/judge.hpp"

namespace plusone::training {
namespace {

Finding advice(Remark remark) {
  return {remark};
}

Finding tried(Remark remark, const std::optional<Attempt>& attempt = std::nullopt) {
  return {remark, true, attempt};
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

Remark remark_on_miss(const Attempt& attempt) {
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

}  // namespace

std::optional<Finding> Coach::observe(const Event& event) {
  if (goal_.feat == Feat::window) return watch_window(event);
  if (goal_.feat == Feat::stance) return watch_stance(event);
  if (has_missed(event)) {
    reached_ = Reached::nothing;
    return advice(Remark::out_of_reach);
  }
  return goal_.feat == Feat::skill ? watch_skill(event) : follow_chain(event);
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
    began_charge_in_stun_ |= attempt_open_ && charge->change == ChargeChange::began;
  } else if (const auto* refused = event.as<Refused>(); refused && refused->who == kPlayer) {
    return advice(remark_on(refused->reason));
  } else if (const auto* move = event.as<MoveBegan>(); move && move->by == kPlayer) {
    const bool was_owed = std::exchange(skill_is_owed_, false);
    if (move->move != Move::attack && move->technique == Technique::ordinary && !was_owed) {
      return advice(Remark::skill_too_soon);
    }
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

std::optional<Finding> Coach::watch_window(const Event& event) const {
  const auto* settled = event.as<WindowSettled>();
  if (settled == nullptr) return std::nullopt;
  const Attempt& attempt = settled->attempt;
  if (attempt.by != kPlayer || attempt.id != goal_.window) return std::nullopt;
  if (!is_success(attempt.verdict)) return tried(remark_on_miss(attempt), attempt);
  return tried(suits(attempt.skill.value()) ? Remark::success : Remark::wrong_skill, attempt);
}

std::optional<Finding> Coach::watch_skill(const Event& event) const {
  if (const auto* hit = event.as<Hit>(); hit && hit->by == kPlayer && hit->move != Move::attack) {
    if (hit->outcome == Outcome::landed) {
      return tried(suits(hit->move) ? Remark::success : Remark::wrong_skill);
    }
  } else if (const auto* charge = event.as<Charged>(); charge && charge->who == kPlayer) {
    if (charge->change == ChargeChange::lost) return std::nullopt;
    if (!suits(charge->skill)) return advice(Remark::wrong_skill);
    return advice(charge->change == ChargeChange::began ? Remark::charging : Remark::charged);
  } else if (const auto* refused = event.as<Refused>(); refused && refused->who == kPlayer) {
    if (refused->reason != Refusal::busy) return advice(remark_on(refused->reason));
  }
  return std::nullopt;
}

std::optional<Finding> Coach::watch_stance(const Event& event) {
  if (const auto* change = event.as<StanceChanged>(); change && change->who == kPlayer) {
    if (!change->stance) return std::nullopt;
    stance_ = *change->stance;
    return advice(suits(*change->stance) ? Remark::guard_up : Remark::wrong_skill);
  }
  const auto* hit = event.as<Hit>();
  if (!hit) return std::nullopt;
  if (hit->by == kPlayer && hit->move == Move::attack) return advice(Remark::let_it_strike);
  if (hit->target != kPlayer) return std::nullopt;
  if (hit->outcome == Outcome::defended || hit->outcome == Outcome::countered) {
    return tried(suits(stance_) ? Remark::success : Remark::wrong_skill);
  }
  // The rest of a foe's chain is the same miss.
  if (hit->combo > 1) return std::nullopt;
  return tried(Remark::struck);
}

}  // namespace plusone::training
