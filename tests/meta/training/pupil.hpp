// Scripted players for lessons and drills. Ask one for its key every few milliseconds.
#pragma once

#include <functional>

#include "base/random.hpp"
#include "meta/training/exercise.hpp"
#include "sim/combat/presses.hpp"
#include "sim/combat/state/fight.hpp"
#include "support/standard_skills.hpp"

namespace plusone::test {

inline constexpr std::chrono::milliseconds kGlance{4};

using Player = std::function<std::optional<Move>(const Fight&)>;

// Does what the goal asks, with each timed press off by `error`.
struct Pupil {
  training::Goal goal;
  Duration error{};

  std::optional<Move> operator()(const Fight& fight) const {
    const Fighter& self = fight.player();
    if (self.attempt) return in_stun(fight, *self.attempt);
    if (self.pending) return std::nullopt;
    if (goal.feat == training::Feat::stance || goal.feat == training::Feat::skill) {
      const bool waits = self.stance || (self.charge && !self.charge->full);
      return waits || !self.can_act(fight.now) ? std::nullopt : goal.skill;
    }
    if (!self.setup.assists.skills_ready && !self.charge) {
      return self.ready_at[kWindmill] <= self.ready_at[kLunge] ? kWindmill : kLunge;
    }
    return chain_has_room(fight, self) ? std::optional(Move::attack) : std::nullopt;
  }

  std::optional<Move> in_stun(const Fight& fight, const Attempt& attempt) const {
    if (goal.feat == training::Feat::watch) return std::nullopt;
    const Duration waited = fight.now - attempt.began - error;
    if (goal.feat == training::Feat::n_plus_two) {
      const Window mark =
          n_plus_two_window(*fight.tuning, fight.weapon(fight.player()), attempt.stun,
                            attempt.first_attack ? NPlusTwoHit::second : NPlusTwoHit::first);
      if (waited < mark.middle()) return std::nullopt;
      return Move::attack;
    }
    if (waited < attempt.centre) return std::nullopt;
    return fight.player().charge ? fight.player().charge->skill : kSmash;
  }
};

// A pupil whose error is drawn anew, from a normal law, for each timed press.
struct ShakyPupil {
  Pupil pupil;
  Duration spread{};
  Random random;

  std::optional<Move> operator()(const Fight& fight) {
    const std::optional<Move> move = pupil(fight);
    // A key is pressed at the first glance after its time, so half a glance late on average.
    if (move) pupil.error = scaled(spread, random.normal()) - Duration(kGlance) / 2;
    return move;
  }
};

// Hammers attack and Smash, about ten keys a second, without looking.
struct Masher {
  Random random;
  Instant next{};

  std::optional<Move> operator()(const Fight& fight) {
    if (fight.now < next) return std::nullopt;
    next = fight.now + from_seconds(random.between(0.06, 0.14));
    return random.chance(0.5) ? Move::attack : kSmash;
  }
};

}  // namespace plusone::test
