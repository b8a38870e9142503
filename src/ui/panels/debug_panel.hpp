#pragma once

#include <deque>
#include <optional>

#include "sim/combat/state/fight.hpp"

namespace plusone::ui {

struct FrameCost {
  // Since the frame before.
  Duration interval{};
  // Processor time of the main thread in that interval.
  Duration main_work{};
  // Drawing and showing it, apart from waiting for the display.
  Duration drawing{};
  // Where it has been measured.
  std::optional<std::chrono::duration<double>> display_period;
  // Where a browser rounds the clock that times these and every key.
  std::optional<Duration> clock_step;
  bool effects_reduced = false;
  bool drawing_thread = true;
};

// Frame times, the player's windows and reach, and what each fighter is doing.
class DebugPanel {
 public:
  void add(const FrameCost& cost);
  void draw(const Fight& fight, bool discreet) const;

 private:
  void draw_frames() const;

  std::deque<FrameCost> frames_;
};

}  // namespace plusone::ui
