#include "analysis/stats/trial.hpp"

#include <algorithm>

namespace plusone::analysis {

std::optional<Duration> error_of(const Attempt& attempt) {
  if (!attempt.press || !attempt.window) return std::nullopt;
  return *attempt.press - attempt.centre;
}

std::optional<Duration> press_beyond_grace(const Trial& trial) {
  const Attempt& attempt = trial.attempt;
  if (attempt.press || attempt.verdict != Verdict::no_press) return std::nullopt;
  const auto press = std::ranges::find_if(trial.unjudged, [](const Keystroke& key) {
    return key.move != Move::attack && key.obstacle != Verdict::not_charged;
  });
  return press == trial.unjudged.end() ? std::nullopt : std::optional(press->after);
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

}  // namespace plusone::analysis
