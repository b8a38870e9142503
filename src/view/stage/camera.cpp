#include "view/stage/camera.hpp"

#include <utility>

namespace plusone::view {
namespace {

// Room, in metres, for a weapon, a fall and a shadow.
constexpr float kSideRoom = 1.3F;
constexpr float kFootRoom = 0.3F;
// Of the backdrop's finest picture, kept out of a close view.
constexpr float kUnseenRim = 1.8F;
// A new zoom leaves this much to spare, and holds until there is twice as much. A steady view is
// easier to judge distances in, and far cheaper to draw.
constexpr float kZoomSlack = 1.05F;
// Shares a second. Without a least speed, a glide would never arrive.
constexpr float kSlowestZoom = 0.04F;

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
                   framing.area.max.y - 0.25F * spare - seen->max.y * camera.zoom};
  // It pans no farther than the backdrop is painted, unless a subject is out there.
  const float painted =
      std::max({framing.stage.picture_half_width() - kUnseenRim, seen->max.x, -seen->min.x});
  const float slack = std::max(0.0F, painted * camera.zoom - framing.area.size().x / 2);
  const float middle = framing.area.centre().x;
  camera.origin.x = std::clamp(camera.origin.x, middle - slack, middle + slack);
  return camera;
}

const Camera& CameraRig::follow(std::span<const Subject> subjects, const Framing& framing,
                                float elapsed) {
  const bool jumps = !std::exchange(placed_, true) || framing.stage != camera_.stage;
  Framing held = framing;
  held.closest_zoom = framing.closest_zoom * kZoomSlack;
  const float fit = frame_subjects(subjects, held).zoom;
  const bool fits_closest = fit == held.closest_zoom;
  if (jumps || fits_closest || goal_zoom_ > fit || goal_zoom_ * kZoomSlack * kZoomSlack < fit) {
    goal_zoom_ = fits_closest ? framing.closest_zoom : fit / kZoomSlack;
  }
  held.closest_zoom = std::min(goal_zoom_, framing.closest_zoom);
  const Camera goal = frame_subjects(subjects, held);
  if (jumps) return camera_ = goal;

  const vec2 pivot = glm::mix(framing.area.min, framing.area.max, vec2(0.5F, 0.75F));
  const auto share = [elapsed](float rate) { return 1 - std::exp(-elapsed * rate); };
  // It widens quickly, so nobody is lost from view, and closes in at leisure.
  const float zooming = share(goal.zoom < camera_.zoom ? 6.0F : 1.6F);
  // It zooms about where the fighters stand, or a zoom would drag the view aside.
  const vec2 aim = glm::mix((pivot - camera_.origin) / camera_.zoom,
                            (pivot - goal.origin) / goal.zoom, share(4));
  const float gap = goal.zoom - camera_.zoom;
  const float step = std::max(std::abs(gap) * zooming, kSlowestZoom * camera_.zoom * elapsed);
  camera_.zoom = step >= std::abs(gap) ? goal.zoom : camera_.zoom + std::copysign(step, gap);
  camera_.origin = pivot - aim * camera_.zoom;
  return camera_;
}

}  // namespace plusone::view
