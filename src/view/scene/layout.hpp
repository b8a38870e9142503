#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/screen_geometry.hpp"

namespace plusone::view {

// Hands out places on the screen, so that texts and bars never cover each other.
class Layout {
 public:
  explicit Layout(const Rect& area) : area_(area) {}

  // Takes the wanted place, moved into the area, whatever else is there.
  Rect reserve(const Rect& wanted);

  // Takes the nearest free place within `range` pixels above or below, if there is one.
  std::optional<Rect> claim(const Rect& wanted, float range);

 private:
  bool is_free(const Rect& rect) const;

  Rect area_;
  std::vector<Rect> taken_;
};

// An upper estimate, since the font lives on the drawing thread.
vec2 text_extent(std::string_view text, float size);

// The box whose bottom edge has its middle at `foot`.
inline Rect box_above(vec2 foot, vec2 size) {
  return Rect::with_radii(foot - vec2(0, size.y / 2), size / 2.0F);
}

}  // namespace plusone::view
