// Gathers the player's attempts from a session's inputs and events, live or recorded.
#pragma once

#include <deque>
#include <functional>
#include <set>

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
  // Gives the newest record its position, if it has none yet.
  void place_newest(const std::function<Duration(Instant anchor)>& position_of);

  // The player's settled attempts at every window, oldest first.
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
  void note_after_finisher(Move move);
  bool note_for_opening(AttemptRecord& record, const KeptPress& key) const;
  void settle(const Attempt& attempt);
  void open_declared(const Attempt& attempt);
  void settle_declared(const Attempt& attempt);
  void keep(AttemptRecord record, const Attempt& settled);
  KeptPress* key_judged_at(const Attempt& attempt, Move move, Duration judged);
  Duration delay_of(const Attempt& attempt, Move move, std::optional<Duration> judged);
  AttemptRecord* last_settled(WindowId id);
  std::shared_ptr<const OpeningBlow> blow_of(const Attempt& attempt) const;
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
  // The same for declared windows: the openings under way, and the windows whose last opening ran
  // out with no press.
  AttemptRecords openings_;
  std::set<WindowId> unanswered_;
  // The player's last presses. An attempt holds only the time at which one was judged.
  std::deque<KeptPress> recent_keys_;
  AttemptRecords records_;
  AnswerLog answers_;
  std::size_t revision_ = 0;
};

}  // namespace plusone::analysis
