#include "ui/bindings.hpp"

#include <algorithm>
#include <array>

namespace plusone::ui {
namespace {

using Group = ControlGroup;

constexpr auto kControlSpecs = std::to_array<ControlSpec>({
    {Control::up, Group::fight, "Move up", SDL_SCANCODE_W, SDL_SCANCODE_UP},
    {Control::left, Group::fight, "Move left", SDL_SCANCODE_A, SDL_SCANCODE_LEFT},
    {Control::down, Group::fight, "Move down", SDL_SCANCODE_S, SDL_SCANCODE_DOWN},
    {Control::right, Group::fight, "Move right", SDL_SCANCODE_D, SDL_SCANCODE_RIGHT},
    {Control::attack, Group::fight, "Attack", SDL_SCANCODE_J},
    {Control::smash, Group::fight, "Smash", SDL_SCANCODE_K},
    {Control::windmill, Group::fight, "Windmill", SDL_SCANCODE_L},
    {Control::defense, Group::fight, "Defense", SDL_SCANCODE_U},
    {Control::counter, Group::fight, "Counter", SDL_SCANCODE_I},
    {Control::lunge, Group::fight, "Lunge", SDL_SCANCODE_O},
    {Control::heal, Group::fight, "Heal, as a healer", SDL_SCANCODE_H},
    {Control::next_target, Group::fight, "Next target", SDL_SCANCODE_TAB},
    {Control::swap_weapon, Group::fight, "Swap weapons", SDL_SCANCODE_Q},

    {Control::reset, Group::time, "Reset the fight", SDL_SCANCODE_R},
    {Control::pause, Group::time, "Pause", SDL_SCANCODE_P, SDL_SCANCODE_SPACE},
    {Control::step_frame, Group::time, "Step a frame", SDL_SCANCODE_PERIOD},
    {Control::step_millisecond, Group::time, "Step a millisecond", SDL_SCANCODE_COMMA},
    {Control::slower, Group::time, "Slower", SDL_SCANCODE_MINUS, SDL_SCANCODE_KP_MINUS},
    {Control::faster, Group::time, "Faster", SDL_SCANCODE_EQUALS, SDL_SCANCODE_KP_PLUS},
    {Control::normal_speed, Group::time, "Normal speed", SDL_SCANCODE_0},
    {Control::save_state, Group::time, "Save the state", SDL_SCANCODE_C},
    {Control::restore_state, Group::time, "Restore it", SDL_SCANCODE_V},

    {Control::flip_presets, Group::tuning, "Flip presets A and B", SDL_SCANCODE_B},
    {Control::undo, Group::tuning, "Undo an edit", SDL_SCANCODE_Z},
    {Control::redo, Group::tuning, "Redo it", SDL_SCANCODE_X},

    {Control::help, Group::screens, "This help", SDL_SCANCODE_F1},
    {Control::mode_panel, Group::screens, "Options of this mode", SDL_SCANCODE_F2},
    {Control::tuning_panel, Group::screens, "Tuning", SDL_SCANCODE_F3},
    {Control::statistics_panel, Group::screens, "Statistics", SDL_SCANCODE_F4},
    {Control::log_panel, Group::screens, "Event log", SDL_SCANCODE_F5},
    {Control::debug_panel, Group::screens, "Debug view", SDL_SCANCODE_F6},
    {Control::recordings_panel, Group::screens, "Recordings", SDL_SCANCODE_F7},
    {Control::record, Group::screens, "Start or stop recording", SDL_SCANCODE_F9},
    {Control::full_screen, Group::screens, "Full screen", SDL_SCANCODE_F11},
    {Control::screenshot, Group::screens, "Screenshot", SDL_SCANCODE_F12},
    {Control::confirm, Group::screens, "Choose; march on", SDL_SCANCODE_RETURN,
     SDL_SCANCODE_KP_ENTER},
    {Control::back, Group::screens, "Close panels, or menu", SDL_SCANCODE_ESCAPE},

    {Control::previous_attempt, Group::replay, "Previous attempt", SDL_SCANCODE_PAGEUP},
    {Control::next_attempt, Group::replay, "Next attempt", SDL_SCANCODE_PAGEDOWN},
    {Control::to_start, Group::replay, "To the start", SDL_SCANCODE_HOME},
    {Control::to_end, Group::replay, "To the end", SDL_SCANCODE_END},
    {Control::take_over, Group::replay, "Take over from here", SDL_SCANCODE_T},
});

constexpr EnumArray<Move, Control> kMoveControls{
    {Control::attack, Control::smash, Control::windmill, Control::lunge, Control::defense,
     Control::counter, Control::heal}};

}  // namespace

std::span<const ControlSpec> control_specs() {
  return kControlSpecs;
}

std::optional<Move> move_of(Control control) {
  for (const Move move : every<Move>()) {
    if (kMoveControls[move] == control) return move;
  }
  return std::nullopt;
}

Control control_of(Move move) {
  return kMoveControls[move];
}

Bindings::Bindings() {
  for (const ControlSpec& spec : kControlSpecs) {
    bound_.push_back({spec.key, spec.control});
    if (spec.other_key != SDL_SCANCODE_UNKNOWN) bound_.push_back({spec.other_key, spec.control});
  }
}

std::optional<Control> Bindings::control_at(platform::Key key) const {
  const auto found = std::ranges::find(bound_, key, &Bound::key);
  if (found == bound_.end()) return std::nullopt;
  return found->control;
}

std::string Bindings::label(Control control) const {
  const auto found = std::ranges::find(bound_, control, &Bound::control);
  return found == bound_.end() ? "" : platform::key_label(found->key);
}

}  // namespace plusone::ui
