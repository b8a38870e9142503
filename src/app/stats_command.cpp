#include "app/stats_command.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "analysis/report.hpp"
#include "analysis/wording.hpp"
#include "app/messages.hpp"
#include "app/report_flags.hpp"
#include "rules/words.hpp"
#include "storage/error.hpp"
#include "storage/tuning_files.hpp"

namespace plusone::app {
namespace {

struct StatsOptions {
  std::vector<std::filesystem::path> recordings;
  bool json = false;
  bool csv = false;
  std::optional<std::filesystem::path> html;
  bool follow = false;
  std::optional<std::string> target;
};

// The overrides must suit one recording's tuning: the others may lack a weapon that they name.
SharedTuning overridden(const std::vector<analysis::Sitting>& sittings,
                        const std::vector<storage::TuningLayer>& layers) {
  for (std::size_t index = sittings.size() - 1; index > 0; --index) {
    try {
      return storage::apply_layers(*sittings[index].tuning, layers);
    } catch (const storage::Error&) {
      continue;
    }
  }
  return storage::apply_layers(*sittings.front().tuning, layers);
}

analysis::WhatIf what_if_from(const std::vector<analysis::Sitting>& sittings,
                              const std::vector<storage::TuningLayer>& layers) {
  const SharedTuning tuning = overridden(sittings, layers);
  const Tunables tunables(*tuning);
  const std::vector<std::string> timing = analysis::Changes::timing_keys(*tuning);
  std::vector<std::string> keys;
  std::vector<std::string> idle;
  Assignments assignments;
  for (const Tunable& tunable : tunables.all()) {
    const bool given = std::ranges::any_of(layers, [&tunable](const storage::TuningLayer& layer) {
      return std::ranges::count(layer.values, tunable.key, &storage::GivenValue::key) > 0;
    });
    if (!given) continue;
    if (std::ranges::count(timing, tunable.key) == 0) {
      idle.push_back(tunable.key);
      continue;
    }
    keys.push_back(tunable.key);
    assignments.push_back({tunable.key, tunables.get(tunable.key)});
  }
  if (!idle.empty()) {
    print_message(fmt::format("note: no say in the timing of a recorded press: {}{}", idle.front(),
                              idle.size() > 1 ? fmt::format(" and {} more", idle.size() - 1) : ""));
  }
  return {analysis::Changes(*tuning, keys), assignments};
}

// Where the output itself has no place to say it.
void note_what_is_left_out(const analysis::Report& report) {
  std::size_t apart = 0;
  for (const analysis::GroupRow& row : report.other_speeds) apart += row.summary.attempts;
  if (apart > 0) {
    print_message(
        fmt::format("note: kept apart, as not at full speed: {}", counted(apart, "attempt")));
  }
  if (report.hands.size() > 1) {
    print_message(fmt::format("note: these figures pool the presses of {}",
                              analysis::players_in_words(report.hands)));
  }
}

ExitStatus run_stats(const StatsOptions& options, const SharedOptions& shared) {
  analysis::Question question{.assumption = options.follow ? analysis::Assumption::follow
                                                           : analysis::Assumption::same_times};
  if (options.target) question.target = rate_from_text("--target", *options.target);
  const auto layers = storage::load_overrides(shared.tuning_file, shared.sets);
  const auto sittings = read_sittings(options.recordings);
  if (shared.tuning_file || !shared.sets.empty()) question.what_if = what_if_from(sittings, layers);

  const analysis::Report report = analysis::make_report(sittings, question);
  if (options.html) write_html_report(*options.html, analysis::report_html(report));
  if (options.json) note_what_is_left_out(report);
  const std::string output = options.json  ? analysis::report_json(report)
                             : options.csv ? analysis::report_csv(report)
                                           : analysis::report_text(report);
  std::fwrite(output.data(), 1, output.size(), stdout);
  return ExitStatus::fine;
}

}  // namespace

Action stats_command(CLI::App& flags) {
  const auto options = std::make_shared<StatsOptions>();
  flags.add_option("recordings", options->recordings, "Recordings, or folders of them")
      ->type_name("RECORDING")
      ->required();
  CLI::Option* json = flags.add_flag("--json", options->json, "Print one JSON object");
  flags.add_flag("--csv", options->csv, "Print a CSV row for each finisher")->excludes(json);
  flags.add_option("--html", options->html, "Also write a report with charts")->type_name("FILE");
  flags.add_flag("--follow", options->follow,
                 "Keep each press's distance from the window's centre, not its time");
  flags.add_option("--target", options->target, "Find the window for this success rate (80%)")
      ->type_name("RATE");
  flags.footer("With --set or --tuning, the same presses are judged under those values.");
  return [options](const SharedOptions& shared) { return run_stats(*options, shared); };
}

}  // namespace plusone::app
