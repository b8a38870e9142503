#pragma once

#include <optional>
#include <vector>

#include "sim/ai/area_watch.hpp"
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
  void let_bot_play(const Fight& fight, const std::optional<BotProfile>& profile);
  bool bot_plays() const { return bot_.has_value(); }

  // Needed for each fighter who has changed or arrived, before the next call of next_due.
  void notice(const Fight& fight, const Fighter& fighter);

  // Who thinks next and when, as the fight stands. `eventful` is whether anything has happened at
  // its present instant.
  Due next_due(const Fight& fight, bool eventful);

  // They last until the next call.
  std::span<const Command> think(const Fight& fight, const Due& due);

 private:
  bool plays(const Fight& fight, const Fighter& fighter) const;
  void make_room_for(const Fight& fight);
  void look_afresh(const Fight& fight, FighterId who);
  void reschedule(const Fight& fight, const Fighter& fighter);
  bool has_news(const Fight& fight, FighterId who, std::span<const ComingBlow> blows);
  std::optional<FighterId> first_with_news(const Fight& fight);
  void decide_for(const Fight& fight, const Due& due, Commands& commands);

  Memory& memory_of(FighterId id) { return memories_[static_cast<std::size_t>(id)]; }

  std::uint64_t seed_;
  std::optional<BotProfile> bot_;
  // By fighter.
  std::vector<Memory> memories_;

  // The rest follows from the fight and the memories, and saves a look at everyone.
  Timetable thoughts_;
  Timetable reflex_presses_;
  TargetTally turns_;
  // Those for whom a window of their own, open or in sight, may be news.
  FighterSet expectant_;
  // Those whose blow at one foe may yet be news to that foe.
  FighterSet unheeded_;
  AreaWatch areas_;
  // Only buffers, filled before each use.
  Commands commands_;
  std::vector<ComingBlow> blows_;
};

}  // namespace plusone
