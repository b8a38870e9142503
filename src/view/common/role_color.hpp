#pragma once

#include <cstdint>

#include "base/color.hpp"

namespace plusone::view {

enum class Palette : std::uint8_t { normal, colour_blind };

// A colour that is chosen for what it means, and becomes a plain one where it is drawn.
// palette.hpp lists the roles.
class RoleColor {
 public:
  constexpr RoleColor(Color normal, Color colour_blind)
      : normal_(normal), colour_blind_(colour_blind) {}
  // A plain colour is the same in both palettes, whatever role it looks like.
  constexpr RoleColor(Color plain = {}) : RoleColor(plain, plain) {}

  constexpr Color in(Palette palette) const {
    return palette == Palette::normal ? normal_ : colour_blind_;
  }
  bool operator==(const RoleColor&) const = default;

 private:
  Color normal_;
  Color colour_blind_;
};

}  // namespace plusone::view
