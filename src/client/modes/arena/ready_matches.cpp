#include "client/modes/arena/ready_matches.hpp"

#include "base/error.hpp"
#include "io/scenario/scenario.hpp"
#include "os/files.hpp"

namespace plusone::client {
namespace {

ui::ArenaMatch load_ready_match(const std::filesystem::path& file, const Tuning& tuning) {
  try {
    io::Scenario scenario = io::load_scenario(file, tuning);
    // Its values would stay in force in the other modes, and mix with the designer's edits.
    if (!scenario.own_tuning.values.empty()) {
      return {.name = scenario.name,
              .fault = "It has a tuning of its own. Play it with --scenario " + file.string()};
    }
    scenario.setup.venue = Venue::arena;
    return {scenario.name, scenario.description, std::move(scenario.setup), scenario.length, ""};
  } catch (const Error& error) {
    return {.name = file.filename().string(), .fault = error.what()};
  }
}

}  // namespace

std::vector<ui::ArenaMatch> load_ready_matches(const std::filesystem::path& folder,
                                               const Tuning& tuning) {
  const auto files = os::files_in(folder, ".json");
  if (files.empty()) {
    return {{.name = "No ready matches", .fault = folder.string() + " holds no .json file."}};
  }
  std::vector<ui::ArenaMatch> matches;
  matches.reserve(files.size());
  for (const auto& file : files) matches.push_back(load_ready_match(file, tuning));
  return matches;
}

}  // namespace plusone::client
