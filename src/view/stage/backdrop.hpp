#pragma once

#include "view/draw/painter.hpp"
#include "view/stage/camera.hpp"
#include "view/stage/scenery.hpp"

namespace plusone::view {

// The lit wall and floor, painted once into a picture that the camera pans across.
class Backdrop {
 public:
  Backdrop(Shaders& shaders, const Painter& painter);

  // Paints first, if the scenery or the stage has changed.
  void draw(Canvas& canvas, const Scenery& scenery, const Camera& camera, vec2 screen,
            bool reduced);

  void forget() { scenery_ = nullptr; }

 private:
  void paint();

  const Shaders& shaders_;
  const Painter& painter_;
  const Scenery* scenery_ = nullptr;
  Stage stage_;
  Rect picture_;  // what the texture covers, in metres at depth 0 with y up
  platform::GlTexture texture_;
};

// Flames and drifting motes.
void draw_atmosphere(Canvas& canvas, const Scenery& scenery, const Camera& camera, float time,
                     bool reduced);

// `metre` is in pixels, and sets its size.
void draw_flame(Canvas& canvas, vec2 base, float metre, float time);
void draw_campfire(Canvas& canvas, const Camera& camera, vec2 place, float time);

}  // namespace plusone::view
