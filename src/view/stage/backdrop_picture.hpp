#pragma once

#include <chrono>
#include <vector>

#include "gfx/painter.hpp"
#include "view/stage/camera.hpp"
#include "view/stage/scenery.hpp"

namespace plusone::view {

// A part of a backdrop in a texture. Painting all of it would stop the game for a second, so it
// starts as a rough sketch and is finished a tile at a time. Areas are in metres at depth 0, with
// y up.
class BackdropPicture {
 public:
  using Deadline = std::chrono::steady_clock::time_point;

  // Paints the sketch.
  BackdropPicture(const gfx::Shaders& shaders, const gfx::Painter& painter, const Scenery& scenery,
                  const Stage& stage, const Rect& area, glm::ivec2 texels);

  // What it can show.
  Rect area() const;
  float texels_per_metre() const { return static_cast<float>(texels_.x) / area_.size().x; }

  // Finishes the tiles in `wanted`, from `focus` outwards: one at least, and more until the
  // deadline. Returns false if there was none to do.
  bool refine(const Rect& wanted, vec2 focus, Deadline deadline);

  // Fills `pixels` with the best that there is so far.
  void lay(gfx::SpriteBatch& canvas, const Placement& to_metres, const Rect& pixels,
           gfx::Filter filter) const;

 private:
  struct Tile {
    Rect area;
    bool finished = false;
  };
  struct Props {
    gfx::GlTexture texture;
    glm::ivec2 size{};
    Rect wall;  // what it covers, in metres on the wall
  };

  Rect on_wall(const Rect& area) const;
  void paint_props(Props& props, const Rect& area) const;
  void shade(const Rect& area, const Props& wall_props) const;
  void finish(Tile& tile);

  const gfx::Shaders& shaders_;
  const gfx::Painter& painter_;
  const Scenery& scenery_;
  Stage stage_;
  Rect area_;
  glm::ivec2 texels_;
  Drawing drawing_;
  std::vector<Rect> stroke_bounds_;
  std::vector<Tile> tiles_;
  Props sketch_props_;
  Props tile_props_;
  gfx::GlTexture sketch_;
  gfx::GlTexture fine_;
};

}  // namespace plusone::view
