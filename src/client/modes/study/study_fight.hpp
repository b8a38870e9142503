#pragma once

#include "client/modes/study/study_modes.hpp"
#include "meta/study/study_run.hpp"
#include "meta/training/coach.hpp"

namespace plusone::client {

// The live fight while a study has it: at normal speed, with only the fight's own keys, and with
// no figure on screen.
class StudyFight {
 public:
  StudyFight(const StudyServices& services, study::TimingBar bar)
      : services_(services), bar_(bar) {}

  // Each of these three borrows the fight if need be.
  void stand_by(const study::Condition& condition);
  // Plays one exact attempt, again and again.
  void demonstrate(const study::Condition& condition);
  void begin_part(study::StudyRun& run);
  void give_back();
  bool is_lent() const { return lent_; }

  void advance(Duration elapsed);
  void press(KeyPress key);
  void toggle_pause();
  bool is_paused() const { return paused_; }
  void observe(const Event& event);

  void draw(const study::StudyRun& run);

 private:
  StudyServices services_;
  study::TimingBar bar_;
  bool lent_ = false;
  bool paused_ = false;
  std::optional<Setup> demonstration_;
  Instant demonstration_ends_;
  training::Exercise exercise_;
  std::optional<training::Coach> coach_;
  std::optional<training::Finding> finding_;
};

}  // namespace plusone::client
