#include "ui/kit/bindings.hpp"

#include <algorithm>
#include <array>

#include "io/settings/settings.hpp"
#include "ui/kit/reserved_keys.hpp"

namespace plusone::ui {
namespace {

using Group = ControlGroup;
using platform::Button;
using platform::Device;
using platform::Key;
using platform::key_of;

constexpr auto kControlSpecs = std::to_array<ControlSpec>({
    {Control::up, "up", Group::fight, "Move up", SDL_SCANCODE_W, SDL_SCANCODE_UP},
    {Control::left, "left", Group::fight, "Move left", SDL_SCANCODE_A, SDL_SCANCODE_LEFT},
    {Control::down, "down", Group::fight, "Move down", SDL_SCANCODE_S, SDL_SCANCODE_DOWN},
    {Control::right, "right", Group::fight, "Move right", SDL_SCANCODE_D, SDL_SCANCODE_RIGHT},
    {Control::attack, "attack", Group::fight, "Attack", SDL_SCANCODE_J},
    {Control::smash, "smash", Group::fight, "Smash", SDL_SCANCODE_K},
    {Control::windmill, "windmill", Group::fight, "Windmill", SDL_SCANCODE_L},
    {Control::defense, "defense", Group::fight, "Defense", SDL_SCANCODE_U},
    {Control::counter, "counter", Group::fight, "Counter", SDL_SCANCODE_I},
    {Control::lunge, "lunge", Group::fight, "Lunge", SDL_SCANCODE_O},
    {Control::heal, "heal", Group::fight, "Heal, as a healer", SDL_SCANCODE_H},
    {Control::next_target, "next_target", Group::fight, "Next target", SDL_SCANCODE_TAB},
    {Control::swap_weapon, "swap_weapon", Group::fight, "Swap weapons", SDL_SCANCODE_Q},

    {Control::reset, "reset", Group::time, "Reset the fight", SDL_SCANCODE_R},
    {Control::pause, "pause", Group::time, "Pause", SDL_SCANCODE_P, SDL_SCANCODE_SPACE},
    {Control::step_frame, "step_frame", Group::time, "Step a frame", SDL_SCANCODE_PERIOD},
    {Control::step_millisecond, "step_millisecond", Group::time, "Step a millisecond",
     SDL_SCANCODE_COMMA},
    {Control::slower, "slower", Group::time, "Slower", SDL_SCANCODE_MINUS, SDL_SCANCODE_KP_MINUS},
    {Control::faster, "faster", Group::time, "Faster", SDL_SCANCODE_EQUALS, SDL_SCANCODE_KP_PLUS},
    {Control::normal_speed, "normal_speed", Group::time, "Normal speed", SDL_SCANCODE_0},
    {Control::save_state, "save_state", Group::time, "Save the state", SDL_SCANCODE_C},
    {Control::restore_state, "restore_state", Group::time, "Restore it", SDL_SCANCODE_V},

    {Control::flip_presets, "flip_presets", Group::tuning, "Flip presets A and B", SDL_SCANCODE_B},
    {Control::undo, "undo", Group::tuning, "Undo an edit", SDL_SCANCODE_Z},
    {Control::redo, "redo", Group::tuning, "Redo it", SDL_SCANCODE_X},

    {Control::help, "help", Group::screens, "This help", SDL_SCANCODE_F1},
    {Control::mode_panel, "mode_panel", Group::screens, "Options of this mode", SDL_SCANCODE_F2},
    {Control::tuning_panel, "tuning_panel", Group::screens, "Tuning", SDL_SCANCODE_F3},
    {Control::statistics_panel, "statistics_panel", Group::screens, "Statistics", SDL_SCANCODE_F4},
    {Control::log_panel, "log_panel", Group::screens, "Event log", SDL_SCANCODE_F5},
    {Control::debug_panel, "debug_panel", Group::screens, "Debug view", SDL_SCANCODE_F6},
    {Control::recordings_panel, "recordings_panel", Group::screens, "Recordings", SDL_SCANCODE_F7},
    {Control::lab_panel, "lab_panel", Group::screens, "Lab", SDL_SCANCODE_F8},
    {Control::record, "record", Group::screens, "Start or stop recording", SDL_SCANCODE_F9},
    {Control::full_screen, "full_screen", Group::screens, "Full screen", SDL_SCANCODE_F11},
    {Control::screenshot, "screenshot", Group::screens, "Screenshot", SDL_SCANCODE_F12},
    {Control::confirm, "confirm", Group::screens, "Choose; march on", SDL_SCANCODE_RETURN,
     SDL_SCANCODE_KP_ENTER},
    {Control::dismiss, "dismiss", Group::screens, "Dismiss; back to the list",
     SDL_SCANCODE_BACKSPACE},
    {Control::back, "back", Group::screens, "Close panels, or menu", SDL_SCANCODE_ESCAPE},

    {Control::previous_attempt, "previous_attempt", Group::replay, "Previous attempt",
     SDL_SCANCODE_PAGEUP},
    {Control::next_attempt, "next_attempt", Group::replay, "Next attempt", SDL_SCANCODE_PAGEDOWN},
    {Control::to_start, "to_start", Group::replay, "To the start", SDL_SCANCODE_HOME},
    {Control::to_end, "to_end", Group::replay, "To the end", SDL_SCANCODE_END},
    {Control::take_over, "take_over", Group::replay, "Take over from here", SDL_SCANCODE_T},
});

struct KeyMeaning {
  Key key;
  Control control;
};

constexpr auto kDefaultButtons = std::to_array<KeyMeaning>({
    {key_of(Button::pad_up), Control::up},
    {key_of(Button::stick_up), Control::up},
    {key_of(Button::pad_left), Control::left},
    {key_of(Button::stick_left), Control::left},
    {key_of(Button::pad_down), Control::down},
    {key_of(Button::stick_down), Control::down},
    {key_of(Button::pad_right), Control::right},
    {key_of(Button::stick_right), Control::right},
    {key_of(Button::x), Control::attack},
    {key_of(Button::y), Control::smash},
    {key_of(Button::b), Control::windmill},
    {key_of(Button::left_shoulder), Control::defense},
    {key_of(Button::left_trigger), Control::counter},
    {key_of(Button::right_shoulder), Control::lunge},
    {key_of(Button::left_stick), Control::heal},
    {key_of(Button::right_trigger), Control::next_target},
    {key_of(Button::right_stick), Control::swap_weapon},
    {key_of(Button::back), Control::reset},
    {key_of(Button::a), Control::confirm},
    {key_of(Button::right_stick_down), Control::dismiss},
    {key_of(Button::start), Control::back},
});

constexpr auto kMenuKeys = std::to_array<KeyMeaning>({
    {SDL_SCANCODE_UP, Control::up},
    {SDL_SCANCODE_LEFT, Control::left},
    {SDL_SCANCODE_DOWN, Control::down},
    {SDL_SCANCODE_RIGHT, Control::right},
    {SDL_SCANCODE_RETURN, Control::confirm},
    {key_of(Button::pad_up), Control::up},
    {key_of(Button::pad_left), Control::left},
    {key_of(Button::pad_down), Control::down},
    {key_of(Button::pad_right), Control::right},
    {key_of(Button::stick_up), Control::up},
    {key_of(Button::stick_left), Control::left},
    {key_of(Button::stick_down), Control::down},
    {key_of(Button::stick_right), Control::right},
    {key_of(Button::a), Control::confirm},
    {key_of(Button::b), Control::back},
});

std::vector<Key> default_keys(const ControlSpec& spec, Device device) {
  std::vector<Key> keys;
  if (device == Device::keyboard) {
    keys = {spec.key, spec.other_key};
    std::erase(keys, SDL_SCANCODE_UNKNOWN);
    return keys;
  }
  for (const KeyMeaning& meaning : kDefaultButtons) {
    if (meaning.control == spec.control) keys.push_back(meaning.key);
  }
  return keys;
}

std::vector<Key> keys_named(const std::vector<std::string>& names, Device device) {
  std::vector<Key> keys;
  for (const std::string& name : names) {
    const std::optional<Key> key = platform::key_named(name, device);
    if (key && std::ranges::find(keys, *key) == keys.end()) keys.push_back(*key);
  }
  return keys;
}

constexpr EnumArray<Move, Control> kMoveControls{
    {Control::attack, Control::smash, Control::windmill, Control::lunge, Control::defense,
     Control::counter, Control::heal}};

}  // namespace

std::span<const ControlSpec> control_specs() {
  return kControlSpecs;
}

const ControlSpec& spec_of(Control control) {
  return *std::ranges::find(kControlSpecs, control, &ControlSpec::control);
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
  follow({});
}

void Bindings::follow(const io::Settings& settings) {
  bound_.clear();
  std::vector<Bound> defaults;
  for (const Device device : {Device::keyboard, Device::gamepad}) {
    const io::Rebound& rebound = device == Device::keyboard ? settings.keys : settings.buttons;
    for (const ControlSpec& spec : kControlSpecs) {
      const auto own = rebound.find(std::string(spec.name));
      if (own == rebound.end() || spec.control == Control::back) {
        for (const Key key : default_keys(spec, device)) defaults.push_back({key, spec.control});
      } else {
        for (const Key key : keys_named(own->second, device)) bound_.push_back({key, spec.control});
      }
    }
  }
  bound_.insert(bound_.end(), defaults.begin(), defaults.end());
}

std::optional<Control> Bindings::control_at(Key key) const {
  const auto* const fixed = std::ranges::find(kMenuKeys, key, &KeyMeaning::key);
  if (in_menu_ && fixed != kMenuKeys.end()) return fixed->control;
  const std::vector<Control> controls = claimants(key);
  if (controls.empty()) return std::nullopt;
  return controls.front();
}

std::vector<Control> Bindings::claimants(Key key) const {
  std::vector<Control> controls;
  for (const Bound& bound : bound_) {
    if (bound.key != key) continue;
    const bool first = always_goes_back(key) && bound.control == Control::back;
    controls.insert(first ? controls.begin() : controls.end(), bound.control);
  }
  return controls;
}

std::vector<Key> Bindings::keys_of(Control control, Device device) const {
  std::vector<Key> keys;
  for (const Bound& bound : bound_) {
    if (bound.control == control && platform::device_of(bound.key) == device) {
      keys.push_back(bound.key);
    }
  }
  return keys;
}

std::string Bindings::label(Control control) const {
  for (const Device device : {last_used_, Device::keyboard}) {
    for (const Key key : keys_of(control, device)) {
      if (claimants(key).front() == control && platform::has_key(family_, key)) return label(key);
    }
  }
  return "–";
}

std::string Bindings::menu_label(Control control) const {
  for (const KeyMeaning& fixed : kMenuKeys) {
    if (fixed.control == control && platform::device_of(fixed.key) == last_used_ &&
        platform::has_key(family_, fixed.key)) {
      return label(fixed.key);
    }
  }
  return label(control);
}

std::string Bindings::label(Key key) const {
  return platform::key_label(key, family_);
}

}  // namespace plusone::ui
