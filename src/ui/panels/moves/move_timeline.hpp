// A weapon, a skill or a window as bars along time, and what dragging them does. Nothing here
// draws.
#pragma once

#include "sim/rules/tunables.hpp"
#include "sim/timing/windows.hpp"

namespace plusone::ui {

// A place on a bar that sets a value: `at` is `origin` and that many times `unit`.
struct Grip {
  std::string label;
  std::string key;
  Duration origin{};
  Duration at{};
  // Negative for what grows to the left.
  Duration unit = std::chrono::seconds(1);
  bool is_share = false;
  double low{};
  double high{};
  // Of a grip on a whole bar: the bar, and the value of its other end, which moves along.
  std::optional<Window> body;
  std::optional<Assignment> other_end;

  // The values that put it nearest to `time`: on a frame of the target's, or else on a round
  // figure.
  Assignments moved_to(Duration time, const TargetRules& target) const;
  // The same for one such step to the right, or for -1 to the left.
  Assignments nudged(int steps, const TargetRules& target) const;
  // "Hit 2 startup: 180 ms, 11 frames".
  std::string in_words(const TargetRules& target) const;
};

enum class Phase : std::uint8_t {
  charge,
  startup,
  recovery,
  stun,
  stance,
  step,
  invulnerable,
  grace,
  window,
  // A window that lies between two of the target's frames.
  window_without_frame,
};

struct PhaseBar {
  Phase phase{};
  Window span;
};

struct Lane {
  std::string label;
  std::vector<PhaseBar> bars;
  // From left to right.
  std::vector<Grip> grips;
};

struct MoveTimeline {
  // What happens at time zero.
  std::string zero;
  std::vector<Lane> lanes;

  // From zero or the first bar's start to the last one's end.
  Window extent() const;
};

// At its quickest, on a target without Focus. Its windows' grips set the weapon's own edges.
MoveTimeline chain_timeline(const Tunables& values, const WeaponSpec& weapon);
MoveTimeline skill_timeline(const Tunables& values, Move id);
// With its common edges, in the stun that this weapon causes.
MoveTimeline window_timeline(const Tunables& values, WindowId id, const WeaponSpec& weapon);

}  // namespace plusone::ui
