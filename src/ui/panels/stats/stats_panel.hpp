#pragma once

#include "ui/panels/stats/what_if_page.hpp"

namespace plusone::ui {

// Timing statistics of the session and of past recordings.
class StatsPanel {
 public:
  // Into the current window.
  StatsIntents draw(const StatsView& view);

 private:
  // Returns whether it showed something that can be exported.
  bool draw_page(const StatsView& view, StatsIntents& intents);

  int last_frame_drawn_ = 0;
  WhatIfPage what_if_page_;
};

}  // namespace plusone::ui
