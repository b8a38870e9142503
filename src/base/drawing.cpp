#include "base/drawing.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "base/numbers.hpp"

namespace plusone {
namespace {

struct ControlPoint {
  vec2 at{};
  bool sharp = false;
};

std::vector<ControlPoint> parse_points(std::string_view text) {
  const char* next = text.data();
  const char* const end = next + text.size();
  const auto accept = [&](char wanted) {
    const bool found = next != end && *next == wanted;
    next += found ? 1 : 0;
    return found;
  };
  const auto number = [&](float& value) {
    const std::from_chars_result result = from_chars(next, end, value);
    next = result.ptr;
    return result.ec == std::errc{};
  };
  std::vector<ControlPoint> points;
  do {
    ControlPoint& point = points.emplace_back();
    if (!number(point.at.x) || !accept(',') || !number(point.at.y)) next = nullptr;
    if (next == nullptr) break;
    point.sharp = accept('!');
  } while (accept(' '));
  if (next != end) throw std::invalid_argument(fmt::format("not a list of points: \"{}\"", text));
  return points;
}

// Each soft point is the handle of a parabola between the midpoints or sharp points beside it.
Outline round_corners(const std::vector<ControlPoint>& points) {
  Outline outline;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const vec2 handle = points[i].at;
    if (points[i].sharp) {
      outline.push_back(handle);
      continue;
    }
    const ControlPoint& before = points[(i + points.size() - 1) % points.size()];
    const ControlPoint& after = points[(i + 1) % points.size()];
    const vec2 from = before.sharp ? before.at : (before.at + handle) / 2.0F;
    const vec2 to = after.sharp ? after.at : (after.at + handle) / 2.0F;
    const float bulge = glm::distance(handle, (from + to) / 2.0F);
    const int steps = std::clamp(static_cast<int>(std::sqrt(bulge) * 2), 2, 7);
    for (int step = 1; step <= steps - (after.sharp ? 1 : 0); ++step) {
      const float t = static_cast<float>(step) / static_cast<float>(steps);
      outline.push_back(glm::mix(glm::mix(from, handle, t), glm::mix(handle, to, t), t));
    }
  }
  return outline;
}

Rect bounds_of(const Outline& outline) {
  Rect bounds{outline.front(), outline.front()};
  for (const vec2 point : outline) bounds = bounds.joined({point, point});
  return bounds;
}

}  // namespace

Outline curve(std::string_view points) {
  return round_corners(parse_points(points));
}

Outline open_curve(std::string_view points) {
  std::vector<ControlPoint> handles = parse_points(points);
  handles.front().sharp = handles.back().sharp = true;
  return round_corners(handles);
}

Outline facets(std::string_view points) {
  Outline outline;
  for (const ControlPoint& point : parse_points(points)) outline.push_back(point.at);
  return outline;
}

Outline oval(vec2 centre, vec2 radii) {
  const float longest = std::max(radii.x, radii.y);
  const int steps = std::clamp(static_cast<int>(std::sqrt(longest) * 7), 8, 40);
  Outline outline;
  for (int step = 0; step < steps; ++step) {
    outline.push_back(centre +
                      heading(360 * static_cast<float>(step) / static_cast<float>(steps)) * radii);
  }
  return outline;
}

Outline circle(vec2 centre, float radius) {
  return oval(centre, vec2(radius));
}

Outline slab(vec2 low, vec2 high) {
  return {low, {high.x, low.y}, high, {low.x, high.y}};
}

Rect Stroke::bounds() const {
  constexpr float kInkReach = 2;
  if (mask.empty()) return bounds_of(form).grown(kInkReach);
  const Rect masked = bounds_of(mask).grown(line_width / 2 + blur + 1);
  if (form.empty()) return masked;
  return masked.within(bounds_of(form));
}

Drawing& Drawing::solid(Outline form, Color color, Finish finish) {
  last_solid_ = form;
  strokes_.push_back({.form = std::move(form), .color = color, .finish = finish});
  return *this;
}

Drawing& Drawing::patch(Outline mask, Color color, Finish finish) {
  strokes_.push_back({last_solid_, std::move(mask), color, finish});
  return *this;
}

Drawing& Drawing::shade(Outline mask, float strength) {
  strokes_.push_back(
      {.form = last_solid_, .mask = std::move(mask), .color = kInk.faded(strength), .blur = 1.5F});
  return *this;
}

Drawing& Drawing::seam(std::string_view points, float width, Color color) {
  strokes_.push_back({last_solid_, open_curve(points), color, Finish::matte, width});
  return *this;
}

Drawing& Drawing::mark(Outline shape, Color color, float blur) {
  strokes_.push_back({.mask = std::move(shape), .color = color, .blur = blur});
  return *this;
}

Drawing& Drawing::line(std::string_view points, float width, Color color) {
  strokes_.push_back({.mask = open_curve(points), .color = color, .line_width = width});
  return *this;
}

Drawing& Drawing::add(const Drawing& other, vec2 at, float degrees, vec2 scale) {
  const Placement place{at, heading(degrees) * scale.x, heading(degrees + 90) * scale.y};
  for (Stroke stroke : other.strokes_) {
    for (vec2& point : stroke.form) point = place(point);
    for (vec2& point : stroke.mask) point = place(point);
    stroke.line_width *= std::abs(scale.y);
    strokes_.push_back(std::move(stroke));
  }
  return *this;
}

Rect Drawing::bounds() const {
  Rect bounds = empty() ? Rect{} : strokes_.front().bounds();
  for (const Stroke& stroke : strokes_) bounds = bounds.joined(stroke.bounds());
  return bounds;
}

}  // namespace plusone
