#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "ui/kit/canvas.hpp"

// The controls that panels are made of. Text is never read as a format or as an ImGui label, so
// what users typed is safe in all of them.
namespace plusone::ui {

// Wraps at the panel's edge.
void text(std::string_view words, ImU32 colour = colour::kText, Font font = Font::body);
// Small and muted, for explanations.
void note(std::string_view words);
// A gold caption and a rule, above a group of controls.
void section(std::string_view title);
// Shows `words` while the last control is under the pointer or has the keyboard.
void tooltip(std::string_view words);
void key_cap(std::string_view label);

// Takes up room in the panel, for drawing on. A width of 0 is all that is left.
Box reserve(Point size);

// A name on the left and a value on the right.
void readout(std::string_view name, std::string_view value, ImU32 colour = colour::kText);
// A name on the left; the next control fills the rest of the row.
void row_label(std::string_view name);

enum class Emphasis { plain, gold };
// A width of 0 fits the label.
bool button(std::string_view label, Emphasis emphasis = Emphasis::plain, float width = 0);

// These fill a row, and return whether the user changed the value. Ctrl+click types into a slider.
bool toggle(std::string_view name, bool& value);
bool slider(std::string_view name, int& value, int low, int high);
bool slider(std::string_view name, double& value, double low, double high, const char* format);
bool search_field(const char* hint, std::string& value);

// These return the index that the user has just chosen.
std::optional<std::size_t> dropdown(std::string_view name, std::span<const std::string> choices,
                                    std::size_t current);
std::optional<std::size_t> dropdown_field(std::span<const std::string> choices, std::size_t current,
                                          float width);
std::optional<std::size_t> segments(std::span<const std::string> choices, std::size_t current);

// Keeps the controls of a block apart from others of the same name.
class IdScope {
 public:
  explicit IdScope(std::string_view id) { ImGui::PushID(std::string(id).c_str()); }
  explicit IdScope(std::size_t id) { ImGui::PushID(static_cast<int>(id)); }
  IdScope(const IdScope&) = delete;
  IdScope& operator=(const IdScope&) = delete;
  ~IdScope() { ImGui::PopID(); }
};

}  // namespace plusone::ui
