#pragma once

#include <functional>
#include <optional>

#include "gfx/screen_image.hpp"
#include "view/camp/draw_gnome.hpp"

namespace plusone::view {

// Draws the camp. What stands still is one picture, painted again when something is built.
class CampRenderer {
 public:
  CampRenderer(gfx::Shaders& shaders, const gfx::Painter& painter);

  // `draw_hero` is called when what is behind him has been drawn.
  void draw(gfx::SpriteBatch& canvas, const CampView& camp, glm::ivec2 size,
            const std::function<void()>& draw_hero);

  void forget();

 private:
  struct Subject {
    Settlement settlement;
    glm::ivec2 size{};
    vec2 origin{};
    bool operator==(const Subject&) const = default;
  };

  void paint(const Subject& subject, float scale);

  const gfx::Shaders& shaders_;
  const gfx::Painter& painter_;
  std::optional<Subject> painted_;
  gfx::ScreenImage picture_;
  std::optional<gfx::SpriteSheet> props_;
};

}  // namespace plusone::view
