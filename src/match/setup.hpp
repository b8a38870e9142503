#pragma once

#include <optional>
#include <vector>

#include "ai/bot_profile.hpp"
#include "combat/commands.hpp"
#include "combat/fighter_setup.hpp"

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

enum class Venue : std::uint8_t { dojo, arena };
constexpr auto enum_names(Venue /*tag*/) {
  return name_list("dojo", "arena");
}

// With a tuning, all that a match starts from.
struct Setup {
  std::uint64_t seed = 1;
  // Only decides how the match is shown.
  Venue venue = Venue::dojo;
  // The player comes first, on Side::player. At least one fighter is on Side::enemy.
  std::vector<FighterSetup> fighters;
  std::vector<Step> steps;
  // Plays the player once the steps are used up.
  std::optional<BotProfile> bot;

  bool operator==(const Setup&) const = default;
};

FighterSetup default_player(const Tuning& tuning);
FighterSetup default_enemy(const Tuning& tuning);

// Gives every fighter a position: the two sides in facing ranks, a few steps apart.
void line_up(const Tuning& tuning, std::vector<FighterSetup>& fighters);

}  // namespace plusone
