#include "app/play_command.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "app/game/adventure_mode.hpp"
#include "app/game/modes.hpp"
#include "app/game/replay_mode.hpp"
#include "app/game/scenario_mode.hpp"
#include "app/game/stepped_game.hpp"
#include "app/game/window_loop.hpp"
#include "app/messages.hpp"
#include "app/start_up.hpp"
#include "app/trip_flags.hpp"
#include "rules/words.hpp"
#include "storage/error.hpp"
#include "storage/scenario.hpp"

namespace plusone::app {
namespace {

constexpr double kLongestRunSeconds = 1e9;
constexpr int kLargestWindowSide = 8192;

Duration parse_quit_after(double seconds) {
  if (seconds >= 0 && seconds <= kLongestRunSeconds) return from_seconds(seconds);
  throw storage::Error(fmt::format("--quit-after: {} is not a number of seconds from 0 to {:.0f}",
                                   seconds, kLongestRunSeconds));
}

platform::PixelSize parse_window_size(const std::string& text) {
  constexpr platform::PixelSize kSmallest = platform::Window::kSmallestSize;
  platform::PixelSize size;
  char cross = 0;
  std::istringstream words(text);
  if (words >> size.width >> cross >> size.height && words.eof() && lower_letter(cross) == 'x' &&
      size.width >= kSmallest.width && size.height >= kSmallest.height &&
      std::max(size.width, size.height) <= kLargestWindowSide) {
    return size;
  }
  throw storage::Error(fmt::format("--size: \"{}\" is not WIDTHxHEIGHT, from {}x{} to {}x{}", text,
                                   kSmallest.width, kSmallest.height, kLargestWindowSide,
                                   kLargestWindowSide));
}

ExitStatus open_window(const PlayOptions& options, const CaptureFlags& filming,
                       storage::TuningSources sources, const ModeFactory& first_mode) {
  warn_of_shortcomings(options);
  try {
    if (const auto plan = plan_capture(filming)) {
      SteppedGame game(options, storage::TuningFiles(std::move(sources)), first_mode);
      capture(game, *plan);
      return ExitStatus::fine;
    }
    WindowLoop loop(options, storage::TuningFiles(std::move(sources)), first_mode);
    while (loop.step()) {
    }
    loop.finish();
    return ExitStatus::fine;
  } catch (const platform::NoDisplay& error) {
    throw storage::Error(fmt::format(
        "{}.\nThese commands run without one: run, replay --verify, stats, simulate, tables and "
        "check.\nFor a screenshot, set SDL_VIDEODRIVER=offscreen and give --quit-after and "
        "--screenshot; for a film, --capture.",
        error.what()));
  }
}

std::optional<std::filesystem::path> saved_tuning_if_any(const storage::UserDirs& dirs) {
  std::error_code unreadable;
  if (!std::filesystem::exists(saved_tuning_file(dirs), unreadable)) return std::nullopt;
  return saved_tuning_file(dirs);
}

struct PlayFlags {
  WindowFlags window;
  std::optional<std::string> mode;
  std::optional<std::filesystem::path> scenario;
  std::optional<std::filesystem::path> record;
  std::optional<std::uint64_t> seed;
  bool demo = false;
  TripFlags jump;
};

storage::SettingsChange settings_from(const WindowFlags& flags) {
  if (!flags.size && !flags.full_screen) return nullptr;
  const auto size = flags.size ? std::optional(parse_window_size(*flags.size)) : std::nullopt;
  return [size, full_screen = flags.full_screen.value_or(false)](storage::Settings& settings) {
    settings.full_screen = full_screen;
    if (!size) return;
    settings.width = size->width;
    settings.height = size->height;
  };
}

PlayOptions window_options(const WindowFlags& flags, const SharedOptions& shared) {
  PlayOptions options{.user_dirs = shared.user_dirs(), .screenshot = flags.screenshot};
  if (flags.quit_after) options.quit_after = parse_quit_after(*flags.quit_after);
  options.flagged_settings = settings_from(flags);
  const storage::Settings settings = load_settings(options).settings;
  options.size = {settings.width, settings.height};
  if (flags.single_thread) options.threading = platform::Threading::single_thread;
  return options;
}

ExitStatus play(const PlayFlags& flags, const SharedOptions& shared) {
  PlayOptions options = window_options(flags.window, shared);
  options.seed = flags.seed.value_or(options.seed);
  options.demo = flags.demo;
  options.record = flags.record;
  storage::TuningSources sources{.file = shared.tuning_file, .sets = shared.sets};
  ModeFactory first_mode = mode_named(flags.mode.value_or("dojo"));
  const bool jumps = flags.jump != TripFlags{};
  if (jumps && (flags.scenario || flags.mode.value_or("adventure") != "adventure")) {
    throw storage::Error(
        "--route and the other flags of a jump start an adventure, so they do not go with "
        "--scenario or another --mode");
  }

  if (flags.scenario) {
    storage::Scenario scenario =
        storage::load_scenario(*flags.scenario, *storage::load_content(),
                               storage::load_overrides(shared.tuning_file, shared.sets));
    print_warnings(scenario.warnings);
    scenario.setup.seed = flags.seed.value_or(scenario.setup.seed);
    if (flags.demo && !scenario.setup.bot) scenario.setup.bot = default_bot(*scenario.tuning);
    sources.scenario = std::move(scenario.own_tuning);
    first_mode = scenario_of(std::move(scenario.setup), std::move(scenario.name));
  } else if (!sources.file) {
    sources.file = saved_tuning_if_any(options.user_dirs);
  }
  if (!flags.scenario) print_warnings(storage::TuningFiles(sources).warnings());
  if (jumps) {
    const SharedTuning tuning = storage::TuningFiles(sources).tuning();
    first_mode =
        run_of({journey_from(flags.jump, *tuning), loadout_from(flags.jump, *tuning), true});
  }
  return open_window(options, flags.window.capture, std::move(sources), first_mode);
}

}  // namespace

void declare_window_flags(CLI::App& flags, WindowFlags& window) {
  flags.add_option("--quit-after", window.quit_after, "Close the window after this long")
      ->type_name("SECONDS");
  flags.add_option("--screenshot", window.screenshot, "Save the last frame on quitting")
      ->type_name("FILE.png");
  flags.add_option("--size", window.size, "The window's size (default: as it last was)")
      ->type_name("WxH");
  flags.add_flag_function(
      "--full-screen,!--windowed",
      [&window](std::int64_t count) { window.full_screen = count > 0; },
      "Fill the display, or do not (default: as it last was)");
  flags.add_flag("--single-thread", window.single_thread,
                 "Draw on the main thread, for drivers that need it; keys are timed less exactly");
  declare_capture_flags(flags, window.capture);
}

Action play_command(CLI::App& flags) {
  auto given = std::make_shared<PlayFlags>();
  flags.add_option("--mode", given->mode, "Where to start (default dojo)")
      ->type_name("dojo|arena|adventure|camp|tutorial|drills|calibrate");
  flags.add_option("--scenario", given->scenario, "Play this scenario's fight")->type_name("FILE");
  flags.add_option("--record", given->record, "Record from the start")->type_name("FILE");
  flags.add_option("--seed", given->seed, "The dice of the first fight (default 1)")
      ->type_name("N")
      ->check([](const std::string& text) {
        return CLI::NonNegativeNumber(text).empty() ? "" : "expected a whole number from 0";
      });
  flags.add_flag("--demo", given->demo, "Let a bot play");
  declare_window_flags(flags, given->window);
  declare_trip_flags(flags, given->jump, "A designer's jump into an adventure, which is not saved");
  return [given](const SharedOptions& shared) {
    return with_errors_shown(given->window.quit_after.has_value(),
                             [&] { return play(*given, shared); });
  };
}

ExitStatus watch_replay(const std::filesystem::path& recording, const SharedOptions& shared,
                        const WindowFlags& window) {
  return with_errors_shown(window.quit_after.has_value(), [&] {
    const PlayOptions options = window_options(window, shared);
    auto playback = std::make_shared<storage::Playback>(recording);
    print_warnings(playback->warnings());
    return open_window(
        options, window.capture,
        {.file = shared.tuning_file ? shared.tuning_file : saved_tuning_if_any(options.user_dirs),
         .sets = shared.sets},
        replay_of(std::move(playback), recording));
  });
}

}  // namespace plusone::app
