#pragma once

#include <cstdint>
#include <vector>

#include "base/enums.hpp"

namespace plusone::view {

enum class Sfx : std::uint8_t {
  hit,
  skill,
  extension,
  perfect,
  n_plus_two,
  window,
  miss,
  block,
  swing,
  knockdown,
  charged,
  shot,
  wave,
  boss,
  warning,
  quirk,
  swap,
  timed,
  guard,
  evade,
  freed,
  step,
  cone,
  line,
  mark,
  guard_cue,
  dodge_cue,
  brace,
  wind_up,
  exposed,
  read,
  lost_read,
  phase
};
constexpr auto enum_names(Sfx /*tag*/) {
  return name_list("hit", "skill", "extension", "perfect", "n_plus_two", "window", "miss", "block",
                   "swing", "knockdown", "charged", "shot", "wave", "boss", "warning", "quirk",
                   "swap", "timed", "guard", "evade", "freed", "step", "cone", "line", "mark",
                   "guard_cue", "dodge_cue", "brace", "wind_up", "exposed", "read", "lost_read",
                   "phase");
}

// The sounds that the player times a press by. Each must reach above the music's band.
constexpr bool is_cue(Sfx sound) {
  return sound == Sfx::window || sound == Sfx::guard_cue || sound == Sfx::dodge_cue;
}

// Mono samples at platform::kSampleRate, the same every time.
std::vector<float> synthesise(Sfx sound);

}  // namespace plusone::view
