#include "analysis/stats/attempt_log.hpp"

#include <algorithm>

#include "sim/combat/extensions.hpp"

namespace plusone::analysis {
namespace {

// A press longer than this after the grace is taken for a move of its own.
constexpr std::chrono::seconds kLatestBeyondGrace{2};
// Bounds what a masher leaves behind. No attempt judges more than two presses of a key.
constexpr std::ptrdiff_t kMostPressesOfAKey = 3;

const Press* players_press(const Order& order) {
  return order.by == kPlayer ? std::get_if<Press>(&order.command) : nullptr;
}

bool is_computer_driven(const Setup& setup) {
  if (setup.bot) return true;
  return !setup.fighters.empty() && setup.fighters.front().names_a_tier();
}

// Who presses when the match does so by itself.
PlayedBy automatic_hand(const Setup& setup) {
  return is_computer_driven(setup) ? PlayedBy::bot : PlayedBy::script;
}

bool is_obstacle(Verdict verdict) {
  return verdict == Verdict::not_charged || verdict == Verdict::cooldown ||
         verdict == Verdict::no_stamina || verdict == Verdict::out_of_range;
}

bool was_judged(const Keystroke& key, const Attempt& attempt) {
  if (key.move != Move::attack) return key.move == attempt.skill && key.after == attempt.press;
  return key.after == attempt.first_attack || key.after == attempt.second_attack;
}

// Whether the player has moved on from the finisher that `target` took, or been made to.
bool ends_the_chance(const Event& event, FighterId target) {
  return std::visit(
      Overloaded{
          [](const MoveBegan& began) {
            return began.by == kPlayer && began.technique != Technique::n_plus_two;
          },
          [](const Hit& hit) { return hit.target == kPlayer && hit.outcome == Outcome::landed; },
          [target](const ConditionChanged& changed) {
            return changed.who == kPlayer || changed.who == target;
          },
          [](const Swapped& swapped) { return swapped.who == kPlayer; },
          [](const auto&) { return false; }},
      event.what);
}

// Where the fight and the attempt disagree, as after a change of the rules, the attempt is right.
Finisher finisher_in(const Fight& fight, const Attempt& attempt, bool knockdown) {
  Finisher finisher{.tuning = fight.tuning, .felled = knockdown};
  if (fight.has(attempt.by)) finisher.attacker = fight[attempt.by].setup;
  if (finisher.attacker.weapon_in_hand(*fight.tuning) != attempt.weapon) {
    finisher.attacker.weapon = attempt.weapon;
  }
  const Fighter* target = fight.has(attempt.target) ? &fight[attempt.target] : nullptr;
  if (target != nullptr) {
    finisher.target = target->setup;
    finisher.locked_for = std::max(Duration::zero(), attempt.began - target->stun.locked_since);
    finisher.felled |= target->hp == 0;
  }
  if (target != nullptr && fight.focus(*target) == attempt.focus) {
    finisher.wounds = target->wounds;
  } else {
    finisher.target.focus = attempt.focus;
  }
  return finisher;
}

}  // namespace

void AttemptLog::start(const SharedTuning& tuning, const Setup& setup) {
  reenacted_.emplace(tuning, setup);
  speed_ = 1;
  saved_setup_.reset();
  begin_match(setup);
}

void AttemptLog::join(const Session& session) {
  std::optional<Fight> saved;
  if (session.has_saved_state()) {
    Session restored = session;
    Events unseen;
    restored.apply(RestoreState{}, unseen);
    saved = restored.fight();
    saved_setup_ = restored.setup();
  }
  reenacted_.emplace(session.fight(), std::move(saved));
  speed_ = session.speed();
  lag_ = session.lag();
  reopen();
}

void AttemptLog::add(const TimedInput& timed) {
  reenacted_->coast_to(timed.at);
  add(timed.input);
}

void AttemptLog::add(const Input& input) {
  reenacted_->follow(input);
  std::visit(Overloaded{[this](const Order& order) {
                          const Press* press = players_press(order);
                          if (press == nullptr) return;
                          hand_ = PlayedBy::person;
                          note_keystroke(press->move);
                        },
                        [this](const Reset& reset) { begin_match(reset.setup); },
                        [this](const SaveState&) { saved_setup_ = setup_; },
                        [this](const RestoreState&) { restore(); },
                        [this](const SetSpeed& change) { change_speed(change.speed); },
                        [this](const SetLag& change) { lag_ = change.lag; }, [](const auto&) {}},
             input);
}

void AttemptLog::add(const Event& event) {
  reenacted_->follow(event);
  if (speed_ == 1) answers_.add(event, fight());
  if (listening_) {
    listening_ = !ends_the_chance(event, (open_ ? *open_ : records_.back()).attempt.target);
  }
  if (const auto* order = event.as<Order>()) {
    const Press* press = players_press(*order);
    if (press == nullptr) return;
    hand_ = automatic_hand(setup_);
    note_keystroke(press->move);
  } else if (const auto* hit = event.as<Hit>()) {
    knockdown_ = hit->knockdown;
  } else if (const auto* began = event.as<AttemptBegan>()) {
    if (began->attempt.by != kPlayer) return;
    open(began->attempt);
    steady_ = true;
  } else if (const auto* settled = event.as<AttemptSettled>()) {
    if (settled->attempt.by == kPlayer) settle(settled->attempt);
  }
}

void AttemptLog::clear() {
  revision_ = revision() + 1;
  records_.clear();
  answers_.clear();
  listening_ = listening_ && open_.has_value();
}

void AttemptLog::begin_match(const Setup& setup) {
  setup_ = setup;
  answers_.interrupt();
  reopen();
  steady_ = true;
  const bool scripted =
      std::ranges::any_of(setup.steps, [](const Step& step) { return step.by == kPlayer; });
  hand_ = scripted || is_computer_driven(setup) ? automatic_hand(setup) : PlayedBy::person;
}

void AttemptLog::change_speed(double speed) {
  if (speed == speed_) return;
  steady_ = false;
  listening_ = listening_ && open_.has_value();
  answers_.interrupt();
  speed_ = speed;
}

// A player who is dropped into the middle of a stun has not timed it from its start.
void AttemptLog::restore() {
  if (!saved_setup_) return;
  setup_ = *saved_setup_;
  answers_.interrupt();
  reopen();
  steady_ = false;
}

void AttemptLog::open(const Attempt& attempt) {
  open_ = record_of(attempt);
  listening_ = true;
}

// After a jump to another fight or another moment.
void AttemptLog::reopen() {
  open_.reset();
  listening_ = knockdown_ = false;
  if (!fight().has(kPlayer)) return;
  if (const std::optional<Attempt>& attempt = fight().player().attempt) open(*attempt);
}

void AttemptLog::note_keystroke(Move move) {
  if (!listening_) return;
  AttemptRecord& record = open_ ? *open_ : records_.back();
  const Attempt& attempt = record.attempt;
  const Fight& now = fight();
  const Duration after = now.now - attempt.began;
  if (!now.has(attempt.target) || !now.knows(now.player(), move) ||
      after > attempt.stun + now.tuning->n_plus_one.late_grace + kLatestBeyondGrace ||
      std::ranges::count(record.unjudged, move, &Keystroke::move) >= kMostPressesOfAKey) {
    return;
  }
  record.unjudged.push_back({after, move, now.player().setup.ranks[move],
                             obstacle_to(now, now.player(), move, now[attempt.target])});
  if (open_) return;
  record.hand = std::max(record.hand, hand_);
  ++revision_;
}

void AttemptLog::settle(const Attempt& attempt) {
  AttemptRecord record = open_ ? std::move(*open_) : record_of(attempt);
  open_.reset();
  if (attempt.press || attempt.first_attack) record.tuning = fight().tuning;
  if (!steady_) record.speed.reset();
  std::erase_if(record.unjudged, [&](const Keystroke& key) { return was_judged(key, attempt); });
  listening_ = listening_ && !attempt.press && !attempt.second_attack && !attempt.interrupted;
  record.attempt = attempt;
  record.obstacle = is_obstacle(attempt.verdict) ? attempt.verdict : attempt.obstacle;
  record.hand = hand_;
  record.lag = lag_;
  if (is_full()) records_.erase(records_.begin());
  records_.push_back(std::move(record));
  ++revision_;
}

AttemptRecord AttemptLog::record_of(const Attempt& attempt) const {
  return {.attempt = attempt,
          .weapon = fight().tuning->weapons[attempt.weapon].name,
          .finisher = std::make_shared<const Finisher>(finisher_in(fight(), attempt, knockdown_)),
          .tuning = fight().tuning,
          .speed = speed_ > 0 ? std::optional(speed_) : std::nullopt};
}

}  // namespace plusone::analysis
