// Gathers the player's attempts from a session's inputs and events, live or recorded.
#pragma once

#include "analysis/stats/answer_log.hpp"
#include "analysis/stats/attempt_record.hpp"
#include "analysis/stats/reenacted_fight.hpp"

namespace plusone::analysis {

class AttemptLog {
 public:
  AttemptLog() = default;
  // Past `most` records, each new one takes the place of the oldest.
  explicit AttemptLog(std::size_t most) : most_(most) {}

  // Begins another session, and keeps the records so far.
  void start(const SharedTuning& tuning, const Setup& setup);
  // Goes on from the middle of that session.
  void join(const Session& session);

  // Give these all that happens, in order: an input, then the events that it caused.
  void add(const TimedInput& timed);
  // At the instant of whatever came last.
  void add(const Input& input);
  void add(const Event& event);

  // The player's settled attempts, oldest first.
  const AttemptRecords& records() const { return records_; }
  bool is_full() const { return records_.size() == most_; }
  // At full speed only.
  const std::vector<Duration>& answer_delays() const { return answers_.delays(); }
  SharedTuning tuning() const { return reenacted_ ? fight().tuning : nullptr; }
  // Who pressed last.
  PlayedBy hand() const { return hand_; }
  // Changes whenever `records` or `answer_delays` does.
  std::size_t revision() const { return revision_ + answer_delays().size(); }
  void clear();

 private:
  const Fight& fight() const { return reenacted_->fight(); }
  void begin_match(const Setup& setup);
  void change_speed(double speed);
  void restore();
  void open(const Attempt& attempt);
  void reopen();
  void note_keystroke(Move move);
  void settle(const Attempt& attempt);
  AttemptRecord record_of(const Attempt& attempt) const;

  std::optional<std::size_t> most_;
  std::optional<ReenactedFight> reenacted_;
  Setup setup_;
  std::optional<Setup> saved_setup_;
  double speed_ = 1;
  Lag lag_;
  PlayedBy hand_ = PlayedBy::person;
  // As things stood at the last finisher, and whether the clock has run evenly since.
  std::optional<AttemptRecord> open_;
  bool steady_ = true;
  // Whether the last blow knocked its target down.
  bool knockdown_ = false;
  // Whether a press may still be meant for the last finisher, settled or not.
  bool listening_ = false;
  AttemptRecords records_;
  AnswerLog answers_;
  std::size_t revision_ = 0;
};

}  // namespace plusone::analysis
