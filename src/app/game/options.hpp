#pragma once

#include <filesystem>
#include <optional>

#include "match/setup.hpp"
#include "platform/presenter.hpp"
#include "storage/locations.hpp"
#include "storage/settings.hpp"

namespace plusone::app {

// What the command line asks of the game.
struct PlayOptions {
  storage::UserDirs user_dirs;
  std::uint64_t seed = 1;
  // A bot plays.
  bool demo = false;
  std::optional<std::filesystem::path> record;

  // Wins over the settings file for this run, and is not saved.
  storage::SettingsChange flagged_settings;
  platform::PixelSize size = platform::Window::kDefaultSize;
  platform::Threading threading = platform::Threading::drawing_thread;
  std::optional<Duration> quit_after;
  // Taken on quitting.
  std::optional<std::filesystem::path> screenshot;
};

}  // namespace plusone::app
