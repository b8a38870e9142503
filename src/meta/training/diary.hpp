#pragma once

#include <set>
#include <span>

#include "meta/training/drill_run.hpp"

namespace plusone::training {

struct Best {
  std::string drill;
  // As Drill::terms() gave them then.
  std::string terms;
  int score{};

  bool operator==(const Best&) const = default;
};

// What a player has done in the tutorial and the drills. It keeps names that it does not know, so
// a lesson or a drill that comes back finds its entry.
struct Diary {
  // The first screen no longer offers the tutorial.
  bool offer_closed = false;
  std::set<std::string> passed;
  // The lesson to go on with; empty at the start and after the last.
  std::string bookmark;
  std::vector<Best> bests;

  bool operator==(const Diary&) const = default;

  std::optional<int> best(const Drill& drill) const;
  // Enters a run that has ended, is ranked and beats the best. Returns whether it did.
  bool enter(const DrillRun& run);

  // The bookmarked lesson, else the first that is not passed, else none.
  std::optional<std::size_t> lesson_to_resume(std::span<const Lesson> lessons) const;
  // Bookmarks that lesson. Past the last one the tutorial is done, and so is its offer.
  void turn_to(std::span<const Lesson> lessons, std::size_t lesson);
};

}  // namespace plusone::training
