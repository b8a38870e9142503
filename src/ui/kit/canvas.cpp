#include "ui/kit/canvas.hpp"

#include <algorithm>
#include <limits>

namespace plusone::ui {

Point text_size(std::string_view text, Font font, float wrap_width) {
  if (text.empty()) return {0, font_size(font)};
  request_glyphs(text, font);
  return to_point(ui::font(font)->CalcTextSizeA(font_size(font), std::numeric_limits<float>::max(),
                                                wrap_width, text.data(),
                                                text.data() + text.size()));
}

void Canvas::fill(const Box& box, ImU32 colour, float rounding) const {
  list_->AddRectFilled(to_imgui(box.min), to_imgui(box.max), colour, rounding);
}

void Canvas::outline(const Box& box, ImU32 colour, float rounding, float thickness) const {
  list_->AddRect(to_imgui(box.min), to_imgui(box.max), colour, rounding, 0, thickness);
}

void Canvas::line(Point from, Point to, ImU32 colour, float thickness) const {
  list_->AddLine(to_imgui(from), to_imgui(to), colour, thickness);
}

void Canvas::disc(Point centre, float radius, ImU32 colour) const {
  list_->AddCircleFilled(to_imgui(centre), radius, colour);
}

void Canvas::arc(Point centre, float radius, float from, float to, ImU32 colour,
                 float thickness) const {
  if (to <= from) return;
  const auto angle = [](float turns) { return (turns - 0.25F) * 2 * kPi; };
  const int segments = 2 + static_cast<int>((to - from) * 48);
  list_->PathArcTo(to_imgui(centre), radius, angle(from), angle(to), segments);
  list_->PathStroke(colour, 0, thickness);
}

Box Canvas::text(Point at, std::string_view text, const TextStyle& style) const {
  const Point size = text_size(text, style.font, style.wrap_width);
  const Point corner = glm::round(at - size * style.anchor);
  const auto write = [&](Point where, ImU32 colour) {
    if (text.empty()) return;
    list_->AddText(font(style.font), font_size(style.font), to_imgui(where), colour, text.data(),
                   text.data() + text.size(), style.wrap_width);
  };
  if (style.shadow) {
    const float opacity = ImGui::ColorConvertU32ToFloat4(style.colour).w;
    write(corner + Point(0, std::max(1.0F, size.y / 20)), faded(colour::kInk, 0.85F * opacity));
  }
  write(corner, style.colour);
  return Box::at(corner, size);
}

void Canvas::plate(const Box& box, float opacity) const {
  const float rounding = std::min(10.0F, box.height() / 2);
  fill(box, faded(colour::kPanel, 0.85F * opacity), rounding);
  outline(box, faded(colour::kLine, 0.7F * opacity), rounding);
}

void Canvas::meter(const Box& box, float share, ImU32 colour) const {
  const float rounding = std::min(3.0F, box.height() / 2);
  if (share <= 0) return;
  const Box filled = box.span(0, std::min(share, 1.0F));
  fill(filled, colour, rounding);
  fill({filled.min, filled.point({1, 0.45F})}, faded(IM_COL32_WHITE, 0.16F), rounding);
}

void Canvas::switch_knob(const Box& track, bool on) const {
  constexpr float kRim = 2.5F;
  const float radius = track.height() / 2;
  const float travel = track.width() / 2 - radius;
  fill(track, on ? colour::kGold : colour::kLine, radius);
  disc(track.centre() + Point(on ? travel : -travel, 0), radius - kRim,
       on ? colour::kInk : colour::kMuted);
}

Point Canvas::key_cap_size(std::string_view label) {
  return {std::max(20.0F, std::round(text_size(label, Font::caption).x) + 10), 20};
}

void Canvas::key_cap(Point centre, std::string_view label, bool lit) const {
  const Point size = key_cap_size(label);
  const Box cap = Box::at(glm::round(centre - size / 2.0F), size);
  fill(cap.moved({0, 2}), lit ? colour::kDeepGold : colour::kInk, 4);
  fill(cap, lit ? colour::kGold : colour::kLine, 4);
  text(cap.centre(), label,
       {.font = Font::caption,
        .colour = lit ? colour::kInk : colour::kText,
        .anchor = anchor::kCentre});
}

Box Canvas::text_within(const Box& room, Point at, std::string_view text,
                        const TextStyle& style) const {
  const Clip clip(*this, room);
  return this->text(at, text, style);
}

}  // namespace plusone::ui
