#include "cli/players_command.hpp"

#include <CLI/CLI.hpp>

#include "analysis/report/players_report.hpp"
#include "analysis/stats/people.hpp"
#include "base/messages.hpp"
#include "base/text.hpp"
#include "cli/common/report_flags.hpp"
#include "cli/simulate/values.hpp"

namespace plusone::cli {
namespace {

constexpr double kLongestAskedMs = 600'000;

struct PlayersFlags {
  std::vector<std::filesystem::path> files;
  std::vector<std::string> predict;
  std::string window = analysis::kUsualWindow;
  bool json = false;
  bool csv = false;
};

analysis::AskedWindow asked_window(const std::string& text) {
  const std::vector<std::string> parts = split_at(':', text);
  if (parts.size() != 2) {
    throw Error({"--predict"}, fmt::format("expected TARGET_MS:WIDTH_MS, as in 500:150, not \"{}\"",
                                           printable(text)));
  }
  return {from_milliseconds(number_from("--predict", parts[0], 1, kLongestAskedMs)),
          from_milliseconds(number_from("--predict", parts[1], 0.001, kLongestAskedMs))};
}

ExitStatus fit_players(const PlayersFlags& flags) {
  analysis::PlayersReport report;
  std::ranges::transform(flags.predict, std::back_inserter(report.asked), asked_window);
  print_warnings(analysis::for_each_person(
      flags.files, flags.window,
      [&](const analysis::PersonsPresses& person) { report.add(person); }));
  print_bytes(flags.json  ? analysis::players_json(report)
              : flags.csv ? analysis::players_csv(report)
                          : analysis::players_text(report));
  return ExitStatus::fine;
}

}  // namespace

Action players_command(CLI::App& flags) {
  const auto given = std::make_shared<PlayersFlags>();
  flags
      .add_option("files", given->files,
                  "Recordings, a study's results, CSV files with the columns player, target_ms and "
                  "press_ms, or folders of them")
      ->type_name("FILE")
      ->required();
  flags
      .add_option("--predict", given->predict, "How often each would hit such a window; repeatable")
      ->type_name("TARGET_MS:WIDTH_MS")
      ->allow_extra_args(false);
  flags
      .add_option("--window", given->window,
                  "The window of a recording's presses (default n_plus_one)")
      ->type_name("NAME");
  CLI::Option* json = flags.add_flag("--json", given->json, "Print one JSON object");
  flags.add_flag("--csv", given->csv, "Print a CSV row for each player and prediction")
      ->excludes(json);
  return [given](const SharedOptions& /*shared*/) { return fit_players(*given); };
}

}  // namespace plusone::cli
