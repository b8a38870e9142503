// The colours that carry meaning. None stands alone: each comes with a shape or a word.
//
// A role has its normal colour first, and then the one for colour-blind players. Those stay apart
// under simulated protanopia, deuteranopia and tritanopia, mostly by their lightness.
#pragma once

#include "sim/combat/state/events.hpp"
#include "sim/rules/content.hpp"
#include "view/common/reflexes.hpp"
#include "view/common/role_color.hpp"

namespace plusone::view {

// Roles in the HUD, the panels and the screens, whose ground is dark and flat.
namespace ui_role {
constexpr RoleColor kGood{rgb(0x68D48C), rgb(0x9DFFC1)};
constexpr RoleColor kBad{rgb(0xF0625C), rgb(0xC3675F)};
constexpr RoleColor kEarly{rgb(0x6CB0FA), rgb(0x5583C1)};
constexpr RoleColor kLate{rgb(0xFA8E52), rgb(0xE15207)};
constexpr RoleColor kHealth{rgb(0xDE4C4E)};
constexpr RoleColor kStamina{rgb(0x56C496), rgb(0x9DFFC1)};
constexpr RoleColor kKnockdown{rgb(0xA888F4), rgb(0xB848FF)};
}  // namespace ui_role

// Roles in the scene, which must stand out from lit scenery.
constexpr RoleColor kWideWindow{rgb(0x4ADE80), rgb(0x57FFA7)};
constexpr RoleColor kMediumWindow{rgb(0xFFD83D)};
constexpr RoleColor kTightWindow{rgb(0xFF5252), rgb(0xEB4468)};
constexpr RoleColor kNPlusTwo{rgb(0xD79BFF), rgb(0xAE63FF)};
constexpr RoleColor kFoeExtension{rgb(0xFF4F7B), rgb(0xEB4468)};
constexpr RoleColor kTooEarly{rgb(0x7FBCFF), rgb(0x9CC2FF)};
constexpr RoleColor kTooLate{rgb(0xFF9656), rgb(0xC06D0F)};
constexpr RoleColor kHarm{rgb(0xFF6A60), rgb(0xEB4468)};
constexpr RoleColor kVigor{rgb(0x62D6A0), rgb(0x57FFA7)};

// The same in both palettes.
constexpr Color kFriend = rgb(0x2F8FE8);
constexpr Color kFoe = rgb(0xD63A3A);
constexpr Color kPerfect = rgb(0x8FF3FF);
constexpr Color kQuiet = rgb(0xC4C6D4);

constexpr Color color_of(Side side) {
  return side == Side::player ? kFriend : kFoe;
}

constexpr RoleColor color_of(Cue cue) {
  constexpr EnumArray<Cue, RoleColor> kColors{{kWideWindow, kMediumWindow, kTightWindow}};
  return kColors[cue];
}

constexpr RoleColor color_of(MoveStyle style) {
  constexpr EnumArray<MoveStyle, RoleColor> kColors{{
      RoleColor{rgb(0xFFE9DC)},                 // attack
      RoleColor{rgb(0xFF8A3D), rgb(0xC06D0F)},  // strike
      RoleColor{rgb(0x4FE0D0), rgb(0x91CDDF)},  // spin
      RoleColor{rgb(0xFFE066)},                 // dash
      RoleColor{rgb(0x7DB8FF), rgb(0x6D80B4)},  // block
      RoleColor{rgb(0xC08CFF), rgb(0xAE63FF)},  // riposte
      kVigor,                                   // heal
      RoleColor{rgb(0xFFB3D9), rgb(0xAAAAEE)},  // shot
      RoleColor{rgb(0xBCEB3C), rgb(0xAAEE00)},  // cone
      RoleColor{rgb(0x9BF0FF), rgb(0x00CCAA)},  // line
      RoleColor{rgb(0xFF5FD2), rgb(0xEEAA66)},  // mark
      RoleColor{rgb(0xD4E4FA), kWhite},         // step
  }};
  return kColors[style];
}

// Of the reflex itself, and of every warning of a blow that it answers.
constexpr RoleColor color_of(Reflex reflex) {
  constexpr EnumArray<Reflex, RoleColor> kColors{{
      RoleColor{rgb(0x4FC8FF), rgb(0x8CD8FF)},
      RoleColor{rgb(0xFF5A2E), rgb(0xE15207)},
      RoleColor{rgb(0xD98CFF), rgb(0xAE63FF)},
  }};
  return kColors[reflex];
}

// How a quirk is drawn. An aura stands in for a look that is not known.
enum class QuirkLook : std::uint8_t { none, aura, split, shell, howl, flight, web, frost, core };

constexpr RoleColor color_of(QuirkLook look) {
  constexpr auto kColors =
      std::to_array<RoleColor>({kWhite, kNPlusTwo, rgb(0xD08CFF), rgb(0xFFD878), rgb(0xD8E4FF),
                                rgb(0xB8FFF0), rgb(0xF4F8FF), rgb(0x7FDCFF), rgb(0xFF7A28)});
  return kColors.at(static_cast<std::size_t>(look));
}

// By what the effect does, so that a designer's own effect has a fitting colour too.
inline RoleColor color_of(const EffectSpec& effect) {
  if (effect.kill_heal > 0) return kFoeExtension;
  if (effect.wave_heal > 0) return kVigor;
  if (effect.haste > 0) return color_of(MoveStyle::dash);
  if (effect.reflect_chance > 0) return kNPlusTwo;
  if (effect.shielded_hits > 0) return kPerfect;
  if (effect.evade_chance > 0) return kWhite;
  return effect.gold > 1 ? kGold : color_of(MoveStyle::block);
}

// Of a blow's trail, sparks and number.
constexpr RoleColor color_of(Technique technique, Side side) {
  if (technique == Technique::ordinary) return kWhite;
  if (technique == Technique::riposte) return color_of(MoveStyle::riposte);
  if (side == Side::enemy) return kFoeExtension;
  if (technique == Technique::n_plus_two) return kNPlusTwo;
  return technique == Technique::perfect ? kPerfect : kGold;
}

}  // namespace plusone::view
