#pragma once

#include "client/mode.hpp"

namespace plusone::view {
class SoundBoard;
}  // namespace plusone::view

namespace plusone::client {

// Measures the display's lag and the sound's, or has them set by hand.
std::unique_ptr<Mode> enter_calibration(Game& game);

// With the beat played on `sounds`, which may be null.
ModeFactory calibration_on(view::SoundBoard* sounds);

}  // namespace plusone::client
