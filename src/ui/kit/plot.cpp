#include "ui/kit/plot.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "analysis/stats/sample.hpp"

namespace plusone::ui {
namespace {

float share_along(Extent extent, double value) {
  if (extent.high <= extent.low) return 0.5F;
  return static_cast<float>(
      std::clamp((value - extent.low) / (extent.high - extent.low), 0.0, 1.0));
}

}  // namespace

Plot::Plot(const Box& box, Extent across, Extent up)
    : well_{box.min + Point(34, 4), box.max - Point(6, 17)}, across_(across), up_(up) {
  Canvas::in_window().fill(well_, colour::kInk);
}

Point Plot::at(double x, double y) const {
  return well_.point({share_along(across_, x), 1 - share_along(up_, y)});
}

Box Plot::area(Extent across, Extent up) const {
  return {at(across.low, up.high), at(across.high, up.low)};
}

double Plot::pointed_at() const {
  const double share =
      std::clamp((ImGui::GetMousePos().x - well_.min.x) / well_.width(), 0.0F, 1.0F);
  return std::lerp(across_.low, across_.high, share);
}

void Plot::tick_across(int most) const {
  for (const double tick : analysis::round_ticks(across_.low, across_.high, most, 1)) {
    Canvas::in_window().text(at(tick, up_.low) + Point(0, 2), fmt::format("{:g}", tick),
                             {Font::small, colour::kMuted, anchor::kTop});
  }
}

void Plot::tick_up(int most, std::string_view unit) const {
  const Canvas canvas = Canvas::in_window();
  for (const double tick : analysis::round_ticks(up_.low, up_.high, most, 1)) {
    const Point left = at(across_.low, tick);
    canvas.line(left, at(across_.high, tick), faded(colour::kLine, 0.5F));
    canvas.text(left - Point(4, 0), fmt::format("{:g}{}", tick, unit),
                {Font::small, colour::kMuted, anchor::kRight});
  }
}

}  // namespace plusone::ui
