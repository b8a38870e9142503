// How long the player takes to answer a foe's charge or stance with the skill that beats it.
#pragma once

#include <span>
#include <vector>

#include "sim/combat/state/events.hpp"
#include "sim/combat/state/fight.hpp"

namespace plusone::analysis {

class AnswerLog {
 public:
  void add(const Event& event, const Fight& fight);
  // For when the clock jumps or changes speed: what foes are showing can no longer be timed.
  void interrupt() { showings_.clear(); }
  void clear() { delays_.clear(); }

  const std::vector<Duration>& delays() const { return delays_; }

 private:
  struct Showing {
    FighterId by{};
    Move skill{};
    Instant since;
  };

  void show(FighterId who, std::optional<Move> skill, Instant at);
  void answer(const Fight& fight, Move skill, Instant at);

  // The latest of each foe, oldest first.
  std::vector<Showing> showings_;
  std::vector<Duration> delays_;
};

}  // namespace plusone::analysis
