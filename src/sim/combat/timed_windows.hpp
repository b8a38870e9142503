// The declared windows in a fight: opens them, has sim/timing/judge rule on each press, and gives
// the rewards. extensions.hpp does the same for N+1 and N+2.
#pragma once

#include "sim/combat/context.hpp"
#include "sim/combat/state/openings.hpp"

namespace plusone {

// All that one press, or the presses before one blow, have earned.
struct Reward {
  bool earned{};
  MakesMove makes_move{};
  // The move to make, with the windows' damage.
  EarnedMove move;
  bool stops_blow{};
  Duration stuns_attacker{};
};

// A press at that time, with what then holds for the fighter.
KeptPress press_as_of(const Fight& fight, const Fighter& fighter, const Press& press, Instant at);

// What would keep that press from hitting the opening, however well it is timed.
std::optional<Verdict> obstacle_in(const Fight& fight, const Attempt& opening,
                                   const KeptPress& key);

// In stamina, apart from the move's. As with a reflex, a fighter who has read its foe pays none.
int cost_of_hit(const Fighter& fighter, const WindowSpec& window);

// For any anchor but `incoming`.
void open_windows(const FightContext& context, Fighter& fighter, const Anchoring& moment);

// Opens the windows that come `after` the one that has been hit in this attempt.
void open_followers(const FightContext& context, Fighter& fighter, const Attempt& hit);

// Settles the oldest opening of each window that the press counts for, and keeps the press for
// blows that have yet to arrive.
Reward judge_openings(const FightContext& context, Fighter& fighter, const Press& press);

// Keeps a press that is known to come at `at`, for a blow that arrives at that very instant.
void remember_press(const Fight& fight, Fighter& fighter, const Press& press, Instant at);

// Opens the target's incoming windows, and judges the presses that it has kept.
Reward judge_incoming(const FightContext& context, Fighter& target, const Blow& blow);

// Once that blow is over: stuns its attacker if that was earned, and lets the move follow.
void answer_incoming(const FightContext& context, Fighter& target, const Reward& reward);

// The first instant at which an opening runs out with no press.
Instant openings_deadline(const Tuning& tuning, const Fighter& fighter);
// Settles as `no_press` those that have run out by then.
void close_openings(const FightContext& context, Fighter& fighter, Instant by);

}  // namespace plusone
