#pragma once

#include <optional>

#include "base/time.hpp"

namespace plusone {

// How long after a picture is drawn, or a sound is due, the player's press on it arrives. It is
// real time, and negative for a player who is ahead of the beat.
struct Lag {
  static constexpr Duration kLeast = std::chrono::milliseconds(-150);
  static constexpr Duration kMost = std::chrono::milliseconds(350);

  Duration display{};
  // Until it is known, it is taken to be the display's.
  std::optional<Duration> audio;

  // How much later than its picture a sound must be played for the two to be met together.
  Duration sound_delay() const { return display - audio.value_or(display); }

  bool operator==(const Lag&) const = default;
};

}  // namespace plusone
