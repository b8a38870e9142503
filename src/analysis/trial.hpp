// The player's attempts, gathered from a session's inputs and events, live or recorded.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "analysis/answer_log.hpp"
#include "combat/events.hpp"
#include "match/input.hpp"

namespace plusone::analysis {

// Who pressed the player's keys.
enum class Hand : std::uint8_t { person, script, bot };
constexpr auto enum_names(Hand /*tag*/) {
  return name_list("person", "script", "bot");
}

// The part of a tuning that an attempt's timing depends on. A whole tuning for each attempt would
// take too much memory in a long session of tuning.
struct TimingValues {
  StunRules stun;
  CriticalRules critical;
  NPlusOneRules n_plus_one;
  NPlusTwoRules n_plus_two;
  CueRules cue;
  Duration weapon_stun{};
  SpeedClass speed_class{};
  double unit_focus{};
};

// An attempt and its circumstances.
struct Trial {
  Attempt attempt;
  std::string weapon;
  // The unit whose Focus the target had; empty if it had one of its own.
  std::string focus_unit;
  TimingValues values;
  // Empty if the clock changed speed, paused or jumped while the attempt was open.
  std::optional<double> speed = 1;
  // Why the skill could not be used, which holds wherever the window is.
  std::optional<Verdict> obstacle;
  Hand hand = Hand::person;
  // Its recording's place among those read together.
  std::size_t recording = 0;
  // What its press was corrected for.
  Lag lag;

  bool at_full_speed() const { return speed == 1.0; }
};

using Trials = std::vector<Trial>;

// The press less the window's centre: negative is ahead of it. It takes a press and a window.
std::optional<Duration> error_of(const Attempt& attempt);

// Who pressed in them, each once and in the order of `Hand`.
std::vector<Hand> hands_of(std::span<const Trial> trials);

// The lags in force in them, each once and in the order of first use.
std::vector<Lag> lags_of(std::span<const Trial> trials);

class TrialLog {
 public:
  TrialLog() = default;
  // Past `most` trials, each new one takes the place of the oldest.
  explicit TrialLog(std::size_t most) : most_(most) {}

  // Begins another session, and keeps the trials so far.
  void start(const SharedTuning& tuning, const Setup& setup);

  // Give these all that happens, in order: an input, then the events that it caused.
  void add(const Input& input);
  void add(const Event& event);

  // The player's settled attempts, oldest first.
  const Trials& trials() const { return trials_; }
  bool is_full() const { return trials_.size() == most_; }
  // At full speed only.
  const std::vector<Duration>& answer_delays() const { return answers_.delays(); }
  const SharedTuning& tuning() const { return tuning_; }
  // Who pressed last.
  Hand hand() const { return hand_; }
  // Changes whenever `trials` or `answer_delays` does.
  std::size_t revision() const { return revision_ + answer_delays().size(); }
  void clear();

 private:
  void begin_match(const Setup& setup);
  void change_speed(double speed);
  void restore();
  void settle(const Attempt& attempt);
  Trial trial_of(const Attempt& attempt) const;

  std::optional<std::size_t> most_;
  SharedTuning tuning_;
  Setup setup_;
  std::optional<Setup> saved_setup_;
  double speed_ = 1;
  Lag lag_;
  Hand hand_ = Hand::person;
  // As things stood at the last finisher, and whether the clock has run evenly since.
  std::optional<Trial> open_;
  bool steady_ = true;
  Trials trials_;
  AnswerLog answers_;
  std::size_t revision_ = 0;
};

}  // namespace plusone::analysis
