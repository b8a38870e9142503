#pragma once

#include <algorithm>

#include "replay/scenario_runner.hpp"
#include "support/file_helpers.hpp"
#include "support/recorded_play.hpp"

namespace plusone::replay {

class OutputFiles : public testing::Test {
 protected:
  // Each returns the file's bytes.
  static std::string record_a_person(const std::filesystem::path& path, std::uint64_t seed = 1) {
    test::RecordedPlay play(shipped_tuning(), seed);
    play.record_to(path);
    play.attempt({});
    play.stop_recording();
    return file_bytes(path);
  }

  static std::string record_a_script(const std::filesystem::path& path) {
    ScenarioRunner runner({.recording = path});
    runner.run(io::load_scenario(test::source_dir() / "tests/scenarios/combo/sword_extends.json",
                                 *shipped_tuning()));
    runner.finish();
    return file_bytes(path);
  }

  std::vector<std::string> names() const {
    std::vector<std::string> found;
    for (const auto& entry : std::filesystem::directory_iterator(dir.path())) {
      found.push_back(entry.path().filename().string());
    }
    std::ranges::sort(found);
    return found;
  }

  const ScratchDir dir;
  const std::filesystem::path me = dir / "me.jsonl";
};

}  // namespace plusone::replay
