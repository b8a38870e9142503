#include "cli/simulate/flags.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <span>

#include "base/error.hpp"

namespace plusone::cli {
namespace {

using FlagNames = std::vector<std::string>;

constexpr const char* kPlayedGroup = "What is played";
constexpr const char* kHeroGroup = "The player";
constexpr const char* kBotGroup = "The bot";
constexpr const char* kRunsGroup = "Runs";
constexpr const char* kOneRunGroup = "One run";

class FlagGroup {
 public:
  FlagGroup(CLI::App& flags, const char* title) : flags_(flags), title_(title) {}

  void flag(const char* name, bool& value, const char* help) const {
    flags_.add_flag(name, value, help)->group(title_);
  }

  template <class T>
  CLI::Option* option(const char* name, T& value, const char* type, const char* help) const {
    return flags_.add_option(name, value, help)->type_name(type)->group(title_);
  }

 private:
  CLI::App& flags_;
  const char* title_;
};

void declare_what_is_played(CLI::App& flags, SimulateFlags& given) {
  const FlagGroup played(flags, kPlayedGroup);
  played.flag("--drill", given.drill, "One attempt at a window, against the dummy");
  played.option("--window", given.timed_window, "NAME",
                "The window to drill, or to give the rate of (default n_plus_one)");
  played.flag("--n-plus-two", given.n_plus_two, "In the drill, the same as --window n_plus_two");
  played.option("--scenario", given.scenario, "FILE", "The bot plays on after its steps");
  played.option("--against", given.against, "UNIT[:TIER][:COUNT]",
                "A duel in the arena; repeatable");
  played.flag(
      "--grid", given.grid,
      "Weapons and effects against bosses; narrow it by lists in --route, --weapon, --effect");
  played.option("--seconds", given.seconds, "S", "When a run counts as unfinished");
  played.option("--sweep", given.sweeps, "KEY=FROM:TO:STEP", "Or KEY=A,B,C; once or twice");

  declare_route_flags(flags, given.trip, kHeroGroup);
  for (const char* name : {"--route", "--length", "--wave"}) {
    flags.get_option(name)->group(kPlayedGroup);
  }
  const FlagGroup hero(flags, kHeroGroup);
  hero.option("--unit", given.unit, "NAME", "In a drill or with --against (default hero)");
  hero.flag("--seasoned", given.seasoned, "Level and armor from one win of each earlier route");
  hero.option("--gnome", given.gnomes, "fighter|support[:LEVEL]", "A companion; repeatable");
  hero.option("--weapon-level", given.weapon_level, "N", "From the forge (default 0)");
  hero.option("--rank", given.rank, "N", "Of every skill, 9 (default) to 1");
  hero.option("--mastery", given.mastery, "N", "Of the weapons, 9 (default) to 1");

  const FlagGroup bot(flags, kBotGroup);
  bot.option("--timing-sd", given.timing_sd, "MS", "The standard deviation of its presses");
  bot.option("--timing-bias", given.timing_bias, "MS", "Their mean error; negative is early");
  bot.option("--reaction", given.reaction, "MS", "Its reaction time");
  bot.option("--style", given.style, "timed|untimed|mashing", "How it uses its keys");
  bot.option("--player-from", given.player_from, "RECORDING",
             "Fit it to recordings, results or a CSV");
  bot.option("--population", given.population, "FILE",
             "Play the 10th, 50th and 90th percentile player: of these results, recordings or CSV "
             "files, or else of the default population")
      ->expected(0, CLI::detail::expected_max_vector_size);
  bot.option("--percentile", given.percentile, "N", "Play only this player of the population");
}

void declare_runs_and_output(CLI::App& flags, SimulateFlags& given) {
  const FlagGroup runs(flags, kRunsGroup);
  runs.option("--runs", given.runs, "N",
              "For each setting (default 1000; 200 in a grid and for exploits)");
  runs.option("--seed", given.seed, "N", "Decides every run (default 1, or the scenario's)");
  runs.option("--target-error", given.target_error, "RATE",
              "Stop once the win rate is known to within this, such as 1%");
  runs.option("--solve", given.solve, "KEY[=FROM:TO]", "Find the value that gives --target");
  runs.option("--target", given.target, "[NAME=]RATE", "Such as 80% or n_plus_one_rate=0.8");
  runs.flag(
      "--exploits", given.exploits,
      "Search simple ways to play, such as mashing or kiting, and rank them beside timed play");
  runs.option("--replays", given.replays, "DIR", "Where --exploits records a run of each way");
  runs.option("--jobs", given.jobs, "N", "Threads (default: one for each core)");
  runs.option("--shard", given.shard, "I/N", "Play part I of N, and print it for --merge");
  runs.option("--merge", given.merge, "FILE", "Join all the shards of a simulation");

  const FlagGroup output(flags, "Output");
  output.flag("--json", given.json, "Print one JSON object");
  output.flag("--csv", given.csv, "Print a CSV row for each setting");
  output.option("--html", given.html, "FILE", "Also write a report with charts");

  const FlagGroup one(flags, kOneRunGroup);
  one.option("--open", given.open, "SEED", "Record that run, and show it in the replay viewer");
  one.option("--cell", given.cell, "N", "Its setting, in a sweep or a grid");
  one.option("--record", given.record, "FILE", "Only record it, into this file");
  const std::size_t own = flags.get_options().size();
  declare_window_flags(flags, given.window);
  const std::vector<CLI::Option*> all = flags.get_options();
  for (CLI::Option* option : std::span(all).subspan(own)) option->group(kOneRunGroup);
}

bool is_defining(const CLI::Option& option) {
  const std::string& group = option.get_group();
  return group == kPlayedGroup || group == kHeroGroup || group == kBotGroup ||
         option.get_name() == "--tuning" || option.get_name() == "--set";
}

class FlagRules {
 public:
  explicit FlagRules(const CLI::App& flags) : flags_(flags) {}

