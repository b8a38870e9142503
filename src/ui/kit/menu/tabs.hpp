#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "ui/kit/menu/screen.hpp"

namespace plusone::ui {

struct Tabs {
  std::span<const std::string_view> titles;
  std::size_t current = 0;
  // The one that only a designer has, which is in the designer's colour.
  std::optional<std::size_t> designers;
};

// Returns the tab that was clicked.
std::optional<std::size_t> draw_tabs(const Screen& screen, const Box& box, const Tabs& tabs);

}  // namespace plusone::ui
