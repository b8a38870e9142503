#include "ui/theme.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "platform/fonts.hpp"
#include "ui/imgui_versions.hpp"

namespace plusone::ui {
namespace {

struct FontSpec {
  platform::FontWeight weight;
  float size;
  bool shows_user_text;
};

// In the order of `Font`.
constexpr std::array<FontSpec, 6> kFontSpecs{{
    {platform::FontWeight::regular, 17, true},
    {platform::FontWeight::bold, 17, true},
    {platform::FontWeight::regular, 15, true},
    {platform::FontWeight::bold, 14, true},
    {platform::FontWeight::bold, 22, false},
    {platform::FontWeight::heavy, 52, false},
}};

// Latin, Greek, Cyrillic, punctuation, arrows, mathematical signs and the shapes on a gamepad.
constexpr auto kWideGlyphs = std::to_array<ImWchar>(
    {0x0020, 0x017F, 0x0391, 0x03C9, 0x0400, 0x045F, 0x2013, 0x2026, 0x2190, 0x2194, 0x2212, 0x2212,
     0x2248, 0x2248, 0x2264, 0x2265, 0x25A1, 0x25A1, 0x25B3, 0x25B3, 0x25CB, 0x25CB, 0});
constexpr std::array<ImWchar, 5> kLatinGlyphs{0x0020, 0x00FF, 0x2013, 0x2026, 0};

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

ImFont* font(Font which) {
  const ImVector<ImFont*>& fonts = ImGui::GetIO().Fonts->Fonts;
  return fonts[std::min(static_cast<int>(which), fonts.Size - 1)];
}

float font_size(Font which) {
  return kFontSpecs.at(static_cast<std::size_t>(which)).size;
}

void load_fonts(float scale) {
  ImGui::GetIO().Fonts->Clear();
  for (const FontSpec& spec : kFontSpecs) {
    const auto file = platform::find_font(spec.weight);
    imgui_versions::add_font(file ? file->c_str() : nullptr, spec.size, scale,
                             spec.shows_user_text ? kWideGlyphs.data() : kLatinGlyphs.data());
  }
  imgui_versions::build_fonts(scale);
}

void apply_theme() {
  set_theme_metrics(ImGui::GetStyle());
  set_theme_colours(ImGui::GetStyle());
}

}  // namespace plusone::ui
