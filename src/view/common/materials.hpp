// The colours that all the art shares.
#pragma once

#include "base/color.hpp"

namespace plusone::view {

constexpr Color kSteel = rgb(0xB4C0D0);
constexpr Color kIron = rgb(0x6E7484);
constexpr Color kBrass = rgb(0xDDA843);
constexpr Color kLeather = rgb(0x96603A);
constexpr Color kDarkLeather = rgb(0x573826);
constexpr Color kTimber = rgb(0xA87545);
constexpr Color kBone = rgb(0xF2E8CF);
constexpr Color kRock = rgb(0x8B8580);
constexpr Color kCrease = kInk.faded(0.35F);

}  // namespace plusone::view
