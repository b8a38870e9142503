#pragma once

#include <optional>

#include "sim/rules/terms.hpp"

namespace plusone::client {

// What a design tool asks the dojo to set up. What it leaves empty stays as it is.
struct PracticeRequest {
  std::optional<WeaponId> weapon;
  // The dojo then practises a window that this skill is pressed for, if there is one.
  std::optional<Move> skill;
  std::optional<WindowId> window;
};

}  // namespace plusone::client
