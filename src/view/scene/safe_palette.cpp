#include "view/scene/safe_palette.hpp"

#include <array>
#include <utility>

#include "view/common/palette.hpp"
#include "view/scene/frame.hpp"

namespace plusone::view {
namespace {

constexpr Color kSafeMint = rgb(0x57FFA7);
constexpr Color kSafeRose = rgb(0xEB4468);
constexpr Color kSafeSlate = rgb(0x6D80B4);
constexpr Color kSafePowder = rgb(0x9CC2FF);
constexpr Color kSafeAmber = rgb(0xC06D0F);
constexpr Color kSafeViolet = rgb(0xAE63FF);
constexpr Color kSafeSky = rgb(0x91CDDF);

constexpr auto kSafeColors = std::to_array<std::pair<Color, Color>>({
    {color_of(Cue::green), kSafeMint},
    {kVigor, kSafeMint},
    {color_of(Cue::red), kSafeRose},
    {kHarm, kSafeRose},
    {kFoeExtension, kSafeRose},
    {kTooEarly, kSafePowder},
    {color_of(Move::defense), kSafeSlate},
    {kTooLate, kSafeAmber},
    {color_of(Move::smash), kSafeAmber},
    {kNPlusTwo, kSafeViolet},
    {color_of(Move::counter), kSafeViolet},
    {color_of(Move::windmill), kSafeSky},
});

}  // namespace

Color safe_color(Color color) {
  for (const auto& [usual, safe] : kSafeColors) {
    if (color == usual) return safe;
  }
  return color;
}

void use_safe_palette(SceneFrame& frame) {
  frame.safe_palette = true;
  for (FigureView& figure : frame.figures) figure.trail_color = safe_color(figure.trail_color);
  for (Burst& burst : frame.bursts) burst.color = safe_color(burst.color);
  for (PlateView& plate : frame.plates) plate.skill_color = safe_color(plate.skill_color);
  for (TextView& text : frame.texts) text.color = safe_color(text.color);
}

Color shown_in(const SceneFrame& frame, Color color) {
  return frame.safe_palette ? safe_color(color) : color;
}

}  // namespace plusone::view
