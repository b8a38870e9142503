#include "cli/replay_command.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "base/error.hpp"
#include "base/messages.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "cli/common/window.hpp"
#include "io/tuning/tuning_files.hpp"
#include "replay/rerun.hpp"

namespace plusone::cli {
namespace {

struct ReplayFlags {
  std::string file;
  bool verify = false;
  std::string from = "0";
  WindowFlags window;
};

// As in 65.25 or 1:05.250.
Duration position_from_text(std::string_view given) {
  constexpr double kMostSeconds = 1e9;
  constexpr double kSecondsAMinute = 60;
  double seconds = 0;
  for (std::size_t from = 0, colon = 0; colon != std::string_view::npos; from = colon + 1) {
    colon = given.find(':', from);
    const double part = parse_number<double>(given.substr(from, colon - from)).value_or(-1);
    seconds = seconds * kSecondsAMinute + part;
    if (part >= 0 && seconds <= kMostSeconds) continue;
    throw Error({"--from"}, fmt::format("expected a time, as in 65.25 or 1:05.250, not \"{}\"",
                                        printable(given)));
  }
  return from_seconds(seconds);
}

ExitStatus verify_replay(const std::string& file, const SharedOptions& shared) {
  if (shared.tuning_file || !shared.sets.empty()) {
    io::apply_layers(*io::load_content(), io::load_overrides(shared.tuning_file, shared.sets));
    print_message(
        "warning: a recording holds its own tuning, so --tuning and --set have no effect");
  }
  const replay::Verification result = replay::verify_recording(file);
  print_warnings(result.warnings);
  if (result.difference) {
    fmt::print("{}\n", *result.difference);
    return ExitStatus::failed;
  }
  fmt::print("{}: verified: {} in {:.1f} s of play came out the same\n", file,
             counted(result.events, "event"), to_seconds(result.length));
  fmt::print("digest {}\n", result.digest.text());
  return ExitStatus::fine;
}

}  // namespace

Action replay_command(CLI::App& flags) {
  const auto given = std::make_shared<ReplayFlags>();
  flags.add_option("recording", given->file, "A recording")->required()->type_name("FILE");
  flags.add_flag("--verify", given->verify,
                 "Run it again without a display, and name the first event that differs");
  flags.add_option("--from", given->from, "Begin to watch at this time, as `stats` gives it")
      ->type_name("SECONDS")
      ->excludes("--verify");
  declare_window_flags(flags, given->window);
  return [given](const SharedOptions& shared) {
    return given->verify
               ? verify_replay(given->file, shared)
               : watch_replay(given->file, shared, given->window, position_from_text(given->from));
  };
}

}  // namespace plusone::cli
