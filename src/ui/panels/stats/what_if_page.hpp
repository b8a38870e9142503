#pragma once

#include "ui/panels/stats/stats_view.hpp"
#include "ui/panels/tuning/tunable_row.hpp"

namespace plusone::ui {

// Tries other values on the presses so far.
class WhatIfPage {
 public:
  void draw(const analysis::Report& report, const StatsView& view, StatsIntents& intents);

 private:
  void draw_finding(const analysis::Report& report, const std::string& problem,
                    StatsOptions& options);
  void draw_slider(const TuningValues& values, const std::string& key, std::string_view label,
                   StatsOptions& options);
  void draw_window_sliders(const analysis::Report& report, const TuningValues& values,
                           StatsOptions& options);
  void draw_reverse(const analysis::Report& report, StatsOptions& options);
  void try_value(Assignment assignment, StatsOptions& options);

  TunableRows rows_;
  std::string complaint_;
};

}  // namespace plusone::ui
