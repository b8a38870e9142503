#include "client/input/rebinding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "client/input/reserved_keys.hpp"

namespace plusone::client {
namespace {

io::Rebound& rebound_of(io::Settings& settings, platform::Device device) {
  return device == platform::Device::keyboard ? settings.keys : settings.buttons;
}

InputMap bindings_of(const io::Settings& settings) {
  InputMap bindings;
  bindings.follow(settings);
  return bindings;
}

// Defaults are not stored, so that a later version may improve them.
void store_keys(io::Settings& settings, ui::Control control, platform::Device device,
                const std::vector<platform::Key>& keys) {
  io::Rebound& rebound = rebound_of(settings, device);
  const std::string name(ui::spec_of(control).name);
  rebound.erase(name);
  if (keys == InputMap().keys_of(control, device)) return;
  std::vector<std::string>& names = rebound[name];
  for (const platform::Key key : keys) names.emplace_back(platform::key_name(key));
}

}  // namespace

io::BindingNames binding_names() {
  io::BindingNames names{.keys = platform::key_names(platform::Device::keyboard),
                         .buttons = platform::key_names(platform::Device::gamepad)};
  for (const ui::ControlSpec& spec : ui::control_specs()) {
    if (spec.control != ui::Control::back) names.controls.push_back(spec.name);
  }
  return names;
}

std::vector<ui::Control> rivals(const InputMap& bindings, ui::Control control, platform::Key key) {
  std::vector<ui::Control> others = bindings.claimants(key);
  std::erase(others, control);
  return others;
}

void bind_key(io::Settings& settings, Slot slot, platform::Key key) {
  if (slot.control == ui::Control::back || why_reserved(key)) return;
  const InputMap bindings = bindings_of(settings);
  std::vector<platform::Key> keys = bindings.keys_of(slot.control, slot.device);
  const auto twin = std::ranges::find(keys, key);
  if (twin != keys.end()) {
    std::swap(*twin, keys[std::min(slot.index, keys.size() - 1)]);
  } else if (slot.index < keys.size()) {
    keys[slot.index] = key;
  } else {
    keys.push_back(key);
  }
  store_keys(settings, slot.control, slot.device, keys);
  for (const ui::Control rival : rivals(bindings, slot.control, key)) {
    store_keys(settings, rival, slot.device, keys_left_to(bindings, rival, slot, key));
  }
}

std::vector<platform::Key> keys_left_to(const InputMap& bindings, ui::Control rival, Slot slot,
                                        platform::Key key) {
  const std::vector<platform::Key> own = bindings.keys_of(slot.control, slot.device);
  const bool frees_a_key = slot.index < own.size() && std::ranges::count(own, key) == 0 &&
                           rivals(bindings, slot.control, own[slot.index]).empty();
  std::vector<platform::Key> theirs = bindings.keys_of(rival, slot.device);
  if (frees_a_key && rivals(bindings, slot.control, key).front() == rival) {
    std::ranges::replace(theirs, key, own[slot.index]);
  }
  std::erase(theirs, key);
  return theirs;
}

void clear_slot(io::Settings& settings, Slot slot) {
  std::vector<platform::Key> keys = bindings_of(settings).keys_of(slot.control, slot.device);
  if (slot.control == ui::Control::back || slot.index >= keys.size()) return;
  keys.erase(keys.begin() + static_cast<std::ptrdiff_t>(slot.index));
  store_keys(settings, slot.control, slot.device, keys);
}

void reset_bindings(io::Settings& settings, platform::Device device) {
  rebound_of(settings, device).clear();
}

std::vector<std::string> binding_problems(const io::Settings& settings) {
  const InputMap bindings = bindings_of(settings);
  std::vector<std::string> lines;
  for (const ui::ControlSpec& spec : ui::control_specs()) {
    for (const auto device : {platform::Device::keyboard, platform::Device::gamepad}) {
      for (const platform::Key key : bindings.keys_of(spec.control, device)) {
        if (const auto why = why_reserved(key); why && spec.control != ui::Control::back) {
          lines.push_back(
              fmt::format(R"({} cannot have "{}". {})", spec.name, platform::key_name(key), *why));
          continue;
        }
        const ui::Control winner = bindings.claimants(key).front();
        if (winner == spec.control) continue;
        lines.push_back(fmt::format(R"("{}" is bound to both {} and {}, and only {} gets it)",
                                    platform::key_name(key), ui::spec_of(winner).name, spec.name,
                                    ui::spec_of(winner).name));
      }
    }
  }
  return lines;
}

}  // namespace plusone::client
