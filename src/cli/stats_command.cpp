#include "cli/stats_command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "analysis/report/comparison_report.hpp"
#include "analysis/report/report.hpp"
#include "analysis/stats/gather.hpp"
#include "analysis/stats/summary_text.hpp"
#include "base/error.hpp"
#include "base/messages.hpp"
#include "base/words.hpp"
#include "cli/common/report_flags.hpp"
#include "cli/common/route_flags.hpp"
#include "io/tuning/like.hpp"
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
  bool compare = false;
  std::optional<std::string> target;
  std::optional<std::string> window;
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

// An entry that is `like` another is given all of its values.
bool gives(const io::GivenValue& given, const Tuning& tuning, std::string_view key) {
  if (!io::is_like_key(tuning, given.key)) return given.key == key;
  return key.starts_with(given.key.substr(0, given.key.rfind('.') + 1));
}

analysis::WhatIf what_if_from(const std::vector<analysis::SessionStats>& sessions,
                              const std::vector<io::TuningLayer>& layers, std::string_view window) {
  const SharedTuning tuning = overridden(sessions, layers);
  const Tunables tunables(*tuning);
  Assignments given = tunables.values();
  std::erase_if(given, [&](const Assignment& assignment) {
    const bool unset = tunables.find(assignment.key)->is_unset(assignment.value);
    return std::ranges::none_of(layers, [&](const io::TuningLayer& layer) {
      return std::ranges::any_of(layer.values, [&](const io::GivenValue& value) {
        return unset ? value.key == assignment.key : gives(value, *tuning, assignment.key);
      });
    });
  });
  analysis::WhatIf what_if{analysis::Changes(given), given};
  what_if.not_followed = analysis::effects_of(what_if.changes, sessions, window).not_followed;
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

std::string window_named(const std::string& given,
                         const std::vector<analysis::NamedWindow>& windows) {
  std::vector<std::string> names;
  std::ranges::transform(windows, std::back_inserter(names), &analysis::NamedWindow::name);
  return names[flag_choice<std::size_t>("window", given, names)];
}

void point_to_other_windows(const std::vector<analysis::NamedWindow>& windows) {
  std::vector<std::string> flags;
  for (const analysis::NamedWindow& window : windows) {
    if (window.played && window.name == analysis::kUsualWindow) return;
    if (window.played) flags.push_back("--window " + window.name);
  }
  if (flags.empty()) return;
  print_message(fmt::format("note: there is no attempt at N+1, but there are some for {}",
                            fmt::join(flags, " and ")));
}

std::vector<analysis::SessionStats> gathered_for(const StatsOptions& options,
                                                 std::span<const std::filesystem::path> paths) {
  analysis::Gathered gathered = analysis::gather_sessions(
      paths, options.recursive ? analysis::Subfolders::counted : analysis::Subfolders::left_out);
  print_warnings(gathered.warnings);
  return std::move(gathered.sessions);
}

ExitStatus run_comparison(const StatsOptions& options, const SharedOptions& shared) {
  const std::span<const std::filesystem::path> paths = options.recordings;
  if (paths.size() != 2) {
    throw Error({"--compare"},
                fmt::format("expected two recordings or folders, not {}", paths.size()));
  }
  if (shared.tuning_file || !shared.sets.empty()) {
    throw Error({"--compare"},
                "sessions are compared as they were played, without --set or --tuning");
  }
  const auto a = gathered_for(options, paths.first(1));
  const auto b = gathered_for(options, paths.last(1));
  std::optional<std::string> window;
  if (options.window) {
    window = window_named(*options.window, analysis::joined_windows(analysis::windows_in(a),
                                                                    analysis::windows_in(b)));
  }
  const analysis::Comparison comparison =
      analysis::compare({paths[0].string(), a}, {paths[1].string(), b}, window);
  if (options.html) write_html_report(*options.html, analysis::comparison_html(comparison));
  print_bytes(options.json ? analysis::comparison_json(comparison)
                           : analysis::comparison_text(comparison));
  return ExitStatus::fine;
}

ExitStatus run_stats(const StatsOptions& options, const SharedOptions& shared) {
  analysis::Question question{.assumption = options.follow ? analysis::Assumption::follow
                                                           : analysis::Assumption::same_times};
  if (options.target) question.target = rate_from_text("--target", *options.target);
  const auto layers = io::load_overrides(shared.tuning_file, shared.sets);
  const auto sessions = gathered_for(options, options.recordings);
  const std::vector<analysis::NamedWindow> windows = analysis::windows_in(sessions);
  if (options.window) {
    question.window = window_named(*options.window, windows);
  } else {
    point_to_other_windows(windows);
  }
  if (shared.tuning_file || !shared.sets.empty())
    question.what_if = what_if_from(sessions, layers, question.window);

  const analysis::Report report = analysis::make_report(sessions, question);
  if (options.html) write_html_report(*options.html, analysis::report_html(report));
  if (options.json) note_what_is_left_out(report);
  const std::string output = options.json  ? analysis::report_json(report)
                             : options.csv ? analysis::report_csv(report)
                                           : analysis::report_text(report);
  print_bytes(output);
  return ExitStatus::fine;
}

}  // namespace

Action stats_command(CLI::App& flags) {
  const auto options = std::make_shared<StatsOptions>();
  flags.add_option("recordings", options->recordings, "Recordings, or folders of them")
      ->type_name("RECORDING")
      ->required();
  flags.add_flag("--recursive", options->recursive, "Also count the recordings in subfolders");
  flags.add_option("--window", options->window, "A window of the recordings (default n_plus_one)")
      ->type_name("NAME");
  CLI::Option* json = flags.add_flag("--json", options->json, "Print one JSON object");
  flags.add_flag("--csv", options->csv, "Print a CSV row for each opening")->excludes(json);
  flags.add_option("--html", options->html, "Also write a report with charts")->type_name("FILE");
  flags.add_flag("--follow", options->follow,
                 "Keep each press's distance from the window's centre, not its time");
  flags.add_option("--target", options->target, "Find the window for this success rate (80%)")
      ->type_name("RATE");
  flags.add_flag("--compare", options->compare, "Set two recordings or folders side by side")
      ->excludes("--csv", "--follow", "--target");
  flags.footer("With --set or --tuning, the same presses are judged under those values.");
  return [options](const SharedOptions& shared) {
    return options->compare ? run_comparison(*options, shared) : run_stats(*options, shared);
  };
}

}  // namespace plusone::cli
