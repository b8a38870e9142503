#include "ui/kit/menu/screen.hpp"

#include <algorithm>
#include <cctype>

#include "base/words.hpp"
#include "ui/kit/phrase.hpp"

namespace plusone::ui {
namespace {

constexpr float kScreenSide = 40;
constexpr float kTitleRoom = 100;
constexpr float kHintsRoom = 62;

void shade_downwards(const Canvas& canvas, const Box& box, float top, float bottom) {
  const ImU32 above = faded(colour::kInk, top);
  const ImU32 below = faded(colour::kInk, bottom);
  canvas.list().AddRectFilledMultiColor(to_imgui(box.min), to_imgui(box.max), above, above, below,
                                        below);
}

}  // namespace

Screen::Screen(const ScreenLook& look) : Screen(look, {{}, to_point(ImGui::GetIO().DisplaySize)}) {}

Screen::Screen(const ScreenLook& look, const Box& area) : area_(area) {
  if (look.modal) {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::SetNextWindowFocus();
    ImGui::Begin(
        "screen", nullptr,
        ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove);
    has_pointer_ = ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
    canvas_ = Canvas::in_window();
    ImGui::End();
    canvas_.list().PushClipRectFullScreen();
  } else {
    has_pointer_ = !ImGui::GetIO().WantCaptureMouse;
  }
  draw_ground(look);
  draw_title(look);
}

Box Screen::body() const {
  return {area_.min + Point(kScreenSide, kTitleRoom), area_.max - Point(kScreenSide, kHintsRoom)};
}

Point Screen::corner() const {
  return {area_.max.x - kScreenSide, area_.min.y + 54};
}

Pointer Screen::pointer(const Box& box) const {
  const ImGuiIO& io = ImGui::GetIO();
  const Point at = to_point(io.MousePos);
  if (!has_pointer_ || at.x < box.min.x || at.y < box.min.y || at.x >= box.max.x ||
      at.y >= box.max.y) {
    return {};
  }
  const bool clicked = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
  return {.over = true,
          .moved = clicked || to_point(io.MouseDelta) != Point(),
          .clicked = clicked,
          .wheel = io.MouseWheel};
}

Screen Screen::without_pointer() const {
  Screen deaf = *this;
  deaf.has_pointer_ = false;
  return deaf;
}

std::optional<Control> Screen::hints(const Bindings& bindings,
                                     const std::vector<KeyHint>& hints) const {
  std::optional<Control> clicked;
  Point pen(area_.min.x + kScreenSide, area_.max.y - kHintsRoom / 2 + 2);
  for (const KeyHint& hint : hints) {
    const auto phrase = [&](bool lit) {
      Phrase result(Font::small);
      for (const Control key : hint.keys) result.key(bindings.menu_label(key), lit);
      return result.words(hint.words);
    };
    const Box box = Box::at(pen - Point(0, 14), {phrase(false).width(), 28});
    if (box.max.x > area_.max.x) break;
    const Pointer state = hint.keys.size() == 1 ? pointer(box) : Pointer{};
    phrase(state.over).draw(canvas_, pen);
    if (state.clicked) clicked = hint.keys.front();
    pen.x = box.max.x + 26;
  }
  return clicked;
}

Box Screen::panel(const Box& box, std::string_view caption) const {
  canvas_.fill(box.grown(2).moved({0, 3}), faded(colour::kInk, 0.3F), 14);
  canvas_.fill(box, colour::kPanel, 12);
  canvas_.outline(box, colour::kLine, 12);
  Box inner{box.min + Point(16, 12), box.max - Point(16, 12)};
  if (!caption.empty()) {
    canvas_.text(inner.min, fitted(upper_case(caption), Font::caption, inner.width()),
                 {.font = Font::caption, .colour = colour::kGold});
    inner.min.y += 22;
  }
  return inner;
}

void Screen::draw_ground(const ScreenLook& look) const {
  const Box window{{}, to_point(ImGui::GetIO().DisplaySize)};
  canvas_.fill(window, faded(colour::kInk, look.veil));
  // The HUD under a modal screen must not show through its title.
  if (look.modal) {
    const ImU32 clear = faded(colour::kInk, 0);
    const Box fade = window.span(0.3F, 0.55F);
    canvas_.fill(window.span(0, 0.3F), colour::kInk);
    canvas_.list().AddRectFilledMultiColor(to_imgui(fade.min), to_imgui(fade.max), colour::kInk,
                                           clear, clear, colour::kInk);
  }
  shade_downwards(canvas_, Box::at({}, {window.width(), 1.7F * kTitleRoom}), 0.92F, 0);
  shade_downwards(canvas_, {{0, window.max.y - 2 * kHintsRoom}, window.max}, 0, 0.95F);
}

void Screen::draw_title(const ScreenLook& look) const {
  const Box title = canvas_.text(area_.min + Point(kScreenSide, 22), look.title,
                                 {.font = Font::display, .colour = look.accent, .shadow = true});
  const Point after(title.max.x + 18, title.centre().y + 8);
  canvas_.text(after, fitted(look.subtitle, Font::body, corner().x - after.x),
               {.anchor = anchor::kLeft, .shadow = true});
  const ImU32 clear = faded(look.accent, 0);
  canvas_.list().AddRectFilledMultiColor({title.min.x, title.max.y + 6},
                                         {area_.centre().x, title.max.y + 8}, look.accent, clear,
                                         clear, look.accent);
}

std::string fitted(std::string text, Font font, float width) {
  if (text_size(text, font).x <= width) return text;
  // No letter is narrower than a unit, which bounds the work for a very long text.
  text.resize(std::min(text.size(), static_cast<std::size_t>(std::max(width, 1.0F))));
  while (!text.empty()) {
    while (text.size() > 1 && continues_a_character(text.back())) text.pop_back();
    text.pop_back();
    if (text_size(text + "…", font).x <= width) break;
  }
  return text + "…";
}

void draw_selectable(const Canvas& canvas, const Box& box, bool selected, float rounding) {
  if (!selected) {
    canvas.fill(box, faded(colour::kControl, 0.5F), rounding);
    return;
  }
  canvas.fill(box.grown(3), faded(colour::kGold, 0.13F), rounding + 3);
  canvas.fill(box, blend(colour::kControl, colour::kDeepGold, 0.33F), rounding);
  canvas.outline(box, colour::kGold, rounding, 1.5F);
}

}  // namespace plusone::ui
