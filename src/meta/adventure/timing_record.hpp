// How well a player has timed their presses, as totals that any number of runs can be added to.
#pragma once

#include <map>
#include <string>

#include "sim/combat/state/events.hpp"

namespace plusone {

// A century, which still fits a Duration.
inline constexpr std::chrono::seconds kLongestPlay = std::chrono::hours(876'600);

struct WindowRecord {
  // Presses that the window judged. Perfect ones are among the hits.
  std::int64_t tries = 0;
  std::int64_t hits = 0;
  std::int64_t perfect = 0;
  // The tries that were made below full speed, or in a pause.
  std::int64_t slowed = 0;
  // The tries that were not made in a pause, and the sums of their errors from the window's centre.
  // Those are in real time, so that slow motion does not flatter them.
  std::int64_t measured = 0;
  std::int64_t error_ms = 0;
  std::int64_t squared_error_ms = 0;

  bool operator==(const WindowRecord&) const = default;

  // The mean error, which is negative for early presses, and the errors' standard deviation.
  std::optional<double> bias_ms() const;
  std::optional<double> spread_ms() const;
};

struct TimingRecord {
  // By the window's name.
  std::map<std::string, WindowRecord, std::less<>> windows;
  std::int64_t longest_combo = 0;
  // The adventures that it covers. A save may have earlier ones.
  std::int64_t runs = 0;
  std::chrono::seconds played{};

  bool operator==(const TimingRecord&) const = default;

  // `speed` is that of the fight's clock, and zero in a pause.
  void add(const Event& event, const Tuning& tuning, double speed);
  void add(const TimingRecord& more);
};

// The player's press that the event judges, if it judges one.
const Attempt* players_try(const Event& event);

}  // namespace plusone
