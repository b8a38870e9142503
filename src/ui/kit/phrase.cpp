#include "ui/kit/phrase.hpp"

#include <glm/common.hpp>

namespace plusone::ui {
namespace {

constexpr float kPartGap = 5;
constexpr float kDotRadius = 5;

}  // namespace

Phrase& Phrase::words(std::string text, ImU32 colour) {
  const float width = text_size(text, font_).x;
  parts_.push_back({Kind::words, std::move(text), colour, width});
  return *this;
}

Phrase& Phrase::key(std::string label, bool lit) {
  const float width = Canvas::key_cap_size(label).x;
  parts_.push_back({lit ? Kind::lit_key : Kind::key, std::move(label), 0, width});
  return *this;
}

Phrase& Phrase::dot(ImU32 colour) {
  parts_.push_back({Kind::dot, "", colour, 2 * kDotRadius + 2});
  return *this;
}

float Phrase::width() const {
  float total = -kPartGap;
  for (const Part& part : parts_) total += part.width + kPartGap;
  return total;
}

void Phrase::draw(const Canvas& canvas, Point left_middle) const {
  Point pen = left_middle;
  for (const Part& part : parts_) {
    if (part.kind == Kind::words) {
      canvas.text(pen, part.text, {.font = font_, .colour = part.colour, .anchor = anchor::kLeft});
    } else if (part.kind == Kind::dot) {
      canvas.disc(pen + Point(kDotRadius, 0), kDotRadius, part.colour);
    } else {
      canvas.key_cap(pen + Point(part.width / 2, -1), part.text, part.kind == Kind::lit_key);
    }
    pen.x += part.width + kPartGap;
  }
}

Box Phrase::draw_pill(const Canvas& canvas, Point at, Point anchor) const {
  constexpr float kPadding = 12;
  const Point size(width() + 2 * kPadding, 32);
  const Box box = Box::at(glm::round(at - size * anchor), size);
  canvas.plate(box);
  draw(canvas, box.point({0, 0.5F}) + Point(kPadding, 0));
  return box;
}

}  // namespace plusone::ui
