#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/kit/bindings.hpp"
#include "ui/kit/canvas.hpp"

namespace plusone::ui {

// Enter or Space.
constexpr bool confirms(Control control) {
  return control == Control::confirm || control == Control::pause;
}

// An entry of a screen's bottom line. One with a single key can be clicked too.
struct KeyHint {
  std::vector<Control> keys;
  std::string words;
};

struct ScreenLook {
  std::string title;
  std::string subtitle;
  ImU32 accent = colour::kGold;
  // How much of the scene is hidden, from 0 to 1. The top and the bottom are always darkened.
  float veil = 0;
  // Lies over the panels and keeps the pointer from them. Otherwise it lies under them.
  bool modal = false;
};

// What the pointer is doing in a box.
struct Pointer {
  bool over = false;
  // Over it and not at rest. Only this may move a selection, or the keys would fight the mouse.
  bool moved = false;
  bool clicked = false;
  float wheel = 0;
};

// One frame of a full-window screen: a title, a body to fill and a line of key hints. It keeps no
// state. Keys arrive through Mode::press, for RowList and CardGrid to take.
class Screen {
 public:
  explicit Screen(const ScreenLook& look);
  Screen(const ScreenLook& look, const Box& area);

  const Canvas& canvas() const { return canvas_; }
  // Between the title and the hints: 1049x473 units in the smallest window.
  Box body() const;
  // The right end of the title's line, for a purse or a count.
  Point corner() const;
  Pointer pointer(const Box& box) const;
  // The same screen, for a part that must not heed the mouse.
  Screen without_pointer() const;

  // Returns the key of a hint that was clicked.
  std::optional<Control> hints(const Bindings& bindings, const std::vector<KeyHint>& hints) const;

  // A dark ground with a gold caption, which may be empty. Returns the room inside.
  Box panel(const Box& box, std::string_view caption = {}) const;

 private:
  void draw_ground(const ScreenLook& look) const;
  void draw_title(const ScreenLook& look) const;

  Box area_;
  Canvas canvas_ = Canvas::over_scene();
  bool has_pointer_ = false;
};

// `text`, cut short with an ellipsis if it is wider than `width`.
std::string fitted(std::string text, Font font, float width);

// The ground of something that can be selected.
void draw_selectable(const Canvas& canvas, const Box& box, bool selected, float rounding);

}  // namespace plusone::ui