  bool has(const std::string& name) const { return flags_.count(name) > 0; }

  void excludes(const std::string& name, const FlagNames& others) const {
    for (const std::string& other : others) {
      if (has(name) && has(other)) {
        throw Error(fmt::format("{} cannot be used with {}", other, name));
      }
    }
  }

  void need(const FlagNames& names, const FlagNames& any_of) const {
    if (std::ranges::any_of(any_of, [&](const std::string& other) { return has(other); })) return;
    for (const std::string& name : names) {
      if (has(name)) {
        throw Error(fmt::format("{} needs {}", name, fmt::join(any_of, " or ")));
      }
    }
  }

 private:
  const CLI::App& flags_;
};

}  // namespace

void declare_simulate_flags(CLI::App& flags, SimulateFlags& given) {
  declare_what_is_played(flags, given);
  declare_runs_and_output(flags, given);
  flags.footer(
      "Examples:\n"
      "  plusone simulate --drill --weapon dagger --timing-sd 40\n"
      "  plusone simulate --drill --tuning parry.json --window parry\n"
      "  plusone simulate --against knight --sweep weapons.sword.stun=0.6:1.4:0.2\n"
      "  plusone simulate --route dark_forest --length long --seasoned\n"
      "  plusone simulate --against knight --population\n"
      "  plusone simulate --exploits --route frozen_tundra --wave boss --seasoned\n"
      "  plusone simulate --drill --solve n_plus_one.start --target 90%");
}

void check_simulate_flags(const CLI::App& flags) {
  const FlagRules rules(flags);
  const FlagNames subjects{"--drill", "--scenario", "--against", "--route", "--grid", "--merge"};
  if (std::ranges::none_of(subjects, [&](const std::string& name) { return rules.has(name); })) {
    throw Error(
        "say what to play: --drill, --scenario FILE, --against UNIT, --route NAME or --grid");
  }
  for (const CLI::Option* option : flags.get_options()) {
    if (is_defining(*option) ||
        (option->get_group() == kRunsGroup && option->get_name() != "--merge")) {
      rules.excludes("--merge", {option->get_name()});
    }
    if (option->get_group() == kOneRunGroup) rules.need({option->get_name()}, {"--open"});
  }
  rules.excludes("--drill", {"--scenario", "--against", "--route", "--grid", "--seconds", "--style",
                             "--second-weapon", "--gnome"});
  rules.excludes("--scenario", {"--against", "--route", "--grid"});
  rules.excludes("--against", {"--route", "--grid"});
  rules.excludes("--grid", {"--sweep", "--solve"});
  rules.excludes("--solve", {"--sweep"});
  rules.excludes("--exploits", {"--drill", "--grid", "--sweep", "--solve", "--shard", "--open",
                                "--style", "--target-error", "--html"});
  rules.need({"--replays"}, {"--exploits"});
  // No shard can know when the whole has met its target.
  rules.excludes("--shard", {"--solve", "--target-error", "--csv", "--html"});
  rules.excludes("--open", {"--solve", "--shard", "--merge", "--json", "--csv", "--html"});
  rules.excludes("--population", {"--player-from", "--timing-sd"});
  rules.excludes("--percentile", {"--player-from", "--timing-sd"});
  if (rules.has("--population"))
    rules.need({"--sweep", "--solve", "--grid", "--exploits"}, {"--percentile"});
  rules.excludes("--n-plus-two", {"--window"});
  rules.excludes("--json", {"--csv"});
  rules.need({"--n-plus-two"}, {"--drill"});
  rules.need({"--unit"}, {"--drill", "--against"});
  rules.need({"--length", "--wave", "--seasoned"}, {"--route", "--grid"});
  rules.need({"--solve"}, {"--target"});
  rules.need({"--target"}, {"--solve"});
}

std::string defining_command(const CLI::App& flags) {
  std::string command = "plusone simulate";
  for (const CLI::Option* option : flags.get_options()) {
    if (!is_defining(*option)) continue;
    for (const std::string& value : option->results()) {
      command += fmt::format(" {}", option->get_name());
      const bool names_a_file = option->get_name() == "--population" && !value.empty();
      if (option->get_expected_min() > 0 || names_a_file)
        command += fmt::format(" {}", shell_word(value));
    }
  }
  return command;
}

std::string shell_word(std::string_view word) {
  constexpr std::string_view kPlain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789%+,-./:=@_";
  if (!word.empty() && word.find_first_not_of(kPlain) == std::string_view::npos) {
    return std::string(word);
  }
  std::string quoted = "'";
  for (const char letter : word) quoted += letter == '\'' ? R"('\'')" : std::string(1, letter);
  return quoted + '\'';
}

}  // namespace plusone::cli
