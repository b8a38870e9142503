#pragma once

#include <imgui.h>

#include <string_view>

#include "base/screen_geometry.hpp"
#include "ui/kit/theme.hpp"

namespace plusone::ui {

using Point = vec2;
using Box = Rect;

inline ImVec2 to_imgui(Point point) {
  return {point.x, point.y};
}
inline Point to_point(ImVec2 point) {
  return {point.x, point.y};
}

// Which point of a text lies at the position given, as shares of its width and height.
namespace anchor {
inline constexpr Point kTopLeft{0, 0};
inline constexpr Point kTop{0.5F, 0};
inline constexpr Point kTopRight{1, 0};
inline constexpr Point kLeft{0, 0.5F};
inline constexpr Point kCentre{0.5F, 0.5F};
inline constexpr Point kRight{1, 0.5F};
}  // namespace anchor

struct TextStyle {
  Font font = Font::body;
  ImU32 colour = colour::kText;
  Point anchor = anchor::kTopLeft;
  bool shadow = false;  // for text that lies straight on the scene
  float wrap_width = 0;
};

Point text_size(std::string_view text, Font font, float wrap_width = 0);

// Free drawing, for the HUD, charts and custom widgets.
class Canvas {
 public:
  explicit Canvas(ImDrawList& list) : list_(&list) {}
  // Inside the current panel.
  static Canvas in_window() { return Canvas(*ImGui::GetWindowDrawList()); }
  // Over the scene and under every panel.
  static Canvas over_scene() { return Canvas(*ImGui::GetBackgroundDrawList()); }

  ImDrawList& list() const { return *list_; }

  void fill(const Box& box, ImU32 colour, float rounding = 0) const;
  void outline(const Box& box, ImU32 colour, float rounding = 0, float thickness = 1) const;
  void line(Point from, Point to, ImU32 colour, float thickness = 1) const;
  void disc(Point centre, float radius, ImU32 colour) const;
  // Part of a ring, clockwise from the top, in turns.
  void arc(Point centre, float radius, float from, float to, ImU32 colour, float thickness) const;
  // Returns the box that the text covers.
  Box text(Point at, std::string_view text, const TextStyle& style = {}) const;
  // The same, cut off at the edges of `room`.
  Box text_within(const Box& room, Point at, std::string_view text,
                  const TextStyle& style = {}) const;

  // A dark, rounded ground that keeps what is on it readable over the scene.
  void plate(const Box& box, float opacity = 1) const;
  // A bar filled to `share`, from the left.
  void meter(const Box& box, float share, ImU32 colour) const;
  // A switch that fills the box.
  void switch_knob(const Box& track, bool on) const;

  static Point key_cap_size(std::string_view label);
  void key_cap(Point centre, std::string_view label, bool lit = false) const;

 private:
  ImDrawList* list_;
};

// While it lives, the canvas shows only what lies in the box.
class Clip {
 public:
  Clip(const Canvas& canvas, const Box& box) : list_(&canvas.list()) {
    list_->PushClipRect(to_imgui(box.min), to_imgui(box.max), true);
  }
  Clip(const Clip&) = delete;
  Clip& operator=(const Clip&) = delete;
  ~Clip() { list_->PopClipRect(); }

 private:
  ImDrawList* list_;
};

}  // namespace plusone::ui
