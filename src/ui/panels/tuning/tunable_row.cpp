#include "ui/panels/tuning/tunable_row.hpp"

#include <fmt/format.h>
#include <imgui_stdlib.h>

#include <algorithm>

#include "base/error.hpp"
#include "ui/kit/widgets.hpp"

namespace plusone::ui {
namespace {

constexpr float kRowLine = 21;
constexpr float kRowTrack = 15;

// A button with no look of its own, which the keyboard can still reach.
bool clear_button(const char* id, const Box& box) {
  ImGui::SetCursorScreenPos(to_imgui(box.min));
  ImGui::PushStyleColor(ImGuiCol_Button, 0);
  const bool pressed = ImGui::Button(id, to_imgui(box.size()));
  ImGui::PopStyleColor();
  return pressed;
}

// The number of a value, or of what it follows.
double figure_in(const RowContent& row, const Value& value) {
  if (const double* number = std::get_if<double>(&value)) return *number;
  return row.followed ? row.followed->value : row.tunable.low;
}

bool is_following(const RowContent& row) {
  return row.followed && row.tunable.is_unset(row.value);
}

std::string row_words(const RowContent& row) {
  return value_in_words(row.tunable, is_following(row) ? Value(row.followed->value) : row.value);
}

// Left of the value: what it follows, or a button that makes it follow again.
bool draw_following(const RowContent& row, Point right) {
  const std::string words =
      fmt::format("{} {}", is_following(row) ? "as" : "use", row.followed->source);
  const Point size(text_size(words, Font::small).x + 10, kRowLine - 4);
  const Box box = Box::at(right - Point(size.x + 3, size.y / 2), size);
  bool pressed = false;
  if (!is_following(row)) {
    pressed = clear_button("##unset", box);
    tooltip(fmt::format("Unset it, so that it follows the {}'s {}.", row.followed->source,
                        value_in_words(row.tunable, row.followed->value)));
    Canvas::in_window().outline(box, colour::kLine, 4);
  }
  Canvas::in_window().text(box.centre(), words, {Font::small, colour::kMuted, anchor::kCentre});
  return pressed;
}

std::string row_help(const RowContent& row) {
  const Tunable& tunable = row.tunable;
  std::string help = fmt::format("{}\n\n{}", tunable.help, tunable.key);
  if (is_figure(tunable)) {
    help +=
        fmt::format("\nFrom {} to {}. Click the value to type one.",
                    value_in_words(tunable, tunable.low), value_in_words(tunable, tunable.high));
  }
  return help;
}

void explain_row(const RowContent& row) {
  if (ImGui::IsItemHovered()) tooltip(row_help(row));
}

bool draw_reset_arrow(const RowContent& row, const Box& box) {
  const bool pressed = clear_button("##reset", box);
  if (ImGui::IsItemHovered()) tooltip("Back to " + value_in_words(row.tunable, row.usual));
  const Canvas canvas = Canvas::in_window();
  const Point centre = box.centre() + Point(0, 1);
  canvas.arc(centre, 4.5F, 0, 0.78F, colour::kGold, 1.5F);
  const Point tip = centre + Point(-4, -4.5F);
  canvas.list().AddTriangleFilled(to_imgui(tip), to_imgui(tip + Point(5, -3.5F)),
                                  to_imgui(tip + Point(5, 3.5F)), colour::kGold);
  return pressed;
}

std::optional<RowEdit> draw_switch(bool on, const Box& box) {
  const Box track = Box::around(box.point({1, 0.5F}) - Point(16, 0), {30, 16});
  const bool pressed = clear_button("##switch", track.grown(2));
  Canvas::in_window().switch_knob(track, on);
  return pressed ? std::optional(RowEdit{!on}) : std::nullopt;
}

std::optional<RowEdit> draw_choices(const RowContent& row) {
  if (!ImGui::BeginPopup("##choices")) return std::nullopt;
  std::optional<RowEdit> edit;
  // Choices are names of the vocabulary or of content, which cannot hold ImGui's "##".
  for (const std::string& choice : row.tunable.choices) {
    if (ImGui::Selectable(choice.c_str(), Value(choice) == row.value)) edit = {choice};
  }
  ImGui::EndPopup();
  return edit;
}

void draw_track(const Box& box, const SliderRange& range, double value, double usual) {
  const Box track = Box::around(box.centre(), {box.width() - 10, 4});
  const auto at = [&](double number) {
    const double share = (number - range.low) / std::max(range.high - range.low, range.step);
    return track.point({static_cast<float>(std::clamp(share, 0.0, 1.0)), 0.5F});
  };
  const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
  const bool changed = value != usual;
  const Canvas canvas = Canvas::in_window();
  canvas.fill(track, colour::kControl, 2);
  canvas.fill({track.min, {at(value).x, track.max.y}}, changed ? colour::kDeepGold : colour::kLine,
              2);
  if (changed) canvas.fill(Box::around(at(usual), {2, 10}), colour::kMuted);
  const ImU32 knob = lit ? colour::kText : colour::kMuted;
  canvas.disc(at(value), lit ? 6 : 5, changed ? colour::kGold : knob);
}

// ImGui's own slider does the pointer and the keyboard.
bool unseen_slider(const Box& box, const SliderRange& range, double& value) {
  constexpr std::array kParts{ImGuiCol_FrameBg,          ImGuiCol_FrameBgHovered,
                              ImGuiCol_FrameBgActive,    ImGuiCol_SliderGrab,
                              ImGuiCol_SliderGrabActive, ImGuiCol_Text};
  for (const ImGuiCol part : kParts) ImGui::PushStyleColor(part, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
  const FontScope small(Font::small);
  ImGui::SetCursorScreenPos(to_imgui(box.min));
  ImGui::SetNextItemWidth(box.width());
  const bool moved =
      ImGui::SliderScalar("##slider", ImGuiDataType_Double, &value, &range.low, &range.high, "%.6f",
                          ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor(static_cast<int>(kParts.size()));
  return moved;
}

}  // namespace

std::optional<RowEdit> TunableRows::draw(const RowContent& row) {
  const bool has_track = is_figure(row.tunable);
  const Box whole =
      Box::at(to_point(ImGui::GetCursorScreenPos()),
              {ImGui::GetContentRegionAvail().x, kRowLine + (has_track ? kRowTrack : 0)});
  std::optional<RowEdit> edit;
  if (ImGui::IsRectVisible(to_imgui(whole.size())) || row.tunable.key == dragged_key_) {
    const IdScope id(row.tunable.key);
    const Box line = Box::at(whole.min, {whole.width(), kRowLine});
    const bool changed = row.value != row.usual;
    const Box label = Canvas::in_window().text(
        line.point({0, 0.5F}) + Point(5, 0), row.label,
        {Font::small, changed ? colour::kGold : colour::kText, anchor::kLeft});
    reserve({label.max.x - line.min.x, kRowLine});
    explain_row(row);
    const Box arrow = Box::at({label.max.x + 3, line.min.y}, {kRowLine, kRowLine});
    if (changed && draw_reset_arrow(row, arrow)) edit = {row.usual};
    if (auto given = draw_value(row, {{arrow.max.x + 2, line.min.y}, line.max})) edit = given;
    if (has_track) {
      if (auto dragged = draw_slider(row, {{whole.min.x, line.max.y}, whole.max})) edit = dragged;
    }
    ImGui::SetCursorScreenPos(to_imgui(whole.min));
  }
  reserve(whole.size());
  return edit;
}

std::optional<RowEdit> TunableRows::draw_value(const RowContent& row, const Box& box) {
  if (const bool* on = std::get_if<bool>(&row.value)) return draw_switch(*on, box);
  if (typing_key_ == row.tunable.key) return draw_typing(row, box);

  const std::string words = row_words(row);
  const float width = std::min(std::max(text_size(words, Font::small).x + 12, 56.0F), box.width());
  const Box field{{box.max.x - width, box.min.y}, box.max};
  const Canvas canvas = Canvas::in_window();
  if (row.followed && draw_following(row, field.point({0, 0.5F}))) return RowEdit{unset_value()};
  canvas.fill(field, faded(colour::kControl, 0.7F), 4);
  const ImU32 plain = is_following(row) ? colour::kMuted : colour::kText;
  const bool pressed = clear_button("##value", field);
  explain_row(row);
  canvas.text_within(
      field, field.point({1, 0.5F}) - Point(6, 0), words,
      {Font::small, row.value != row.usual ? ImU32{colour::kGold} : plain, anchor::kRight});

  if (row.tunable.kind == ValueKind::choice) {
    if (pressed) ImGui::OpenPopup("##choices");
    return draw_choices(row);
  }
  if (pressed) {
    typing_key_ = row.tunable.key;
    typed_ = words;
    wants_keyboard_ = true;
  }
  return std::nullopt;
}

std::optional<RowEdit> TunableRows::draw_typing(const RowContent& row, const Box& box) {
  const FontScope small(Font::small);
  const float width = is_figure(row.tunable) ? std::min(100.0F, box.width()) : box.width();
  ImGui::SetCursorScreenPos({box.max.x - width, box.min.y});
  ImGui::SetNextItemWidth(width);
  if (std::exchange(wants_keyboard_, false)) ImGui::SetKeyboardFocusHere();
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {6, 3});
  ImGui::InputText("##typed", &typed_, ImGuiInputTextFlags_AutoSelectAll);
  ImGui::PopStyleVar();
  if (!ImGui::IsItemDeactivated()) return std::nullopt;

  typing_key_.clear();
  // Escape puts the first text back.
  if (typed_ == row_words(row)) return std::nullopt;
  try {
    return RowEdit{typed_value(row.tunable, typed_)};
  } catch (const Error& error) {
    const std::string_view message = error.what();
    complaint_ = message.substr(std::min(message.find(row.tunable.key), message.size()));
    return std::nullopt;
  }
}

std::optional<RowEdit> TunableRows::draw_slider(const RowContent& row, const Box& box) {
  const double value = figure_in(row, row.value);
  const double usual = figure_in(row, row.usual);
  const bool was_dragged = dragged_key_ == row.tunable.key;
  const SliderRange range = was_dragged ? dragged_range_ : slider_range(row.tunable, usual, value);
  double wanted = value;
  const bool moved = unseen_slider(box, range, wanted);
  if (ImGui::IsItemActive()) {
    dragged_key_ = row.tunable.key;
    dragged_range_ = range;
  } else if (was_dragged) {
    dragged_key_.clear();
  }
  draw_track(box, range, value, usual);
  if (!moved) return std::nullopt;
  return RowEdit{range.snapped(wanted), true};
}

}  // namespace plusone::ui
