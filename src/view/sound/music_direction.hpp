// What the music should do, from the fight's state alone, so that it is right after a seek.
#pragma once

#include <string_view>

#include "sim/combat/state/fight.hpp"
#include "view/sound/arrangement.hpp"

namespace plusone::view {

// How a fight is being shown.
struct MusicSetting {
  std::string_view backdrop;
  // Otherwise the fight is only the picture behind a screen.
  bool is_played = true;
  bool in_camp = false;
  // Zero while it is paused.
  double speed = 1;
  // How much later than its picture the window's sound is played.
  Duration cue_delay{};
  float volume = 1;
};

struct MusicDirection {
  Mood mood;
  float volume = 0;
  float tempo = 1;
  // A window of the player's is open, in sight, or one move away, so nothing may be struck.
  bool engaged = false;
  // No note of any kind may begin for this long, in real time.
  Duration hold{};
};

MusicDirection music_for(const Fight& fight, const MusicSetting& setting);

}  // namespace plusone::view
