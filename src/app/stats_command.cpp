#include "app/stats_command.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>

#include "analysis/report.hpp"
#include "analysis/wording.hpp"
#include "app/messages.hpp"
#include "storage/error.hpp"
#include "storage/files.hpp"
#include "storage/recording_list.hpp"
#include "storage/recording_reader.hpp"
#include "storage/text.hpp"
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

double target_from_text(std::string_view given) {
  std::string_view text = storage::trimmed(given);
  const bool in_percent = text.ends_with('%');
  if (in_percent) text = storage::trimmed(text.substr(0, text.size() - 1));
  double number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (in_percent) number /= 100;
  if (error == std::errc() && end == text.data() + text.size() && number > 0 && number <= 1) {
    return number;
  }
  throw storage::Error(
      {"--target"}, fmt::format("expected a rate above 0 and up to 1, as in 0.8 or 80%, not \"{}\"",
                                storage::printable(given)));
}

// A folder stands for the recordings in it.
std::vector<analysis::Sitting> read_sittings(const std::vector<std::filesystem::path>& paths) {
  std::vector<analysis::Sitting> sittings;
  for (const std::filesystem::path& path : paths) {
    std::error_code error;
    if (!std::filesystem::is_directory(path, error)) {
      sittings.push_back(analysis::read_sitting(path));
      continue;
    }
    auto listed = storage::list_recordings(path);
    if (listed.empty()) throw storage::Error({path.string()}, "this folder holds no recordings");
    std::ranges::reverse(listed);
    for (const storage::RecordingInfo& info : listed) {
      sittings.push_back(analysis::read_sitting(info.path));
    }
  }
  for (const analysis::Sitting& sitting : sittings) {
    print_warnings(sitting.warnings);
  }
  std::ranges::stable_sort(sittings, {}, &analysis::Sitting::started);
  return sittings;
}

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
  Settings settings;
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
    settings.push_back({tunable.key, tunables.get(tunable.key)});
  }
  if (!idle.empty()) {
    print_message(fmt::format("note: no say in the timing of a recorded press: {}{}", idle.front(),
                              idle.size() > 1 ? fmt::format(" and {} more", idle.size() - 1) : ""));
  }
  return {analysis::Changes(*tuning, keys), settings};
}

// Where the output itself has no place to say it.
void note_what_is_left_out(const analysis::Report& report) {
  std::size_t apart = 0;
  for (const analysis::GroupRow& row : report.other_speeds) apart += row.summary.attempts;
  if (apart > 0) {
    print_message(fmt::format("note: kept apart, as not at full speed: {}",
                              analysis::counted(apart, "attempt")));
  }
  if (report.hands.size() > 1) {
    print_message(fmt::format("note: these figures pool the presses of {}",
                              analysis::players_in_words(report.hands)));
  }
}

void write_html_report(const std::filesystem::path& file, const analysis::Report& report) {
  std::error_code error;
  const std::string extension = storage::lower_case(file.extension().string());
  if (std::filesystem::is_regular_file(file, error) && !std::filesystem::is_empty(file, error) &&
      extension != ".html" && extension != ".htm") {
    const char* found = storage::looks_like_recording(file) ? "a recording" : "no .html file";
    throw storage::Error({file.string()},
                         fmt::format("is {}; --html takes the name of the report to write", found));
  }
  storage::write_atomically(file, analysis::report_html(report));
  print_message("wrote " + file.string());
}

ExitStatus run_stats(const StatsOptions& options, const SharedOptions& shared) {
  analysis::Question question{.assumption = options.follow ? analysis::Assumption::follow
                                                           : analysis::Assumption::same_times};
  if (options.target) question.target = target_from_text(*options.target);
  const auto layers = storage::load_overrides(shared.tuning_file, shared.sets);
  const auto sittings = read_sittings(options.recordings);
  if (shared.tuning_file || !shared.sets.empty()) question.what_if = what_if_from(sittings, layers);

  const analysis::Report report = analysis::make_report(sittings, question);
  if (options.html) write_html_report(*options.html, report);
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
