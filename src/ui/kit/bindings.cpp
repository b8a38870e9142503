#include "ui/kit/bindings.hpp"

#include <algorithm>
#include <array>

namespace plusone::ui {
namespace {

using Group = ControlGroup;

constexpr auto kControlSpecs = std::to_array<ControlSpec>({
    {Control::up, "up", Group::fight, "Move up"},
    {Control::left, "left", Group::fight, "Move left"},
    {Control::down, "down", Group::fight, "Move down"},
    {Control::right, "right", Group::fight, "Move right"},
    {Control::attack, "attack", Group::fight, "Attack"},
    {Control::smash, "smash", Group::fight, "Smash"},
    {Control::windmill, "windmill", Group::fight, "Windmill"},
    {Control::defense, "defense", Group::fight, "Defense"},
    {Control::counter, "counter", Group::fight, "Counter"},
    {Control::lunge, "lunge", Group::fight, "Lunge"},
    {Control::heal, "heal", Group::fight, "Heal, as a healer"},
    {Control::guard, "guard", Group::fight, "Guard"},
    {Control::dodge, "dodge", Group::fight, "Dodge"},
    {Control::break_out, "break_out", Group::fight, "Break-out"},
    {Control::skill1, "skill1", Group::fight, "Added skill 1"},
    {Control::skill2, "skill2", Group::fight, "Added skill 2"},
    {Control::skill3, "skill3", Group::fight, "Added skill 3"},
    {Control::skill4, "skill4", Group::fight, "Added skill 4"},
    {Control::next_target, "next_target", Group::fight, "Next target"},
    {Control::swap_weapon, "swap_weapon", Group::fight, "Swap weapons"},

    {Control::reset, "reset", Group::time, "Reset the fight"},
    {Control::pause, "pause", Group::time, "Pause"},
    {Control::step_frame, "step_frame", Group::time, "Step a frame"},
    {Control::step_millisecond, "step_millisecond", Group::time, "Step a millisecond"},
    {Control::slower, "slower", Group::time, "Slower"},
    {Control::faster, "faster", Group::time, "Faster"},
    {Control::normal_speed, "normal_speed", Group::time, "Normal speed"},
    {Control::save_state, "save_state", Group::time, "Save the state"},
    {Control::restore_state, "restore_state", Group::time, "Restore it"},

    {Control::flip_presets, "flip_presets", Group::tuning, "Flip presets A and B"},
    {Control::undo, "undo", Group::tuning, "Undo an edit"},
    {Control::redo, "redo", Group::tuning, "Redo it"},
    {Control::move_editor, "move_editor", Group::tuning, "Move editor"},
    {Control::frame_meter, "frame_meter", Group::tuning, "Frame meter"},

    {Control::help, "help", Group::screens, "This help"},
    {Control::mode_panel, "mode_panel", Group::screens, "Options of this mode"},
    {Control::tuning_panel, "tuning_panel", Group::screens, "Tuning"},
    {Control::statistics_panel, "statistics_panel", Group::screens, "Statistics"},
    {Control::log_panel, "log_panel", Group::screens, "Event log"},
    {Control::debug_panel, "debug_panel", Group::screens, "Debug view"},
    {Control::recordings_panel, "recordings_panel", Group::screens, "Recordings"},
    {Control::lab_panel, "lab_panel", Group::screens, "Lab"},
    {Control::record, "record", Group::screens, "Start or stop recording"},
    {Control::full_screen, "full_screen", Group::screens, "Full screen"},
    {Control::screenshot, "screenshot", Group::screens, "Screenshot"},
    {Control::confirm, "confirm", Group::screens, "Choose; march on"},
    {Control::dismiss, "dismiss", Group::screens, "Dismiss; back to the list"},
    {Control::back, "back", Group::screens, "Close panels, or menu"},

    {Control::previous_attempt, "previous_attempt", Group::replay, "Previous attempt"},
    {Control::next_attempt, "next_attempt", Group::replay, "Next attempt"},
    {Control::to_start, "to_start", Group::replay, "To the start"},
    {Control::to_end, "to_end", Group::replay, "To the end"},
    {Control::take_over, "take_over", Group::replay, "Take over from here"},
});

}  // namespace

std::span<const ControlSpec> control_specs() {
  return kControlSpecs;
}

const ControlSpec& spec_of(Control control) {
  return *std::ranges::find(kControlSpecs, control, &ControlSpec::control);
}

}  // namespace plusone::ui
