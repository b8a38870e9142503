#pragma once

#include "client/live/live_fight.hpp"
#include "client/modes/mode.hpp"
#include "client/stores/settings_store.hpp"

namespace plusone::view {
class SoundBoard;
}  // namespace plusone::view

namespace plusone::client {

struct CalibrationServices : UiServices {
  const LiveFight& live;
  SettingsStore& settings;
};

// Measures the display's lag and the sound's, or has them set by hand. `sounds` may be null.
std::unique_ptr<Mode> enter_calibration(const CalibrationServices& services,
                                        view::SoundBoard* sounds);

}  // namespace plusone::client
