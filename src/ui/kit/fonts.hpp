#pragma once

#include <imgui.h>

#include <string_view>

namespace plusone::ui {

enum class Font { body, bold, small, caption, title, display };

ImFont* font(Font which);
float font_size(Font which);

// Replaces the atlas's fonts with ones that are sharp at `scale` pixels a unit.
void load_fonts(float scale);

// The fonts begin with European letters only. Others that `text` has come with the next
// load_fonts(). text_size(), Canvas and the widgets ask by themselves.
void request_glyphs(std::string_view text, Font which = Font::body);
// Whether letters have been requested that load_fonts() would add.
bool glyphs_pending();

// Sets the font of widgets until the end of the block.
class FontScope {
 public:
  explicit FontScope(Font which) { ImGui::PushFont(font(which)); }
  FontScope(const FontScope&) = delete;
  FontScope& operator=(const FontScope&) = delete;
  ~FontScope() { ImGui::PopFont(); }
};

}  // namespace plusone::ui
