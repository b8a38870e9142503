#include "ui/kit/menu/text_field.hpp"

#include <imgui_stdlib.h>

#include <utility>

namespace plusone::ui {

std::optional<std::string> TextField::draw(const Box& box, const char* caption) {
  if (!typed_) return std::nullopt;
  ImGui::SetNextWindowPos(to_imgui(box.min));
  ImGui::SetNextWindowSize(to_imgui(box.size()));
  if (wants_keyboard_) ImGui::SetNextWindowFocus();
  ImGui::Begin("text field", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
  ImGui::TextUnformatted(caption);
  ImGui::SetNextItemWidth(-1);
  if (std::exchange(wants_keyboard_, false)) ImGui::SetKeyboardFocusHere();
  const bool entered = ImGui::InputText(
      "##line", &*typed_, ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_EnterReturnsTrue);
  const bool left = ImGui::IsItemDeactivated();
  ImGui::TextDisabled("Enter keeps it, and Esc leaves it.");
  ImGui::End();
  if (entered) return std::exchange(typed_, std::nullopt);
  if (left) close();
  return std::nullopt;
}

}  // namespace plusone::ui
