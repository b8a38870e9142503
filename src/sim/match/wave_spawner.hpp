// An adventure under way: it sends a route's waves, its rest and its boss into the fight.
#pragma once

#include "sim/combat/state/fight.hpp"
#include "sim/match/journey.hpp"

namespace plusone {

class WaveSpawner {
 public:
  // Sets the fight to await the first wave.
  WaveSpawner(Fight& fight, const Journey& journey, std::uint64_t seed);

  // Starts what next_wave_moment says is due.
  void go_on(Fight& fight, Events& events);

 private:
  bool rest_is_due(const Waves& waves) const;
  std::vector<Arrived> draw_wave(const Fight& fight, const RouteSpec& route);

  Journey journey_;
  Random random_;
  int next_wave_;
};

// When the next wave, the rest or the boss comes as the fight stands, or kNever.
Instant next_wave_moment(const Fight& fight);

// With the field clear, the player may march on: advance the match to this instant at once. The
// waiting time then passes for the rules, but not for the player.
std::optional<Instant> march_destination(const Fight& fight);

}  // namespace plusone
