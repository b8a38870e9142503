#pragma once

#include <SDL_events.h>

#include <deque>

#include "platform/keyboard.hpp"
#include "platform/window.hpp"
#include "ui/canvas.hpp"

namespace plusone::ui {

// Dear ImGui's context and its input. It stands in for ImGui's SDL backend, which asks the display
// server questions in every frame, knows no interface scale, and would be given every key.
class Gui {
 public:
  Gui();
  Gui(const Gui&) = delete;
  Gui& operator=(const Gui&) = delete;
  ~Gui();

  // Pixels a unit, for a window of this many pixels.
  static float scale_for(platform::PixelSize drawable);

  // Returns whether the fonts changed, and so must be uploaded before the next frame.
  bool fit(platform::PixelSize window, platform::PixelSize drawable);
  float scale() const { return scale_; }

  // Only a text field takes the game's keys; navigation takes just the keys it works by.
  bool claims(platform::Key key) const;
  // Whether a text field, a drag or a popup would be ended by Escape.
  bool busy() const { return busy_; }

  // Keeps the event for the next frame. It does not touch ImGui, so a frame may be being drawn.
  void queue(const SDL_Event& event);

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

// Draws the interface. Make, use and destroy it where the OpenGL context is current.
class GuiRenderer {
 public:
  GuiRenderer();
  GuiRenderer(const GuiRenderer&) = delete;
  GuiRenderer& operator=(const GuiRenderer&) = delete;
  ~GuiRenderer();

  static void upload_fonts(ImDrawData* frame);
  static void draw(ImDrawData* frame);
};

}  // namespace plusone::ui
