#include "io/scenario/scenario.hpp"

#include <algorithm>

#include "fuzz/readers/readers.hpp"
#include "io/scenario/result.hpp"
#include "replay/rerun.hpp"
#include "replay/scenario_runner.hpp"
#include "support/shipped.hpp"

namespace plusone::fuzz {
namespace {

// Writing and reading a recording costs more than the fight, so only some runs make one.
bool is_recorded(const io::Scenario& scenario) {
  return scenario.setup.seed % 4 == 0;
}

void use_scenario(const std::filesystem::path& file) {
  io::Scenario scenario = io::load_scenario(file, *test::shipped_tuning());
  scenario.length = std::min<Duration>(scenario.length, std::chrono::seconds(15));
  const io::Json result = replay::ScenarioRunner().run(scenario);
  io::find_mismatches(scenario.expect, result);

  replay::RunOptions sliced{.fps = 7};
  if (is_recorded(scenario)) sliced.recording = file.parent_path() / "recording.jsonl";
  replay::ScenarioRunner runner(sliced);
  require(runner.run(scenario)["digest"] == result["digest"], "the frame rate changes nothing");
  runner.finish();
  if (!sliced.recording) return;
  std::optional<std::string> fault;
  try {
    fault = replay::verify_recording(*sliced.recording).difference;
  } catch (const Error& error) {
    fault = error.what();
  }
  require(!fault, "a scenario's recording verifies: " + fault.value_or(""));
}

Texts scenario_seeds() {
  return texts_in({"tests/scenarios", "assets/matches", "tests/fuzz/seeds/scenario"});
}

}  // namespace

Reader scenario_reader() {
  return {"scenario", use_scenario, scenario_seeds};
}

}  // namespace plusone::fuzz
