// The colours that carry meaning. None stands alone: each comes with a shape or a word.
#pragma once

#include "base/color.hpp"
#include "sim/combat/state/events.hpp"
#include "sim/rules/content.hpp"

namespace plusone::view {

constexpr Color kFriend = rgb(0x2F8FE8);
constexpr Color kFoe = rgb(0xD63A3A);
constexpr Color kPerfect = rgb(0x8FF3FF);
constexpr Color kNPlusTwo = rgb(0xD79BFF);
constexpr Color kFoeExtension = rgb(0xFF4F7B);
constexpr Color kTooEarly = rgb(0x7FBCFF);
constexpr Color kTooLate = rgb(0xFF9656);
constexpr Color kHarm = rgb(0xFF6A60);
constexpr Color kVigor = rgb(0x62D6A0);
constexpr Color kQuiet = rgb(0xC4C6D4);

constexpr Color color_of(Side side) {
  return side == Side::player ? kFriend : kFoe;
}

constexpr Color color_of(Cue cue) {
  constexpr EnumArray<Cue, Color> kColors{{rgb(0x4ADE80), rgb(0xFFD83D), rgb(0xFF5252)}};
  return kColors[cue];
}

constexpr Color color_of(Move move) {
  constexpr EnumArray<Move, Color> kColors{{rgb(0xFFE9DC), rgb(0xFF8A3D), rgb(0x4FE0D0),
                                            rgb(0xFFE066), rgb(0x7DB8FF), rgb(0xC08CFF), kVigor}};
  return kColors[move];
}

// How a quirk is drawn. An aura stands in for a look that is not known.
enum class QuirkLook : std::uint8_t { none, aura, split, shell, howl, flight, web, frost, core };

constexpr Color color_of(QuirkLook look) {
  constexpr std::array kColors{kWhite,        kNPlusTwo,     rgb(0xD08CFF),
                               rgb(0xFFD878), rgb(0xD8E4FF), rgb(0xB8FFF0),
                               rgb(0xF4F8FF), rgb(0x7FDCFF), rgb(0xFF7A28)};
  return kColors.at(static_cast<std::size_t>(look));
}

// By what the effect does, so that a designer's own effect has a fitting colour too.
inline Color color_of(const EffectSpec& effect) {
  if (effect.kill_heal > 0) return kFoeExtension;
  if (effect.wave_heal > 0) return kVigor;
  if (effect.haste > 0) return color_of(Move::lunge);
  if (effect.reflect_chance > 0) return kNPlusTwo;
  if (effect.shielded_hits > 0) return kPerfect;
  if (effect.evade_chance > 0) return kWhite;
  return effect.gold > 1 ? kGold : color_of(Move::defense);
}

// Of a blow's trail, sparks and number.
constexpr Color color_of(Technique technique, Side side) {
  if (technique == Technique::ordinary) return kWhite;
  if (technique == Technique::riposte) return color_of(Move::counter);
  if (side == Side::enemy) return kFoeExtension;
  if (technique == Technique::n_plus_two) return kNPlusTwo;
  return technique == Technique::perfect ? kPerfect : kGold;
}

}  // namespace plusone::view
