#include "cli/simulate/simulate_command.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <array>

#include "analysis/lab/cautions.hpp"
#include "analysis/lab/merge.hpp"
#include "analysis/lab/play.hpp"
#include "analysis/lab/results_text.hpp"
#include "analysis/lab/shard_file.hpp"
#include "analysis/report/exploits_report.hpp"
#include "analysis/report/lab_page.hpp"
#include "base/messages.hpp"
#include "base/words.hpp"
#include "cli/common/report_flags.hpp"
#include "cli/simulate/subject.hpp"
#include "cli/simulate/terminal.hpp"
#include "cli/simulate/values.hpp"
#include "cli/simulate/warnings.hpp"
#include "os/terminal.hpp"
#include "os/threads.hpp"

namespace plusone::cli {
namespace {

constexpr std::int64_t kUsualRunsOfMany = 200;
constexpr std::int64_t kMostJobs = 1024;

lab::Sampling sampling_from(const SimulateFlags& flags, const Subject& subject) {
  lab::Sampling sampling{flags.seed ? seed_from("--seed", *flags.seed) : subject.seed};
  if (subject.grid || flags.exploits) sampling.runs = kUsualRunsOfMany;
  if (flags.target_error) {
    sampling.target_error = rate_from_text("--target-error", *flags.target_error);
    sampling.runs = lab::kMostRuns;
  }
  if (flags.runs) sampling.runs = whole_from("--runs", *flags.runs, 1, lab::kMostRuns);
  return sampling;
}

lab::Plan plan_from(const SimulateFlags& flags, const Subject& subject) {
  const lab::Sampling sampling = sampling_from(flags, subject);
  if (subject.grid) return lab::grid_plan(subject.experiment, *subject.grid, sampling);
  if (!subject.players.empty()) return lab::population_plan(subject.players, sampling);
  if (flags.sweeps.empty()) return lab::single_plan(subject.experiment, sampling);
  std::vector<lab::Sweep> sweeps;
  sweeps.reserve(flags.sweeps.size());
  const Tunables tunables(*subject.experiment.tuning);
  for (const std::string& text : flags.sweeps) sweeps.push_back(sweep_from(text, tunables));
  return lab::sweep_plan(subject.experiment, sweeps, sampling);
}

// The one setting that a solve ended on.
lab::Plan answer_plan(const Subject& subject, const lab::Results& solved) {
  const lab::Axis& axis = solved.axes.front();
  const std::array sweeps{lab::Sweep{axis.name, {axis.values[lab::example_cell(solved)]}}};
  return lab::sweep_plan(subject.experiment, sweeps, solved.sampling);
}

int jobs_from(const SimulateFlags& flags) {
  return flags.jobs ? static_cast<int>(whole_from("--jobs", *flags.jobs, 1, kMostJobs))
                    : os::usable_cores();
}

// Gives `play` its threads, a progress bar and Ctrl-C.
lab::Results with_workers(const SimulateFlags& flags,
                          const std::function<lab::Results(const lab::Workers&)>& play) {
  const os::InterruptCatcher catcher;
  ProgressBar bar;
  return play(
      {.jobs = jobs_from(flags),
       .cancel = &os::InterruptCatcher::flag(),
       .on_progress = [&](const lab::Results& /*so_far*/, double done) { bar.show(done); }});
}

ExitStatus report_findings(const SimulateFlags& flags, const lab::Findings& findings) {
  const lab::Results& results = findings.results;
  print_bytes(flags.json  ? lab::findings_json(findings)
              : flags.csv ? lab::findings_csv(findings)
                          : lab::findings_text(findings));
  // So that the messages follow the results where both go to one file.
  std::fflush(stdout);
  if (results.ending == lab::Ending::interrupted) {
    print_message(fmt::format("interrupted; these are the results of the first {}",
                              counted(results.runs, "run")));
  }
  print_warnings(lab::cautions(results));
  if (flags.html) write_html_report(*flags.html, lab::lab_html(findings));

  if (!results.solution) return ExitStatus::fine;
  const bool doubtful = !results.solution->reached || !results.solution->monotonic;
  if (doubtful && (flags.json || flags.csv)) print_message(lab::solution_text(results));
  return results.solution->reached ? ExitStatus::fine : ExitStatus::failed;
}

ExitStatus print_shard(const SimulateFlags& flags, const lab::Plan& plan, lab::Findings findings) {
  const lab::Shard shard = shard_from(flags.shard.value());
  findings.results = with_workers(
      flags, [&](const lab::Workers& workers) { return lab::run_plan(plan, workers, shard); });
  if (findings.results.ending == lab::Ending::interrupted) {
    print_message("interrupted; only a whole shard can be merged, so none is printed");
    return ExitStatus::failed;
  }
  print_bytes(lab::shard_text({shard, lab::fingerprint_of(plan), std::move(findings)}));
  return ExitStatus::fine;
}

const lab::RunSetup& chosen_case(const SimulateFlags& flags, const lab::Plan& plan) {
  const std::int64_t cells = std::ssize(plan.cases);
  if (!flags.cell && cells > 1) {
    throw Error(fmt::format("--open needs --cell, from 1 to {}", cells));
  }
  const auto cell =
      static_cast<std::size_t>(whole_from("--cell", flags.cell.value_or("1"), 1, cells) - 1);
  const std::optional<lab::RunSetup>& chosen = plan.cases[cell];
  if (!chosen) throw Error({"--cell"}, plan.blank.cells[cell].note);
  return *chosen;
}

ExitStatus open_run(const SimulateFlags& flags, const SharedOptions& shared,
                    const lab::Plan& plan) {
  const std::uint64_t seed = seed_from("--open", flags.open.value());
  const lab::RunSetup& played = chosen_case(flags, plan);
  print_warnings(plan.blank.warnings);
  // Apart from the player's own recordings, whose statistics a bot's would spoil.
  const std::filesystem::path file =
      flags.record.value_or(shared.user_dirs().data / "lab" / fmt::format("run-{}.jsonl", seed));
  make_way_for_recording(file, flags.player_from);
  const lab::RunOutcome outcome = lab::record_run(played, seed, file);
  const bool drill = lab::is_drill(played.activity);
  const char* unless_won = drill ? "failed" : outcome.defeat ? "lost" : "unfinished";
  const char* if_won = drill ? "succeeded" : "won";
  fmt::print("Seed {}: {} after {:.1f} s, with {} HP left. To watch it:\n  plusone replay {}\n",
             seed, outcome.won() ? if_won : unless_won, to_seconds(outcome.simulated),
             outcome.figures[lab::Figure::hp_left], shell_word(file.string()));
  if (flags.record) return ExitStatus::fine;
  std::fflush(stdout);
  return watch_replay(file, {.data_dir = shared.data_dir}, flags.window);
}

// The figures are worth having even where no file can be written.
void record_ways(const std::filesystem::path& folder, lab::ExploitsReport& report) {
  try {
    for (const lab::WayResult& result : report.exploits.ways) {
      const std::filesystem::path file = folder / fmt::format("{}.jsonl", name_of(result.way));
      make_way_for_recording(file, {});
      lab::record_run(result.played, result.seed, file);
      report.replays[result.way] = file.string();
    }
  } catch (const Error& error) {
    print_message(fmt::format("warning: not every way has a replay: {}", error.what()));
  }
}

ExitStatus search_exploits(const SimulateFlags& flags, const SharedOptions& shared,
                           const Subject& subject, lab::Findings heading) {
  const auto search = [&] {
    const os::InterruptCatcher catcher;
    ProgressBar bar;
    return lab::find_exploits(subject.experiment, heading.results.sampling,
                              {jobs_from(flags), &os::InterruptCatcher::flag()},
                              [&](double done) { bar.show(done); });
  };
  std::optional<lab::Exploits> exploits = search();
  if (!exploits) {
    print_message("interrupted; an unfinished search would rank the ways unfairly");
    return ExitStatus::failed;
  }
  heading.results.bot = exploits->timed().played.setup.bot;
  lab::ExploitsReport report{std::move(heading), std::move(*exploits)};
  record_ways(flags.replays.value_or(shared.user_dirs().data / "lab" / "exploits"), report);
  print_bytes(flags.json  ? lab::exploits_json(report)
              : flags.csv ? lab::exploits_csv(report)
                          : lab::exploits_text(report));
  return ExitStatus::fine;
}

ExitStatus simulate(const CLI::App& parsed, const SimulateFlags& flags,
                    const SharedOptions& shared) {
  check_simulate_flags(parsed);
  if (!flags.merge.empty()) return report_findings(flags, lab::merge_shards(flags.merge));

  const Subject subject = subject_from(flags, shared);
  lab::Findings findings{.notes = subject.notes, .command = defining_command(parsed)};
  if (flags.solve) {
    const lab::Goal goal = goal_from(*flags.solve, flags.target.value());
    findings.results = with_workers(flags, [&](const lab::Workers& workers) {
      return lab::solve(subject.experiment, goal, sampling_from(flags, subject), workers);
    });
    const lab::Plan answer = answer_plan(subject, findings.results);
    print_warnings(given_warnings(subject, answer));
    findings.results.warnings = plan_warnings(flags, subject, answer);
    return report_findings(flags, findings);
  }
  lab::Plan plan = plan_from(flags, subject);
  print_warnings(given_warnings(subject, plan));
  plan.blank.warnings = plan_warnings(flags, subject, plan);
  if (flags.exploits) {
    findings.results = plan.blank;
    return search_exploits(flags, shared, subject, std::move(findings));
  }
  if (flags.open) return open_run(flags, shared, plan);
  if (flags.shard) return print_shard(flags, plan, std::move(findings));
  findings.results = with_workers(
      flags, [&](const lab::Workers& workers) { return lab::run_plan(plan, workers); });
  return report_findings(flags, findings);
}

}  // namespace

Action simulate_command(CLI::App& flags) {
  const auto given = std::make_shared<SimulateFlags>();
  declare_simulate_flags(flags, *given);
  return [&flags, given](const SharedOptions& shared) { return simulate(flags, *given, shared); };
}

}  // namespace plusone::cli
