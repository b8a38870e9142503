#pragma once

#include <string>
#include <string_view>

#include "ui/kit/canvas.hpp"

namespace plusone::ui {

// One great word and a line under it, at the top of the stage.
void draw_banner(const Box& stage, std::string_view word, const std::string& line, float opacity);

}  // namespace plusone::ui
