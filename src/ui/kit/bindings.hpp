#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "platform/key_names.hpp"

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
  guard,
  dodge,
  break_out,
  // For the skills that a designer adds.
  skill1,
  skill2,
  skill3,
  skill4,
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
  move_editor,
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
  frame_meter,
};

enum class ControlGroup : std::uint8_t { fight, time, tuning, screens, replay };

struct ControlSpec {
  Control control{};
  // In the settings file, so never change it.
  std::string_view name;
  ControlGroup group{};
  std::string_view title;
};

// Every control in the order that the help shows them.
std::span<const ControlSpec> control_specs();
const ControlSpec& spec_of(Control control);

// The keys and buttons as a screen names them. The client's input map decides which they are.
class Bindings {
 public:
  virtual ~Bindings() = default;

  virtual platform::Device last_used() const = 0;
  virtual std::vector<platform::Key> keys_of(Control control, platform::Device device) const = 0;

  // What is printed on the control's first key, or on its button if a gamepad was last used.
  virtual std::string label(Control control) const = 0;
  // The same for a menu's hints, where the keys that always work come first.
  virtual std::string menu_label(Control control) const = 0;
  virtual std::string label(platform::Key key) const = 0;
};

}  // namespace plusone::ui
