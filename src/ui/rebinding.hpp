// Changes to the bindings, as changes to the settings that hold them.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "storage/settings_file.hpp"
#include "ui/bindings.hpp"

namespace plusone::ui {

inline constexpr std::size_t kSlotsAControl = 2;

// One of a control's keys, or the room for one.
struct Slot {
  Control control{};
  platform::Device device{};
  std::size_t index = 0;
};

storage::BindingNames binding_names();

// The other controls that are bound to the key.
std::vector<Control> rivals(const Bindings& bindings, Control control, platform::Key key);

// Puts the key in the slot. A control that had it gets the slot's old key instead.
void bind_key(storage::Settings& settings, Slot slot, platform::Key key);
// What `rival` would have after that.
std::vector<platform::Key> keys_left_to(const Bindings& bindings, Control rival, Slot slot,
                                        platform::Key key);
void clear_slot(storage::Settings& settings, Slot slot);
void reset_bindings(storage::Settings& settings, platform::Device device);

// A sentence for each key that is bound twice, or that can never be pressed.
std::vector<std::string> binding_problems(const storage::Settings& settings);

}  // namespace plusone::ui
