#include "client/modes.hpp"

#include <fmt/format.h>

#include <array>

#include "base/error.hpp"
#include "client/adventure_mode.hpp"
#include "client/arena_mode.hpp"
#include "client/calibration_mode.hpp"
#include "client/camp_mode.hpp"
#include "client/dojo_mode.hpp"
#include "client/drills_mode.hpp"
#include "client/tutorial_mode.hpp"

namespace plusone::client {
namespace {

std::unique_ptr<Mode> enter_dojo(Game& game) {
  return std::make_unique<DojoMode>(game);
}

constexpr auto kModeEntries = std::to_array<ModeEntry>({
    {"dojo", "Dojo", "Practise the N+1 combo on a dummy", enter_dojo},
    {"arena", "Arena", "Fight real opponents, alone or with allies", enter_arena},
    {"adventure", "Adventure", "Win routes, bosses and armor", enter_adventure},
    {"camp", "Camp", "House, train and work your gnomes", enter_camp},
    {"tutorial", "Tutorial", "Learn N+1 in five minutes", enter_tutorial},
    {"drills", "Drills", "Short tests, with medals and personal bests", enter_drills},
    {"calibrate", "Calibration", "Measure the lag of your screen and sound", enter_calibration},
});

}  // namespace

std::span<const ModeEntry> mode_entries() {
  return kModeEntries;
}

ModeFactory mode_named(std::string_view name) {
  std::string names;
  for (const ModeEntry& mode : kModeEntries) {
    if (mode.name == name) return mode.make;
    names += fmt::format("{}{}", names.empty() ? "" : ", ", mode.name);
  }
  throw Error(fmt::format("--mode: no mode is called \"{}\"; the modes are {}", name, names));
}

}  // namespace plusone::client
