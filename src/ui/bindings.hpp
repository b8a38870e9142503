#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "platform/keyboard.hpp"
#include "rules/terms.hpp"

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
  recordings_panel,
  record,
  full_screen,
  screenshot,
  confirm,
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
  ControlGroup group{};
  std::string_view title;
  platform::Key key{};
  platform::Key other_key = SDL_SCANCODE_UNKNOWN;
};

// Every control with its default keys, in the order that the help shows them.
std::span<const ControlSpec> control_specs();

std::optional<Move> move_of(Control control);
Control control_of(Move move);

// Which key asks for what.
class Bindings {
 public:
  Bindings();

  std::optional<Control> control_at(platform::Key key) const;
  // What the current layout prints on the control's first key.
  std::string label(Control control) const;

 private:
  struct Bound {
    platform::Key key;
    Control control;
  };

  std::vector<Bound> bound_;
};

}  // namespace plusone::ui
