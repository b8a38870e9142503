#include "ui/kit/widgets.hpp"

#include <imgui_stdlib.h>

#include <algorithm>
#include <cctype>

#include "base/words.hpp"

namespace plusone::ui {
namespace {

constexpr float kLabelShare = 0.42F;

Box last_item_box() {
  return {to_point(ImGui::GetItemRectMin()), to_point(ImGui::GetItemRectMax())};
}

// ImGui's slider, see-through, over a track that is filled up to the value.
template <class Number>
bool filled_slider(std::string_view name, ImGuiDataType type, Number& value, Number low,
                   Number high, const char* format) {
  const IdScope id(name);
  row_label(name);
  const Box track = Box::at(to_point(ImGui::GetCursorScreenPos()),
                            {ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()});
  const float share =
      high != low ? static_cast<float>(value - low) / static_cast<float>(high - low) : 0;
  const Canvas canvas = Canvas::in_window();
  const float rounding = ImGui::GetStyle().FrameRounding;
  canvas.fill(track, colour::kControl, rounding);
  if (share > 0) {
    canvas.fill(track.span(0, std::min(share, 1.0F)), faded(colour::kDeepGold, 0.75F), rounding);
  }

  ImGui::PushStyleColor(ImGuiCol_FrameBg, 0);
  ImGui::PushStyleColor(ImGuiCol_FrameBgHovered, faded(colour::kText, 0.07F));
  ImGui::PushStyleColor(ImGuiCol_FrameBgActive, faded(colour::kText, 0.1F));
  ImGui::PushStyleColor(ImGuiCol_SliderGrab, 0);
  ImGui::PushStyleColor(ImGuiCol_SliderGrabActive, 0);
  const bool changed = ImGui::SliderScalar("##value", type, &value, &low, &high, format,
                                           ImGuiSliderFlags_AlwaysClamp);
  ImGui::PopStyleColor(5);
  return changed;
}

}  // namespace

void text(std::string_view words, ImU32 colour, Font font) {
  request_glyphs(words, font);
  const FontScope scope(font);
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::PushTextWrapPos(0);
  ImGui::TextUnformatted(std::string(words).c_str());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
}

void note(std::string_view words) {
  text(words, colour::kMuted, Font::small);
}

void section(std::string_view title) {
  const Box row = reserve({0, 22});
  const Canvas canvas = Canvas::in_window();
  const Box words =
      canvas.text(row.point({0, 0.65F}), upper_case(title),
                  {.font = Font::caption, .colour = colour::kGold, .anchor = anchor::kLeft});
  canvas.line({words.max.x + 8, words.centre().y}, {row.max.x, words.centre().y}, colour::kLine);
}

void tooltip(std::string_view words) {
  if (words.empty() || !ImGui::IsItemHovered() || ImGui::IsItemActive()) return;
  constexpr float kWidth = 270;
  ImGui::BeginTooltip();
  const Box box = reserve(text_size(words, Font::small, kWidth));
  Canvas::in_window().text(box.min, words, {.font = Font::small, .wrap_width = kWidth});
  ImGui::EndTooltip();
}

void key_cap(std::string_view label) {
  Canvas::in_window().key_cap(reserve(Canvas::key_cap_size(label)).centre(), label);
}

Box reserve(Point size) {
  if (size.x <= 0) size.x = ImGui::GetContentRegionAvail().x;
  ImGui::Dummy(to_imgui(size));
  return last_item_box();
}

void readout(std::string_view name, std::string_view value, ImU32 colour) {
  const Box row = reserve({0, font_size(Font::body)});
  const Canvas canvas = Canvas::in_window();
  canvas.text(row.min, name, {.colour = colour::kMuted});
  // A scrolling region would clip the last letter at its very edge.
  constexpr Point kInset(2, 0);
  canvas.text(row.point({1, 0}) - kInset, value, {.colour = colour, .anchor = anchor::kTopRight});
}

void row_label(std::string_view name) {
  const Box box =
      reserve({ImGui::GetContentRegionAvail().x * kLabelShare, ImGui::GetFrameHeight()});
  Canvas::in_window().text_within(box, box.point({0, 0.5F}), name, {.anchor = anchor::kLeft});
  ImGui::SameLine(0, 0);
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
}

bool button(std::string_view label, Emphasis emphasis, float width) {
  const IdScope id(label);
  const bool gold = emphasis == Emphasis::gold;
  const Font face = gold ? Font::bold : Font::body;
  if (width <= 0) width = text_size(label, face).x + 20;
  if (gold) {
    ImGui::PushStyleColor(ImGuiCol_Button, colour::kGold);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, blend(colour::kGold, IM_COL32_WHITE, 0.3F));
  }
  const bool pressed = ImGui::Button("##button", {width, ImGui::GetFrameHeight()});
  if (gold) ImGui::PopStyleColor(2);
  // Through the style, so that a disabled button's label fades with it.
  const ImU32 ink = ImGui::GetColorU32(gold ? colour::kInk : colour::kText);
  Canvas::in_window().text(last_item_box().centre(), label,
                           {.font = face, .colour = ink, .anchor = anchor::kCentre});
  return pressed;
}

