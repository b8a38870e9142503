#pragma once

#include "ui/panels/stats/what_if_page.hpp"

namespace plusone::ui {

// Timing statistics of the session and of past recordings.
class StatsPanel {
 public:
  // Into the current window.
  StatsIntents draw(const StatsView& view);

 private:
  int last_frame_drawn_ = 0;
  WhatIfPage what_if_page_;
};

}  // namespace plusone::ui
