// What a player sets once and keeps. docs/settings.md describes each value.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "sim/match/lag.hpp"

namespace plusone::io {

template <class T>
struct Limits {
  T low;
  T high;
};

// By a control's name, the names of its keys or buttons. A control that is left out has its
// defaults.
using Rebound = std::map<std::string, std::vector<std::string>>;

struct Settings {
  static constexpr Limits<int> kWidth{960, 8192};
  static constexpr Limits<int> kHeight{540, 8192};
  static constexpr Limits<double> kInterfaceScale{0.5, 1.25};
  static constexpr Limits<double> kVolume{0, 1};
  static constexpr Limits<double> kGameSpeed{0.25, 2};
  static constexpr Limits<double> kDeadZone{0.1, 0.9};

  Lag lag;

  // Of the window when it does not fill the screen.
  int width = 1280;
  int height = 720;
  bool full_screen = false;
  // On top of the scale that follows from the window's size.
  double interface_scale = 1;

  double volume = 0.8;
  // As a share of `volume`.
  double music_volume = 0.7;
  bool colour_blind = false;
  bool shake = true;
  bool flashes = true;
  bool frame_meter = false;
  double game_speed = 1;

  bool gamepad = true;
  // The share of the stick's travel that does nothing.
  double dead_zone = 0.35;
  Rebound keys;
  Rebound buttons;

  bool operator==(const Settings&) const = default;
};

using SettingsChange = std::function<void(Settings&)>;

}  // namespace plusone::io
