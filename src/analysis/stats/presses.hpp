// One person's presses, as the model of a player takes them.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "analysis/stats/session_stats.hpp"
#include "analysis/stats/timing_model.hpp"

namespace plusone::analysis {

// With fewer presses or answers than this, a bot keeps its default figure.
inline constexpr std::size_t kFewestToFit = 5;

struct PersonsPresses {
  std::string name;
  std::vector<TimedChance> chances;
  // From a foe's charge or stance to the answer.
  std::vector<Duration> answer_delays;
  std::vector<PlayedBy> hands;
  // Left out, as they were made at another speed.
  std::size_t other_speeds = 0;
  // The one that the presses were aimed at.
  std::string window = kUsualWindow;

  std::size_t count() const;
  void add(const PersonsPresses& more);
};

// Empty where the record tells nothing of the player's timing.
std::optional<TimedChance> chance_of(const AttemptRecord& record);

// Those at `window` or, with too few of them, at the window that has most.
PersonsPresses presses_in(std::span<const SessionStats> sessions, std::string_view window);

}  // namespace plusone::analysis
