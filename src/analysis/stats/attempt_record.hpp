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

// The window that statistics are of unless another is named.
inline constexpr const char* kUsualWindow = "n_plus_one";

// All that the rules ask when they work out the stun of a blow that opens a window.
struct OpeningBlow {
  SharedTuning tuning;
  FighterSetup attacker;
  FighterSetup target;
  Wounds wounds;
  bool exposed{};
  // How long the target had been stunned without a break.
  Duration locked_for{};
  // It fell or died, and so was not stunned.
  bool felled{};
  // For an attack but the finisher, how many of its chain came before it.
  int chain{};
};

// A press of the attack key or of a skill's.
struct Keystroke {
  // From the anchor until the key went down, whatever the target platform made of it.
  Duration after{};
  Move move{};
  int rank = kLowestRank;
  std::optional<Verdict> obstacle;
  // The player was stunned or down.
  bool held{};
};

// How much later than its key each of an attempt's presses was judged.
struct PressDelays {
  Duration press{};
  Duration first_attack{};
  Duration second_attack{};
};

// An attempt and its circumstances.
struct AttemptRecord {
  Attempt attempt;
  std::string weapon;
  std::shared_ptr<const OpeningBlow> blow;
  // The stun is fixed at the anchor, but a press is judged by the values of its own moment.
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
  // When its anchor comes in the recording's replay, or in the live session's journal.
  std::optional<Duration> position;
  // By name, as recordings may number their windows differently. A finisher's is N+1.
  std::string window = kUsualWindow;
  PressDelays delays;
  // The player was stunned or down at the press.
  bool held{};

  bool at_full_speed() const { return speed == 1.0; }
};

using AttemptRecords = std::vector<AttemptRecord>;

inline const WeaponSpec& weapon_of(const AttemptRecord& record) {
  return record.tuning->weapons[record.attempt.weapon];
}

// The press less the window's centre: negative is ahead of it. It takes a press and a window.
std::optional<Duration> error_of(const Attempt& attempt);

// When the key of the attempt's press went down. It takes a press.
inline Duration real_press(const AttemptRecord& record) {
  return *record.attempt.press - record.delays.press;
}

// When a charged skill was pressed, if that was too long after the window to count even as late.
std::optional<Duration> press_beyond_grace(const AttemptRecord& record);

// The name that the records of this window have: N+2's lie inside those of the finishers.
std::string_view recorded_as(std::string_view window);

// The record as openings of that window: none, itself, or one for each part of N+2 that came up.
AttemptRecords openings_of(const AttemptRecord& record, std::string_view window);

// The window of the last press in them, if any was judged. A reflex's counts only if there is no
// other, since it comes between the others in every fight.
std::optional<std::string> last_played(std::span<const AttemptRecord> records);

// Who pressed in them, each once and in the order of `PlayedBy`.
std::vector<PlayedBy> hands_of(std::span<const AttemptRecord> records);

// The lags in force in them, each once and in the order of first use.
std::vector<Lag> lags_of(std::span<const AttemptRecord> records);

}  // namespace plusone::analysis
