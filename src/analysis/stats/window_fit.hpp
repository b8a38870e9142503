// The reverse what-if: the window for a chosen success rate.
#pragma once

#include "analysis/stats/press_replay.hpp"
#include "analysis/stats/summary.hpp"
#include "sim/rules/tunables.hpp"

namespace plusone::analysis {

// With fewer attempts than this, or fewer than half as many that could land, there is no advice.
inline constexpr std::size_t kFewestForAdvice = 10;

struct WindowFit {
  // In the window's measure. N+2's are those of its first part.
  double start{};
  double end{};
  // Its median width, and the share of the attempts that it was fitted to which land in it.
  double width_ms{};
  double fitted{};
  // The share of new attempts that it lands, by the model of the player.
  Rate expected;
  // False if no window gives the player the target; this one then gives about the most that any
  // does.
  bool reaches_target{};
  // What gives it to the weapons that were used, some of which may have edges of their own.
  Assignments values;
  WindowId window = kNPlusOneWindow;
  WindowAnchor anchor = WindowAnchor::own_hit;
  EdgeMeasure measure = EdgeMeasure::share;
};

// The narrowest window, in thousandths of its measure, in which the player who made these
// attempts lands a share `target` of new ones, and of these. They are all of one window. N+2 keeps
// its marks, and gets a tolerance.
std::optional<WindowFit> fit_window(const Selection& records, double target, Assumption assumption);

}  // namespace plusone::analysis
