// What happens next, as plain values, so that no mode includes another.
#pragma once

#include <array>
#include <filesystem>
#include <variant>

#include "io/study/study_file.hpp"
#include "meta/adventure/gear.hpp"
#include "replay/playback.hpp"
#include "ui/kit/bindings.hpp"
#include "ui/screens/title/doors.hpp"

namespace plusone::client {

enum class ModeId : std::uint8_t {
  dojo,
  arena,
  adventure,
  camp,
  tutorial,
  drills,
  calibration,
  gauntlet,
  record
};

struct ModeEntry {
  ModeId id{};
  // For `--mode`.
  std::string_view name;
  std::string_view title;
  std::string_view note;
  ui::Door door{};
};

// In the menu's order.
inline constexpr auto kModeEntries = std::to_array<ModeEntry>({
    {ModeId::adventure, "adventure", "Adventure", "Win routes, bosses and armor", ui::Door::play},
    {ModeId::camp, "camp", "Camp", "House, train and work your gnomes", ui::Door::play},
    {ModeId::gauntlet, "gauntlet", "Gauntlet", "Every boss in a row, for a score", ui::Door::play},
    {ModeId::record, "record", "Your record", "Your timing, and the ending once it is won",
     ui::Door::play},
    {ModeId::dojo, "dojo", "Dojo", "Practise the N+1 combo on a dummy", ui::Door::practise},
    {ModeId::tutorial, "tutorial", "Tutorial", "Learn to fight, a lesson at a time",
     ui::Door::practise},
    {ModeId::drills, "drills", "Drills", "Short tests, with medals and personal bests",
     ui::Door::practise},
    {ModeId::arena, "arena", "Arena", "Fight real opponents, alone or with allies",
     ui::Door::practise},
    {ModeId::calibration, "calibrate", "Calibration", "Measure the lag of your screen and sound",
     ui::Door::practise},
});

struct Trip {
  Journey journey;
  Loadout loadout;
  // A designer's jump: anything goes, and nothing reaches the save.
  bool jump = false;
};

struct ToArenaFight {
  // With none, the lobby's custom match.
  std::optional<std::size_t> ready_match;
};
struct ToRoutes {
  std::optional<Journey> selected;
};
// The player's own gear is read from the save, so `trip.loadout` counts only for a jump.
struct ToLoadout {
  Trip trip;
};
struct ToInventory {
  std::variant<ToRoutes, ToLoadout> back;
};
struct ToRun {
  Trip trip;
};
struct ToGauntlet {
  std::int64_t seed{};
};
struct ToScenario {
  Setup setup;
  std::string name;
};
// Lays a content file over the tuning, and practises its window in the dojo.
struct ToExample {
  std::filesystem::path file;
};
struct ToReplay {
  std::shared_ptr<replay::Playback> playback;
  std::filesystem::path file;
};
struct MissVisit;
// Watches a miss, or tries it again.
struct ToMiss {
  std::shared_ptr<const MissVisit> visit;
  bool retry = false;
};
// Plays on from a moment of a replay.
struct ToTakeOver {
  std::shared_ptr<const Session> session;
  // What a reset returns to.
  Setup setup;
  bool paused = false;
};

struct ToStudy {
  io::SharedStudy study;
  // A designer sees the answer afterwards. A tester saves a result, and can take a break.
  bool by_designer = false;
  // Decides the order. Without it that is drawn by lot.
  std::optional<std::uint64_t> tester_number;
  std::optional<std::filesystem::path> results_folder;
};

// The study that is open, with its results.
struct ToStudyDesk {};

using Destination =
    std::variant<ModeId, ToArenaFight, ToRoutes, ToLoadout, ToInventory, ToRun, ToGauntlet,
                 ToScenario, ToExample, ToReplay, ToMiss, ToTakeOver, ToStudy, ToStudyDesk>;

struct Stay {};
// Out of a viewer, or else to the menu.
struct GoBack {};
struct ShowHelp {};
struct Quit {};
// The mouse has chosen a control, as by a hint at the bottom of a screen.
struct Clicked {
  ui::Control control{};
};

// What a mode or the menu returns from each call.
using Next = std::variant<Stay, GoBack, ShowHelp, Quit, Clicked, Destination>;

}  // namespace plusone::client
