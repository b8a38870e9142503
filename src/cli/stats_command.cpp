#include "cli/stats_command.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "analysis/report/report.hpp"
#include "analysis/stats/gather.hpp"
#include "analysis/stats/summary_text.hpp"
#include "base/error.hpp"
#include "base/messages.hpp"
#include "base/words.hpp"
#include "cli/common/report_flags.hpp"
#include "io/tuning/tuning_files.hpp"

namespace plusone::cli {
namespace {

struct StatsOptions {
  std::vector<std::filesystem::path> recordings;
  bool json = false;
  bool csv = false;
  std::optional<std::filesystem::path> html;
  bool follow = false;
  bool recursive = false;
  std::optional<std::string> target;
};

// The overrides must suit one recording's tuning: the others may lack a weapon that they name.
SharedTuning overridden(const std::vector<analysis::SessionStats>& sessions,
                        const std::vector<io::TuningLayer>& layers) {
  for (std::size_t index = sessions.size() - 1; index > 0; --index) {
    try {
      return io::apply_layers(*sessions[index].tuning, layers);
    } catch (const Error&) {
      continue;
    }
  }
  return io::apply_layers(*sessions.front().tuning, layers);
}

analysis::WhatIf what_if_from(const std::vector<analysis::SessionStats>& sessions,
                              const std::vector<io::TuningLayer>& layers) {
  Assignments given = Tunables(*overridden(sessions, layers)).values();
  std::erase_if(given, [&layers](const Assignment& assignment) {
    return std::ranges::none_of(layers, [&assignment](const io::TuningLayer& layer) {
      return std::ranges::count(layer.values, assignment.key, &io::GivenValue::key) > 0;
    });
  });
  analysis::WhatIf what_if{analysis::Changes(given), given};
  what_if.not_followed = analysis::effects_of(what_if.changes, sessions).not_followed;
  if (!what_if.not_followed.empty()) {
    print_message("note: " + analysis::not_followed_in_words(what_if.not_followed));
  }
  return what_if;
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
  const auto layers = io::load_overrides(shared.tuning_file, shared.sets);
  const auto [sessions, warnings] = analysis::gather_sessions(
      options.recordings,
      options.recursive ? analysis::Subfolders::counted : analysis::Subfolders::left_out);
  print_warnings(warnings);
  if (shared.tuning_file || !shared.sets.empty()) question.what_if = what_if_from(sessions, layers);

  const analysis::Report report = analysis::make_report(sessions, question);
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
  flags.add_flag("--recursive", options->recursive, "Also count the recordings in subfolders");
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

}  // namespace plusone::cli
