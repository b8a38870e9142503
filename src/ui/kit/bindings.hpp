#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "platform/key_names.hpp"
#include "sim/rules/terms.hpp"

namespace plusone::io {
struct Settings;
}  // namespace plusone::io

namespace plusone::ui {

// All that a key can ask for.
enum class Control : std::uint8_t {
  up,
  left,
  down,
  right,
  attack,
  smash,
  windmill,
  defense,
  counter,
  lunge,
  heal,
  next_target,
  swap_weapon,

  reset,
  pause,
  step_frame,
  step_millisecond,
  slower,
  faster,
  normal_speed,
  save_state,
  restore_state,
  flip_presets,
  undo,
  redo,

  help,
  mode_panel,
  tuning_panel,
  statistics_panel,
  log_panel,
  debug_panel,
  lab_panel,
  recordings_panel,
  record,
  full_screen,
  screenshot,
  confirm,
  dismiss,
  back,

  previous_attempt,
  next_attempt,
  to_start,
  to_end,
  take_over,
};

enum class ControlGroup : std::uint8_t { fight, time, tuning, screens, replay };

struct ControlSpec {
  Control control{};
  // In the settings file, so never change it.
  std::string_view name;
  ControlGroup group{};
  std::string_view title;
  platform::Key key{};
  platform::Key other_key = SDL_SCANCODE_UNKNOWN;
};

// Every control with its default keys, in the order that the help shows them.
std::span<const ControlSpec> control_specs();
const ControlSpec& spec_of(Control control);

std::optional<Move> move_of(Control control);
Control control_of(Move move);

// Which key or button asks for what. So that nobody can lock themselves out, Escape and Start
// always go back, and in a menu the arrows, Enter, the stick, the d-pad, A and B always work it.
class Bindings {
 public:
  Bindings();

  // Takes up the player's own keys. They win over a default on the same key.
  void follow(const io::Settings& settings);
  void set_in_menu(bool in_menu) { in_menu_ = in_menu; }
  void set_last_used(platform::Device device) { last_used_ = device; }
  void set_pad_family(platform::PadFamily family) { family_ = family; }
  platform::Device last_used() const { return last_used_; }

  std::optional<Control> control_at(platform::Key key) const;
  // All that are bound to the key, with the one that gets it first. More than one is a conflict.
  std::vector<Control> claimants(platform::Key key) const;
  std::vector<platform::Key> keys_of(Control control, platform::Device device) const;

  // What is printed on the control's first key, or on its button if a gamepad was last used.
  std::string label(Control control) const;
  // The same for a menu's hints, where the keys that always work come first.
  std::string menu_label(Control control) const;
  std::string label(platform::Key key) const;

 private:
  struct Bound {
    platform::Key key;
    Control control;
  };

  std::vector<Bound> bound_;
  bool in_menu_ = false;
  platform::Device last_used_ = platform::Device::keyboard;
  platform::PadFamily family_ = platform::PadFamily::xbox;
};

}  // namespace plusone::ui
