#pragma once

#include "ui/kit/canvas.hpp"
#include "ui/panels/moves/move_timeline.hpp"

namespace plusone::ui {

// Where times lie across a box.
struct TimeAxis {
  Box box;
  Window shown;

  float x(Duration time) const;
  Duration time_across(float width) const;
};

// Draws a timeline under its ruler, and lets the pointer or the keyboard move its grips.
class TimelineView {
 public:
  // Returns the values that this moment of a drag sets, if any.
  Assignments draw(const MoveTimeline& timeline, const TargetRules& target);

 private:
  struct Held {
    // As it was when it was taken hold of.
    Grip grip;
    // The scale holds still under the pointer.
    Window shown;
  };

  Assignments work_grip(const Grip& grip, const Box& box, const TimeAxis& axis,
                        const TargetRules& target);

  std::optional<Held> held_;
  bool is_held_ = false;
  std::string readout_;
};

}  // namespace plusone::ui
