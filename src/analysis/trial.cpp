#include "analysis/trial.hpp"

#include <algorithm>

namespace plusone::analysis {
namespace {

bool is_players_press(const Order& order) {
  return order.by == kPlayer && std::holds_alternative<Press>(order.command);
}

bool is_computer_driven(const Setup& setup) {
  if (setup.bot) return true;
  return !setup.fighters.empty() && setup.fighters.front().names_a_tier();
}

// Who presses when the match does so by itself.
Hand automatic_hand(const Setup& setup) {
  return is_computer_driven(setup) ? Hand::bot : Hand::script;
}

bool is_obstacle(Verdict verdict) {
  return verdict == Verdict::not_charged || verdict == Verdict::cooldown ||
         verdict == Verdict::no_stamina || verdict == Verdict::out_of_range;
}

}  // namespace

std::optional<Duration> error_of(const Attempt& attempt) {
  if (!attempt.press || !attempt.window) return std::nullopt;
  return *attempt.press - attempt.centre;
}

std::vector<Hand> hands_of(std::span<const Trial> trials) {
  std::vector<Hand> hands;
  for (const Hand hand : every<Hand>()) {
    if (std::ranges::find(trials, hand, &Trial::hand) != trials.end()) hands.push_back(hand);
  }
  return hands;
}

std::vector<Lag> lags_of(std::span<const Trial> trials) {
  std::vector<Lag> lags;
  for (const Trial& trial : trials) {
    if (std::ranges::find(lags, trial.lag) == lags.end()) lags.push_back(trial.lag);
  }
  return lags;
}

void TrialLog::start(const SharedTuning& tuning, const Setup& setup) {
  tuning_ = tuning;
  speed_ = 1;
  saved_setup_.reset();
  begin_match(setup);
}

void TrialLog::add(const Input& input) {
  std::visit(Overloaded{[this](const Order& order) {
                          if (is_players_press(order)) hand_ = Hand::person;
                        },
                        [this](const Retune& retune) { tuning_ = retune.tuning; },
                        [this](const Refit& refit) {
                          const auto who = static_cast<std::size_t>(refit.who);
                          if (who < setup_.fighters.size()) setup_.fighters[who] = refit.setup;
                        },
                        [this](const Reset& reset) { begin_match(reset.setup); },
                        [this](const SaveState&) { saved_setup_ = setup_; },
                        [this](const RestoreState&) { restore(); },
                        [this](const SetSpeed& change) { change_speed(change.speed); },
                        [this](const SetLag& change) { lag_ = change.lag; }, [](const auto&) {}},
             input);
}

void TrialLog::add(const Event& event) {
  if (speed_ == 1) answers_.add(event, setup_.fighters);
  if (const auto* order = event.as<Order>()) {
    if (is_players_press(*order)) hand_ = automatic_hand(setup_);
  } else if (const auto* began = event.as<AttemptBegan>()) {
    if (began->attempt.by != kPlayer) return;
    open_ = trial_of(began->attempt);
    steady_ = true;
  } else if (const auto* settled = event.as<AttemptSettled>()) {
    if (settled->attempt.by == kPlayer) settle(settled->attempt);
  }
}

void TrialLog::clear() {
  revision_ = revision() + 1;
  trials_.clear();
  answers_.clear();
}

void TrialLog::begin_match(const Setup& setup) {
  setup_ = setup;
  answers_.interrupt();
  open_.reset();
  steady_ = true;
  const bool scripted =
      std::ranges::any_of(setup.steps, [](const Step& step) { return step.by == kPlayer; });
  hand_ = scripted || is_computer_driven(setup) ? automatic_hand(setup) : Hand::person;
}

void TrialLog::change_speed(double speed) {
  if (speed == speed_) return;
  steady_ = false;
  answers_.interrupt();
  speed_ = speed;
}

// A player who is dropped into the middle of a stun has not timed it from its start.
void TrialLog::restore() {
  if (!saved_setup_) return;
  setup_ = *saved_setup_;
  answers_.interrupt();
  open_.reset();
  steady_ = false;
}

void TrialLog::settle(const Attempt& attempt) {
  // A recording may start after the finisher.
  Trial trial = open_ ? std::move(*open_) : trial_of(attempt);
  open_.reset();
  // The stun is fixed at the finisher, but a press is judged by the values of its own moment.
  if (attempt.press || attempt.first_attack) {
    trial.values.n_plus_one = tuning_->n_plus_one;
    trial.values.n_plus_two = tuning_->n_plus_two;
    trial.values.cue = tuning_->cue;
  }
  if (!steady_) trial.speed.reset();
  trial.attempt = attempt;
  trial.obstacle = is_obstacle(attempt.verdict) ? attempt.verdict : attempt.obstacle;
  trial.hand = hand_;
  trial.lag = lag_;
  if (is_full()) trials_.erase(trials_.begin());
  trials_.push_back(std::move(trial));
  ++revision_;
}

Trial TrialLog::trial_of(const Attempt& attempt) const {
  const Tuning& tuning = *tuning_;
  const WeaponSpec& weapon = tuning.weapons[attempt.weapon];
  Trial trial{.attempt = attempt,
              .weapon = weapon.name,
              .values = {tuning.stun, tuning.critical, tuning.n_plus_one, tuning.n_plus_two,
                         tuning.cue, weapon.stun, weapon.speed_class},
              .speed = speed_ > 0 ? std::optional(speed_) : std::nullopt};
  const auto target = static_cast<std::size_t>(attempt.target);
  if (target < setup_.fighters.size() && !setup_.fighters[target].focus) {
    const UnitSpec& unit = tuning.units[setup_.fighters[target].unit];
    trial.focus_unit = unit.name;
    trial.values.unit_focus = unit.focus;
  }
  return trial;
}

}  // namespace plusone::analysis
