#include "ui/panels/moves/timeline_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "analysis/stats/sample.hpp"
#include "base/words.hpp"
#include "ui/kit/widgets.hpp"

namespace plusone::ui {
namespace {

constexpr float kLaneLabelWidth = 66;
constexpr float kRulerLine = 16;
constexpr float kGripReach = 7;

struct PhaseLook {
  const char* name;
  ImU32 colour;
};

PhaseLook look_of(Phase phase) {
  switch (phase) {
    case Phase::charge: return {"charge", colour::kDeepGold};
    case Phase::startup: return {"startup", faded(colour::kEarly, 0.75F)};
    case Phase::recovery: return {"recovery", faded(colour::kMuted, 0.45F)};
    case Phase::stun: return {"stun", faded(colour::kKnockdown, 0.55F)};
    case Phase::stance: return {"stance", faded(colour::kGold, 0.55F)};
    case Phase::step: return {"step", faded(colour::kLate, 0.6F)};
    case Phase::invulnerable: return {"invulnerable", faded(colour::kGood, 0.6F)};
    case Phase::grace: return {"grace", faded(colour::kLate, 0.25F)};
    case Phase::window: return {"window", faded(colour::kGood, 0.7F)};
    case Phase::window_without_frame: break;
  }
  return {"no frame in it", colour::kBad};
}

// With room to drag into.
Window shown_times(const MoveTimeline& timeline) {
  const Window all = timeline.extent();
  const Duration width = std::max<Duration>(all.width(), std::chrono::milliseconds(100));
  return {all.open - width / (all.open < Duration::zero() ? 10 : 30),
          all.open + width + width / 10};
}

// Calls `mark(figure, x)` for each multiple of `step`, in a unit of which a second has
// `per_second`.
void for_each_mark(const TimeAxis& axis, double per_second, double step, auto mark) {
  const double last = to_seconds(axis.shown.close) * per_second;
  for (auto count = std::llround(std::ceil(to_seconds(axis.shown.open) * per_second / step));
       static_cast<double>(count) * step <= last; ++count) {
    const double figure = static_cast<double>(count) * step;
    mark(figure, std::round(axis.x(from_seconds(figure / per_second))));
  }
}

// Returns the distance between its figures.
double draw_scale(const TimeAxis& axis, float top, std::string_view unit, double per_second) {
  constexpr int kMostFigures = 6;
  const Canvas canvas = Canvas::in_window();
  const double step = std::max(
      1.0, analysis::round_step(to_seconds(axis.shown.width()) * per_second, kMostFigures));
  canvas.text({axis.box.min.x - kLaneLabelWidth, top}, unit, {Font::small, colour::kMuted});
  for_each_mark(axis, per_second, step, [&](double figure, float x) {
    const std::string words = fmt::format("{:.0f}", figure);
    const float half = text_size(words, Font::small).x / 2;
    canvas.text({std::min(x, axis.box.max.x - half), top}, words,
                {Font::small, figure == 0 ? colour::kGold : colour::kMuted, anchor::kTop});
  });
  return step;
}

void draw_ruler(const TimeAxis& axis, const TargetRules& target) {
  constexpr double kMillisecondsASecond = 1000;
  constexpr float kLeastFrameWidth = 3;
  const Canvas canvas = Canvas::in_window();
  const Box& well = axis.box;
  canvas.fill(well, colour::kInk, 4);
  const double step = draw_scale(axis, well.min.y - kRulerLine, "ms", kMillisecondsASecond);
  if (target.fps > 0) {
    draw_scale(axis, well.max.y + 1, "frames", target.fps);
    if (axis.x(from_seconds(1 / target.fps)) - axis.x({}) >= kLeastFrameWidth) {
      for_each_mark(axis, target.fps, 1, [&](double /*frame*/, float x) {
        canvas.line({x, well.max.y - 4}, {x, well.max.y}, colour::kMuted);
      });
    }
  }
  for_each_mark(axis, kMillisecondsASecond, step, [&](double time, float x) {
    canvas.line({x, well.min.y}, {x, well.max.y},
                time == 0 ? ImU32{colour::kGold} : faded(colour::kLine, 0.6F));
  });
}

// Returns the words for the bar that is pointed at, if any.
std::string draw_lane(const Lane& lane, const Box& row, const TimeAxis& axis) {
  const Canvas canvas = Canvas::in_window();
  const Box label{{row.min.x - kLaneLabelWidth, row.min.y}, {row.min.x - 3, row.max.y}};
  canvas.text_within(label, label.point({0, 0.5F}), lane.label,
                     {Font::small, colour::kText, anchor::kLeft});
  const Clip clip(canvas, row);
  std::string pointed;
  for (const PhaseBar& bar : lane.bars) {
    const float left = axis.x(bar.span.open);
    const Box box{{left, row.min.y + 2},
                  {std::max(axis.x(bar.span.close), left + 2), row.max.y - 2}};
    const PhaseLook look = look_of(bar.phase);
    canvas.fill(box, look.colour, 2);
    const std::string figure = fmt::format("{:.0f}", to_milliseconds(bar.span.width()));
    if (ImGui::IsWindowHovered() &&
        ImGui::IsMouseHoveringRect(to_imgui(box.min), to_imgui(box.max)))
      pointed = fmt::format("{}: {} ms", capitalised(look.name), figure);
    for (const std::string& words : {fmt::format("{} {}", look.name, figure), figure}) {
      if (text_size(words, Font::small).x + 5 > box.width()) continue;
      canvas.text(box.centre(), words, {Font::small, colour::kText, anchor::kCentre, true});
      break;
    }
  }
  return pointed;
}

// Grips that lie close share the room between them, so that each can be taken hold of.
std::vector<Box> grip_boxes(const Lane& lane, const Box& row, const TimeAxis& axis) {
  std::vector<Box> boxes;
  float taken = row.min.x - kGripReach;
  for (auto grip = lane.grips.begin(); grip != lane.grips.end(); ++grip) {
    const float x = axis.x(grip->at);
    float right = x + kGripReach;
    if (const auto next = grip + 1; next != lane.grips.end()) {
      const float gap = axis.x(next->body ? next->body->close : next->at) - x;
      right = grip->body ? x + gap - std::min(kGripReach, gap / 3)
                         : x + std::min(kGripReach, gap / (next->body ? 3.0F : 2.0F));
    }
    const float left = grip->body ? taken : std::max(taken, x - kGripReach);
    taken = std::max(right, left + (grip->body ? 1 : kGripReach / 2));
    boxes.push_back({{left, row.min.y}, {taken, row.max.y}});
  }
  return boxes;
}

// ImGui's own drag takes the pointer, the keyboard and a gamepad. Returns which way it has moved.
float unseen_drag(const Box& box) {
  constexpr std::array kParts{ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive,
                              ImGuiCol_Text};
  for (const ImGuiCol part : kParts) ImGui::PushStyleColor(part, 0);
  const FontScope small(Font::small);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                      {0, std::max(0.0F, box.height() - ImGui::GetFontSize()) / 2});
  ImGui::SetCursorScreenPos(to_imgui(box.min));
  ImGui::SetNextItemWidth(box.width());
  float moved = 0;
  ImGui::DragFloat("##grip", &moved, 1, 0, 0, "%.0f", ImGuiSliderFlags_NoInput);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor(static_cast<int>(kParts.size()));
  return moved;
}

void draw_grip(const Grip& grip, const Box& box, const TimeAxis& axis, bool lit) {
  const Canvas canvas = Canvas::in_window();
  const Clip clip(canvas, axis.box);
  if (!grip.body) {
    canvas.fill(Box::around({axis.x(grip.at), box.centre().y}, {lit ? 5 : 3, box.height() - 2}),
                lit ? colour::kGold : colour::kText, 1.5F);
  } else if (lit) {
    canvas.outline(
        {{axis.x(grip.body->open), box.min.y + 1}, {axis.x(grip.body->close), box.max.y - 1}},
        colour::kGold, 2);
  }
}

}  // namespace

