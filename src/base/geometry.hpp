#pragma once

#include <cmath>

namespace plusone {

// A point or direction on the floor, in metres: x runs to the right, y towards the viewer.
// Only arithmetic and square roots are used, which round alike on every platform.
struct Vec2 {
  double x = 0;
  double y = 0;

  bool operator==(const Vec2&) const = default;
  constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
  constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
  constexpr Vec2 operator-() const { return {-x, -y}; }
  constexpr Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
};

constexpr double dot(Vec2 a, Vec2 b) {
  return a.x * b.x + a.y * b.y;
}

constexpr Vec2 perpendicular(Vec2 v) {
  return {-v.y, v.x};
}

inline double length(Vec2 v) {
  return std::sqrt(dot(v, v));
}

// The unit vector along `v`, or `fallback` when `v` has no length.
inline Vec2 direction(Vec2 v, Vec2 fallback = {}) {
  const double size = length(v);
  return size > 0 ? Vec2{v.x / size, v.y / size} : fallback;
}

}  // namespace plusone
