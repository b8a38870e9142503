// Measures a lag from presses in time with a steady beat.
#pragma once

#include <optional>
#include <vector>

#include "sim/match/lag.hpp"

namespace plusone::analysis {

// Why a test gives no lag.
enum class Doubt : std::uint8_t { too_few, mashed, scattered, out_of_range };

struct LagEstimate {
  std::size_t presses = 0;
  // Of each press less its beat, to the millisecond.
  Duration median{};
  // Half of the presses are within this of the median.
  Duration scatter{};
  std::optional<Doubt> doubt;
  // The longer side of the median's 95% interval.
  Duration margin{};
};

// One run of the metronome. Times count from its start.
class BeatTest {
 public:
  static constexpr Duration kBeat = std::chrono::milliseconds(600);
  static constexpr Duration kFirstBeat = std::chrono::milliseconds(1200);
  // The first presses only find the rhythm.
  static constexpr std::size_t kWarmUpPresses = 4;
  static constexpr std::size_t kPressesNeeded = 30;
  // With this scatter the median of 30 presses has a standard error of 12 ms.
  static constexpr Duration kMostScatter = std::chrono::milliseconds(35);
  // It ends after this many beats without a press.
  static constexpr int kPatience = 12;

  static Duration time_of(int beat) { return kFirstBeat + beat * kBeat; }
  // The beat that a press at this time belongs to; negative before the first. A beat's stretch is
  // centred on the lags that are possible.
  static int beat_at(Duration time);

  // Only the first press on a beat counts.
  void press(Duration time);

  bool is_over(Duration time) const;
  bool is_warming_up() const { return beats_pressed_ < kWarmUpPresses; }
  // Each counted press less its beat.
  const std::vector<Duration>& errors() const { return errors_; }
  LagEstimate estimate() const;

 private:
  int last_beat_ = -1;
  std::size_t beats_pressed_ = 0;
  std::size_t extra_presses_ = 0;
  std::vector<Duration> errors_;
};

}  // namespace plusone::analysis