float TimeAxis::x(Duration time) const {
  return box.min.x + box.width() * static_cast<float>(to_seconds(time - shown.open) /
                                                      to_seconds(shown.width()));
}

Duration TimeAxis::time_across(float width) const {
  return scaled(shown.width(), static_cast<double>(width / box.width()));
}

Assignments TimelineView::draw(const MoveTimeline& timeline, const TargetRules& target) {
  constexpr float kPadding = 4;
  const float lane_height = timeline.lanes.size() > 2 ? 19.0F : 30.0F;
  const float lanes = lane_height * static_cast<float>(timeline.lanes.size()) + 2 * kPadding;
  const Box whole = Box::at(
      to_point(ImGui::GetCursorScreenPos()),
      {ImGui::GetContentRegionAvail().x, lanes + kRulerLine * (target.fps > 0 ? 3.0F : 2.0F) + 2});
  if (!std::exchange(is_held_, false)) held_.reset();
  const TimeAxis axis{Box::at(whole.min + Point(kLaneLabelWidth, kRulerLine),
                              {whole.width() - kLaneLabelWidth, lanes}),
                      held_ ? held_->shown : shown_times(timeline)};
  draw_ruler(axis, target);

  readout_.clear();
  Assignments edit;
  Box row = Box::at(axis.box.min + Point(0, kPadding), {axis.box.width(), lane_height});
  std::size_t count = 0;
  for (const Lane& lane : timeline.lanes) {
    std::string pointed = draw_lane(lane, row, axis);
    if (readout_.empty()) readout_ = std::move(pointed);
    const std::vector<Box> boxes = grip_boxes(lane, row, axis);
    for (std::size_t index = 0; index < boxes.size(); ++index) {
      const IdScope id(count++);
      Assignments moved = work_grip(lane.grips[index], boxes[index], axis, target);
      if (!moved.empty()) edit = std::move(moved);
    }
    row = row.moved({0, lane_height});
  }
  Canvas::in_window().text_within(
      whole, whole.point({0, 1}), readout_.empty() ? "At 0 " + timeline.zero + '.' : readout_,
      {Font::small, readout_.empty() ? colour::kMuted : colour::kGold, {0, 1}});
  ImGui::SetCursorScreenPos(to_imgui(whole.min));
  reserve(whole.size());
  return edit;
}

Assignments TimelineView::work_grip(const Grip& grip, const Box& box, const TimeAxis& axis,
                                    const TargetRules& target) {
  const float moved = unseen_drag(box);
  const bool active = ImGui::IsItemActive();
  const bool lit = active || ImGui::IsItemHovered();
  draw_grip(grip, box, axis, lit);
  if (lit) {
    readout_ = grip.in_words(target);
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  }
  if (!active) return {};
  if (!held_ || ImGui::IsItemActivated()) held_ = {grip, axis.shown};
  is_held_ = true;
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left))
    return moved == 0 ? Assignments{} : grip.nudged(moved > 0 ? 1 : -1, target);
  // A click alone must not set a value that follows another.
  constexpr float kLeastDrag = 2;
  if (!ImGui::IsMouseDragging(ImGuiMouseButton_Left, kLeastDrag)) return {};
  const float across = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, kLeastDrag).x;
  return held_->grip.moved_to(held_->grip.at + axis.time_across(across), target);
}

}  // namespace plusone::ui
