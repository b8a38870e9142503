#include "cli/run_command.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "analysis/lab/overrides.hpp"
#include "base/messages.hpp"
#include "base/text.hpp"
#include "cli/common/report_flags.hpp"
#include "io/scenario/result.hpp"
#include "io/table/table.hpp"
#include "io/tuning/tuning_files.hpp"
#include "replay/scenario_runner.hpp"

namespace plusone::cli {
namespace {

using io::Json;

constexpr double kLowestFps = 0.001;
constexpr double kHighestFps = 1'000'000;

struct RunFlags {
  std::vector<std::string> files;
  bool json = false;
  bool brief = false;
  replay::RunOptions options;
};

// Every file is read before any is played, so that one run reports all the faulty ones.
std::optional<std::vector<io::Scenario>> load_scenarios(const RunFlags& flags,
                                                        const SharedOptions& shared) {
  const SharedTuning content = io::load_content();
  const auto overrides = io::load_overrides(shared.tuning_file, shared.sets);
  std::vector<io::Scenario> scenarios;
  std::string last_message;
  for (const std::string& file : flags.files) {
    try {
      scenarios.push_back(io::load_scenario(file, *content, overrides));
      print_warnings(scenarios.back().warnings);
      print_warnings(lab::override_warnings(file, scenarios.back(), overrides));
    } catch (const Error& error) {
      if (std::exchange(last_message, error.what()) != error.what()) print_message(error.what());
    }
  }
  if (scenarios.size() != flags.files.size()) return std::nullopt;
  return scenarios;
}

// Prints these members of each object, under a heading.
void print_section(std::string_view heading, const Json& objects,
                   std::vector<std::string> columns) {
  if (objects.empty()) return;
  io::Table table{std::move(columns)};
  for (const auto& item : objects.items()) {
    std::vector<Json>& row = table.rows.emplace_back();
    for (const std::string& column : table.columns) {
      row.push_back(column == "name" ? Json(item.key()) : item.value().value(column, Json()));
    }
  }
  fmt::print("\n{}\n{}", heading, io::table_text(table));
}

void print_fight(const Json& result) {
  print_section("Hits", result["hits"],
                {"t", "by", "target", "move", "outcome", "location", "damage", "absorbed", "wound",
                 "stun", "buildup"});
  print_section("Attempts", result["attempts"],
                {"t", "by", "verdict", "hits", "window", "cue", "skill", "press", "perfect"});
  print_section("Fighters", result["fighters"],
                {"name", "unit", "hp", "max_hp", "stamina", "stamina_spent", "times_knocked_down"});
  fmt::print("\n{} s, digest {}\n\n", result["seconds"].get<double>(),
             result["digest"].get<std::string>());
}

std::string mismatch_text(const io::Mismatch& mismatch) {
  return fmt::format("{}: wanted {}, actual {}", mismatch.path, mismatch.wanted, mismatch.actual);
}

// Returns whether the result meets the scenario's expectations.
bool report(const std::string& file, const io::Scenario& scenario, const Json& result,
            const RunFlags& flags) {
  const std::vector<io::Mismatch> mismatches = io::find_mismatches(scenario.expect, result);
  if (flags.json) {
    Json line{{"name", scenario.name}, {"file", file}, {"passed", mismatches.empty()}};
    line.update(result);
    fmt::print("{}\n", io::json_text(line));
    for (const auto& mismatch : mismatches) print_message(file + ": " + mismatch_text(mismatch));
    return mismatches.empty();
  }
  const char* unless_failed = scenario.expect.empty() ? "RAN " : "PASS";
  fmt::print("{}  {}  ({})\n", mismatches.empty() ? unless_failed : "FAIL",
             printable(scenario.name), file);
  for (const auto& mismatch : mismatches) fmt::print("      {}\n", mismatch_text(mismatch));
  if (!flags.brief) print_fight(result);
  return mismatches.empty();
}

ExitStatus run_scenarios(const RunFlags& flags, const SharedOptions& shared) {
  if (const auto fps = flags.options.fps; fps && !(*fps >= kLowestFps && *fps <= kHighestFps)) {
    throw Error({"--fps"}, fmt::format("{} is out of range; it must be from {} to {}", *fps,
                                       kLowestFps, kHighestFps));
  }
  const auto scenarios = load_scenarios(flags, shared);
  if (!scenarios) return ExitStatus::bad_input;
  if (flags.options.recording) make_way_for_recording(*flags.options.recording);
  replay::RunOptions options = flags.options;
  options.only_to_check = flags.brief && !flags.json;
  replay::ScenarioRunner runner(options);
  std::size_t failed = 0;
  for (std::size_t i = 0; i < scenarios->size(); ++i) {
    const io::Scenario& scenario = (*scenarios)[i];
    if (!report(flags.files[i], scenario, runner.run(scenario), flags)) ++failed;
    runner.linger_after_win(replay::kAftermath);
  }
  runner.finish();
  if (!flags.json && scenarios->size() > 1)
    fmt::print("{} of {} passed\n", scenarios->size() - failed, scenarios->size());
  return failed == 0 ? ExitStatus::fine : ExitStatus::failed;
}

}  // namespace

Action run_command(CLI::App& flags) {
  const auto given = std::make_shared<RunFlags>();
  flags.add_option("scenario", given->files, "Scenario files")->required()->type_name("FILE");
  flags.add_flag("--json", given->json, "Print one JSON object a line for each scenario");
  flags.add_flag("--brief", given->brief, "Print only whether each passed, and its mismatches");
  flags.add_option("--record", given->options.recording, "Write a recording of the fights")
      ->type_name("FILE");
  flags
      .add_option("--fps", given->options.fps, "Advance in steps of 1/N s; the result is the same")
      ->type_name("N");
  return [given](const SharedOptions& shared) { return run_scenarios(*given, shared); };
}

}  // namespace plusone::cli
