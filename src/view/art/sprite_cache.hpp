#pragma once

#include <list>
#include <optional>

#include "gfx/painter.hpp"
#include "view/art/parts.hpp"

namespace plusone::view {

// The painted parts of the costumes in use.
class SpriteCache {
 public:
  explicit SpriteCache(const gfx::Painter& painter) : painter_(painter) {}

  // Call between frames: costumes that have long gone unworn are dropped here.
  void begin_frame();

  bool has(const Costume& costume) const;

  // Paints the costume the first time that it is asked for.
  const gfx::SpriteSheet& sheet_for(const Costume& costume, float pixels_per_metre);

  // A sprite for each of all_weapon_looks().
  const gfx::SpriteSheet& weapon_sheet(float pixels_per_metre);

  void forget();

 private:
  struct Entry {
    Costume costume;
    gfx::SpriteSheet sheet;
  };

  const gfx::Painter& painter_;
  std::list<Entry> entries_;  // the most recently worn first
  std::optional<gfx::SpriteSheet> weapon_sheet_;
};

}  // namespace plusone::view
