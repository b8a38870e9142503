// A report's figures and charts, drawn into the current panel.
#pragma once

#include "analysis/report/report.hpp"

namespace plusone::ui {

void draw_report_summary(const analysis::Report& report);
void draw_report_trend(const analysis::Report& report);
void draw_error_histogram(const analysis::Report& report, float height);

}  // namespace plusone::ui
