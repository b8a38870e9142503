#pragma once

#include <optional>
#include <vector>

#include "base/screen_geometry.hpp"
#include "sim/combat/state/fight.hpp"

namespace plusone::view {

// A stretch of the bar. The finisher is at 0 and the stun's end at 1.
struct BarSpan {
  float from = 0;
  float to = 0;
};

// Where a press fell. A late one can lie past the end, and a kept one before the start.
struct BarTick {
  float at = 0;
  bool hit = false;
};

// One attempt at one instant, as shares of its stun.
struct StunBar {
  float cursor = 0;
  std::optional<BarSpan> window;
  std::optional<BarSpan> perfect;
  std::vector<BarSpan> n_plus_two;
  std::vector<BarTick> ticks;
  std::optional<Cue> cue;
  Duration window_width{};
  bool critical = false;
  bool open = false;     // a press would extend now
  bool forfeit = false;  // the window can no longer be used
  // Of an extension: its press less the window's centre.
  std::optional<Duration> error;
};

// The attempt's stun must be above zero.
StunBar stun_bar_of(const Tuning& tuning, const Attempt& attempt, bool settled, Instant now);

// Only the time and the presses, for a blind test.
StunBar without_windows(StunBar bar);

// The fighter's open attempt, with the window that its held skill would get.
std::optional<Attempt> live_attempt(const Fight& fight, const Fighter& fighter);

// The first hit of N+2 has landed, which gives up the N+1 window.
bool chose_n_plus_two(const Tuning& tuning, const Attempt& attempt);

}  // namespace plusone::view
