#include "cli/common/window.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "base/error.hpp"
#include "base/messages.hpp"
#include "base/words.hpp"
#include "cli/common/start_up.hpp"
#include "client/stepped_game.hpp"
#include "client/window_loop.hpp"
#include "platform/main_loop.hpp"

namespace plusone::cli {
namespace {

constexpr double kLongestRunSeconds = 1e9;
constexpr int kLargestWindowSide = 8192;

Duration parse_quit_after(double seconds) {
  if (seconds >= 0 && seconds <= kLongestRunSeconds) return from_seconds(seconds);
  throw Error(fmt::format("--quit-after: {} is not a number of seconds from 0 to {:.0f}", seconds,
                          kLongestRunSeconds));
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
  throw Error(fmt::format("--size: \"{}\" is not WIDTHxHEIGHT, from {}x{} to {}x{}", text,
                          kSmallest.width, kSmallest.height, kLargestWindowSide,
                          kLargestWindowSide));
}

io::SettingsChange settings_from(const WindowFlags& flags) {
  if (!flags.size && !flags.full_screen) return nullptr;
  const auto size = flags.size ? std::optional(parse_window_size(*flags.size)) : std::nullopt;
  return [size, full_screen = flags.full_screen.value_or(false)](io::Settings& settings) {
    settings.full_screen = full_screen;
    if (!size) return;
    settings.width = size->width;
    settings.height = size->height;
  };
}

class GameLoop final : public platform::MainLoop {
 public:
  GameLoop(const client::PlayOptions& options, io::TuningFiles files,
           const client::ModeFactory& first_mode)
      : loop_(options, std::move(files), first_mode,
              {.on_key = [](const auto& key, auto /*arrived*/) { platform::announce_key(key); }}) {}

  bool frame() override { return loop_.frame(); }
  void wait() override { loop_.wait(); }
  void finish() override { loop_.finish(); }

 private:
  client::WindowLoop loop_;
};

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

client::PlayOptions window_options(const WindowFlags& flags, const SharedOptions& shared) {
  client::PlayOptions options{.user_dirs = shared.user_dirs(), .screenshot = flags.screenshot};
  if (flags.quit_after) options.quit_after = parse_quit_after(*flags.quit_after);
  options.flagged_settings = settings_from(flags);
  const io::Settings settings = client::load_settings(options).settings;
  options.size = {settings.width, settings.height};
  if (flags.single_thread || !os::kSystem.has_threads) {
    options.threading = platform::Threading::single_thread;
  }
  return options;
}

ExitStatus open_window(const client::PlayOptions& options, const CaptureFlags& filming,
                       io::TuningFiles files, const client::ModeFactory& first_mode) {
  warn_of_shortcomings(options);
  try {
    if (const auto plan = plan_capture(filming)) {
      client::SteppedGame game(options, std::move(files), first_mode);
      capture(game, *plan);
      return ExitStatus::fine;
    }
    platform::run_main_loop(std::make_unique<GameLoop>(options, std::move(files), first_mode));
    return ExitStatus::fine;
  } catch (const platform::NoDisplay& error) {
    throw Error(fmt::format(
        "{}.\nThese commands run without one: run, replay --verify, stats, simulate, players, "
        "tables, check, and study but for its play and replay.\nFor a screenshot, set "
        "SDL_VIDEODRIVER=offscreen and give --quit-after and "
        "--screenshot; for a film, --capture.",
        error.what()));
  }
}

std::optional<std::filesystem::path> saved_tuning_if_any(const os::UserDirs& dirs) {
  std::error_code unreadable;
  if (!std::filesystem::exists(client::saved_tuning_file(dirs), unreadable)) return std::nullopt;
  return client::saved_tuning_file(dirs);
}

ExitStatus watch_replay(const std::filesystem::path& recording, const SharedOptions& shared,
                        const WindowFlags& window, Duration from) {
  return with_errors_shown(window.quit_after.has_value(), [&] {
    const client::PlayOptions options = window_options(window, shared);
    auto playback = std::make_shared<replay::Playback>(recording);
    print_warnings(playback->warnings());
    if (from > playback->length()) {
      throw Error({recording.string()},
                  fmt::format("it ends at {:.3f} s, before the {:g} s to start from",
                              to_seconds(playback->length()), to_seconds(from)));
    }
    if (from > Duration::zero()) playback->seek(from);
    return open_window(
        options, window.capture,
        io::TuningFiles({.file = shared.tuning_file ? shared.tuning_file
                                                    : saved_tuning_if_any(options.user_dirs),
                         .sets = shared.sets}),
        client::mode_for(client::ToReplay{std::move(playback), recording}));
  });
}

}  // namespace plusone::cli
