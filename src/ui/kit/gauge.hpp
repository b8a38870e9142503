#pragma once

#include "ui/kit/canvas.hpp"

namespace plusone::ui {

// A meter on a track, so that an empty one shows.
inline void draw_gauge(const Canvas& canvas, const Box& box, float share, ImU32 ink) {
  canvas.fill(box, colour::kControl, 3);
  canvas.meter(box, share, ink);
}

}  // namespace plusone::ui
