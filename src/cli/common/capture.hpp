// An animated picture of the game, for `play` and `replay`.
#pragma once

#include <filesystem>
#include <optional>

#include "base/time.hpp"
#include "cli/common/command.hpp"

namespace plusone::cli {

class SteppedGame;

struct CaptureFlags {
  std::optional<std::filesystem::path> file;
  double from = 0;  // seconds
  double length = 5;
};

// After the window's other flags, some of which it excludes.
void declare_capture_flags(CLI::App& flags, CaptureFlags& capture);

struct CapturePlan {
  std::filesystem::path file;
  Duration from{};
  Duration length{};
};

// None without --capture. Throws Error for a bad value.
std::optional<CapturePlan> plan_capture(const CaptureFlags& flags);

// Plays the game through the plan and writes the file. Closing the window ends the film early.
void capture(SteppedGame& game, const CapturePlan& plan);

}  // namespace plusone::cli
