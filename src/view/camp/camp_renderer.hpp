#pragma once

#include <functional>
#include <optional>

#include "view/camp/draw_gnome.hpp"
#include "view/draw/still.hpp"

namespace plusone::view {

// Draws the camp. What stands still is one picture, painted again when something is built.
class CampRenderer {
 public:
  CampRenderer(Shaders& shaders, const Painter& painter);

  // `draw_hero` is called when what is behind him has been drawn.
  void draw(Canvas& canvas, const CampSight& sight, glm::ivec2 size,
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

  const Shaders& shaders_;
  const Painter& painter_;
  std::optional<Subject> painted_;
  Still picture_;
  std::optional<SpriteSheet> props_;
};

}  // namespace plusone::view
