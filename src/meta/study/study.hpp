// A playtest, as its file describes it.
#pragma once

#include <string>
#include <vector>

#include "sim/match/setup.hpp"

namespace plusone::study {

// A fight that lasts this long counts as not won.
inline constexpr Duration kLongestFight = std::chrono::minutes(20);

// `plain` shows the time and the press, but not the window.
enum class TimingBar : std::uint8_t { window, plain, hidden };
constexpr auto enum_names(TimingBar /*tag*/) {
  return name_list("window", "plain", "hidden");
}

struct Condition {
  std::string name;
  SharedTuning tuning;
  // The one under test, as this tuning numbers it.
  WindowId window = kNPlusOneWindow;
  // The task's player on a dummy that opens the window.
  Setup drill;
  // Only in a study that counts fights.
  Setup fight;
};

struct Question {
  std::string ask;
  // Answers go from 1 to this.
  int scale{};
  // What the two ends mean.
  std::string low;
  std::string high;
};

struct Study {
  std::string title;
  // For the tester, who never sees the title.
  std::string intro;
  std::string window;
  // The first is the baseline.
  std::vector<Condition> conditions;
  int warm_up{};
  // Of attempts or of fights, in each condition.
  int count{};
  bool counts_fights = false;
  std::vector<Question> questions;
  TimingBar timing_bar = TimingBar::window;
};

// The conditions in the order of this tester's rounds. Over consecutive numbers, each condition
// comes equally often in each place and after each other (a Williams design).
std::vector<std::size_t> balanced_order(std::size_t conditions, std::uint64_t tester_number);

}  // namespace plusone::study
