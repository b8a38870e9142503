#pragma once

#include <optional>

#include "gfx/screen_image.hpp"
#include "gfx/sprite_renderer.hpp"
#include "view/scene/scene.hpp"
#include "view/stage/backdrop_picture.hpp"

namespace plusone::view {

// The lit wall and floor, which the camera pans and zooms across. While the zoom holds, a frame
// only copies them, by whole pixels.
class Backdrop {
 public:
  Backdrop(gfx::Shaders& shaders, const gfx::Painter& painter, gfx::SpriteRenderer& renderer);

  // Paints what the camera sees, or a slice of it. Returns whether any of that had to be painted.
  bool prepare(const Scenery& scenery, const Camera& camera, glm::ivec2 screen, Painting painting);

  // After prepare(). Covers all of the bound framebuffer.
  void draw(const Camera& camera, glm::ivec2 screen, bool reduced);

  void forget() { scenery_ = nullptr; }

 private:
  bool sketch(const Scenery& scenery, const Stage& stage, const Rect& seen);
  void lay(const Placement& to_metres, const Rect& pixels, gfx::Filter filter);
  void scroll_cache(const Camera& camera, glm::ivec2 origin, glm::ivec2 size);

  const gfx::Shaders& shaders_;
  const gfx::Painter& painter_;
  gfx::SpriteRenderer& renderer_;
  gfx::SpriteBatch canvas_;
  const Scenery* scenery_ = nullptr;
  Stage stage_;
  std::optional<BackdropPicture> field_;
  // Coarser, for a view that is wider than the field's picture.
  std::optional<BackdropPicture> surround_;

  // Of the last frame; none if the pictures have changed since.
  std::optional<float> zoom_;
  gfx::ScreenImage cache_;
  gfx::ScreenImage spare_cache_;
  // The cache's pixel of the floor's middle, while it holds the present zoom.
  std::optional<glm::ivec2> cache_origin_;
};

}  // namespace plusone::view
