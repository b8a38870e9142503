// Two sessions side by side.
#pragma once

#include "analysis/report/comparison.hpp"

namespace plusone::ui {

void draw_compare_page(const analysis::Comparison& comparison);

}  // namespace plusone::ui
