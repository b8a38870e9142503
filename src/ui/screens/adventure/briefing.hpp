// What the screens before an adventure say about it. Each draws into the inside of a panel.
#pragma once

#include "analysis/lab/forecast.hpp"
#include "meta/adventure/progress.hpp"
#include "ui/kit/canvas.hpp"

namespace plusone::ui {

inline constexpr float kRouteFactsHeight = 158;
inline constexpr float kForecastHeight = 184;

// The three lengths with the chosen one lit, and the odds of each armor rating.
void draw_route_facts(const Canvas& canvas, const Box& box, const Tuning& tuning,
                      const Journey& journey);

// What a win would bring to the camp, on a pill that stands on `foot`.
void draw_route_prizes(const Canvas& canvas, Point foot, const Tuning& tuning,
                       const Progress& progress, RouteId route);

// The route's families and its boss, and how the loadout fares against each.
void draw_foes(const Canvas& canvas, const Box& box, const Tuning& tuning, RouteId route,
               const Loadout& loadout);

// Its result, or how far it has come.
void draw_forecast(const Canvas& canvas, const Box& box,
                   const std::optional<analysis::Forecast>& forecast, std::size_t runs_played,
                   int gold);

}  // namespace plusone::ui
