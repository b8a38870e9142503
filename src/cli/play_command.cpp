#include "cli/play_command.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "analysis/lab/overrides.hpp"
#include "base/error.hpp"
#include "base/messages.hpp"
#include "cli/common/route_flags.hpp"
#include "cli/common/start_up.hpp"
#include "cli/common/window.hpp"
#include "client/game.hpp"
#include "io/scenario/scenario.hpp"
#include "io/training/examples.hpp"
#include "meta/adventure/gauntlet.hpp"

namespace plusone::cli {
namespace {

struct PlayFlags {
  WindowFlags window;
  std::optional<std::string> mode;
  std::optional<std::filesystem::path> scenario;
  std::optional<std::string> example;
  std::optional<std::filesystem::path> record;
  std::optional<std::uint64_t> seed;
  bool demo = false;
  RouteFlags jump;
};

// A flag that asks for a certain fight, or for a take of one, leads straight to it.
bool opens_on_title(const PlayFlags& flags) {
  return !flags.mode && !flags.scenario && !flags.example && !flags.record && !flags.demo &&
         flags.jump == RouteFlags{} && !flags.window.capture.file;
}

client::ModeFactory named_mode(const PlayFlags& flags) {
  if (flags.mode != "gauntlet" || !flags.seed)
    return client::mode_named(flags.mode.value_or("dojo"));
  if (*flags.seed > static_cast<std::uint64_t>(gauntlet::kLargestSeed)) {
    throw Error(fmt::format("--seed: the gauntlet's seeds go up to {}", gauntlet::kLargestSeed));
  }
  return client::mode_for(client::ToGauntlet{static_cast<std::int64_t>(*flags.seed)});
}

ExitStatus play(const PlayFlags& flags, const SharedOptions& shared) {
  client::PlayOptions options = window_options(flags.window, shared);
  options.seed = flags.seed.value_or(options.seed);
  options.demo = flags.demo;
  options.record = flags.record;
  options.title = opens_on_title(flags);
  io::TuningSources sources{.file = shared.tuning_file, .sets = shared.sets};
  client::ModeFactory first_mode = named_mode(flags);
  const bool jumps = flags.jump != RouteFlags{};
  if (jumps && (flags.scenario || flags.mode.value_or("adventure") != "adventure")) {
    throw Error(
        "--route and the other flags of a jump start an adventure, so they do not go with "
        "--scenario or another --mode");
  }

  if (flags.example && (jumps || flags.scenario || flags.mode)) {
    throw Error("--example opens the dojo, so it does not go with --mode, --scenario or --route");
  }
  if (flags.example) {
    first_mode =
        client::mode_for(client::ToExample{io::example_named(sources.assets, *flags.example).file});
  }
  if (flags.scenario) {
    const auto overrides = io::load_overrides(shared.tuning_file, shared.sets);
    io::Scenario scenario = io::load_scenario(*flags.scenario, *io::load_content(), overrides);
    print_warnings(scenario.warnings);
    print_warnings(lab::override_warnings(flags.scenario->string(), scenario, overrides));
    scenario.setup.seed = flags.seed.value_or(scenario.setup.seed);
    if (flags.demo && !scenario.setup.bot) scenario.setup.bot = default_bot(*scenario.tuning);
    sources.scenario = std::move(scenario.own_tuning);
    first_mode =
        client::mode_for(client::ToScenario{std::move(scenario.setup), std::move(scenario.name)});
  } else if (!sources.file) {
    sources.file = saved_tuning_if_any(options.user_dirs);
  }
  io::TuningFiles files(std::move(sources));
  if (!flags.scenario) print_warnings(files.warnings());
  if (jumps) {
    const SharedTuning& tuning = files.tuning();
    first_mode = client::mode_for(client::ToRun{
        {journey_from(flags.jump, *tuning), loadout_from(flags.jump, *tuning), true}});
  }
  return open_window(options, flags.window.capture, std::move(files), first_mode);
}

}  // namespace

Action play_command(CLI::App& flags) {
  auto given = std::make_shared<PlayFlags>();
  flags.add_option("--mode", given->mode, "Where to start (default: the title screen)")
      ->type_name("dojo|arena|adventure|camp|tutorial|drills|calibrate|gauntlet|record");
  flags.add_option("--scenario", given->scenario, "Play this scenario's fight")->type_name("FILE");
  flags.add_option("--example", given->example, "Practise one of the example mechanics")
      ->type_name("parry|dodge|break_out|timed_release|one_frame_link");
  flags.add_option("--record", given->record, "Record from the start")->type_name("FILE");
  flags
      .add_option("--seed", given->seed,
                  "The dice of the first fight (default 1), or the gauntlet (default: the date)")
      ->type_name("N")
      ->check([](const std::string& text) {
        return CLI::NonNegativeNumber(text).empty() ? "" : "expected a whole number from 0";
      });
  flags.add_flag("--demo", given->demo, "Let a bot play");
  declare_window_flags(flags, given->window);
  declare_route_flags(flags, given->jump,
                      "A designer's jump into an adventure, which is not saved");
  return [given](const SharedOptions& shared) {
    return with_errors_shown(given->window.quit_after.has_value(),
                             [&] { return play(*given, shared); });
  };
}

}  // namespace plusone::cli
