// Who plays what of a theme, as the fight stands.
#pragma once

#include "view/sound/orchestra.hpp"

namespace plusone::view {

enum class Intensity : std::uint8_t { calm, foes, boss, later_phase };
constexpr auto enum_names(Intensity /*tag*/) {
  return name_list("calm", "foes", "boss", "later_phase");
}

struct Mood {
  Theme theme{};
  Intensity intensity{};
  bool low_health{};

  bool operator==(const Mood&) const = default;
};

// The notes that sound through one beat, a part in each place.
using Harmony = std::array<std::optional<Note>, 8>;
// `pass` counts the times that the theme has been played, so that its lead can change.
Harmony harmony_of(const ScoreBeat& beat, const Mood& mood, int pass);

// The harp's and the drum's notes at one tick of a beat.
inline constexpr int kTicksABeat = 4;
std::array<std::optional<Note>, 2> strokes_of(const ScoreBeat& beat, int tick, Intensity intensity);

// As a share of the theme's own.
float tempo_of(Intensity intensity);

}  // namespace plusone::view
