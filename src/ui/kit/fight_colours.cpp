#include "ui/kit/fight_colours.hpp"

namespace plusone::ui {

Colour verdict_colour(Verdict verdict) {
  switch (verdict) {
    case Verdict::extended:
    case Verdict::n_plus_two: return colour::kGold;
    case Verdict::n_plus_two_half: return colour::kDeepGold;
    case Verdict::early: return colour::kEarly;
    case Verdict::late: return colour::kLate;
    default: return colour::kMuted;
  }
}

ImU32 wound_colour(Wound wound) {
  const EnumArray<Wound, ImU32> kColours{
      {colour::kMuted, colour::kGold, colour::kLate, colour::kBad}};
  return kColours[wound];
}

}  // namespace plusone::ui
