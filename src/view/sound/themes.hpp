// The tunes. All keep to the white keys, as the bells of the cues and verdicts do.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/enums.hpp"

namespace plusone::view {

// From `dojo` on, each has the name of its backdrop.
enum class Theme : std::uint8_t {
  title,
  camp,
  victory,
  defeat,
  dojo,
  arena,
  meadow_path,
  pine_vale,
  dark_forest,
  mountain_pass,
  crystal_caves,
  frozen_tundra,
  volcano_core
};
constexpr auto enum_names(Theme /*tag*/) {
  return name_list("title", "camp", "victory", "defeat", "dojo", "arena", "meadow_path",
                   "pine_vale", "dark_forest", "mountain_pass", "crystal_caves", "frozen_tundra",
                   "volcano_core");
}

// White keys above middle C.
using Pitch = int;
inline constexpr Pitch kOctave = 7;
float hertz_of(Pitch pitch);

struct ScoreBeat {
  // The root of the bar's triad.
  Pitch chord{};
  std::optional<Pitch> melody;
  // From zero.
  int in_bar{};
};

struct Score {
  float beats_a_minute{};
  std::vector<ScoreBeat> beats;
  // What is played in their place while a boss lives.
  std::vector<ScoreBeat> boss_beats;
  // It is played once, and the title's theme follows.
  bool ends{};
};

Score score_of(Theme theme);

}  // namespace plusone::view
