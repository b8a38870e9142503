// The modes that `--mode` names and the menu offers.
#pragma once

#include <span>
#include <string_view>

#include "client/mode.hpp"

namespace plusone::client {

struct ModeEntry {
  // For `--mode`.
  std::string_view name;
  std::string_view title;
  std::string_view note;
  std::unique_ptr<Mode> (*make)(Game&);
};

// In the menu's order.
std::span<const ModeEntry> mode_entries();

// Throws Error for a mode that is unknown.
ModeFactory mode_named(std::string_view name);

}  // namespace plusone::client
