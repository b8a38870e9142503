#pragma once

#include <memory>

#include "sim/combat/state/fight.hpp"
#include "sim/match/setup.hpp"

namespace plusone::view {
struct CampView;
}  // namespace plusone::view

namespace plusone::client {

// What the scene draws behind a mode's overlays.
struct Showing {
  const Fight& fight;
  Venue venue = Venue::dojo;
  double speed = 1;
  bool paused = false;
  // In an adventure its route is the backdrop.
  std::optional<Journey> journey;
  std::shared_ptr<const view::CampView> camp;
};

}  // namespace plusone::client
