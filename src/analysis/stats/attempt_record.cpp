#include "analysis/stats/attempt_record.hpp"

#include <algorithm>

#include "sim/combat/state/openings.hpp"
#include "sim/match/window_drill.hpp"

namespace plusone::analysis {
namespace {

constexpr std::string_view kNPlusTwoName = "n_plus_two";

}  // namespace

std::optional<Duration> error_of(const Attempt& attempt) {
  if (!attempt.press || !attempt.window) return std::nullopt;
  return *attempt.press - attempt.centre;
}

std::optional<Duration> press_beyond_grace(const AttemptRecord& record) {
  const Attempt& attempt = record.attempt;
  if (attempt.press || attempt.verdict != Verdict::no_press) return std::nullopt;
  const auto press = std::ranges::find_if(record.unjudged, [&](const Keystroke& key) {
    if (is_declared(attempt.id) && (!attempt.window || key.after <= attempt.window->close))
      return false;
    return key.move != Move::attack && key.obstacle != Verdict::not_charged;
  });
  return press == record.unjudged.end() ? std::nullopt : std::optional(press->after);
}

std::string_view recorded_as(std::string_view window) {
  return window == kNPlusTwoName ? kUsualWindow : window;
}

AttemptRecords openings_of(const AttemptRecord& record, std::string_view window) {
  if (record.window != recorded_as(window)) return {};
  if (record.window == window) return {record};
  AttemptRecords parts;
  for (Attempt part : openings_in(*record.tuning, record.attempt)) {
    if (part.id != kNPlusTwoWindow) continue;
    const Duration delay = parts.empty() ? record.delays.first_attack : record.delays.second_attack;
    part.cue = cue_for(*record.tuning, *part.window);
    part.perfect = false;
    part.first_attack = part.second_attack = std::nullopt;
    AttemptRecord& opening = parts.emplace_back(record);
    opening.attempt = part;
    opening.window = window;
    opening.unjudged.clear();
    opening.delays = {delay};
    opening.obstacle.reset();
    if (part.verdict == Verdict::out_of_range) opening.obstacle = part.verdict;
  }
  return parts;
}

std::optional<std::string> last_played(std::span<const AttemptRecord> records) {
  const auto was_pressed = [](const AttemptRecord& record) {
    return record.attempt.press || record.attempt.first_attack;
  };
  auto last = std::find_if(records.rbegin(), records.rend(), [&](const AttemptRecord& record) {
    const WindowId id = record.attempt.id;
    return was_pressed(record) && !(is_declared(id) && is_for_a_reflex(*record.tuning, id));
  });
  if (last == records.rend()) last = std::find_if(records.rbegin(), records.rend(), was_pressed);
  if (last == records.rend()) return std::nullopt;
  return last->attempt.press ? last->window : std::string(kNPlusTwoName);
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
