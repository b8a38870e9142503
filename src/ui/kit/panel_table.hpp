// Every panel of the dock. To add one:
//  1. Write what draws it in ui/panels/. It draws the state that it is given, and returns what the
//     user asked for.
//  2. Add the Control that opens it to bindings.hpp, its name to bindings.cpp, its default key to
//     client/input/input_map.cpp, and a row here.
//  3. Call Dock::offer for it in each frame in which it may be opened. The files named below do so.
#pragma once

#include <array>

#include "ui/kit/bindings.hpp"

namespace plusone::ui {

enum class DockColumn : std::uint8_t { left, right };

struct PanelSpec {
  Control control;
  DockColumn column;
};

// Tuning faces the statistics and the mode's options, as they are used together.
inline constexpr auto kPanels = std::to_array<PanelSpec>({
    // Offered by the mode, as in client/modes/training/dojo_mode.cpp.
    {Control::mode_panel, DockColumn::left},
    // Offered by client/tools/design_tools.cpp.
    {Control::tuning_panel, DockColumn::right},
    {Control::move_editor, DockColumn::right},
    {Control::statistics_panel, DockColumn::left},
    {Control::lab_panel, DockColumn::left},
    // Offered by client/live/fight_display.cpp.
    {Control::log_panel, DockColumn::right},
    {Control::debug_panel, DockColumn::right},
    // Offered by client/modes/replay/recording_browser.cpp.
    {Control::recordings_panel, DockColumn::left},
});

}  // namespace plusone::ui
