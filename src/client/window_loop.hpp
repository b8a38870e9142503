#pragma once

#include "client/game_window.hpp"
#include "client/peripherals.hpp"
#include "client/stores/screenshot_saver.hpp"
#include "platform/event_queue.hpp"

namespace plusone::client {

// Lets a test or a benchmark watch the loop.
struct LoopProbe {
  // The key bears the time at which it is judged.
  std::function<void(const platform::KeyEvent&, platform::Instant arrived)> on_key;
  std::function<void(const ui::FrameCost&)> on_frame;
  // What is known of the display server's clock at the start.
  std::optional<platform::ServerClock> server_clock;
};

// The main thread: stamps events, advances the game, and builds a frame whenever
// one is due and the last has been shown.
class WindowLoop {
 public:
  // Throws platform::WindowError, or Error from the first mode.
  WindowLoop(const PlayOptions& options, io::TuningFiles files, const ModeFactory& first_mode,
             LoopProbe probe = {});

  // Handles the events that have come, and draws if a picture is due. It never waits for either.
  // False once the game is over.
  bool frame();
  // Sleeps until frame() has something to do, and stamps a key at the moment that it arrives. A
  // caller that cannot block, such as a browser, leaves this out.
  void wait();
  // Closes the recording and writes the screenshots. Throws if --record or --screenshot failed.
  void finish();

 private:
  void pause_unseen();
  void handle_events();
  void handle_key(const platform::KeyEvent& key);
  void carry_out(std::optional<ui::Control> control);
  void handle_buttons(const std::vector<platform::KeyEvent>& buttons);
  void handle_window_event(const SDL_WindowEvent& event);
  void advance_to(platform::Instant now);
  // None while the last one is being shown.
  std::optional<platform::Instant> next_frame_due();
  Picture build_picture();
  void show_frame();
  void note_last_frame(platform::Instant now);

  // The first fonts are made before the clock starts, as that takes a moment.
  platform::Instant start_clock();

  GameWindow app_;
  Peripherals peripherals_{app_.window, app_.game};
  LoopProbe probe_;

  platform::EventQueue events_{probe_.server_clock};
  platform::Keyboard keyboard_;
  platform::Instant started_;
  // How far the game has been advanced.
  platform::Instant reached_ = started_;
  platform::PlayClock clock_;
  platform::FramePacer pacer_;
  Duration played_{};

  // As they were at the last frame.
  Duration played_at_frame_{};
  platform::Instant frame_started_;
  platform::Clock::duration cpu_at_frame_{};
  platform::Clock::duration last_turn_{};

  // The page was hidden before this turn, or has lost its context.
  bool unseen_ = false;
  bool pictured_ = false;
  bool quit_ = false;
  bool slices_left_ = false;
  // Each press of the key gets a frame of its own.
  int screenshots_wanted_ = 0;
  ScreenshotSaver screenshots_{app_.game.options.user_dirs.data / "screenshots", app_.game.notices};
};

}  // namespace plusone::client
