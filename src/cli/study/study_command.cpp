#include "cli/study/study_command.hpp"

#include <CLI/CLI.hpp>

#include "analysis/study/rehearsal.hpp"
#include "base/messages.hpp"
#include "cli/study/steps.hpp"
#include "io/tuning/tuning_files.hpp"

namespace plusone::cli {

void declare_study_file(CLI::App& flags, std::filesystem::path& file) {
  flags.add_option("study", file, "The study's file")->type_name("STUDY")->required();
}

io::SharedStudy study_from(const std::filesystem::path& file, const SharedOptions& shared) {
  io::SharedStudy read = io::load_study(
      file,
      io::apply_layers(*io::load_content(), io::load_overrides(shared.tuning_file, shared.sets)));
  print_warnings(analysis::study_warnings(*read, file.string()));
  return read;
}

Action study_command(CLI::App& flags) {
  flags.require_subcommand(1);
  std::map<const CLI::App*, Action> steps;
  const auto add = [&](const char* name, const char* summary, Action (*declare)(CLI::App&)) {
    CLI::App* step = flags.add_subcommand(name, summary);
    steps[step] = declare(*step);
  };
  add("plan", "Say how many testers and attempts it takes, by simulation", study_plan_step);
  add("rehearse", "Have bots play it, and write their results", study_rehearse_step);
  add("page", "Write one HTML file that a tester plays offline", study_page_step);
  add("play", "Play it in the game, as a tester", study_play_step);
  add("report", "Play the results again, and say what they support", study_report_step);
  add("replay", "Watch an attempt or a fight of one result", study_replay_step);
  return [&flags, steps](const SharedOptions& shared) {
    return steps.at(flags.get_subcommands().front())(shared);
  };
}

}  // namespace plusone::cli
