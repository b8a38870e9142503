#include "ui/kit/theme.hpp"

#include <algorithm>
#include <cmath>

namespace plusone::ui {
namespace {

view::Palette& chosen_palette() {
  static view::Palette palette = view::Palette::normal;
  return palette;
}

void set_theme_metrics(ImGuiStyle& style) {
  style.WindowPadding = {14, 12};
  style.FramePadding = {8, 4};
  style.ItemSpacing = {8, 6};
  style.ItemInnerSpacing = {6, 4};
  style.CellPadding = {5, 3};
  style.IndentSpacing = 14;
  style.ScrollbarSize = 10;
  style.GrabMinSize = 6;
  style.WindowRounding = 10;
  style.ChildRounding = 6;
  style.PopupRounding = 7;
  style.FrameRounding = 5;
  style.GrabRounding = 3;
  style.TabRounding = 5;
  style.ScrollbarRounding = 5;
  style.WindowBorderSize = 1;
  style.PopupBorderSize = 1;
}

void set_theme_colours(ImGuiStyle& style) {
  using namespace colour;
  const auto paint = [&style](ImU32 value, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(value);
  };
  paint(kText, {ImGuiCol_Text});
  paint(kMuted, {ImGuiCol_TextDisabled});
  paint(kPanel, {ImGuiCol_WindowBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
  paint(blend(kInk, kControl, 0.6F), {ImGuiCol_PopupBg, ImGuiCol_TableHeaderBg});
  paint(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_BorderShadow});
  paint(kLine,
        {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab, ImGuiCol_TableBorderStrong});
  paint(kControl, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_Tab,
                   ImGuiCol_TableBorderLight, ImGuiCol_ResizeGrip});
  paint(blend(kControl, kMuted, 0.2F),
        {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
         ImGuiCol_HeaderHovered, ImGuiCol_TabHovered});
  paint(kDeepGold, {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TabActive,
                    ImGuiCol_ScrollbarGrabHovered, ImGuiCol_SeparatorHovered,
                    ImGuiCol_ResizeGripHovered, ImGuiCol_TextSelectedBg});
  paint(kGold, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive,
                ImGuiCol_ScrollbarGrabActive, ImGuiCol_SeparatorActive, ImGuiCol_ResizeGripActive,
                ImGuiCol_PlotLines, ImGuiCol_PlotHistogram, ImGuiCol_NavHighlight});
  paint(faded(kText, 0.03F), {ImGuiCol_TableRowBgAlt});
  paint(faded(kInk, 0.6F), {ImGuiCol_ModalWindowDimBg});
}

}  // namespace

void set_palette(view::Palette palette) {
  chosen_palette() = palette;
}

view::Palette current_palette() {
  return chosen_palette();
}

ImU32 faded(ImU32 colour, float share) {
  return blend(colour & ~IM_COL32_A_MASK, colour, share);
}

ImU32 blend(ImU32 from, ImU32 to, float share) {
  const ImVec4 a = ImGui::ColorConvertU32ToFloat4(from);
  const ImVec4 b = ImGui::ColorConvertU32ToFloat4(to);
  const float t = std::clamp(share, 0.0F, 1.0F);
  return ImGui::ColorConvertFloat4ToU32({std::lerp(a.x, b.x, t), std::lerp(a.y, b.y, t),
                                         std::lerp(a.z, b.z, t), std::lerp(a.w, b.w, t)});
}

void apply_theme() {
  set_palette(view::Palette::normal);
  set_theme_metrics(ImGui::GetStyle());
  set_theme_colours(ImGui::GetStyle());
}

}  // namespace plusone::ui
