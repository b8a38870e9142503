#pragma once

#include "meta/training/coach.hpp"
#include "sim/combat/state/fight.hpp"

namespace plusone::training {

// One go at a lesson. It lasts until the goal has been met often enough, or a real fight is lost.
class LessonRun {
 public:
  explicit LessonRun(Lesson lesson) : lesson_(std::move(lesson)), coach_(lesson_) {}

  const Lesson& lesson() const { return lesson_; }

  void observe(const Event& event);
  // What the session must now be given.
  std::vector<Input> take_inputs();

  int successes() const { return successes_; }
  bool passed() const { return successes_ >= lesson_.count; }
  bool lost() const { return finding_ && finding_->remark == Remark::defeated; }
  // The latest.
  const std::optional<Finding>& finding() const { return finding_; }
  // Whether misses have slowed the bar further than the lesson asks.
  bool eased() const;
  // How fast the fight should run just now.
  double speed(const Fight& fight) const;

 private:
  Lesson lesson_;
  Coach coach_;
  int successes_ = 0;
  int misses_in_a_row_ = 0;
  std::optional<Finding> finding_;
  std::vector<Input> inputs_;
};

}  // namespace plusone::training
