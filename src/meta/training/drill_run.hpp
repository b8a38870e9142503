#pragma once

#include "meta/training/coach.hpp"

namespace plusone::training {

// Why a run is only practice, and earns no best.
enum class Unranked : std::uint8_t { bot, other_speed, paused, restored, retuned };

// One go at a drill. It starts with the player's first move, or the first opening of its window.
class DrillRun {
 public:
  // For a session that has just been reset to the drill's first stage, under its tuning.
  DrillRun(Drill drill, double speed, bool by_bot);

  const Drill& drill() const { return drill_; }

  // Give these all that happens, in order: an input, then the events that it caused.
  void applied(const Input& input);
  void observe(const Event& event);
  void advance_to(Instant now);
  // What the session must now be given.
  std::vector<Input> take_inputs();

  bool started() const { return began_.has_value(); }
  // When it ended, if it has.
  std::optional<Instant> ended() const { return ended_; }
  std::optional<Duration> time_left(Instant now) const;

  const std::vector<Finding>& tries() const { return tries_; }
  int successes() const { return successes_; }
  int misses() const { return static_cast<int>(tries_.size()) - successes_; }
  // The latest, advice included.
  const std::optional<Finding>& finding() const { return finding_; }
  // None before the first success.
  std::optional<int> score() const { return score_; }
  std::optional<Medal> medal() const { return drill_.medal_for(score_); }
  std::optional<Unranked> unranked() const { return unranked_; }

 private:
  void follow_player(const Event& event);
  void check_speed(bool timing_matters);
  void unrank(Unranked reason);
  void count(const Finding& finding, Instant at);
  void add_to_score(const Finding& success);
  void narrow();

  Drill drill_;
  Coach coach_;
  // The drill's own, as narrowed so far.
  SharedTuning tuning_;
  double speed_;
  bool attempt_open_ = false;
  std::optional<Instant> began_;
  std::optional<Instant> ended_;
  std::vector<Finding> tries_;
  int successes_ = 0;
  std::optional<Finding> finding_;
  std::optional<int> score_;
  std::optional<Unranked> unranked_;
  std::vector<Input> inputs_;
};

}  // namespace plusone::training
