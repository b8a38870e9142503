// Every window's figures and their keys, N+1's and N+2's among them.
#pragma once

#include <span>
#include <utility>

#include "sim/rules/tuning.hpp"

namespace plusone {

// In the window's measure. N+2's are the middles of its two parts.
struct EdgePair {
  double start{};
  double end{};
};

// With a weapon, its own edges take the place of the window's.
EdgePair edges_of(const Tuning& tuning, WindowId id, const WeaponSpec* weapon);

// The last parts of the edges' keys, and the whole keys that give edges_of its values.
std::pair<std::string_view, std::string_view> edge_names(WindowId id);
std::pair<std::string, std::string> edge_keys(const Tuning& tuning, WindowId id,
                                              const WeaponSpec* weapon);

// Any window in the terms of a declared one.
WindowSpec window_spec(const Tuning& tuning, WindowId id);

inline std::span<const WindowSpec> declared_windows(const Tuning& tuning) {
  return std::span(tuning.windows.entries).subspan(kStandardWindows);
}

// Whether the window's key is a reflex, as the guard's is. Those are there in every fight.
inline bool is_for_a_reflex(const Tuning& tuning, WindowId id) {
  const std::optional<Move> key = single_move(*tuning.windows[id].press);
  return key && tuning.skills[*key].reflex;
}

inline WindowId id_of(const Tuning& tuning, const WindowSpec& entry) {
  return static_cast<WindowId>(&entry - tuning.windows.entries.data());
}

}  // namespace plusone
