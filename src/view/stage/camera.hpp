#pragma once

#include <optional>
#include <span>

#include "base/screen_geometry.hpp"

namespace plusone::view {

// The floor and the eye that looks at it from the front, in metres.
struct Stage {
  vec2 half_size{8, 3.5F};

  bool operator==(const Stage&) const = default;
  float eye_distance() const { return 14 + 2 * half_size.y; }
  float eye_height() const { return 0.36F * eye_distance(); }
  float wall_depth() const { return -half_size.y - 0.8F; }
  float picture_half_width() const { return 1.3F * half_size.x + 4; }
  // How much larger things look at this depth than in the middle of the floor.
  float scale_at(float depth) const {
    return eye_distance() / std::max(eye_distance() - depth, 1.0F);
  }
  // How far below the floor's middle a depth is seen.
  float drop_at(float depth) const { return eye_height() * (scale_at(depth) - 1); }
};

// One-point perspective from a fixed eye: the camera only pans and zooms across its picture.
// Upright things stay upright, so figures need only a scale.
struct Camera {
  Stage stage;
  vec2 origin{};     // the pixel of the floor's middle
  float zoom = 100;  // pixels a metre at depth 0

  float pixels_per_metre(vec2 place) const { return zoom * stage.scale_at(place.y); }
  vec2 project(vec2 place, float height = 0) const {
    const float scale = pixels_per_metre(place);
    return origin + vec2(place.x * scale, stage.drop_at(place.y) * zoom - height * scale);
  }
  // The radii of a small circle on the floor.
  vec2 floor_radii(vec2 place, float radius) const {
    const float squash = stage.eye_height() / stage.eye_distance() * stage.scale_at(place.y);
    return vec2(1, squash) * radius * pixels_per_metre(place);
  }
};

struct Subject {
  vec2 place{};
  float height = 0;
};

struct Framing {
  Stage stage;
  Rect area;           // the pixels to keep the subjects in
  float headroom = 0;  // pixels above the tallest, for bars and text
  float closest_zoom = 0;
};

// The closest view that holds every subject. There must be at least one.
Camera frame_subjects(std::span<const Subject> subjects, const Framing& framing);

// Glides after the view that frame_subjects gives, and zooms only when it must.
class CameraRig {
 public:
  const Camera& follow(std::span<const Subject> subjects, const Framing& framing, float elapsed);
  const Camera& camera() const { return camera_; }

 private:
  Camera camera_;
  float goal_zoom_ = 0;
  bool placed_ = false;
};

}  // namespace plusone::view
