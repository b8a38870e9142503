#include "client/input/input_map.hpp"

#include <algorithm>
#include <array>

#include "client/input/reserved_keys.hpp"

namespace plusone::client {
namespace {

using platform::Button;
using platform::Device;
using platform::Key;
using platform::key_of;
using ui::Control;

struct KeyMeaning {
  Key key;
  Control control;
};

constexpr auto kDefaultKeys = std::to_array<KeyMeaning>({
    {SDL_SCANCODE_W, Control::up},
    {SDL_SCANCODE_UP, Control::up},
    {SDL_SCANCODE_A, Control::left},
    {SDL_SCANCODE_LEFT, Control::left},
    {SDL_SCANCODE_S, Control::down},
    {SDL_SCANCODE_DOWN, Control::down},
    {SDL_SCANCODE_D, Control::right},
    {SDL_SCANCODE_RIGHT, Control::right},
    {SDL_SCANCODE_J, Control::attack},
    {SDL_SCANCODE_K, Control::smash},
    {SDL_SCANCODE_L, Control::windmill},
    {SDL_SCANCODE_U, Control::defense},
    {SDL_SCANCODE_I, Control::counter},
    {SDL_SCANCODE_O, Control::lunge},
    {SDL_SCANCODE_H, Control::heal},
    {SDL_SCANCODE_N, Control::guard},
    {SDL_SCANCODE_M, Control::dodge},
    {SDL_SCANCODE_Y, Control::break_out},
    {SDL_SCANCODE_SEMICOLON, Control::skill1},
    {SDL_SCANCODE_APOSTROPHE, Control::skill2},
    {SDL_SCANCODE_SLASH, Control::skill3},
    {SDL_SCANCODE_LEFTBRACKET, Control::skill4},
    {SDL_SCANCODE_TAB, Control::next_target},
    {SDL_SCANCODE_Q, Control::swap_weapon},
    {SDL_SCANCODE_R, Control::reset},
    {SDL_SCANCODE_P, Control::pause},
    {SDL_SCANCODE_SPACE, Control::pause},
    {SDL_SCANCODE_PERIOD, Control::step_frame},
    {SDL_SCANCODE_COMMA, Control::step_millisecond},
    {SDL_SCANCODE_MINUS, Control::slower},
    {SDL_SCANCODE_KP_MINUS, Control::slower},
    {SDL_SCANCODE_EQUALS, Control::faster},
    {SDL_SCANCODE_KP_PLUS, Control::faster},
    {SDL_SCANCODE_0, Control::normal_speed},
    {SDL_SCANCODE_C, Control::save_state},
    {SDL_SCANCODE_V, Control::restore_state},
    {SDL_SCANCODE_B, Control::flip_presets},
    {SDL_SCANCODE_Z, Control::undo},
    {SDL_SCANCODE_X, Control::redo},
    {SDL_SCANCODE_E, Control::move_editor},
    {SDL_SCANCODE_RIGHTBRACKET, Control::frame_meter},
    {SDL_SCANCODE_F1, Control::help},
    {SDL_SCANCODE_F2, Control::mode_panel},
    {SDL_SCANCODE_F3, Control::tuning_panel},
    {SDL_SCANCODE_F4, Control::statistics_panel},
    {SDL_SCANCODE_F5, Control::log_panel},
    {SDL_SCANCODE_F6, Control::debug_panel},
    {SDL_SCANCODE_F7, Control::recordings_panel},
    {SDL_SCANCODE_F8, Control::lab_panel},
    {SDL_SCANCODE_F9, Control::record},
    {SDL_SCANCODE_F11, Control::full_screen},
    {SDL_SCANCODE_F12, Control::screenshot},
    {SDL_SCANCODE_RETURN, Control::confirm},
    {SDL_SCANCODE_KP_ENTER, Control::confirm},
    {SDL_SCANCODE_BACKSPACE, Control::dismiss},
    {SDL_SCANCODE_ESCAPE, Control::back},
    {SDL_SCANCODE_PAGEUP, Control::previous_attempt},
    {SDL_SCANCODE_PAGEDOWN, Control::next_attempt},
    {SDL_SCANCODE_HOME, Control::to_start},
    {SDL_SCANCODE_END, Control::to_end},
    {SDL_SCANCODE_T, Control::take_over},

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
    {key_of(Button::right_trigger), Control::guard},
    {key_of(Button::right_stick_left), Control::dodge},
    {key_of(Button::right_stick_up), Control::break_out},
    {key_of(Button::right_stick_right), Control::next_target},
    {key_of(Button::right_stick), Control::swap_weapon},
    {key_of(Button::back), Control::reset},
    {key_of(Button::a), Control::confirm},
    {key_of(Button::right_stick_down), Control::dismiss},
    {key_of(Button::start), Control::back},
});

// In a web page these come before the F keys, some of which are the browser's, and which many
// laptops lack.
constexpr auto kPageKeys = std::to_array<KeyMeaning>({
    {SDL_SCANCODE_1, Control::help},
    {SDL_SCANCODE_2, Control::mode_panel},
    {SDL_SCANCODE_3, Control::tuning_panel},
    {SDL_SCANCODE_4, Control::statistics_panel},
    {SDL_SCANCODE_5, Control::log_panel},
    {SDL_SCANCODE_6, Control::debug_panel},
    {SDL_SCANCODE_7, Control::recordings_panel},
    {SDL_SCANCODE_8, Control::lab_panel},
    {SDL_SCANCODE_9, Control::record},
    {SDL_SCANCODE_F, Control::full_screen},
    {SDL_SCANCODE_G, Control::screenshot},
});

// Stored settings may be older than these defaults, and use their keys for something else.
bool yields_to_stored_key(const KeyMeaning& usual) {
  const bool is_recent = (usual.control >= Control::guard && usual.control <= Control::skill4) ||
                         usual.control == Control::move_editor ||
                         usual.control == Control::frame_meter ||
                         usual.key == key_of(Button::right_stick_right);
  return is_recent || std::ranges::count(kPageKeys, usual.key, &KeyMeaning::key) > 0;
}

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

std::vector<Key> default_keys(const ui::ControlSpec& spec, Device device) {
  std::vector<Key> keys;
  const auto add = [&](std::span<const KeyMeaning> meanings) {
    for (const auto& [key, control] : meanings) {
      if (control == spec.control && platform::device_of(key) == device) keys.push_back(key);
    }
  };
  if (platform::host_page() != nullptr) add(kPageKeys);
  add(kDefaultKeys);
  std::erase_if(keys, is_browsers_own);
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

}  // namespace

InputMap::InputMap() {
  follow({});
}

void InputMap::follow(const io::Settings& settings) {
  bound_.clear();
  std::vector<Bound> defaults;
  for (const Device device : {Device::keyboard, Device::gamepad}) {
    const io::Rebound& rebound = device == Device::keyboard ? settings.keys : settings.buttons;
    for (const ui::ControlSpec& spec : ui::control_specs()) {
      const auto own = rebound.find(std::string(spec.name));
      const bool has_own = own != rebound.end() && spec.control != Control::back;
      std::vector<Key> keys = has_own ? keys_named(own->second, device) : std::vector<Key>{};
      // Settings from the desktop may give a control only keys that never reach a page.
      const bool lost_all = std::erase_if(keys, is_browsers_own) > 0 && keys.empty();
      if (!has_own || lost_all) {
        for (const Key key : default_keys(spec, device)) defaults.push_back({key, spec.control});
      }
      for (const Key key : keys) bound_.push_back({key, spec.control});
    }
  }
  // Nor is it their fault if they use a key that had no default where they chose it.
  std::erase_if(defaults, [this](const Bound& usual) {
    return yields_to_stored_key({usual.key, usual.control}) && !claimants(usual.key).empty();
  });
  bound_.insert(bound_.end(), defaults.begin(), defaults.end());
}

std::optional<Control> InputMap::control_at(Key key) const {
  const auto fixed = std::ranges::find(kMenuKeys, key, &KeyMeaning::key);
  if (in_menu_ && fixed != kMenuKeys.end()) return fixed->control;
  const std::vector<Control> controls = claimants(key);
  if (controls.empty()) return std::nullopt;
  return controls.front();
}

std::vector<Control> InputMap::claimants(Key key) const {
  std::vector<Control> controls;
  for (const Bound& bound : bound_) {
    if (bound.key != key) continue;
    const bool first = always_goes_back(key) && bound.control == Control::back;
    controls.insert(first ? controls.begin() : controls.end(), bound.control);
  }
  return controls;
}

std::vector<Key> InputMap::keys_of(Control control, Device device) const {
  std::vector<Key> keys;
  for (const Bound& bound : bound_) {
    if (bound.control == control && platform::device_of(bound.key) == device) {
      keys.push_back(bound.key);
    }
  }
  return keys;
}

std::string InputMap::label(Control control) const {
  for (const Device device : {last_used_, Device::keyboard}) {
    for (const Key key : keys_of(control, device)) {
      if (claimants(key).front() == control && platform::has_key(family_, key)) return label(key);
    }
  }
  return "–";
}

std::string InputMap::menu_label(Control control) const {
  for (const KeyMeaning& fixed : kMenuKeys) {
    if (fixed.control == control && platform::device_of(fixed.key) == last_used_ &&
        platform::has_key(family_, fixed.key)) {
      return label(fixed.key);
    }
  }
  return label(control);
}

std::string InputMap::label(Key key) const {
  return platform::key_label(key, family_);
}

}  // namespace plusone::client
