#pragma once

#include <optional>
#include <vector>

#include "sim/ai/bot_profile.hpp"
#include "sim/combat/state/commands.hpp"
#include "sim/combat/state/fighter_setup.hpp"
#include "sim/match/journey.hpp"

namespace plusone {

// A scripted press. With neither time, it comes as soon as the fighter is free to make it.
struct Step {
  FighterId by = kPlayer;
  Press press;
  std::optional<Instant> at;
  // From the arrival of that fighter's last chain attack, waiting for those under way.
  std::optional<Duration> after_hit;

  bool operator==(const Step&) const = default;
};

enum class Venue : std::uint8_t { dojo, arena, adventure };
constexpr auto enum_names(Venue /*tag*/) {
  return name_list("dojo", "arena", "adventure");
}

// With a tuning, all that a match starts from.
struct Setup {
  std::uint64_t seed = 1;
  // Only decides how the match is shown.
  Venue venue = Venue::dojo;
  // The player comes first, on Side::player. Outside an adventure, at least one is an enemy.
  std::vector<FighterSetup> fighters;
  std::vector<Step> steps;
  // Plays the player once the steps are used up.
  std::optional<BotProfile> bot;
  std::optional<Journey> journey;

  bool operator==(const Setup&) const = default;
};

FighterSetup default_player(const Tuning& tuning);
FighterSetup default_enemy(const Tuning& tuning);

// An adventure for this hero, who starts in the middle of the floor.
Setup adventure_setup(const FighterSetup& hero, const Journey& journey, std::uint64_t seed);

// Gives every fighter a position: the two sides in facing ranks, a few steps apart.
void line_up(const Tuning& tuning, std::vector<FighterSetup>& fighters);

}  // namespace plusone
