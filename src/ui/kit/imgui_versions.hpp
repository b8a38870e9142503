#pragma once

#include <SDL_keyboard.h>
#include <imgui.h>

#include "platform/font_face.hpp"

// The calls that differ between the versions of Dear ImGui that distributions ship.
namespace plusone::ui::imgui_versions {

void set_up_input();

void feed_key(const SDL_Keysym& key, bool down);
void feed_pointer(ImVec2 position);
void feed_button(ImGuiMouseButton button, bool down);
void feed_wheel(ImVec2 notches);

// Gives the keyboard to the first control that the current window goes on to draw.
void focus_first_control();
// Makes the keyboard's place in the focused window visible before any arrow key is pressed.
void show_navigation_cursor();
// The right arrow goes to the last control, if it was just pressed. Newer versions look along one
// line, which can pass between two stacked buttons.
void catch_right_arrow();
// Begins a child window whose controls the arrows reach as if they were its parent's.
void begin_flat_child(const char* id, ImVec2 size);

struct FontSource {
  const platform::FontFace* face = nullptr;  // null for ImGui's own
  float size = 0;                            // in units
  const ImWchar* glyphs = nullptr;
  bool merged = false;  // into the font before it
};

// The font is sharp at `scale` pixels a unit.
void add_font(const FontSource& source, float scale);
void build_fonts(float scale);

}  // namespace plusone::ui::imgui_versions
