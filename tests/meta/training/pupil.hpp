// Scripted players for lessons and drills. Ask one for its key every few milliseconds.
#pragma once

#include <functional>

#include "base/random.hpp"
#include "meta/training/exercise.hpp"
#include "sim/combat/presses.hpp"
#include "sim/combat/state/fight.hpp"
#include "sim/combat/state/openings.hpp"
#include "support/standard_skills.hpp"

namespace plusone::test {

inline constexpr std::chrono::milliseconds kGlance{4};
inline constexpr int kStaminaToExtend = 11;
// To learn about stamina, a pupil attacks for half of this time, and rests for the other half.
inline constexpr std::chrono::seconds kBreath{24};

using Player = std::function<std::optional<Command>(const Fight&)>;

// Does what the goal asks, with each timed press off by `error`.
struct Pupil {
  training::Goal goal;
  Duration error{};

  std::optional<Command> operator()(const Fight& fight) const {
    const Fighter& self = fight.player();
    if (goal.feat == training::Feat::swap && self.setup.weapon != spear_of(fight)) {
      return self.wants_swap ? std::nullopt : std::optional<Command>(Swap{});
    }
    if (const std::optional<Move> move = key(fight)) return Press{*move};
    const Vec2 way = attacks(fight) ? way_in(fight) : Vec2{};
    const bool holds =
        way == Vec2{} ? self.motion.heading == way : dot(self.motion.heading, way) > 0.8;
    return holds ? std::nullopt : std::optional<Command>(Walk{way});
  }

  // The second weapon of the lesson on swapping.
  static std::optional<WeaponId> spear_of(const Fight& fight) {
    return fight.tuning->weapons.find("spear");
  }

  static Vec2 way_in(const Fight& fight) {
    const Fighter& foe = fight.fighters.at(1);
    if (fight.distance(fight.player(), foe) <= fight.reach(fight.player(), Move::attack)) return {};
    return direction(fight.position(foe) - fight.position(fight.player()));
  }

  bool attacks(const Fight& fight) const {
    using enum training::Feat;
    const Fighter& foe = fight.fighters.at(1);
    switch (goal.feat) {
      case stance:
      case skill:
      case window: return false;
      case breather: return (fight.now - kStart) % kBreath < kBreath / 2;
      case reading: return !foe.reads(kPlayer);
      case opening: return fight.is_exposed(foe);
      case win: return foe.stunned(fight.now);
      default: return true;
    }
  }

  // The key of a window whose moment has come.
  std::optional<Move> answer(const Fight& fight) const {
    const Fighter& self = fight.player();
    std::vector<Attempt> openings = self.openings;
    for (const ComingOpening& coming : coming_openings(fight, self))
      openings.push_back(coming.attempt);
    for (const Attempt& opening : openings) {
      const std::optional<Move> move = single_move(*fight.tuning->windows[opening.id].press);
      const bool is_wanted = goal.feat != training::Feat::window || opening.id == goal.window;
      if (move && is_wanted && fight.now >= opening.began + opening.centre + error &&
          fight.cooldown_left(self, *move) == Duration::zero()) {
        return goal.skill.value_or(*move);
      }
    }
    return std::nullopt;
  }

  std::optional<Move> key(const Fight& fight) const {
    using enum training::Feat;
    const Fighter& self = fight.player();
    if (goal.feat == stance || goal.feat == skill) {
      const bool waits = self.stance || self.pending || (self.charge && !self.charge->full);
      return waits || !self.can_act(fight.now) ? std::nullopt : goal.skill;
    }
    if (goal.feat != reading || !attacks(fight)) {
      if (const std::optional<Move> move = answer(fight)) return move;
    }
    const bool extends = goal.feat != reading && goal.feat != breather && goal.feat != window;
    if (self.attempt) return extends ? in_stun(fight, *self.attempt) : std::nullopt;
    if (self.pending) return std::nullopt;
    if (extends && !self.setup.assists.skills_ready && !self.charge) {
      return self.ready_at[kWindmill] <= self.ready_at[kLunge] ? kWindmill : kLunge;
    }
    const bool strikes = attacks(fight) && way_in(fight) == Vec2{} && chain_has_room(fight, self) &&
                         (!extends || (self.combo.chain > 0 && !self.combo.finished) ||
                          self.can_pay(kStaminaToExtend));
    return strikes ? std::optional(Move::attack) : std::nullopt;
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

  std::optional<Command> operator()(const Fight& fight) {
    const std::optional<Command> move = pupil(fight);
    // A key is pressed at the first glance after its time, so half a glance late on average.
    if (move) pupil.error = scaled(spread, random.normal()) - Duration(kGlance) / 2;
    return move;
  }
};

// Hammers attack and Smash, about ten keys a second, without looking.
struct Masher {
  Random random;
  Instant next{};

  std::optional<Command> operator()(const Fight& fight) {
    if (fight.now < next) return std::nullopt;
    next = fight.now + from_seconds(random.between(0.06, 0.14));
    return Press{random.chance(0.5) ? Move::attack : kSmash};
  }
};

}  // namespace plusone::test
