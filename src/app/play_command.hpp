#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/capture.hpp"
#include "app/command.hpp"

namespace plusone::app {

// The flags of every command that opens the window.
struct WindowFlags {
  std::optional<double> quit_after;
  std::optional<std::filesystem::path> screenshot;
  std::optional<std::string> size;
  std::optional<bool> full_screen;
  bool single_thread = false;
  CaptureFlags capture;
};

void declare_window_flags(CLI::App& flags, WindowFlags& window);

// Declares the flags of `plusone play`.
Action play_command(CLI::App& flags);

// Opens the replay viewer on a recording, and returns when its window closes.
ExitStatus watch_replay(const std::filesystem::path& recording, const SharedOptions& shared,
                        const WindowFlags& window);

}  // namespace plusone::app
