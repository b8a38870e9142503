// A row of keys with their uses, which can be clicked too.
#pragma once

#include <optional>
#include <span>

#include "ui/kit/bindings.hpp"
#include "ui/kit/canvas.hpp"

namespace plusone::ui {

struct KeyButton {
  std::string_view words;
  Control control;
  std::optional<Control> second;
};

// Begins the window of a bar along the bottom of the screen. End it with ImGui::End.
void begin_bar(const char* name, const Box& box);

// As many as fit, so the most needed go first. Returns the one that was clicked.
std::optional<Control> draw_key_buttons(const Box& row, std::span<const KeyButton> buttons,
                                        const Bindings& bindings);

}  // namespace plusone::ui
