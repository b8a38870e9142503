#pragma once

#include <string>

#include "ui/kit/widgets.hpp"

namespace plusone::ui {

// What came of the last thing that the user did in a panel.
struct StatusLine {
  std::string words;
  bool is_error = false;
};

inline void draw_status_line(const StatusLine& line) {
  if (line.words.empty()) return;
  text(line.words, line.is_error ? colour::kBad : colour::kMuted, Font::small);
}

}  // namespace plusone::ui
