// The player's attempts, as statistics keep them.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "sim/combat/state/fighter.hpp"
#include "sim/match/input.hpp"

namespace plusone::analysis {

// Who pressed the player's keys.
enum class PlayedBy : std::uint8_t { person, script, bot };
constexpr auto enum_names(PlayedBy /*tag*/) {
  return name_list("person", "script", "bot");
}

// All that the rules ask when they work out a finisher's stun.
struct Finisher {
  SharedTuning tuning;
  FighterSetup attacker;
  FighterSetup target;
  Wounds wounds;
  // How long the target had been stunned without a break.
  Duration locked_for{};
  // It fell or died, and so was not stunned.
  bool felled{};
};

// A press of the attack key or of a skill's, after a finisher.
struct Keystroke {
  Duration after{};
  Move move{};
  int rank = kLowestRank;
  std::optional<Verdict> obstacle;
};

// An attempt and its circumstances.
struct AttemptRecord {
  Attempt attempt;
  std::string weapon;
  std::shared_ptr<const Finisher> finisher;
  // The stun is fixed at the finisher, but a press is judged by the values of its own moment.
  SharedTuning tuning;
  // The presses that the fight took no note of, in order. Other values might let them count.
  std::vector<Keystroke> unjudged;
  // Empty if the clock changed speed, paused or jumped while the attempt was open.
  std::optional<double> speed = 1;
  // Why the skill could not be used, which holds wherever the window is.
  std::optional<Verdict> obstacle;
  PlayedBy hand = PlayedBy::person;
  // Its recording's place among those read together.
  std::size_t recording = 0;
  // What its press was corrected for.
  Lag lag;
  // When its finisher lands in the recording's replay. Empty in a live session.
  std::optional<Duration> position;

  bool at_full_speed() const { return speed == 1.0; }
};

using AttemptRecords = std::vector<AttemptRecord>;

inline const WeaponSpec& weapon_of(const AttemptRecord& record) {
  return record.tuning->weapons[record.attempt.weapon];
}

// The press less the window's centre: negative is ahead of it. It takes a press and a window.
std::optional<Duration> error_of(const Attempt& attempt);

// When a charged skill was pressed, if that was too long after the stun to count even as late.
std::optional<Duration> press_beyond_grace(const AttemptRecord& record);

// Who pressed in them, each once and in the order of `PlayedBy`.
std::vector<PlayedBy> hands_of(std::span<const AttemptRecord> records);

// The lags in force in them, each once and in the order of first use.
std::vector<Lag> lags_of(std::span<const AttemptRecord> records);

}  // namespace plusone::analysis
