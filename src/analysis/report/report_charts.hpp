// The histogram of errors, as the report and the comparison draw it.
#pragma once

#include "analysis/report/chart.hpp"
#include "analysis/stats/summary.hpp"

namespace plusone::analysis {

Ink ink_of(Mark mark);

struct HistogramScale {
  Axis up;
  // The height of one press on that axis.
  double per_press = 1;
  ChartSize size;
};

// `hit` is the word for a press that landed.
Html histogram_chart(const Histogram& histogram, const WindowRange& windows, std::string_view hit,
                     const HistogramScale& scale);
Html histogram_legend(const Summary& summary);

// For a terminal: one bin, with this many signs a press, and what the signs mean.
std::string histogram_bar(const Histogram& histogram, std::size_t bin, double signs_a_press);
std::string histogram_signs(std::string_view hit);

}  // namespace plusone::analysis
