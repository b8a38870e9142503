#include "ui/screens/adventure/colours.hpp"

#include <array>

namespace plusone::ui {

ImU32 rating_colour(Rating rating) {
  const EnumArray<Rating, ImU32> kInks{{IM_COL32(176, 150, 120, 255), IM_COL32(128, 196, 132, 255),
                                        colour::kEarly, colour::kKnockdown, colour::kGold}};
  return kInks[rating];
}

ImU32 route_colour(RouteId route) {
  constexpr std::array kInks{IM_COL32(150, 214, 104, 255), IM_COL32(84, 196, 158, 255),
                             IM_COL32(140, 150, 236, 255), IM_COL32(226, 190, 140, 255),
                             IM_COL32(208, 134, 244, 255), IM_COL32(146, 216, 248, 255),
                             IM_COL32(252, 126, 70, 255)};
  return kInks[static_cast<std::size_t>(route) % kInks.size()];
}

ImU32 matchup_colour(double factor) {
  if (factor == 1) return colour::kMuted;
  return factor > 1 ? colour::kGood : colour::kBad;
}

}  // namespace plusone::ui
