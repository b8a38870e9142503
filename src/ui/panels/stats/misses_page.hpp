// The worst misses, each with a way into its replay and its retry.
#pragma once

#include "ui/panels/stats/stats_view.hpp"

namespace plusone::ui {

std::optional<MissChoice> draw_misses_page(std::span<const analysis::Miss> misses,
                                           const StatsView& view);

}  // namespace plusone::ui
