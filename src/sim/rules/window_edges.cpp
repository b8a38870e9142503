#include "sim/rules/window_edges.hpp"

#include <fmt/format.h>

namespace plusone {
namespace {

EdgePair common_edges(const Tuning& tuning, WindowId id) {
  if (id == kNPlusOneWindow) return {tuning.n_plus_one.start, tuning.n_plus_one.end};
  if (id == kNPlusTwoWindow) return {tuning.n_plus_two.first, tuning.n_plus_two.second};
  const WindowEdges& edges = tuning.windows[id].edges;
  return {edges.start.value_or(0), edges.end.value_or(0)};
}

}  // namespace

EdgePair edges_of(const Tuning& tuning, WindowId id, const WeaponSpec* weapon) {
  const EdgePair common = common_edges(tuning, id);
  if (weapon == nullptr) return common;
  const WindowEdges& own = weapon->own_edges(id);
  return {own.start.value_or(common.start), own.end.value_or(common.end)};
}

std::pair<std::string_view, std::string_view> edge_names(WindowId id) {
  if (id == kNPlusTwoWindow) return {"first", "second"};
  return {"start", "end"};
}

std::pair<std::string, std::string> edge_keys(const Tuning& tuning, WindowId id,
                                              const WeaponSpec* weapon) {
  const std::string& name = tuning.windows[id].name;
  const WindowEdges own = weapon != nullptr ? weapon->own_edges(id) : WindowEdges{};
  const auto key = [&](bool is_own, std::string_view edge) {
    if (is_own) return fmt::format("weapons.{}.windows.{}.{}", weapon->name, name, edge);
    return fmt::format("{}{}.{}", is_declared(id) ? "windows." : "", name, edge);
  };
  const auto [start, end] = edge_names(id);
  return {key(own.start.has_value(), start), key(own.end.has_value(), end)};
}

WindowSpec window_spec(const Tuning& tuning, WindowId id) {
  WindowSpec spec = tuning.windows[id];
  const EdgePair edges = common_edges(tuning, id);
  spec.edges = {edges.start, edges.end};
  if (id == kNPlusOneWindow) {
    spec.enabled = tuning.n_plus_one.enabled;
    spec.grace = tuning.n_plus_one.late_grace;
    spec.stamina = tuning.n_plus_one.extra_stamina;
  } else if (id == kNPlusTwoWindow) {
    spec.enabled = tuning.n_plus_two.enabled;
  }
  return spec;
}

}  // namespace plusone
