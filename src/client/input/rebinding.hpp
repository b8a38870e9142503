// Changes to the bindings, as changes to the settings that hold them.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "client/input/input_map.hpp"
#include "io/settings/settings_file.hpp"

namespace plusone::client {

inline constexpr std::size_t kSlotsAControl = 2;

// One of a control's keys, or the room for one.
struct Slot {
  ui::Control control{};
  platform::Device device{};
  std::size_t index = 0;
};

io::BindingNames binding_names();

// The other controls that are bound to the key.
std::vector<ui::Control> rivals(const InputMap& bindings, ui::Control control, platform::Key key);

// Puts the key in the slot. A control that had it gets the slot's old key instead.
void bind_key(io::Settings& settings, Slot slot, platform::Key key);
// What `rival` would have after that.
std::vector<platform::Key> keys_left_to(const InputMap& bindings, ui::Control rival, Slot slot,
                                        platform::Key key);
void clear_slot(io::Settings& settings, Slot slot);
void reset_bindings(io::Settings& settings, platform::Device device);

// A sentence for each key that is bound twice, or that can never be pressed.
std::vector<std::string> binding_problems(const io::Settings& settings);

}  // namespace plusone::client
