// Charts as inline SVG. They are drawn in the data's own units.
#pragma once

#include <span>

#include "analysis/report/html.hpp"
#include "base/enums.hpp"

namespace plusone::analysis {

// The colours of the page's style sheet.
enum class Ink : std::uint8_t { gold, good, early, late, plain };
constexpr auto enum_names(Ink /*tag*/) {
  return name_list("gold", "good", "early", "late", "plain");
}

struct Axis {
  double low{};
  double high{};
  std::string title;
  // Follows each tick's number.
  std::string unit;
  // No ticks between whole numbers.
  bool whole = false;
};

struct Spot {
  double x{};
  double y{};
};

struct ChartSize {
  double width{};
  double height{};
};
inline constexpr ChartSize kWideChart{960, 280};
inline constexpr ChartSize kHalfChart{450, 230};

// A `tip` shows under the pointer. What lies beyond an axis is drawn at its end.
class Chart {
 public:
  Chart(Axis across, Axis up, ChartSize size);

  void bar(Spot from, Spot to, Ink ink, std::string_view tip);
  // A faint ground between two corners.
  void band(Spot from, Spot to, Ink ink);
  // A faint ground between two curves, both from left to right.
  void ribbon(std::span<const Spot> lower, std::span<const Spot> upper, Ink ink);
  void line(std::span<const Spot> spots, Ink ink);
  void dashes(Spot from, Spot to, Ink ink);
  // Words that start just to the right of a spot.
  void label(Spot at, std::string_view words);
  void dot(Spot at, Ink ink, std::string_view tip);
  // A dot with a whisker from `low` to `high`.
  void estimate(Spot at, double low, double high, Ink ink, std::string_view tip);

  // `description` is for those who cannot see it.
  Html svg(std::string_view description) const;

 private:
  Spot place(Spot spot) const;
  std::string rectangle(Spot from, Spot to, double inset) const;
  std::string path(std::span<const Spot> spots) const;
  void draw_axes();

  Axis across_;
  Axis up_;
  ChartSize size_;
  std::string shapes_;
};

struct LegendEntry {
  Ink ink{};
  std::string_view words;
};

Html legend(std::span<const LegendEntry> entries);

}  // namespace plusone::analysis
