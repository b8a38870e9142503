#pragma once

#include "client/director.hpp"
#include "client/frame_renderer.hpp"
#include "ui/kit/imgui_context.hpp"

namespace plusone::client {

// What background jobs may take of a frame where they have no threads.
inline constexpr std::chrono::milliseconds kJobTimeAFrame{2};

// The game with a window to draw in. It has no clock: WindowLoop and SteppedGame each give it one.
class GameWindow {
 public:
  // A stepped game is silent, draws on the calling thread, and looks the same on every machine.
  enum class Pace : std::uint8_t { real_time, stepped };

  // Throws platform::WindowError, or Error from the first mode.
  GameWindow(const PlayOptions& options, io::TuningFiles files, const ModeFactory& first_mode,
             Pace pace);

  platform::PixelSize picture_size() const;
  // Only while the renderer is idle. `between_parts` may collect keys.
  Picture build_picture(Duration elapsed, const std::function<void()>& between_parts = {});
  void show(Picture picture);
  // Shows it, and waits for its pixels.
  gfx::Screenshot photograph(Picture picture);
  // Waits for the disk. Returns why the recording is not whole, if it is not.
  std::optional<std::string> close_recording();
  // Makes the fonts for the window's size, which takes a moment if that has changed.
  void fit_gui();

  platform::Window window;
  ui::Gui gui;
  Game game;
  FrameRenderer renderer;
  Director director;

 private:
  // Of a stepped game only.
  std::optional<platform::PixelSize> fixed_size_;
  bool fonts_changed_ = false;
};

}  // namespace plusone::client
