// The reverse what-if: the window for a chosen success rate.
#pragma once

#include "analysis/stats/press_replay.hpp"
#include "analysis/stats/summary.hpp"

namespace plusone::analysis {

// With fewer attempts than this, or fewer than half as many that could land, there is no advice.
inline constexpr std::size_t kFewestForAdvice = 10;

struct WindowFit {
  // For n_plus_one.start and n_plus_one.end.
  double start{};
  double end{};
  // Its median width, and the share of the attempts that it was fitted to which land in it.
  double width_ms{};
  double fitted{};
  // The share of new attempts that it can be expected to land. Each attempt is scored in a window
  // that was fitted without it.
  Rate expected;
  // False if no window gives these attempts the target; this one then gives the most that any does.
  bool reaches_target{};
};

// The narrowest window, in thousandths of the stun, in which a share `target` of the attempts land.
std::optional<WindowFit> fit_window(const Selection& records, double target, Assumption assumption);

}  // namespace plusone::analysis
