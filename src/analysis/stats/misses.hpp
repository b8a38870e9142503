// The presses that fell furthest outside their windows.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "analysis/stats/session_stats.hpp"

namespace plusone::analysis {

inline constexpr std::size_t kMostMisses = 10;

struct Miss {
  // As in SessionStats.
  std::string recording;
  bool is_live = false;
  // By name, as a recording may number its windows and skills differently.
  std::string window;
  std::string move;
  // The window's, on screen.
  std::string title;
  std::string weapon;
  // Early or late, so it has a window and a press.
  Attempt attempt;
  // Of the anchor, as in AttemptRecord.
  Duration position{};
  double speed = 1;

  // How far outside the window the press fell. Negative is early.
  Duration by() const;
  Duration pressed_at() const;
  // A run-up before the anchor, the window or the press, whichever comes first.
  Duration replay_from() const;
  bool is_same_as(const Miss& other) const {
    return recording == other.recording && position == other.position && attempt == other.attempt;
  }
};

// Of those records that are openings of one window, and whose `recording` is a place in `sessions`.
// The worst comes first. An attempt during which the game was paused or changed speed is left out.
std::vector<Miss> worst_misses(std::span<const AttemptRecord> openings,
                               std::span<const SessionStats> sessions);
// The same over every window.
std::vector<Miss> worst_misses(std::span<const SessionStats> sessions);

}  // namespace plusone::analysis
