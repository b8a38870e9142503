// The same presses under other values, and the reverse: the window for a chosen success rate.
#pragma once

#include <map>

#include "analysis/summary.hpp"

namespace plusone::analysis {

// What the player is taken to do when the window moves.
enum class Assumption : std::uint8_t { same_times, follow };
constexpr auto enum_names(Assumption /*tag*/) {
  return name_list("same_times", "follow");
}

// Values to lay over those that each attempt was made under.
class Changes {
 public:
  // None.
  Changes() = default;
  // What `tuning` holds for these keys. Keys that have no say in timing are passed over.
  Changes(const Tuning& tuning, std::span<const std::string> keys);

  // The keys of `tuning` that have a say in a press's verdict or its window's cue.
  static std::vector<std::string> timing_keys(const Tuning& tuning);

  TimingValues applied_to(const Trial& trial) const;
  // Whether any of the trials was made under other values than these.
  bool alter_any(std::span<const Trial> trials) const;

 private:
  template <class T>
  using ByName = std::map<std::string, T, std::less<>>;

  // Returns whether a value changed.
  bool apply(const Trial& trial, TimingValues& values) const;

  TimingValues rules_;
  // Each copies one value, and returns whether that changed it.
  std::vector<bool (*)(TimingValues&, const TimingValues&)> copiers_;
  ByName<Duration> weapon_stuns_;
  ByName<SpeedClass> speed_classes_;
  ByName<double> unit_focuses_;
};

// The trials as they would have gone. Throws TuningError if a change puts a window's end before
// its start.
Trials rejudge(std::span<const Trial> trials, const Changes& changes, Assumption assumption);

struct WindowFit {
  // For n_plus_one.start and n_plus_one.end.
  double start{};
  double end{};
  // Its median width, and the share of the attempts that land in it by the real rules.
  double width_ms{};
  double success{};
  // False if no window gives the target; this one then gives the most that any does.
  bool reaches_target{};
};

// The narrowest window, in thousandths of the stun, in which a share `target` of the attempts
// land. Empty if no window would let any land.
std::optional<WindowFit> fit_window(const Selection& trials, double target, Assumption assumption);

}  // namespace plusone::analysis
