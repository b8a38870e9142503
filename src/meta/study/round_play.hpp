// What counts in a round. The tester's game and the report both count with this.
#pragma once

#include <functional>

#include "meta/study/result.hpp"
#include "sim/match/match.hpp"

namespace plusone::study {

struct PartStart {
  SharedTuning tuning;
  Setup setup;
};

PartStart part_start(const Study& study, const Result& result, std::size_t round, std::size_t part);

struct PartListener {
  std::function<void(const TimedInput&)> applied;
  std::function<void(const Event&)> observe;
};

// Tells of each input before the events that it causes. Returns the match as the part left it.
Match play_part(const PartStart& start, const Part& part, const PartListener& listener);

struct CountedAttempt {
  // For N+2, its first part.
  Attempt attempt;
  bool hit{};
  std::size_t part{};
  Instant settled;
};

struct FightOutcome {
  bool won{};
  int hp_left{};
};

// In a drill every opening counts, so a press that never comes is a miss. In a fight only those
// with a press do, as the player is free to let one go. One that a pause has broken never counts.
class RoundTally {
 public:
  RoundTally(const Study& study, const Result& result, std::size_t round);

  // Give these all that happens in each part, in order.
  void begin_part(std::size_t part);
  void applied(const TimedInput& input);
  void observe(const Event& event);
  // Counts the part's fight if that has ended, and returns whether it had.
  bool count_fight(const Match& match);
  // All of that, for a part that is stored.
  void play(const PartStart& start, const Part& part, std::size_t number);

  bool counts_fights() const { return counts_fights_; }
  const std::vector<CountedAttempt>& attempts() const { return attempts_; }
  const std::vector<FightOutcome>& fights() const { return fights_; }
  std::size_t done() const { return counts_fights_ ? fights_.size() : attempts_.size(); }
  std::size_t needed() const { return needed_; }
  bool is_complete() const { return done() >= needed_; }

 private:
  bool was_in_view(const Attempt& attempt) const;

  SharedTuning tuning_;
  WindowId window_;
  bool counts_fights_;
  std::size_t needed_;
  std::size_t part_ = 0;
  std::optional<Instant> last_pause_;
  std::vector<CountedAttempt> attempts_;
  std::vector<FightOutcome> fights_;
};

RoundTally play_round(const Study& study, const Result& result, std::size_t round);

}  // namespace plusone::study
