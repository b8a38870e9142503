#pragma once

#include "meta/study/round_play.hpp"

namespace plusone::study {

// One tester's way through a study. Its result can be stored at any time, and taken up again.
class StudyRun {
 public:
  // Goes on where the result stops. The study must outlive it.
  StudyRun(const Study& study, Result result);

  const Result& result() const { return result_; }
  Machine& machine() { return result_.machine; }
  void set_name(std::string name) { result_.name = std::move(name); }

  bool has_begun() const;
  bool is_finished() const;
  // The one that is being played or asked about: 0 for the warm-up.
  std::size_t round() const { return round_; }
  const Condition& condition() const {
    return study_->conditions[result_.rounds[round_].condition];
  }
  const RoundTally& tally() const { return tally_; }
  // Once the round is played, the next that has no answer.
  const Question* question() const;
  void answer(int value);
  // From a round that is played and answered to the next, if there is one.
  void move_on();

  // Returns the match to play. Give the calls below all that happens in it, in order.
  PartStart begin_part();
  bool is_playing() const { return part_.has_value(); }
  void applied(const TimedInput& input);
  void observe(const Event& event);
  // Takes what has been done by now into the result. Returns whether there was anything.
  bool keep_progress(const Match& match);

 private:
  const Study* study_;
  Result result_;
  std::size_t round_ = 0;
  RoundTally tally_;
  // The one under way, and its place in the round.
  std::optional<Part> part_;
  std::size_t part_number_ = 0;
  std::size_t kept_ = 0;
};

}  // namespace plusone::study
