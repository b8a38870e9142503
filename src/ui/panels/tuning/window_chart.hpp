#pragma once

#include "sim/rules/tuning.hpp"
#include "ui/kit/canvas.hpp"

namespace plusone::ui {

// The width of the N+1 window at each whole Focus from 0, for weapons that share it.
struct WindowCurve {
  // The hero's weapons first.
  std::vector<std::string> weapons;
  std::vector<Duration> widths;
};

// Every weapon is in one of them. The widest comes first.
std::vector<WindowCurve> window_curves(const Tuning& tuning);

// Every weapon's window against Focus, over the cue's colours.
class WindowChart {
 public:
  void draw(const SharedTuning& tuning, float height);

 private:
  void draw_legend(const Box& box, std::size_t focus) const;
  std::string all_widths(std::size_t focus) const;

  SharedTuning tuning_;
  std::vector<WindowCurve> curves_;
};

}  // namespace plusone::ui
