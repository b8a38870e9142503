#include "view/stage/camera.hpp"

#include <utility>

namespace plusone::view {
namespace {

// Room, in metres, for a weapon, a fall and a shadow.
constexpr float kSideRoom = 1.3F;
constexpr float kFootRoom = 0.3F;
// Where shaders/backdrop.glsl has faded to darkness.
constexpr float kFadedRim = 1.8F;

}  // namespace

Camera frame_subjects(std::span<const Subject> subjects, const Framing& framing) {
  Camera camera{.stage = framing.stage, .zoom = 1};
  std::optional<Rect> seen;
  for (const Subject& subject : subjects) {
    const Rect body{camera.project(subject.place - vec2(kSideRoom, 0), subject.height),
                    camera.project(subject.place + vec2(kSideRoom, 0), -kFootRoom)};
    seen = seen ? seen->joined(body) : body;
  }
  const vec2 room = glm::max(framing.area.size() - vec2(0, framing.headroom), 64.0F);
  const vec2 fit = room / seen->size();
  camera.zoom = std::min({fit.x, fit.y, framing.closest_zoom});
  // Most of the spare height goes above the fight, where the scenery is.
  const float spare = room.y - seen->size().y * camera.zoom;
  camera.origin = {framing.area.centre().x - seen->centre().x * camera.zoom,
                   framing.area.high.y - 0.25F * spare - seen->high.y * camera.zoom};
  // It pans no farther than the backdrop is painted, unless a subject is out there.
  const float painted =
      std::max({framing.stage.picture_half_width() - kFadedRim, seen->high.x, -seen->low.x});
  const float slack = std::max(0.0F, painted * camera.zoom - framing.area.size().x / 2);
  const float middle = framing.area.centre().x;
  camera.origin.x = std::clamp(camera.origin.x, middle - slack, middle + slack);
  return camera;
}

const Camera& CameraRig::follow(std::span<const Subject> subjects, const Framing& framing,
                                float elapsed) {
  const Camera goal = frame_subjects(subjects, framing);
  const vec2 pivot = framing.area.at({0.5F, 0.75F});
  if (!std::exchange(placed_, true) || goal.stage != camera_.stage) return camera_ = goal;
  const auto share = [elapsed](float rate) { return 1 - std::exp(-elapsed * rate); };
  // It widens quickly, so nobody is lost from view, and closes in at leisure.
  const float zooming = share(goal.zoom < camera_.zoom ? 6.0F : 1.6F);
  // It zooms about where the fighters stand, or a zoom would drag the view aside.
  const vec2 aim = glm::mix((pivot - camera_.origin) / camera_.zoom,
                            (pivot - goal.origin) / goal.zoom, share(4));
  camera_.zoom = glm::mix(camera_.zoom, goal.zoom, zooming);
  camera_.origin = pivot - aim * camera_.zoom;
  return camera_;
}

}  // namespace plusone::view
