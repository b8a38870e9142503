// Opening the window, for every command that does.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "cli/common/capture.hpp"
#include "cli/common/command.hpp"
#include "client/game.hpp"
#include "client/stores/options.hpp"
#include "io/tuning/tuning_files.hpp"

namespace plusone::cli {

struct WindowFlags {
  std::optional<double> quit_after;
  std::optional<std::filesystem::path> screenshot;
  std::optional<std::string> size;
  std::optional<bool> full_screen;
  bool single_thread = false;
  CaptureFlags capture;
};

void declare_window_flags(CLI::App& flags, WindowFlags& window);

client::PlayOptions window_options(const WindowFlags& flags, const SharedOptions& shared);

// Returns when the window closes, or when its film is made. In a browser it returns at once.
ExitStatus open_window(const client::PlayOptions& options, const CaptureFlags& filming,
                       io::TuningFiles files, const client::ModeFactory& first_mode);

// What the tuning panel saved when it was given no file.
std::optional<std::filesystem::path> saved_tuning_if_any(const os::UserDirs& dirs);

// Opens the replay viewer on a recording, and returns when its window closes.
ExitStatus watch_replay(const std::filesystem::path& recording, const SharedOptions& shared,
                        const WindowFlags& window, Duration from = {});

}  // namespace plusone::cli
