#pragma once

#include "ui/kit/canvas.hpp"

namespace plusone::ui {

struct Extent {
  double low{};
  double high{};
};

// A chart's well in a panel, with room for its ticks. What lies beyond an axis is drawn at its end.
class Plot {
 public:
  Plot(const Box& box, Extent across, Extent up);

  const Box& well() const { return well_; }
  Point at(double x, double y) const;
  Box area(Extent across, Extent up) const;
  // The value across that the pointer is over.
  double pointed_at() const;

  // Round numbers, at most `most` steps apart; none lies between whole numbers.
  void tick_across(int most) const;
  void tick_up(int most, std::string_view unit = "") const;

 private:
  Box well_;
  Extent across_;
  Extent up_;
};

}  // namespace plusone::ui
