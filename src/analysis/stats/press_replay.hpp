// Makes an attempt's presses again under other values, and asks the judge of each.
#pragma once

#include "analysis/stats/attempt_record.hpp"

namespace plusone::analysis {

// What the player is taken to do when the window moves.
enum class Assumption : std::uint8_t { same_times, follow };
constexpr auto enum_names(Assumption /*tag*/) {
  return name_list("same_times", "follow");
}

// All that the rules lay out for the presses at one opening. While it stays the same, so does
// every verdict.
struct Timing {
  WeaponId weapon{};
  double focus{};
  Duration stun{};
  std::optional<Window> window;
  std::optional<Window> perfect;
  std::optional<Cue> cue;
  Duration grace{};
  std::optional<std::pair<Window, Window>> n_plus_two;
  // Of the target platform.
  double fps{};
  Duration lag{};

  bool operator==(const Timing&) const = default;
};

// The tunings are those of the anchor's moment and of the press's, and have the record's ids.
Timing timing_under(const AttemptRecord& record, const Tuning& at_anchor, const Tuning& at_press);

// The attempt as it would have gone under those tunings. Throws TuningError for a window that ends
// before it starts.
AttemptRecord replayed_under(const AttemptRecord& record, const Tuning& at_anchor,
                             const SharedTuning& at_press, Assumption assumption);

}  // namespace plusone::analysis
