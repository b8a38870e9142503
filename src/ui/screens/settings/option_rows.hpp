#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "io/settings/settings.hpp"
#include "ui/kit/menu/rows.hpp"
#include "ui/screens/settings/hardware.hpp"

namespace plusone::ui {

using ChangeSettings = std::function<void(const io::SettingsChange&)>;

inline constexpr std::string_view kPaletteRow = "Colour-blind palette";

// The rows that lead somewhere else.
struct OptionLinks {
  std::function<void(platform::Device)> open_bindings;
  std::function<void()> calibrate;
};

// A row for each setting. `change` must outlive them.
std::vector<Row> option_rows(const io::Settings& settings, const Hardware& hardware,
                             platform::Device in_hand, const ChangeSettings& change,
                             const OptionLinks& links);

// The colours that carry meaning, each with its word, to judge the palette by.
void draw_palette_sample(const Canvas& canvas, const Box& box);

}  // namespace plusone::ui
