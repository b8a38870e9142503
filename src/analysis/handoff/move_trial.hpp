// One fighter who makes moves at another in a real fight, and what can be seen of them.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sim/combat/state/fight.hpp"

namespace plusone::analysis {

// A blow at the instant when it reached its target.
struct Contact {
  Hit hit;
  Instant at;
  // When each of the two can next act, counted from then. An archer may have been free for a while.
  Duration user_free{};
  Duration target_free{};
};

// What was seen from a move's press until the fight was at rest again.
struct SeenMove {
  std::optional<MoveBegan> began;
  Instant pressed;
  // The end of an enemy's wind-up, of the startup, and of the recovery.
  Instant committed;
  Instant took_effect;
  Instant ended;
  std::optional<Duration> charge;
  std::optional<Duration> stance;
  Duration cooldown{};
  double reach{};
  std::optional<Contact> contact;
  // Those of the player.
  std::vector<Attempt> openings;
};

class MoveTrial {
 public:
  // One of the two is on the player's side. No AI runs, so each does only what it is told.
  MoveTrial(SharedTuning tuning, const FighterSetup& user, const FighterSetup& target,
            bool critical);

  // Charges the move if it needs that, and makes it at leisure. Any shield stops its blow.
  SeenMove make(Move move);
  // Presses them all at once, so that each follows the last at the quickest.
  const Events& rush(std::span<const Move> moves);

  // A copy of this trial that goes on under other values.
  MoveTrial under(SharedTuning tuning) const;
  void put_target_in(Move stance);

 private:
  void press(FighterId who, Move move);
  bool is_at_rest() const;
  void play_moment();
  void play_until_at_rest();
  void watch(SeenMove& seen);

  Fight fight_;
  FighterId user_;
  FighterId target_;
  Forced dice_;
  Events events_;
};

}  // namespace plusone::analysis
