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
  vec2 low{};
  vec2 high{};

  static Rect around(vec2 centre, vec2 half) { return {centre - half, centre + half}; }
  static Rect between(vec2 a, vec2 b) { return {glm::min(a, b), glm::max(a, b)}; }
  vec2 size() const { return high - low; }
  vec2 centre() const { return (low + high) / 2.0F; }
  // (0, 0) is the low corner and (1, 1) the high one.
  vec2 at(vec2 share) const { return glm::mix(low, high, share); }
  Rect grown(float margin) const { return {low - margin, high + margin}; }
  Rect moved(vec2 by) const { return {low + by, high + by}; }
  Rect joined(const Rect& other) const {
    return {glm::min(low, other.low), glm::max(high, other.high)};
  }
  // What lies in both. It is empty if they do not overlap.
  Rect within(const Rect& other) const {
    return {glm::clamp(low, other.low, other.high), glm::clamp(high, other.low, other.high)};
  }
  bool empty() const { return high.x <= low.x || high.y <= low.y; }
  bool holds(const Rect& other) const {
    return low.x <= other.low.x && low.y <= other.low.y && other.high.x <= high.x &&
           other.high.y <= high.y;
  }
  bool overlaps(const Rect& other) const {
    return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y &&
           other.low.y < high.y;
  }
  // The least move that brings this inside `bounds`.
  vec2 shift_into(const Rect& bounds) const {
    return glm::max(bounds.low - low, 0.0F) + glm::min(bounds.high - high, 0.0F);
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
    return Rect::between((*this)(rect.low), (*this)(rect.high));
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
