// A report's figures and charts, drawn into the current panel.
#pragma once

#include "analysis/report/report.hpp"
#include "ui/kit/canvas.hpp"

namespace plusone::ui {

void draw_report_summary(const analysis::Report& report);
void draw_report_trend(const analysis::Report& report);
void draw_error_histogram(const analysis::Report& report, float height);

// The axis that a histogram's bars go up.
struct HistogramAxis {
  double top{};
  double per_press = 1;
  std::string_view unit;
};
void draw_histogram(const Box& box, const analysis::Histogram& histogram,
                    const analysis::WindowRange& windows, const HistogramAxis& up);

}  // namespace plusone::ui
