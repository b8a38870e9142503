#include "analysis/report/heat_map.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace plusone::analysis {
namespace {

using Rgb = std::array<double, 3>;
using Ramp = std::array<Rgb, 5>;

constexpr Ramp kRisingRamp{
    {{24, 34, 84}, {48, 82, 140}, {112, 138, 160}, {200, 188, 132}, {255, 232, 128}}};
constexpr Ramp kDivergingRamp{
    {{168, 68, 8}, {240, 164, 96}, {240, 238, 232}, {132, 180, 228}, {24, 84, 164}}};

const Ramp& ramp_of(const HeatScale& scale) {
  return scale.diverges ? kDivergingRamp : kRisingRamp;
}

Rgb colour_on(const HeatScale& scale, double value) {
  const Ramp& ramp = ramp_of(scale);
  const double along = scale.high > scale.low
                           ? std::clamp((value - scale.low) / (scale.high - scale.low), 0.0, 1.0)
                           : 0.5;
  const double place = along * static_cast<double>(ramp.size() - 1);
  const std::size_t stop = std::min(static_cast<std::size_t>(place), ramp.size() - 2);
  Rgb colour{};
  for (std::size_t part = 0; part < colour.size(); ++part) {
    colour.at(part) = std::lerp(ramp.at(stop).at(part), ramp.at(stop + 1).at(part),
                                place - static_cast<double>(stop));
  }
  return colour;
}

std::string css_colour(const Rgb& colour) {
  return fmt::format("rgb({:.0f})", fmt::join(colour, ","));
}

// Whichever of black and white has the greater contrast with it.
std::string_view ink_on(const Rgb& ground) {
  const auto light = [&ground](std::size_t part) { return std::pow(ground.at(part) / 255, 2.2); };
  return 0.2126 * light(0) + 0.7152 * light(1) + 0.0722 * light(2) > 0.18 ? "#000" : "#fff";
}

Html heat_cell(const HeatCell& cell, const HeatScale& scale) {
  std::string style;
  if (cell.value) {
    const Rgb ground = colour_on(scale, *cell.value);
    style = fmt::format("background:{};color:{}", css_colour(ground), ink_on(ground));
  }
  return Html::raw(
             fmt::format(R"(<td style="{}" title="{}">)", style, Html::text(cell.tip).markup())) +
         Html::text(cell.figure) + element("small", "", cell.detail) + Html::raw("</td>");
}

Html ramp_key(const HeatScale& scale) {
  std::vector<std::string> stops;
  for (const Rgb& stop : ramp_of(scale)) stops.push_back(css_colour(stop));
  const Html ramp = Html::raw(fmt::format(
      R"html(<i style="background:linear-gradient(90deg,{})"></i>)html", fmt::join(stops, ",")));
  return element("div", "ramp note",
                 Html::text(scale.low_words) + ramp + Html::text(scale.high_words));
}

}  // namespace

Html heat_map(const HeatMap& map) {
  const Html title = Html::raw(fmt::format(R"(<th></th><th colspan="{}">)", map.columns.size())) +
                     Html::text(map.columns_title) + Html::raw("</th>");
  Html head = element("th", "", map.rows_title);
  for (const std::string& column : map.columns) head += element("th", "", column);
  Html rows = element("tr", "", title) + element("tr", "", head);
  for (std::size_t row = 0; row < map.rows.size(); ++row) {
    Html cells = element("th", "", map.rows[row]);
    for (std::size_t column = 0; column < map.columns.size(); ++column) {
      cells += heat_cell(map.cells.at(row * map.columns.size() + column), map.scale);
    }
    rows += element("tr", "", cells);
  }
  return element("table", "heat", rows) + ramp_key(map.scale);
}

}  // namespace plusone::analysis
