// Frame data. Each move is made in a real fight, and its figures are read off that fight.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/meter/frame_counter.hpp"

namespace plusone::analysis {

struct FrameQuery {
  // The target's.
  double focus = 0;
  bool critical = false;
  int mastery = kLowestRank;
  // The hero's skills are measured with the playable weapons, unless this asks for all.
  bool all_weapons = false;
  // Only the moves made with this one.
  std::optional<WeaponId> weapon;
};

struct MoveWindow {
  WindowId id{};
  // The window's own, but for the two parts of N+2.
  std::string name;
  // From its anchor.
  Window edges;
};

// What does not apply to the move is empty.
struct MoveFrames {
  UnitId unit{};
  WeaponId weapon{};
  Move move{};
  // For an attack, how many of its chain come before it.
  int chain{};
  // Such as "hit1" or "smash".
  std::string name;

  std::optional<Duration> charge;
  // What an enemy adds before the startup, so that a person can answer.
  std::optional<Duration> wind_up;
  std::optional<Duration> startup;
  std::optional<Duration> flight;
  std::optional<Duration> recovery;
  std::optional<Duration> stun;
  std::optional<Advantage> on_hit;
  // Stopped by a shield, and by the hero's blocking stance.
  std::optional<Advantage> on_block;
  std::optional<Advantage> on_stance;
  std::optional<double> reach;
  std::optional<int> cost;
  std::optional<Duration> cooldown;
  std::optional<Duration> stance;
  // From the press.
  std::optional<Window> invulnerable;
  // Those that it opens for the player, and those for which it is the answer to a foe's blow.
  std::vector<MoveWindow> windows;
  // Why play may not show these figures.
  std::string note;
};

// Each weapon's chain with the hero's skills, and then the skills that only other units have.
std::vector<MoveFrames> measure_frames(const Tuning& tuning, const FrameQuery& query = {});

}  // namespace plusone::analysis
