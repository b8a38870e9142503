// The coach's eye for answers, and for what comes of them.
#include "meta/training/coach.hpp"
#include "sim/combat/state/openings.hpp"
#include "sim/timing/judge.hpp"

namespace plusone::training {
namespace {

// An answer that came longer than this before a blow was not meant for it.
constexpr std::chrono::milliseconds kAnswerMemory{1200};

bool is_foes(const Event& event, Condition condition) {
  const auto* changed = event.as<ConditionChanged>();
  return changed != nullptr && changed->who != kPlayer && changed->condition == condition;
}

bool is_players_attack(const Event& event) {
  const auto* hit = event.as<Hit>();
  return hit != nullptr && hit->by == kPlayer && hit->move == Move::attack;
}

}  // namespace

void Coach::note_blows_and_answers(const Event& event) {
  if (const auto* move = event.as<MoveBegan>(); move && move->by == kPlayer) {
    if (is_reflex(move->move)) last_answer_ = {move->move, event.at};
  } else if (const auto* refused = event.as<Refused>(); refused && refused->who == kPlayer) {
    if (is_reflex(refused->skill)) last_answer_ = {refused->skill, event.at};
  } else if (const auto* hit = event.as<Hit>(); hit && hit->target == kPlayer) {
    stunned_until_ = event.at + hit->stun;
  } else if (const auto* opened = event.as<WindowOpened>();
             opened && opened->attempt.by == kPlayer) {
    const bool is_blow = tuning_->windows[opened->attempt.id].anchor == WindowAnchor::incoming;
    if (is_blow && event.at >= stunned_until_) answerable_blow_ = event.at;
  }
}

// The judge sees only the window's own key, and only near the window.
Finding Coach::review_miss(const Attempt& attempt) const {
  if (attempt.press || !last_answer_ || last_answer_->at + kAnswerMemory < attempt.began) {
    return tried(remark_on_miss(attempt), attempt);
  }
  if (!is_key_of(*tuning_, tuning_->windows[attempt.id], last_answer_->move)) {
    return tried(Remark::wrong_answer, attempt);
  }
  return tried(last_answer_->at < attempt.began ? Remark::early : Remark::late, attempt);
}

// A blow that the player could have answered, and did not.
std::optional<Finding> Coach::review_answer(const Event& event) const {
  const auto* settled = event.as<WindowSettled>();
  if (settled == nullptr) return std::nullopt;
  const Attempt& attempt = settled->attempt;
  if (attempt.by != kPlayer || attempt.began != answerable_blow_ || is_success(attempt.verdict) ||
      tuning_->windows[attempt.id].anchor != WindowAnchor::incoming) {
    return std::nullopt;
  }
  return review_miss(attempt);
}

std::optional<Finding> Coach::watch_window(const Event& event) const {
  const WindowSpec& spec = tuning_->windows[goal_.window];
  if (const auto* hit = event.as<Hit>(); hit && holds_fighter(*spec.anchor)) {
    if (hit->target == kPlayer && hit->outcome != Outcome::landed) {
      return advice(Remark::take_the_blow);
    }
  }
  const auto* settled = event.as<WindowSettled>();
  if (settled == nullptr) return std::nullopt;
  const Attempt& attempt = settled->attempt;
  if (attempt.by != kPlayer || attempt.id != goal_.window) return std::nullopt;
  if (!is_success(attempt.verdict)) return review_miss(attempt);
  return tried(suits(attempt.skill.value()) ? Remark::success : Remark::wrong_skill, attempt);
}

std::optional<Finding> Coach::watch_stance(const Event& event) {
  if (const auto* change = event.as<StanceChanged>(); change && change->who == kPlayer) {
    if (!change->stance) return std::nullopt;
    stance_ = *change->stance;
    return advice(suits(*change->stance) ? Remark::guard_up : Remark::wrong_skill);
  }
  if (is_players_attack(event)) return advice(Remark::let_it_strike);
  const auto* hit = event.as<Hit>();
  if (hit == nullptr || hit->target != kPlayer) return watch_charge(event);
  if (hit->outcome == Outcome::defended || hit->outcome == Outcome::countered) {
    return tried(suits(stance_) ? Remark::success : Remark::wrong_skill);
  }
  // The rest of a foe's chain is the same miss.
  if (hit->combo > 1) return std::nullopt;
  return tried(Remark::struck);
}

std::optional<Finding> Coach::watch_reading(const Event& event) {
  if (is_foes(event, Condition::reading)) {
    is_read_ = true;
    return advice(Remark::read);
  }
  if (is_foes(event, Condition::lost_read)) {
    is_read_ = false;
    return tried(Remark::success);
  }
  if (is_read_) return is_players_attack(event) ? advice(Remark::read) : review_answer(event);
  const Attempt* attempt = attempt_settled_by(event);
  if (attempt == nullptr || attempt->by != kPlayer || !is_success(attempt->verdict)) {
    return std::nullopt;
  }
  return advice(Remark::plain_chains_only);
}

std::optional<Finding> Coach::watch_opening(const Event& event) {
  if (is_foes(event, Condition::exposed)) {
    exposed_until_ = event.at + event.as<ConditionChanged>()->lasts;
    return advice(Remark::exposed);
  }
  const auto* end = event.as<AttemptSettled>();
  if (end == nullptr || end->attempt.by != kPlayer) return review_answer(event);
  // Exposure lasts through a stun that began in time.
  if (end->attempt.began >= exposed_until_) return advice(Remark::not_exposed);
  return end->attempt.window ? review_extension(end->attempt) : advice(Remark::no_window);
}

}  // namespace plusone::training
