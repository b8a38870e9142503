#pragma once

#include "client/modes/live_play.hpp"
#include "io/training/exercises.hpp"

namespace plusone::client {

// Lends the live fight to lessons and drills, and gives it back as it was. All goes through the
// fight's inputs, so a recording that is running still verifies.
class ExerciseFight {
 public:
  explicit ExerciseFight(const PlayServices& services) : services_(services) {}

  // Both report the files that have faults, and throw Error if none is sound.
  std::vector<training::Lesson> load_lessons() const;
  std::vector<training::Drill> load_drills() const;

  // A fresh fight under the exercise's values, at normal speed.
  void begin(const training::Exercise& exercise, bool hide_window);
  void give_back();
  bool lent() const { return lent_; }

  // The keys of the fight, but for those of saved states.
  bool press(KeyPress key);
  void apply(const std::vector<Input>& inputs);

 private:
  SharedTuning content() const;

  PlayServices services_;
  bool lent_ = false;
};

}  // namespace plusone::client
