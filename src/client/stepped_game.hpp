#pragma once

#include "client/director.hpp"
#include "client/frame_renderer.hpp"
#include "ui/kit/gui.hpp"

namespace plusone::client {

// The game in a window, silent and deaf to keys, on a clock that moves only when told to. It gives
// the same frames however slow the machine is.
class SteppedGame {
 public:
  // Throws as WindowLoop does.
  SteppedGame(const PlayOptions& options, io::TuningFiles files, const ModeFactory& first_mode);

  platform::PixelSize size() const { return size_; }

  // Each moves the clock on and makes a frame: unseen, shown, or shown and returned.
  void skip(Duration elapsed) { next_picture(elapsed); }
  void show(Duration elapsed);
  gfx::Screenshot photograph(Duration elapsed);

  // Whether the user has closed the window.
  bool closed();
  // Closes the recording. Throws if it could not be written.
  void finish();

 private:
  Picture next_picture(Duration elapsed);

  platform::Window window_;
  platform::PixelSize size_;
  ui::Gui gui_;
  Game game_;
  FrameRenderer painter_;
  Director director_;
  bool fonts_changed_ = gui_.fit(size_, size_);
};

}  // namespace plusone::client
