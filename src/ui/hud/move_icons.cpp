#include "ui/hud/move_icons.hpp"

#include <cmath>
#include <numbers>

namespace plusone::ui {
namespace {

// Draws in a square that runs from -1 to 1, turned clockwise about its centre.
class IconPen {
 public:
  IconPen(const Canvas& canvas, const Box& square, ImU32 colour)
      : canvas_(canvas), centre_(square.centre()), unit_(square.width() / 2), colour_(colour) {}

  IconPen turned(float turns) const {
    IconPen pen = *this;
    pen.angle_ += turns * 2 * std::numbers::pi_v<float>;
    return pen;
  }

  IconPen shifted(Point by, float size = 1) const {
    IconPen pen = *this;
    pen.centre_ = place(by);
    pen.unit_ *= size;
    return pen;
  }

  IconPen shaded(float share) const {
    IconPen pen = *this;
    pen.colour_ = blend(colour_, colour::kInk, share);
    return pen;
  }

  // Convex and clockwise, which ImGui needs to smooth the edge.
  void shape(std::initializer_list<Point> corners) const {
    for (const Point corner : corners) canvas_.list().PathLineTo(to_imgui(place(corner)));
    canvas_.list().PathFillConvex(colour_);
  }

  void bar(Point min, Point max) const { shape({min, {max.x, min.y}, max, {min.x, max.y}}); }
  void stroke(Point from, Point to, float width) const {
    canvas_.line(place(from), place(to), colour_, width * unit_);
  }
  void disc(Point centre, float radius) const {
    canvas_.disc(place(centre), radius * unit_, colour_);
  }

  void ring(float radius, float width) const {
    canvas_.arc(centre_, radius * unit_, 0, 1, colour_, width * unit_);
  }

  // An arrow that bends clockwise round the centre and ends at the top.
  void bent_arrow(float radius, float turns) const {
    const float top = angle_ / (2 * std::numbers::pi_v<float>);
    canvas_.arc(centre_, radius * unit_, top - turns, top, colour_, 0.15F * unit_);
    shape({{-0.04F, -radius - 0.25F}, {0.36F, -radius + 0.05F}, {-0.04F, -radius + 0.27F}});
  }

  // Point upwards.
  void sword() const {
    shape({{0, -1.2F}, {0.17F, -0.9F}, {0.15F, 0.45F}, {-0.15F, 0.45F}, {-0.17F, -0.9F}});
    shaded(0.3F).shape({{0, -1.2F}, {0.17F, -0.9F}, {0.15F, 0.45F}, {0, 0.45F}});
    bar({-0.42F, 0.45F}, {0.42F, 0.6F});
    shaded(0.3F).bar({-0.08F, 0.6F}, {0.08F, 0.98F});
    disc({0, 1.04F}, 0.14F);
  }

 private:
  Point place(Point point) const {
    const float sine = std::sin(angle_);
    const float cosine = std::cos(angle_);
    return centre_ +
           Point(point.x * cosine - point.y * sine, point.x * sine + point.y * cosine) * unit_;
  }

