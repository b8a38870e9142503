#pragma once

#include "analysis/stats/summary.hpp"
#include "ui/kit/canvas.hpp"

namespace plusone::ui {

inline constexpr std::size_t kStripPresses = 50;

ImU32 mark_colour(analysis::Mark mark);

struct StripTick {
  // In widths of its own window: 0 is the opening and 1 the close.
  double place{};
  analysis::Mark mark{};
};

// The last presses that were made at the same speed as the very last.
struct StripContent {
  // Oldest first.
  std::vector<StripTick> ticks;
  std::string tally;
  std::string error;
};

StripContent strip_content(std::span<const analysis::AttemptRecord> records);

void draw_press_strip(const Canvas& canvas, const Box& box, const StripContent& content);

}  // namespace plusone::ui
