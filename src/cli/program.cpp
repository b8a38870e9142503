#include "cli/program.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <array>
#include <cstdio>
#include <map>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/version.hpp"
#include "cli/check_command.hpp"
#include "cli/common/flag_checks.hpp"
#include "cli/common/steps.hpp"
#include "cli/content/content_command.hpp"
#include "cli/play_command.hpp"
#include "cli/players_command.hpp"
#include "cli/replay_command.hpp"
#include "cli/run_command.hpp"
#include "cli/simulate/simulate_command.hpp"
#include "cli/stats_command.hpp"
#include "cli/study/study_command.hpp"
#include "cli/tables_command.hpp"

namespace plusone::cli {
namespace {

constexpr std::array kCommands{
    Command{"play", "Open the game (the default command)", play_command},
    Command{"run", "Play scenarios without a display and check what they expect", run_command},
    Command{"replay", "Watch or verify a recording", replay_command},
    Command{"stats", "Give timing statistics of recordings", stats_command},
    Command{"simulate", "Have a bot play many fights, and give their statistics", simulate_command},
    Command{"study", "Make, play, rehearse, size and report on a blind playtest", study_command},
    Command{"players", "Fit the model of a player to each person's presses", players_command},
    Command{"tables", "Print a table worked out by the rules", tables_command},
    Command{"content", "Exchange the values with spreadsheets and engines", content_command},
    Command{"check", "Validate files without playing", check_command},
};

void declare_shared_options(CLI::App& flags, SharedOptions& shared) {
  const std::string group = "Options of every command";
  flags
      .add_option("--tuning", shared.tuning_file,
                  "Values that differ from the defaults: JSON, a CSV table or a folder of tables")
      ->type_name("FILE")
      ->group(group);
  flags.add_option("--set", shared.sets, "Change one value; repeatable, and wins over --tuning")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false)
      ->group(group);
  flags.add_option("--data-dir", shared.data_dir, "Where settings, presets and recordings go")
      ->type_name("DIR")
      ->group(group);
}

// Puts the command first: it may follow shared options, and with none given it is `play`.
std::vector<std::string> command_first(std::vector<std::string> words) {
  auto word = words.begin();
  while (word != words.end()) {
    const std::string flag = word->substr(0, word->find('='));
    if (flag != "--tuning" && flag != "--set" && flag != "--data-dir") break;
    word += flag == *word && word + 1 != words.end() ? 2 : 1;
  }
  if (word != words.end() && !word->starts_with('-')) {
    std::rotate(words.begin(), word, word + 1);
  } else if (words.empty() ||
             (words[0] != "--help" && words[0] != "-h" && words[0] != "--version")) {
    words.insert(words.begin(), "play");
  }
  return words;
}

void refuse_unknown_command(const std::string& word) {
  std::vector<std::string_view> names;
  names.reserve(kCommands.size());
  for (const Command& command : kCommands) names.emplace_back(command.name);
  if (word.starts_with('-') || std::ranges::find(names, word) != names.end()) return;
  throw Error(unknown_name("command", word, names));
}

// Such as `report`, in `study report`.
const CLI::App& innermost(const CLI::App& command, std::span<const std::string> words) {
  for (const std::string& word : words) {
    for (const CLI::App* inner : command.get_subcommands(nullptr)) {
      if (inner->get_name() == word) return *inner;
    }
  }
  return command;
}

}  // namespace

ExitStatus run_program(const std::vector<std::string>& arguments) {
  CLI::App program("Plusone: feel, measure and tune the N+1 combo.", "plusone");
  program.set_version_flag("--version", fmt::format("plusone {}", kProgramVersion));
  program.require_subcommand(1);
  // On Windows, CLI11 would take the path /fights/a.json for a flag.
  program.allow_windows_style_options(false);
  SharedOptions shared;
  std::map<std::string, Action> actions;
  for (const Command& command : kCommands) {
    CLI::App& flags = *program.add_subcommand(command.name, command.summary);
    actions[command.name] = command.declare(flags);
    declare_shared_options(flags, shared);
    read_integers_as_decimal(flags);
    for (CLI::App* inner : flags.get_subcommands(nullptr)) {
      declare_shared_options(*inner, shared);
      read_integers_as_decimal(*inner);
    }
  }

  const std::vector<std::string> words = command_first(arguments);
  refuse_unknown_command(words.front());
  const bool has_command = actions.contains(words.front());
  const CLI::App& command =
      has_command ? innermost(*program.get_subcommand(words.front()), words) : program;
  refuse_missing_values(command, words);
  try {
    program.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::ParseError& error) {
    return program.exit(error) == 0 ? ExitStatus::fine : ExitStatus::bad_input;
  }
  check_output_flags(command);
  const ExitStatus status = actions.at(words.front())(shared);
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    throw Error("the results could not be written to standard output");
  }
  return status;
}

}  // namespace plusone::cli
