// The colours of adventures.
#pragma once

#include "meta/adventure/spoils.hpp"
#include "ui/kit/theme.hpp"
#include "ui/kit/widgets.hpp"

namespace plusone::ui {

ImU32 rating_colour(Rating rating);
ImU32 route_colour(RouteId route);
// For a damage multiplier.
ImU32 matchup_colour(double factor);

}  // namespace plusone::ui
