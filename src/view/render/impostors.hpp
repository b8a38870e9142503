// Draws an extra as one upright picture instead of some twenty parts. Those who wear the same and
// stand much alike share a picture, and only a few new ones are painted in a frame.
#pragma once

#include <optional>
#include <vector>

#include "gfx/gl.hpp"
#include "gfx/painter.hpp"
#include "gfx/sprite_renderer.hpp"
#include "view/scene/frame.hpp"

namespace plusone::view {

// A crowd that is packed past what the floor holds covers the screen many times over, and most of
// it is hidden. This is the share of its extras that is worth drawing.
float share_worth_drawing(const SceneFrame& frame);

class Impostors {
 public:
  // Returns false if there is no room for its picture, and so nothing was drawn.
  bool draw(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure,
            const gfx::SpriteSheet& sheet);
  // Paints the frame's new pictures, so call it before `canvas` is drawn.
  void end_frame(gfx::SpriteRenderer& renderer);

  void forget() { pictures_.clear(); }

 private:
  struct Picture {
    FigureView model;
    const Scenery* scenery = nullptr;
    float zoom{};
    // Its bounds are in the skeleton's centimetres.
    gfx::Sprite sprite;
    std::uint64_t last_shown{};
  };

  Picture* picture_for(const SceneFrame& frame, const FigureView& figure,
                       const gfx::SpriteSheet& sheet);
  Picture* spare_picture();
  void paint(Picture& picture, const SceneFrame& frame, const FigureView& figure,
             const gfx::SpriteSheet& sheet);

  gfx::GlTexture atlas_;
  // By cell of the atlas.
  std::vector<Picture> pictures_;
  std::uint64_t frames_ = 0;
  // What this frame has yet to paint.
  std::vector<gfx::GlCorners> new_cells_;
  gfx::SpriteBatch new_pictures_;
};

}  // namespace plusone::view