  Canvas canvas_;
  Point centre_;
  float unit_;
  ImU32 colour_;
  float angle_ = 0;
};

void smash_icon(const IconPen& pen) {
  const IconPen hammer = pen.shifted({-0.08F, -0.12F}).turned(0.3F);
  hammer.shaded(0.3F).bar({-0.09F, -0.2F}, {0.09F, 0.98F});
  hammer.bar({-0.55F, -0.78F}, {0.55F, -0.2F});
  hammer.shaded(0.3F).bar({-0.16F, -0.84F}, {0.16F, -0.14F});
  const IconPen impact = pen.shifted({0.22F, 0.9F});
  impact.stroke({-0.95F, 0}, {0.75F, 0}, 0.12F);
  impact.stroke({-0.5F, -0.18F}, {-0.85F, -0.48F}, 0.1F);
  impact.stroke({0.48F, -0.18F}, {0.78F, -0.5F}, 0.1F);
}

void windmill_icon(const IconPen& pen) {
  for (const float turns : {0.0F, 1 / 3.0F, 2 / 3.0F}) pen.turned(turns).bent_arrow(0.78F, 0.21F);
  for (const float turns : {0.0F, 0.25F, 0.5F, 0.75F}) {
    pen.turned(turns).shape({{0, 0}, {0, -0.48F}, {0.22F, -0.2F}});
  }
}

void lunge_icon(const IconPen& pen) {
  pen.shifted({0.1F, 0}, 0.88F).turned(0.25F).sword();
  for (const float side : {-1.0F, 1.0F}) {
    pen.shaded(0.3F).stroke({-0.2F, 0.45F * side}, {0.6F, 0.45F * side}, 0.1F);
    pen.shaded(0.5F).stroke({-0.85F, 0.72F * side}, {0.1F, 0.72F * side}, 0.1F);
  }
}

void defense_icon(const IconPen& pen) {
  const auto shield = [](const IconPen& with) {
    with.shape({{0, -1},
                {0.8F, -0.7F},
                {0.76F, 0.15F},
                {0.48F, 0.66F},
                {0, 1},
                {-0.48F, 0.66F},
                {-0.76F, 0.15F},
                {-0.8F, -0.7F}});
  };
  shield(pen);
  shield(pen.shifted({}, 0.8F).shaded(0.8F));
  pen.shifted({}, 0.62F).shape({{0, -1}, {0.8F, -0.7F}, {0.76F, 0.15F}, {0.48F, 0.66F}, {0, 1}});
}

void counter_icon(const IconPen& pen) {
  pen.shifted({}, 0.9F).turned(-0.125F).shaded(0.25F).sword();
  pen.shifted({}, 0.9F).turned(0.125F).sword();
  pen.shifted({0, -0.74F}).shape({{0, -0.3F}, {0.15F, 0}, {0, 0.3F}, {-0.15F, 0}});
}

void heal_icon(const IconPen& pen) {
  pen.bar({-0.26F, -0.8F}, {0.26F, 0.8F});
  pen.bar({-0.8F, -0.26F}, {0.8F, 0.26F});
}

void shot_icon(const IconPen& pen) {
  const IconPen bolt = pen.turned(0.125F);
  bolt.shape({{0, -1.2F}, {0.42F, -0.45F}, {-0.42F, -0.45F}});
  bolt.bar({-0.09F, -0.5F}, {0.09F, 1.05F});
  for (const float side : {-1.0F, 1.0F}) {
    for (const float along : {0.45F, 0.8F})
      bolt.shaded(0.3F).stroke({0, along}, {0.36F * side, along + 0.3F}, 0.13F);
  }
}

void cone_icon(const IconPen& pen) {
  const IconPen fan = pen.shifted({0, 0.85F});
  for (const float turns : {-0.068F, 0.0F, 0.068F}) {
    fan.turned(turns)
        .shaded(turns == 0 ? 0 : 0.3F)
        .shape({{0, 0}, {-0.27F, -1.62F}, {0, -1.72F}, {0.27F, -1.62F}});
  }
}

void line_icon(const IconPen& pen) {
  for (const float side : {-0.62F, 0.62F}) pen.shaded(0.3F).stroke({-1, side}, {1, side}, 0.12F);
  for (const float along : {-0.85F, -0.25F, 0.35F}) {
    pen.shape({{along, -0.36F}, {along + 0.56F, 0}, {along, 0.36F}});
  }
}

void mark_icon(const IconPen& pen) {
  pen.ring(0.7F, 0.15F);
  pen.disc({}, 0.22F);
  for (const float turns : {0.0F, 0.25F, 0.5F, 0.75F})
    pen.turned(turns).stroke({0, -0.45F}, {0, -1.05F}, 0.15F);
}

void step_icon(const IconPen& pen) {
  const IconPen roll = pen.shifted({0.2F, 0});
  roll.turned(0.1F).bent_arrow(0.62F, 0.72F);
  roll.disc({}, 0.2F);
  for (const float height : {-0.35F, 0.0F, 0.35F})
    pen.shaded(0.3F).stroke({-1.1F + std::abs(height) / 3, height}, {-0.65F, height}, 0.11F);
}

// A round buckler that a blow glances off.
void guard_icon(const IconPen& pen) {
  const IconPen buckler = pen.shifted({-0.12F, 0.1F});
  buckler.disc({}, 0.8F);
  buckler.shaded(0.8F).disc({}, 0.62F);
  buckler.disc({}, 0.28F);
  for (const float turns : {0.04F, 0.125F, 0.21F})
    buckler.turned(turns).stroke({0, -0.95F}, {0, turns == 0.125F ? -1.45F : -1.25F}, 0.13F);
}

// Two chevrons, which point away from the blow.
void dodge_icon(const IconPen& pen) {
  for (const float along : {-0.9F, -0.1F}) {
    const IconPen chevron = pen.shifted({along, 0}).shaded(along < -0.5F ? 0 : 0.3F);
    chevron.shape({{0, 0}, {0.6F, -0.8F}, {1, -0.8F}, {0.4F, 0}});
    chevron.shape({{0, 0}, {0.4F, 0}, {1, 0.8F}, {0.6F, 0.8F}});
  }
}

void break_out_icon(const IconPen& pen) {
  for (int ray = 0; ray < 8; ++ray) {
    pen.turned(static_cast<float>(ray) / 8)
        .shape({{0, ray % 2 == 0 ? -1.1F : -0.85F}, {0.19F, -0.36F}, {-0.19F, -0.36F}});
  }
  pen.ring(0.36F, 0.14F);
}

}  // namespace

void draw_reflex_icon(const Canvas& canvas, view::Reflex reflex, const Box& square, ImU32 colour) {
  const IconPen pen(canvas, square, colour);
  switch (reflex) {
    case view::Reflex::guard: guard_icon(pen); break;
    case view::Reflex::dodge: dodge_icon(pen); break;
    case view::Reflex::break_out: break_out_icon(pen); break;
  }
}

void draw_move_icon(const Canvas& canvas, MoveStyle style, const Box& square, ImU32 colour) {
  const IconPen pen(canvas, square, colour);
  switch (style) {
    case MoveStyle::attack: pen.turned(0.125F).sword(); break;
    case MoveStyle::shot: shot_icon(pen); break;
    case MoveStyle::mark: mark_icon(pen); break;
    case MoveStyle::cone: cone_icon(pen); break;
    case MoveStyle::strike: smash_icon(pen); break;
    case MoveStyle::spin: windmill_icon(pen); break;
    case MoveStyle::line: line_icon(pen); break;
    case MoveStyle::step: step_icon(pen); break;
    case MoveStyle::dash: lunge_icon(pen); break;
    case MoveStyle::block: defense_icon(pen); break;
    case MoveStyle::riposte: counter_icon(pen); break;
    case MoveStyle::heal: heal_icon(pen); break;
  }
}

}  // namespace plusone::ui