bool toggle(std::string_view name, bool& value) {
  const IdScope id(name);
  ImGui::PushStyleColor(ImGuiCol_Button, 0);
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, faded(colour::kText, 0.05F));
  ImGui::PushStyleColor(ImGuiCol_ButtonActive, faded(colour::kText, 0.08F));
  const bool pressed = ImGui::Button("##toggle", {ImGui::GetContentRegionAvail().x, 22});
  ImGui::PopStyleColor(3);
  if (pressed) value = !value;

  const Box row = last_item_box();
  const Box track = Box::around(row.point({1, 0.5F}) - Point(17, 0), {34, 18});
  const Canvas canvas = Canvas::in_window();
  canvas.text(row.point({0, 0.5F}), name, {.anchor = anchor::kLeft});
  canvas.switch_knob(track, value);
  return pressed;
}

bool slider(std::string_view name, int& value, int low, int high) {
  return filled_slider(name, ImGuiDataType_S32, value, low, high, "%d");
}

bool slider(std::string_view name, double& value, double low, double high, const char* format) {
  return filled_slider(name, ImGuiDataType_Double, value, low, high, format);
}

bool search_field(const char* hint, std::string& value) {
  const IdScope id(hint);
  ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
  return ImGui::InputTextWithHint("##search", hint, &value);
}

std::optional<std::size_t> dropdown(std::string_view name, std::span<const std::string> choices,
                                    std::size_t current) {
  const IdScope id(name);
  row_label(name);
  return dropdown_field(choices, current, ImGui::GetContentRegionAvail().x);
}

std::optional<std::size_t> dropdown_field(std::span<const std::string> choices, std::size_t current,
                                          float width) {
  ImGui::SetNextItemWidth(width);
  const Box box = Box::at(to_point(ImGui::GetCursorScreenPos()), {width, ImGui::GetFrameHeight()});
  std::optional<std::size_t> chosen;
  if (ImGui::BeginCombo("##choice", "",
                        ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLarge)) {
    for (std::size_t index = 0; index < choices.size(); ++index) {
      const IdScope item(index);
      const Point corner = to_point(ImGui::GetCursorScreenPos());
      if (ImGui::Selectable("##item", index == current)) chosen = index;
      if (index == current) ImGui::SetItemDefaultFocus();
      Canvas::in_window().text(corner, choices[index],
                               {.colour = index == current ? colour::kGold : colour::kText});
    }
    ImGui::EndCombo();
  }
  const Canvas canvas = Canvas::in_window();
  if (current < choices.size()) {
    canvas.text_within({box.min, box.max - Point(22, 0)}, box.point({0, 0.5F}) + Point(8, 0),
                       choices[current], {.anchor = anchor::kLeft});
  }
  const Point tip = box.point({1, 0.5F}) + Point(-14, 2);
  canvas.line(tip, tip + Point(-4, -4), colour::kGold, 1.6F);
  canvas.line(tip, tip + Point(4, -4), colour::kGold, 1.6F);
  return chosen;
}

std::optional<std::size_t> segments(std::span<const std::string> choices, std::size_t current) {
  constexpr float kGap = 3;
  const auto count = static_cast<float>(choices.size());
  const float room = ImGui::GetContentRegionAvail().x - kGap * (count - 1);
  const auto text_width = [](const std::string& text) {
    return ImGui::CalcTextSize(text.c_str()).x;
  };
  // Equal widths, unless they would clip a label.
  float spare = room;
  bool even = true;
  for (const std::string& choice : choices) {
    spare -= text_width(choice);
    even = even && text_width(choice) + 2 * kGap <= room / count;
  }
  std::optional<std::size_t> chosen;
  for (std::size_t index = 0; index < choices.size(); ++index) {
    if (index > 0) ImGui::SameLine(0, kGap);
    const float width = even ? room / count : text_width(choices[index]) + spare / count;
    if (button(choices[index], index == current ? Emphasis::gold : Emphasis::plain, width)) {
      chosen = index;
    }
  }
  return chosen;
}

}  // namespace plusone::ui
