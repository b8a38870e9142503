#include "view/stage/camera.hpp"

#include <utility>

namespace plusone::view {
namespace {

// Room, in metres, for a weapon, a fall and a shadow.
constexpr float kSideRoom = 1.3F;
constexpr float kFootRoom = 0.3F;

}  // namespace

Camera frame_subjects(std::span<const Subject> subjects, const Framing& framing) {
  const auto [left, right] =
      std::minmax_element(subjects.begin(), subjects.end(),
                          [](const Subject& a, const Subject& b) { return a.place.x < b.place.x; });
  Camera camera{.stage = framing.stage, .x = (left->place.x + right->place.x) / 2, .zoom = 1};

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
  return camera;
}

const Camera& CameraRig::follow(const Camera& goal, float elapsed) {
  if (!std::exchange(placed_, true) || goal.stage != camera_.stage) return camera_ = goal;
  const auto share = [elapsed](float rate) { return 1 - std::exp(-elapsed * rate); };
  // It widens quickly, so nobody is lost from view, and closes in at leisure.
  const float zooming = share(goal.zoom < camera_.zoom ? 6.0F : 1.6F);
  camera_.zoom = glm::mix(camera_.zoom, goal.zoom, zooming);
  camera_.x = glm::mix(camera_.x, goal.x, share(3.5F));
  camera_.origin = glm::mix(camera_.origin, goal.origin, share(4));
  return camera_;
}

}  // namespace plusone::view
