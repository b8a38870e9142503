#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glm/glm.hpp>
#include <numbers>

namespace plusone {

using glm::vec2;

constexpr float kPi = std::numbers::pi_v<float>;

struct Rect {
  vec2 min{};
  vec2 max{};

  static Rect at(vec2 corner, vec2 size) { return {corner, corner + size}; }
  static Rect around(vec2 centre, vec2 size) { return at(centre - size / 2.0F, size); }
  static Rect with_radii(vec2 centre, vec2 radii) { return {centre - radii, centre + radii}; }
  static Rect between(vec2 a, vec2 b) { return {glm::min(a, b), glm::max(a, b)}; }

  float width() const { return max.x - min.x; }
  float height() const { return max.y - min.y; }
  vec2 size() const { return max - min; }
  vec2 centre() const { return (min + max) / 2.0F; }
  // The point at these shares of the width and height.
  vec2 point(vec2 shares) const { return min + size() * shares; }
  // The part between two shares of the width.
  Rect span(float from, float to) const { return {point({from, 0}), point({to, 1})}; }
  Rect grown(float margin) const { return {min - margin, max + margin}; }
  Rect moved(vec2 by) const { return {min + by, max + by}; }
  Rect joined(const Rect& other) const {
    return {glm::min(min, other.min), glm::max(max, other.max)};
  }
  // What lies in both. It is empty if they do not overlap.
  Rect within(const Rect& other) const {
    return {glm::clamp(min, other.min, other.max), glm::clamp(max, other.min, other.max)};
  }
  bool empty() const { return max.x <= min.x || max.y <= min.y; }
  bool holds(const Rect& other) const {
    return min.x <= other.min.x && min.y <= other.min.y && other.max.x <= max.x &&
           other.max.y <= max.y;
  }
  bool overlaps(const Rect& other) const {
    return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y;
  }
  // The least move that brings this inside `bounds`.
  vec2 shift_into(const Rect& bounds) const {
    return glm::max(bounds.min - min, 0.0F) + glm::min(bounds.max - max, 0.0F);
  }
};

// An affine map of the plane.
struct Placement {
  vec2 origin{};
  vec2 x_axis{1, 0};
  vec2 y_axis{0, 1};

  vec2 along(vec2 offset) const { return x_axis * offset.x + y_axis * offset.y; }
  vec2 operator()(vec2 point) const { return origin + along(point); }
  // These two only for a placement that neither turns nor shears.
  Rect image_of(const Rect& rect) const {
    return Rect::between((*this)(rect.min), (*this)(rect.max));
  }
  Placement inverted() const {
    const vec2 step = 1.0F / vec2(x_axis.x, y_axis.y);
    return {-origin * step, {step.x, 0}, {0, step.y}};
  }
  Placement operator*(const Placement& inner) const {
    return {(*this)(inner.origin), along(inner.x_axis), along(inner.y_axis)};
  }
};

inline vec2 heading(float degrees) {
  return {std::cos(glm::radians(degrees)), std::sin(glm::radians(degrees))};
}

// A quarter turn from x towards y.
inline vec2 perpendicular(vec2 v) {
  return {-v.y, v.x};
}

// The unit vector, or the x axis for a vector of no length.
inline vec2 direction_of(vec2 v) {
  const float length = std::hypot(v.x, v.y);
  return length > 1e-6F ? v / length : vec2(1, 0);
}

// How far `value` has come from `from` to `to`, within 0 to 1.
inline float ramp(float value, float from, float to) {
  if (from == to) return value >= to ? 1.0F : 0.0F;
  return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

inline float ease_in(float t) {
  return t * t;
}
inline float ease_out(float t) {
  return 1 - (1 - t) * (1 - t) * (1 - t);
}
inline float ease_both(float t) {
  return t * t * (3 - 2 * t);
}

// A fixed pseudo-random number in [0, 1), so that an effect is a pure function of its age.
inline float scatter(int index, int salt) {
  auto bits = static_cast<std::uint32_t>(index) * 0x9E3779B1U +
              static_cast<std::uint32_t>(salt) * 0x85EBCA77U;
  bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
  bits = (bits ^ (bits >> 13U)) * 0x297A2D39U;
  return static_cast<float>(bits >> 8U) / 16777216.0F;
}

}  // namespace plusone
