// The bar that a player times a press by, for any window.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/screen_geometry.hpp"
#include "sim/combat/state/fight.hpp"

namespace plusone::view {

// A stretch of the bar, whose ends are at 0 and 1.
struct BarSpan {
  float from = 0;
  float to = 0;
};

// Where a press fell. A late one can lie past the end, and a kept one before the start.
struct BarTick {
  float at = 0;
  bool hit = false;
};

// One opening at one instant, as shares of the bar.
struct TimingBar {
  // Empty for N+1 on its own.
  std::string title;
  float cursor = 0;
  std::optional<BarSpan> window;
  std::optional<BarSpan> perfect;
  std::vector<BarSpan> n_plus_two;
  std::vector<BarTick> ticks;
  // The blow or the end of the charge that the bar runs up to, or the end of a span that it
  // outlasts.
  std::optional<float> landmark;
  // The target platform's frames, unless they are too many to tell apart, and how many of them the
  // window holds.
  std::vector<float> frames;
  std::optional<std::int64_t> window_frames;
  std::optional<Cue> cue;
  Duration window_width{};
  bool critical = false;
  bool open = false;     // a press would hit now, but for the target's lag
  bool forfeit = false;  // the window can no longer be used
  // Of a hit: its press less the window's centre.
  std::optional<Duration> error;
};

// When keys must go down for the target's frames to take them inside the window. The target's lag
// is left in, because the designer is meant to feel it. Empty for a window between two frames.
std::optional<Window> cued_part(const Tuning& tuning, Window window);

// For N+1 and N+2 the attempt's stun must be above zero.
TimingBar timing_bar_of(const Tuning& tuning, const Attempt& attempt, bool settled, Instant now);

// Only the time and the presses, for a blind test.
TimingBar blind_bar_of(const Tuning& tuning, const Attempt& attempt, bool settled, Instant now);

// The first hit of N+2 has landed, which gives up the N+1 window.
bool chose_n_plus_two(const Tuning& tuning, const Attempt& attempt);

}  // namespace plusone::view
