#include "ui/panels/replay/key_buttons.hpp"

#include "ui/kit/phrase.hpp"

namespace plusone::ui {
namespace {

bool clicked(const Box& box) {
  const bool hovered =
      ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(to_imgui(box.min), to_imgui(box.max));
  if (hovered) Canvas::in_window().fill(box, faded(colour::kText, 0.08F), 5);
  return hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left);
}

}  // namespace

void begin_bar(const char* name, const Box& box) {
  ImGui::SetNextWindowPos(to_imgui(box.min));
  ImGui::SetNextWindowSize(to_imgui(box.size()));
  ImGui::Begin(name, nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoScrollWithMouse);
}

std::optional<Control> draw_key_buttons(const Box& row, std::span<const KeyButton> buttons,
                                        const Bindings& bindings) {
  std::optional<Control> asked;
  Point pen = row.point({0, 0.5F});
  for (const KeyButton& button : buttons) {
    const std::string first = bindings.label(button.control);
    Phrase phrase(Font::small);
    phrase.key(first);
    if (button.second) phrase.key(bindings.label(*button.second));
    phrase.words(std::string(button.words), colour::kMuted);
    if (pen.x + phrase.width() > row.max.x) break;

    const Box whole{{pen.x - 3, row.min.y}, {pen.x + phrase.width() + 3, row.max.y}};
    const float split = button.second ? pen.x + Canvas::key_cap_size(first).x + 2 : whole.max.x;
    if (clicked({whole.min, {split, row.max.y}})) asked = button.control;
    if (button.second && clicked({{split, row.min.y}, whole.max})) asked = button.second;
    phrase.draw(Canvas::in_window(), pen);
    pen.x += phrase.width() + 20;
  }
  return asked;
}

}  // namespace plusone::ui
