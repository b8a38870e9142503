#include "analysis/stats/attempt_record.hpp"

#include <algorithm>

namespace plusone::analysis {

std::optional<Duration> error_of(const Attempt& attempt) {
  if (!attempt.press || !attempt.window) return std::nullopt;
  return *attempt.press - attempt.centre;
}

std::optional<Duration> press_beyond_grace(const AttemptRecord& record) {
  const Attempt& attempt = record.attempt;
  if (attempt.press || attempt.verdict != Verdict::no_press) return std::nullopt;
  const auto press = std::ranges::find_if(record.unjudged, [](const Keystroke& key) {
    return key.move != Move::attack && key.obstacle != Verdict::not_charged;
  });
  return press == record.unjudged.end() ? std::nullopt : std::optional(press->after);
}

std::vector<PlayedBy> hands_of(std::span<const AttemptRecord> records) {
  std::vector<PlayedBy> hands;
  for (const PlayedBy hand : every<PlayedBy>()) {
    if (std::ranges::find(records, hand, &AttemptRecord::hand) != records.end())
      hands.push_back(hand);
  }
  return hands;
}

std::vector<Lag> lags_of(std::span<const AttemptRecord> records) {
  std::vector<Lag> lags;
  for (const AttemptRecord& record : records) {
    if (std::ranges::find(lags, record.lag) == lags.end()) lags.push_back(record.lag);
  }
  return lags;
}

}  // namespace plusone::analysis
