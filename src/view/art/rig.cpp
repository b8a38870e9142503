#include "view/art/rig.hpp"

#include <map>

namespace plusone::view {
namespace {

constexpr float kSegmentLength = 18;

Drawing open_eye(std::string_view shape, Color iris, float pupil) {
  return Drawing()
      .solid(curve(shape), iris, Finish::flat)
      .patch(oval({1, -5}, {8, 4}), kWhite.faded(0.4F), Finish::flat)
      .patch(oval({2.5F, 0}, {pupil, 6}), kInk, Finish::flat)
      .patch(circle({4, 2}, 1.5F), kWhite, Finish::flat);
}

}  // namespace

Piece& Piece::turned(float by) {
  degrees += by;
  return *this;
}

Piece& Piece::sized(float by) {
  scale *= by;
  return *this;
}

Piece& Piece::mirrored() {
  scale.x = -scale.x;
  return *this;
}

Piece& Piece::moving(float by, float from_phase) {
  swing = by;
  phase = from_phase;
  return *this;
}

Piece& Piece::far() {
  brightness = 0.68F;
  return *this;
}

Rig::Rig(const Physique& body, Color iris) : physique(body) {
  add(open_eye("-9,7! 9,4! 9,-8 -9,-8", iris, 3).line("-10,8 10,4.5", 2.4F, kInk));
  add(open_eye("-10,8! 10,-1! 6,-8 -9,-7", iris, 1.7F).line("-11,9 11,-1", 3, kInk));
  add(Drawing().line("-8,6 7,0! -8,-5", 3.2F, kInk));
  add(Drawing().line("-6,6 6,-6", 3.2F, kInk).line("-6,-6 6,6", 3.2F, kInk));
}

std::size_t Rig::add(Drawing part) {
  parts.push_back(std::move(part));
  return parts.size() - 1;
}

Piece& Rig::on_body(std::size_t part, vec2 at, Joint joint) {
  return pieces.emplace_back(Piece{part, at, joint});
}

Piece& Rig::on_head(std::size_t part, vec2 at, Joint joint) {
  return pieces.emplace_back(Piece{part, at, joint, true});
}

void Rig::string(std::size_t segment, const Spine& spine) {
  const Outline path = open_curve(spine.path);
  float whole = 0;
  for (std::size_t i = 1; i < path.size(); ++i) whole += glm::distance(path[i - 1], path[i]);
  float passed = 0;
  float next = 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const vec2 edge = path[i] - path[i - 1];
    const float length = glm::length(edge);
    while (next < passed + length) {
      const float share = next / whole;
      const float size = glm::mix(spine.sizes.x, spine.sizes.y, ease_out(share));
      on_body(segment, path[i - 1] + edge * (next - passed) / length, Joint::coil)
          .turned(glm::degrees(std::atan2(edge.y, edge.x)))
          .sized(size)
          .moving(spine.ripple * (1 - share), 2.2F * next)
          .follow = ease_both(ramp(share, spine.follow.x, spine.follow.y));
      next += kSegmentLength * size;
    }
    passed += length;
  }
}

const Rig* rig_of(const Look& look) {
  static const std::map<std::string_view, Rig> kRigs = [] {
    std::map<std::string_view, Rig> rigs;
    for (const Look& each : all_looks()) {
      if (each.rig != nullptr) rigs.emplace(each.name, each.rig());
    }
    return rigs;
  }();
  return look.rig != nullptr ? &kRigs.at(look.name) : nullptr;
}

}  // namespace plusone::view
