#pragma once

#include <filesystem>
#include <optional>

#include "io/settings/settings.hpp"
#include "os/paths.hpp"
#include "platform/presenter.hpp"
#include "sim/match/setup.hpp"

namespace plusone::client {

// What the command line asks of the game.
struct PlayOptions {
  os::UserDirs user_dirs;
  std::uint64_t seed = 1;
  // A bot plays.
  bool demo = false;
  std::optional<std::filesystem::path> record;
  // The title screen lies over the first mode.
  bool title = false;

  // Wins over the settings file for this run, and is not saved.
  io::SettingsChange flagged_settings;
  platform::PixelSize size = platform::Window::kDefaultSize;
  platform::Threading threading = platform::Threading::drawing_thread;
  std::optional<Duration> quit_after;
  // Taken on quitting.
  std::optional<std::filesystem::path> screenshot;
};

}  // namespace plusone::client
