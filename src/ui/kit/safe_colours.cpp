#include "ui/kit/safe_colours.hpp"

#include "ui/kit/theme.hpp"

namespace plusone::ui {

ImU32 safe_colour(ImU32 colour) {
  const ImU32 opacity = colour & IM_COL32_A_MASK;
  switch (colour | IM_COL32_A_MASK) {
    case colour::kGood:
    case colour::kStamina: return IM_COL32(157, 255, 193, 0) | opacity;
    case colour::kBad: return IM_COL32(195, 103, 95, 0) | opacity;
    case colour::kEarly: return IM_COL32(85, 131, 193, 0) | opacity;
    case colour::kLate: return IM_COL32(225, 82, 7, 0) | opacity;
    case colour::kKnockdown: return IM_COL32(184, 72, 255, 0) | opacity;
    default: return colour;
  }
}

void use_safe_colours(ImDrawData& frame) {
  for (int list = 0; list < frame.CmdListsCount; ++list) {
    for (ImDrawVert& vertex : frame.CmdLists[list]->VtxBuffer) vertex.col = safe_colour(vertex.col);
  }
}

}  // namespace plusone::ui
