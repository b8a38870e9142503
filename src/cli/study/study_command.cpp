#include "cli/study/study_command.hpp"

#include <CLI/CLI.hpp>
#include <array>

#include "analysis/study/rehearsal.hpp"
#include "base/messages.hpp"
#include "cli/common/steps.hpp"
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
  static constexpr std::array kSteps{
      Command{"plan", "Say how many testers and attempts it takes, by simulation", study_plan_step},
      Command{"rehearse", "Have bots play it, and write their results", study_rehearse_step},
      Command{"page", "Write one HTML file that a tester plays offline", study_page_step},
      Command{"play", "Play it in the game, as a tester", study_play_step},
      Command{"report", "Play the results again, and say what they support", study_report_step},
      Command{"replay", "Watch an attempt or a fight of one result", study_replay_step},
  };
  return declare_steps(flags, kSteps);
}

}  // namespace plusone::cli
