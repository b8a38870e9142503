#include "ui/hud/banner.hpp"

#include <algorithm>

#include "ui/kit/menu/screen.hpp"

namespace plusone::ui {
namespace {

constexpr float kBannerWidth = 520;
constexpr float kBannerRise = 26;

}  // namespace

void draw_banner(const Box& stage, std::string_view word, const std::string& line, float opacity) {
  const Canvas canvas = Canvas::over_scene();
  // Between the plates, and above the fighters.
  const Point size(std::min(stage.width(), kBannerWidth), line.empty() ? 68 : 96);
  const Box band = Box::at(stage.point({0.5F, 0}) - Point(size.x / 2, kBannerRise), size);
  const ImU32 dark = faded(colour::kInk, 0.88F * opacity);
  const ImU32 clear = faded(colour::kInk, 0);
  const auto shade = [&](float from, float to, ImU32 left, ImU32 right) {
    const Box part = band.span(from, to);
    canvas.list().AddRectFilledMultiColor(to_imgui(part.min), to_imgui(part.max), left, right,
                                          right, left);
  };
  shade(0, 0.3F, clear, dark);
  shade(0.3F, 0.7F, dark, dark);
  shade(0.7F, 1, dark, clear);
  const Box title = canvas.text(
      band.point({0.5F, 0}) + Point(0, 7), word,
      {.font = Font::display, .colour = faded(colour::kGold, opacity), .anchor = anchor::kTop});
  canvas.text(title.point({0.5F, 1}) + Point(0, 5), fitted(line, Font::body, band.width() - 24),
              {.colour = faded(colour::kText, opacity), .anchor = anchor::kTop, .shadow = true});
}

}  // namespace plusone::ui
