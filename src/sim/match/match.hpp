#pragma once

#include "sim/ai/minds.hpp"
#include "sim/combat/state/fight.hpp"
#include "sim/match/script.hpp"
#include "sim/match/setup.hpp"
#include "sim/match/wave_spawner.hpp"

namespace plusone {

// All that is being played, as one copyable value: the fight, its minds, its script and
// its adventure.
class Match {
 public:
  Match(SharedTuning tuning, const Setup& setup);

  const Fight& fight() const { return fight_; }
  Instant now() const { return fight_.now; }
  bool over() const { return fight_.winner.has_value(); }

  bool has_bot() const { return bot_.has_value(); }

  // Plays all that is due up to and including `time`. Slicing the calls changes nothing.
  void advance_to(Instant time, Events& events);
  // As advance_to, but the clock stops at the moment that one side is dead.
  void play_until(Instant time, Events& events);

  // These act at now().
  void give(const Order& order, Events& events);
  void retune(SharedTuning tuning, Events& events);
  void refit(FighterId who, const FighterSetup& setup, Events& events);
  void take_over(Events& events);
  // Settles the attempts that are still open, for a match that stops here.
  void conclude(Events& events);

 private:
  // Plays the earliest thing that is due by `time`, and returns whether there was one.
  bool play_next(Instant time, Events& events);
  void tell_minds();
  void relay(const Order& order, Events& events);
  void absorb_change(Events& events);

  Fight fight_;
  Script script_;
  Minds minds_;
  std::optional<BotProfile> bot_;
  std::optional<WaveSpawner> waves_;
  Instant last_change_ = kStart;
};

}  // namespace plusone
