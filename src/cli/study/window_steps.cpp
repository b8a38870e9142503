// The two steps that open the window.
#include <CLI/CLI.hpp>

#include "base/messages.hpp"
#include "base/words.hpp"
#include "cli/common/report_flags.hpp"
#include "cli/common/start_up.hpp"
#include "cli/common/window.hpp"
#include "cli/simulate/values.hpp"
#include "cli/study/steps.hpp"
#include "meta/study/round_play.hpp"
#include "os/files.hpp"
#include "replay/result_file.hpp"

namespace plusone::cli {
namespace {

constexpr std::int64_t kHighestTesterNumber = 1'000'000;
// An attempt is shown from this long before its anchor, so that its chain is seen.
constexpr Duration kAttemptRunUp = std::chrono::seconds(2);

struct StudyPlayFlags {
  std::filesystem::path study;
  std::optional<std::string> tester;
  std::optional<std::filesystem::path> out;
  WindowFlags window;
};

struct StudyReplayFlags {
  std::filesystem::path result;
  std::string round = "1";
  std::optional<std::string> attempt;
  std::optional<std::filesystem::path> record;
  WindowFlags window;
};

ExitStatus play_study(const StudyPlayFlags& flags, const SharedOptions& shared) {
  client::ToStudy to{.study = study_from(flags.study, shared), .results_folder = flags.out};
  if (flags.out) os::check_writable(*flags.out);
  if (flags.tester) {
    to.tester_number = static_cast<std::uint64_t>(
        whole_from("--tester", *flags.tester, 1, kHighestTesterNumber) - 1);
  }
  return open_window(window_options(flags.window, shared), flags.window.capture,
                     io::TuningFiles({}), client::mode_for(std::move(to)));
}

Duration position_of_attempt(const replay::ResultFile& file, std::size_t round,
                             const std::string& number) {
  const study::RoundTally tally = study::play_round(file.study->study, file.result, round);
  if (tally.attempts().empty()) throw Error({"--attempt"}, "this round has no attempt");
  const auto index = whole_from("--attempt", number, 1, std::ssize(tally.attempts())) - 1;
  const study::CountedAttempt& counted = tally.attempts()[static_cast<std::size_t>(index)];
  Duration position = std::max(Duration::zero(), counted.attempt.began - kStart - kAttemptRunUp);
  for (const study::Part& part : std::span(file.result.rounds[round].parts).first(counted.part))
    position += part.until - kStart;
  return position;
}

ExitStatus replay_result(const StudyReplayFlags& flags, const SharedOptions& shared) {
  const replay::ResultFile file = replay::ResultReader().read(flags.result);
  const auto round = static_cast<std::size_t>(
      whole_from("--round", flags.round, 0, std::ssize(file.result.rounds) - 1));
  const Duration from =
      flags.attempt ? position_of_attempt(file, round, *flags.attempt) : Duration{};
  if (flags.record) replay::record_round(file, round, *flags.record);
  const std::filesystem::path recording =
      flags.record ? *flags.record : replay::record_round_to_watch(file, round, shared.user_dirs());
  fmt::print("Round {} of {} is \"{}\". It is recorded in {}\n", round, file.result.label(),
             one_line(file.study->study.conditions[file.result.rounds[round].condition].name),
             recording.string());
  if (flags.record) return ExitStatus::fine;
  std::fflush(stdout);
  return watch_replay(recording, {.data_dir = shared.data_dir}, flags.window, from);
}

}  // namespace

Action study_play_step(CLI::App& flags) {
  const auto given = std::make_shared<StudyPlayFlags>();
  declare_study_file(flags, given->study);
  flags
      .add_option("--tester", given->tester,
                  "Number the testers from 1 to balance the order exactly")
      ->type_name("N");
  flags
      .add_option("--out", given->out,
                  "Where the result goes (default: studies/results in the data folder)")
      ->type_name("DIR");
  declare_window_flags(flags, given->window);
  return [given](const SharedOptions& shared) {
    return with_errors_shown(given->window.quit_after.has_value(),
                             [&] { return play_study(*given, shared); });
  };
}

Action study_replay_step(CLI::App& flags) {
  const auto given = std::make_shared<StudyReplayFlags>();
  flags.add_option("result", given->result, "A tester's result")->type_name("RESULT")->required();
  flags.add_option("--round", given->round, "From 1 (the default); 0 is the warm-up")
      ->type_name("N");
  flags.add_option("--attempt", given->attempt, "Begin at this attempt of the round")
      ->type_name("N");
  flags.add_option("--record", given->record, "Only write the round as a recording")
      ->type_name("FILE");
  declare_window_flags(flags, given->window);
  return [given](const SharedOptions& shared) { return replay_result(*given, shared); };
}

}  // namespace plusone::cli
