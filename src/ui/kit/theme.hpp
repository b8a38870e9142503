#pragma once

#include <imgui.h>

#include "ui/kit/fonts.hpp"
#include "view/common/palette.hpp"

// The overlays are laid out in units: pixels of a 1280x720 window. The whole interface is scaled
// as it is drawn, so no panel multiplies by a scale.
namespace plusone::ui {

// The interface has one palette at a time, as it has one Gui. A new Gui starts with the normal one.
void set_palette(view::Palette palette);
view::Palette current_palette();

// A colour of the theme. It becomes ImGui's number, in the current palette, where it is used. So
// what is kept from frame to frame keeps a Colour, and follows a change of palette.
class Colour {
 public:
  constexpr explicit Colour(ImU32 plain) : normal_(plain), colour_blind_(plain) {}
  constexpr explicit Colour(view::RoleColor role)
      : normal_(pack(role.in(view::Palette::normal))),
        colour_blind_(pack(role.in(view::Palette::colour_blind))) {}

  // A constant expression only for a colour that is the same in both palettes.
  constexpr operator ImU32() const {
    if (normal_ == colour_blind_) return normal_;
    return current_palette() == view::Palette::normal ? normal_ : colour_blind_;
  }

 private:
  // Roles are opaque, and their channels are whole steps of 1/255, which the nudge keeps whole.
  static constexpr ImU32 pack(Color color) {
    const auto byte = [](float channel) { return static_cast<ImU32>(channel * 255.01F); };
    return IM_COL32(byte(color.r), byte(color.g), byte(color.b), 255);
  }

  ImU32 normal_;
  ImU32 colour_blind_;
};

namespace colour {
inline constexpr Colour kText{IM_COL32(236, 232, 224, 255)};
inline constexpr Colour kMuted{IM_COL32(156, 160, 176, 255)};
inline constexpr Colour kGold{IM_COL32(244, 194, 88, 255)};
inline constexpr Colour kDeepGold{IM_COL32(150, 110, 40, 255)};
inline constexpr Colour kInk{IM_COL32(10, 11, 17, 255)};      // wells, and text on gold
inline constexpr Colour kPanel{IM_COL32(19, 21, 30, 244)};    // behind everything
inline constexpr Colour kControl{IM_COL32(36, 40, 55, 255)};  // fields, buttons and tracks
inline constexpr Colour kLine{IM_COL32(58, 62, 80, 255)};
inline constexpr Colour kGood{view::ui_role::kGood};
inline constexpr Colour kBad{view::ui_role::kBad};
inline constexpr Colour kEarly{view::ui_role::kEarly};
inline constexpr Colour kLate{view::ui_role::kLate};
inline constexpr Colour kHealth{view::ui_role::kHealth};
inline constexpr Colour kStamina{view::ui_role::kStamina};
inline constexpr Colour kKnockdown{view::ui_role::kKnockdown};

constexpr Colour of(Cue cue) {
  constexpr EnumArray<Cue, Colour> kColours{{kGood, kGold, kBad}};
  return kColours[cue];
}
}  // namespace colour

// The colour with its opacity multiplied by `share`.
ImU32 faded(ImU32 colour, float share);
ImU32 blend(ImU32 from, ImU32 to, float share);

void apply_theme();

}  // namespace plusone::ui
