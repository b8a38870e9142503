#include "ui/panels/tuning/window_chart.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "sim/timing/reachable.hpp"
#include "ui/kit/plot.hpp"
#include "ui/kit/widgets.hpp"

namespace plusone::ui {
namespace {

constexpr int kChartedFocus = 30;
constexpr float kLegendWidth = 122;
constexpr float kLegendLine = 15;

ImU32 curve_colour(std::size_t index) {
  const std::array<ImU32, 8> kColours{colour::kGold,
                                      colour::kEarly,
                                      colour::kGood,
                                      colour::kKnockdown,
                                      colour::kLate,
                                      colour::kText,
                                      IM_COL32(240, 140, 190, 255),
                                      IM_COL32(110, 216, 220, 255)};
  return kColours.at(index % kColours.size());
}

std::vector<Duration> widths_of(const Tuning& tuning, const WeaponSpec& weapon) {
  std::vector<Duration> widths;
  for (int focus = 0; focus <= kChartedFocus; ++focus) {
    const Duration stun = stun_time(tuning, finisher_stun(weapon), focus, false);
    const auto window = n_plus_one_window(tuning, weapon, stun);
    const bool opens = window && can_finish_chain(tuning, weapon, {1.0 * focus});
    widths.push_back(opens ? window->width() : Duration::zero());
  }
  return widths;
}

void draw_cue_bands(const Plot& plot, const CueRules& cue, double top) {
  const Canvas canvas = Canvas::in_window();
  const double red = to_milliseconds(cue.red);
  const double green = to_milliseconds(cue.green);
  canvas.fill(plot.area({0, kChartedFocus}, {0, red}), faded(colour::kBad, 0.15F));
  canvas.fill(plot.area({0, kChartedFocus}, {red, green}), faded(colour::kGold, 0.11F));
  canvas.fill(plot.area({0, kChartedFocus}, {green, top}), faded(colour::kGood, 0.11F));
}

}  // namespace

std::vector<WindowCurve> window_curves(const Tuning& tuning) {
  std::vector<WindowCurve> curves;
  for (const bool playable : {true, false}) {
    for (const WeaponSpec& weapon : tuning.weapons.entries) {
      // One whose making was undone has no title.
      if (weapon.playable != playable || (!playable && weapon.title.empty())) continue;
      const std::vector<Duration> widths = widths_of(tuning, weapon);
      auto curve = std::ranges::find(curves, widths, &WindowCurve::widths);
      if (curve == curves.end()) curve = curves.insert(curve, {.widths = widths});
      curve->weapons.push_back(weapon.title);
    }
  }
  std::ranges::sort(curves, std::greater{}, &WindowCurve::widths);
  return curves;
}

void WindowChart::draw(const SharedTuning& tuning, float height) {
  if (tuning != tuning_) {
    tuning_ = tuning;
    curves_ = window_curves(*tuning);
  }
  const Box box = reserve({0, height});
  const bool pointed = ImGui::IsItemHovered();
  double top = 10;
  for (const WindowCurve& curve : curves_) {
    top = std::max(top, 1.08 * to_milliseconds(std::ranges::max(curve.widths)));
  }
  const Plot plot({box.min, box.max - Point(kLegendWidth, 0)}, {0, kChartedFocus}, {0, top});
  draw_cue_bands(plot, tuning->cue, top);
  plot.tick_up(6);
  plot.tick_across(3);

  const Canvas canvas = Canvas::in_window();
  for (std::size_t index = 0; index < curves_.size(); ++index) {
    double focus = 0;
    for (const Duration width : curves_[index].widths) {
      canvas.list().PathLineTo(to_imgui(plot.at(focus++, to_milliseconds(width))));
    }
    canvas.list().PathStroke(curve_colour(index), 0, 1.5F);
  }
  const bool in_well = pointed && ImGui::GetMousePos().x <= plot.well().max.x;
  const double focus = in_well ? std::round(plot.pointed_at()) : 0;
  if (in_well) canvas.line(plot.at(focus, 0), plot.at(focus, top), colour::kText);
  draw_legend({{box.max.x - kLegendWidth + 4, box.min.y}, box.max},
              static_cast<std::size_t>(focus));
  if (pointed) tooltip(all_widths(static_cast<std::size_t>(focus)));
}

void WindowChart::draw_legend(const Box& box, std::size_t focus) const {
  const Canvas canvas = Canvas::in_window();
  const auto room = static_cast<std::size_t>(box.height() / kLegendLine);
  const std::size_t shown = curves_.size() <= room ? curves_.size() : room - 1;
  Point corner = box.min;
  for (std::size_t index = 0; index < shown; ++index, corner.y += kLegendLine) {
    const WindowCurve& curve = curves_[index];
    const Box figure = canvas.text({box.max.x, corner.y},
                                   fmt::format("{:.0f}", to_milliseconds(curve.widths[focus])),
                                   {Font::small, colour::kMuted, anchor::kTopRight});
    const Clip clip(canvas, {corner, {figure.min.x - 2, box.max.y}});
    const Box name = canvas.text(corner, curve.weapons.front(), {Font::small, curve_colour(index)});
    // The tooltip names the others. A count such as "+7" would read as a weapon's level.
    if (curve.weapons.size() > 1) {
      canvas.text({name.max.x + 3, corner.y}, "etc.", {Font::small, faded(colour::kMuted, 0.7F)});
    }
  }
  if (shown < curves_.size()) {
    canvas.text(corner, fmt::format("and {} more", curves_.size() - shown),
                {Font::small, colour::kMuted});
  }
}

std::string WindowChart::all_widths(std::size_t focus) const {
  std::string words = fmt::format("At Focus {}", focus);
  for (const WindowCurve& curve : curves_) {
    words += fmt::format("\n{:.0f} ms: {}", to_milliseconds(curve.widths[focus]),
                         fmt::join(curve.weapons, ", "));
  }
  return words;
}

}  // namespace plusone::ui
