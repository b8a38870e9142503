// The parts of the camp that move or come and go.
#pragma once

#include "base/drawing.hpp"

namespace plusone::view {

// The coat, the sleeve and the hat are white, to be tinted. A tool points along x from the hand.
enum class CampProp : std::uint8_t {
  nothing,
  boot,
  coat,
  sleeve,
  hand,
  head,
  hat,
  can,
  pouch,
  sickle,
  pick,
  sword,
  ladle,
  net,
  axe,
  bellows,
  dumbbell,
  skewer,
  seed,
  sprout,
  wheat,
  stump,
  log,
  ore,
  ingot,
  dummy,
  cauldron,
  block
};

// In the order of CampProp.
std::vector<Drawing> paint_camp_props();

}  // namespace plusone::view
