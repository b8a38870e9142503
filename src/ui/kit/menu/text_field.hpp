#pragma once

#include <optional>
#include <string>

#include "ui/kit/canvas.hpp"

namespace plusone::ui {

// A small window in which a line is typed, over a screen. It has the keyboard while it is open.
class TextField {
 public:
  void open(std::string text) {
    typed_ = std::move(text);
    wants_keyboard_ = true;
  }
  bool is_open() const { return typed_.has_value(); }
  void close() { typed_.reset(); }

  // Returns the line once Enter is pressed.
  std::optional<std::string> draw(const Box& box, const char* caption);

 private:
  std::optional<std::string> typed_;
  bool wants_keyboard_ = false;
};

}  // namespace plusone::ui
