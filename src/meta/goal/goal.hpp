// What the player should do next, from the first launch to the gauntlet.
#pragma once

#include "meta/adventure/progress.hpp"
#include "meta/training/diary.hpp"

namespace plusone {

enum class GoalKind : std::uint8_t { tutorial, boss, home, role, forge, ending, gauntlet };

struct Goal {
  GoalKind kind{};
  // Short enough to stand over a fight, such as "Beat the Giant slime".
  std::string text;
  // Where or why.
  std::string detail;

  bool operator==(const Goal&) const = default;
};

// It names a step in the camp only when that can be taken at once, so it never sends the player
// back for gold. None if the content has no routes.
std::optional<Goal> next_goal(const Tuning& tuning, const Progress& progress,
                              const training::Diary& diary);

}  // namespace plusone
