#pragma once

#include "base/error.hpp"
#include "client/game_window.hpp"
#include "os/jobs.hpp"
#include "platform/application.hpp"

namespace plusone::client {

// The game in a window, silent and deaf to keys, on a clock that moves only when told to. It gives
// the same frames however slow the machine is.
class SteppedGame {
 public:
  // Throws as WindowLoop does.
  SteppedGame(const PlayOptions& options, io::TuningFiles files, const ModeFactory& first_mode)
      : app_(options, std::move(files), first_mode, GameWindow::Pace::stepped) {}

  platform::PixelSize size() const { return app_.picture_size(); }

  // Each moves the clock on and makes a frame: unseen, shown, or shown and returned.
  void skip(Duration elapsed) { next_picture(elapsed); }
  void show(Duration elapsed) { app_.show(next_picture(elapsed)); }
  gfx::Screenshot photograph(Duration elapsed) { return app_.photograph(next_picture(elapsed)); }

  // Whether the user has closed the window.
  bool closed() {
    closed_ = closed_ || platform::poll_for_quit();
    return closed_;
  }
  // Closes the recording. Throws if it could not be written.
  void finish() {
    if (const auto failure = app_.close_recording()) throw Error(*failure);
  }

 private:
  Picture next_picture(Duration elapsed) {
    os::jobs().run_slices(kJobTimeAFrame);
    app_.director.advance(elapsed);
    return app_.build_picture(elapsed);
  }

  GameWindow app_;
  bool closed_ = false;
};

}  // namespace plusone::client
