#include "analysis/report/chart.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace plusone::analysis {
namespace {

constexpr double kLeftMargin = 58;
constexpr double kRightMargin = 22;
constexpr double kTopMargin = 26;
constexpr double kBottomMargin = 44;

double share_of(const Axis& axis, double value) {
  if (axis.high <= axis.low) return 0.5;
  return std::clamp((value - axis.low) / (axis.high - axis.low), 0.0, 1.0);
}

std::vector<double> ticks_of(const Axis& axis, int most) {
  return round_ticks(axis.low, axis.high, most, axis.whole ? 1 : 0);
}

std::string svg_text(Spot at, std::string_view anchor, std::string_view words) {
  return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}">{}</text>)", at.x, at.y,
                     anchor, Html::text(words).markup());
}

std::string tip_of(std::string_view words) {
  return element("title", "", words).markup();
}

}  // namespace

Chart::Chart(Axis across, Axis up, ChartSize size)
    : across_(std::move(across)), up_(std::move(up)), size_(size) {
  draw_axes();
}

void Chart::bar(Spot from, Spot to, Ink ink, std::string_view tip) {
  shapes_ += fmt::format(R"(<rect class="{}" {} fill="currentColor">{}</rect>)", name_of(ink),
                         rectangle(from, to, 1), tip_of(tip));
}

void Chart::band(Spot from, Spot to, Ink ink) {
  shapes_ += fmt::format(R"(<rect class="{}" {} fill="currentColor" opacity=".13"/>)", name_of(ink),
                         rectangle(from, to, 0));
}

void Chart::ribbon(std::span<const Spot> lower, std::span<const Spot> upper, Ink ink) {
  std::vector<Spot> outline(lower.begin(), lower.end());
  outline.insert(outline.end(), upper.rbegin(), upper.rend());
  shapes_ +=
      fmt::format(R"(<path class="{}" {} style="fill:currentColor;stroke:none" opacity=".22"/>)",
                  name_of(ink), path(outline));
}

void Chart::line(std::span<const Spot> spots, Ink ink) {
  shapes_ += fmt::format(R"(<path class="{}" {} stroke-width="2" stroke-linejoin="round"/>)",
                         name_of(ink), path(spots));
}

void Chart::dashes(Spot from, Spot to, Ink ink) {
  shapes_ += fmt::format(R"(<path class="{}" {} stroke-dasharray="4 4"/>)", name_of(ink),
                         path(std::array{from, to}));
}

void Chart::label(Spot at, std::string_view words) {
  const Spot start = place(at);
  shapes_ += svg_text({start.x + 6, start.y - 6}, "start", words);
}

void Chart::dot(Spot at, Ink ink, std::string_view tip) {
  const Spot centre = place(at);
  shapes_ += fmt::format(
      R"(<circle class="{}" cx="{:.1f}" cy="{:.1f}" r="3.2" fill="currentColor">{}</circle>)",
      name_of(ink), centre.x, centre.y, tip_of(tip));
}

void Chart::estimate(Spot at, double low, double high, Ink ink, std::string_view tip) {
  shapes_ +=
      fmt::format(R"(<path class="{}" {} stroke-width="7" stroke-linecap="round" opacity=".25"/>)",
                  name_of(ink), path(std::array{Spot{at.x, low}, Spot{at.x, high}}));
  dot(at, ink, tip);
}

Html Chart::svg(std::string_view description) const {
  return Html::raw(fmt::format(R"(<svg viewBox="0 0 {} {}" role="img" aria-label="{}">{}</svg>)",
                               size_.width, size_.height, Html::text(description).markup(),
                               shapes_));
}

Spot Chart::place(Spot spot) const {
  return {std::lerp(kLeftMargin, size_.width - kRightMargin, share_of(across_, spot.x)),
          std::lerp(size_.height - kBottomMargin, kTopMargin, share_of(up_, spot.y))};
}

std::string Chart::rectangle(Spot from, Spot to, double inset) const {
  const Spot a = place(from);
  const Spot b = place(to);
  return fmt::format(R"(x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}")",
                     std::min(a.x, b.x) + inset, std::min(a.y, b.y),
                     std::max(0.0, std::abs(b.x - a.x) - 2 * inset), std::abs(b.y - a.y));
}

std::string Chart::path(std::span<const Spot> spots) const {
  std::string steps;
  for (const Spot spot : spots) {
    const Spot at = place(spot);
    steps += fmt::format("{}{:.1f} {:.1f}", steps.empty() ? 'M' : 'L', at.x, at.y);
  }
  return fmt::format(R"(d="{}" fill="none" stroke="currentColor")", steps);
}

void Chart::draw_axes() {
  constexpr double kTickSpacing = 60;
  for (const double tick : ticks_of(up_, 6)) {
    const Spot left = place({across_.low, tick});
    shapes_ += fmt::format(R"(<path class="grid" d="M{} {:.1f}H{}"/>)", kLeftMargin, left.y,
                           size_.width - kRightMargin);
    shapes_ +=
        svg_text({kLeftMargin - 8, left.y + 4}, "end", fmt::format("{:g}{}", tick, up_.unit));
  }
  for (const double tick : ticks_of(across_, static_cast<int>(size_.width / kTickSpacing))) {
    shapes_ += svg_text({place({tick, 0}).x, size_.height - kBottomMargin + 18}, "middle",
                        fmt::format("{:g}{}", tick, across_.unit));
  }
  shapes_ += svg_text({0, 12}, "start", up_.title);
  shapes_ += svg_text({(kLeftMargin + size_.width - kRightMargin) / 2, size_.height - 5}, "middle",
                      across_.title);
}

Html legend(std::span<const LegendEntry> entries) {
  Html keys;
  for (const LegendEntry& entry : entries) {
    keys += element("span", "", element("i", name_of(entry.ink), "") + Html::text(entry.words));
  }
  return element("div", "legend", keys);
}

}  // namespace plusone::analysis
