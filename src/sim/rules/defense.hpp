// How a free fighter avoids a blow by itself.
#pragma once

#include <optional>

#include "sim/rules/tuning.hpp"

namespace plusone {

struct Defender {
  ArmorClass armor_class{};
  int dodge{};
  // Zero without a shield.
  int block{};
  // Zero without a melee weapon.
  int parry{};
  int stamina_penalty{};
  Wound arms{};
};

struct Guard {
  // Dodge, block or parry.
  Outcome way{};
  // A d100 at or under it avoids the hit.
  int skill{};

  bool operator==(const Guard&) const = default;
};

enum class Delivery : std::uint8_t { melee, projectile };

ArmorClass armor_class_of(const Tuning& tuning, const Armor& armor);

// Zero or negative.
int stamina_penalty(const Tuning& tuning, int stamina, int max_stamina);

std::optional<Guard> choose_guard(const Tuning& tuning, const Defender& defender,
                                  Delivery delivery);

}  // namespace plusone
