// From the dice of a landed hit to lost HP, lost stamina and a wound.
#pragma once

#include "base/random.hpp"
#include "sim/rules/tuning.hpp"

namespace plusone {

struct Absorption {
  // What is left of the location's armor after piercing.
  int armor{};
  int absorbed{};
  int drain{};
  int damage{};
};

Location roll_location(const Tuning& tuning, Random& random);

// The product, rounded half up, as raw damage and shares of HP are.
int whole_points(int points, double multiplier);

Absorption absorb(const Tuning& tuning, int raw, int armor, int pierces);

// `roll` is a d100.
Wound wound_from(const Tuning& tuning, const Absorption& hit, int roll);

}  // namespace plusone
