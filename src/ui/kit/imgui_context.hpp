#pragma once

#include <SDL_events.h>

#include <deque>

#include "io/settings/settings.hpp"
#include "platform/keyboard.hpp"
#include "platform/window.hpp"
#include "ui/kit/canvas.hpp"

namespace plusone::ui {

// Dear ImGui's context and its input. It stands in for ImGui's SDL backend, which asks the display
// server questions in every frame, knows no interface scale, and would be given every key.
class Gui {
 public:
  Gui();
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;
  ~Gui();

  // No screen is laid out in fewer units than these.
  static constexpr platform::PixelSize kFewestUnits{1024, 576};

  // Pixels a unit. On a HiDPI display the window has more pixels than points.
  static float scale_for(platform::PixelSize window, platform::PixelSize drawable,
                         double interface_scale);

  // Call before each frame. Returns whether the fonts changed, for a new scale or new letters, and
  // so must be uploaded.
  bool fit(platform::PixelSize window, platform::PixelSize drawable,
           const io::Settings& settings = {});
  float scale() const { return scale_; }

  // Only a text field takes the game's keys; navigation takes just the keys it works by.
  bool claims(platform::Key key) const;
  // Whether a text field, a drag or a popup would be ended by Escape.
  bool busy() const { return busy_; }

  // Keeps the event for the next frame. It does not touch ImGui, so a frame may be being drawn.
  void queue(const SDL_Event& event);
  // A gamepad's button works a panel as the arrows, Space and Escape do.
  void queue(const platform::KeyEvent& button);

  // With `navigation`, the arrows, Space and Enter work the focused window.
  void begin_frame(std::chrono::microseconds elapsed, bool navigation);
  // The result stays valid until the next frame begins.
  ImDrawData* end_frame();

 private:
  void feed_queued();
  void feed(const SDL_Event& event) const;

  float scale_ = 0;
  float units_a_point_ = 1;
  bool typing_ = false;
  bool navigating_ = false;
  bool busy_ = false;
  std::deque<SDL_Event> queued_;
};

}  // namespace plusone::ui
