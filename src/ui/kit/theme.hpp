#pragma once

#include <imgui.h>

#include "sim/rules/terms.hpp"
#include "ui/kit/fonts.hpp"

// The overlays are laid out in units: pixels of a 1280x720 window. The whole interface is scaled
// as it is drawn, so no panel multiplies by a scale.
namespace plusone::ui {

namespace colour {
inline constexpr ImU32 kText = IM_COL32(236, 232, 224, 255);
inline constexpr ImU32 kMuted = IM_COL32(156, 160, 176, 255);
inline constexpr ImU32 kGold = IM_COL32(244, 194, 88, 255);
inline constexpr ImU32 kDeepGold = IM_COL32(150, 110, 40, 255);
inline constexpr ImU32 kInk = IM_COL32(10, 11, 17, 255);      // wells, and text on gold
inline constexpr ImU32 kPanel = IM_COL32(19, 21, 30, 244);    // behind everything
inline constexpr ImU32 kControl = IM_COL32(36, 40, 55, 255);  // fields, buttons and tracks
inline constexpr ImU32 kLine = IM_COL32(58, 62, 80, 255);
inline constexpr ImU32 kGood = IM_COL32(104, 212, 140, 255);
inline constexpr ImU32 kBad = IM_COL32(240, 98, 92, 255);
inline constexpr ImU32 kEarly = IM_COL32(108, 176, 250, 255);
inline constexpr ImU32 kLate = IM_COL32(250, 142, 82, 255);
inline constexpr ImU32 kHealth = IM_COL32(222, 76, 78, 255);
inline constexpr ImU32 kStamina = IM_COL32(86, 196, 150, 255);
inline constexpr ImU32 kKnockdown = IM_COL32(168, 136, 244, 255);

constexpr ImU32 of(Cue cue) {
  constexpr EnumArray<Cue, ImU32> kColours{{kGood, kGold, kBad}};
  return kColours[cue];
}
}  // namespace colour

// The colour with its opacity multiplied by `share`.
ImU32 faded(ImU32 colour, float share);
ImU32 blend(ImU32 from, ImU32 to, float share);

void apply_theme();

}  // namespace plusone::ui
