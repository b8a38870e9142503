#pragma once

#include "ui/panels/stats/analyst.hpp"
#include "ui/panels/tuning/tunable_row.hpp"

namespace plusone::ui {

// Tries values on the presses so far. They lie on top of the game's, and reach it only when asked.
class WhatIfPage {
 public:
  StatsQuery query(SessionStatsList sessions, const TuningEditor& editor) const;

  // `problem` is why the tried values have no report, if `report` is an older one.
  void draw(const analysis::Report& report, const std::string& problem, TuningEditor& editor);

 private:
  void draw_finding(const analysis::Report& report, const std::string& problem);
  void draw_slider(const TuningEditor& editor, const std::string& key, std::string_view label);
  void draw_reverse(const analysis::Report& report);
  void try_value(Assignment assignment);

  Assignments tried_;
  analysis::Assumption assumption_ = analysis::Assumption::same_times;
  double target_ = analysis::kUsualTarget;
  TunableRows rows_;
  std::string complaint_;
};

}  // namespace plusone::ui
