#pragma once

#include <optional>
#include <vector>

#include "sim/ai/bot_profile.hpp"
#include "sim/ai/memory.hpp"
#include "sim/combat/state/fight.hpp"
#include "sim/combat/state/openings.hpp"

namespace plusone {

// The computer players of one fight. They read it and return commands; they never change it.
class Minds {
 public:
  struct Due {
    Instant at = kNever;
    FighterId who{};
    // Only to look at a declared window, or to press for one.
    bool is_reflex{};
  };

  explicit Minds(std::uint64_t seed) : seed_(seed) {}

  // From now on the bot plays the player, or with no profile stops doing so.
  void let_bot_play(const std::optional<BotProfile>& profile) { bot_ = profile; }

  // Who thinks next and when, as the fight stands. `eventful` is whether anything has happened at
  // its present instant.
  Due next_due(const Fight& fight, bool eventful) const;

  Commands think(const Fight& fight, const Due& due);

 private:
  bool plays(const Fight& fight, const Fighter& fighter) const;
  Due next_reflex_due(const Fight& fight, bool eventful) const;
  Instant due_at(const Fight& fight, const Fighter& fighter) const;

  std::uint64_t seed_;
  std::optional<BotProfile> bot_;
  // By fighter, for all who have thought so far.
  std::vector<Memory> memories_;
  // Only a buffer, filled before each use.
  mutable std::vector<ComingBlow> blows_;
};

}  // namespace plusone
