#include "ui/panels/tuning/move_values.hpp"

#include <algorithm>

#include "sim/rules/moveset.hpp"
#include "sim/rules/window_edges.hpp"

namespace plusone::ui {
namespace {

// Takes the first part off a dotted key.
std::string_view next_part(std::string_view& key) {
  const std::string_view part = key.substr(0, key.find('.'));
  key.remove_prefix(std::min(part.size() + 1, key.size()));
  return part;
}

// "weapons.sword.hit2.stun" has a weapon, earlier hits and a field.
struct MoveKey {
  const WeaponSpec* weapon{};
  const SkillSpec* skill{};
  std::optional<WindowId> window;
  std::optional<int> earlier_hits;
  std::string_view field;
};

MoveKey read_move_key(const Tuning& tuning, std::string_view key) {
  MoveKey read;
  const std::string_view table = next_part(key);
  const std::string_view name = next_part(key);
  if (table == "windows") read.window = tuning.windows.find(name);
  if (table == "skills") read.skill = &tuning.skills[tuning.skills.find(name).value()];
  if (table == "weapons") {
    read.weapon = &tuning.weapons[tuning.weapons.find(name).value()];
    if (key.starts_with("windows.")) {
      next_part(key);
      read.window = tuning.windows.find(next_part(key));
    } else if (key.find('.') != std::string_view::npos) {
      read.earlier_hits = next_part(key).back() - '1';
    }
  }
  read.field = key;
  return read;
}

bool skill_uses(const SkillSpec& skill, std::string_view field) {
  const StrikeShape shape = skill.strike();
  const bool counters = std::ranges::count(skill.against.items, StanceAnswer::countered) > 0;
  const bool heals = skill.heals != HealTarget::nobody;
  if (field == "charge") return !skill.instant;
  if (field == "range") return skill.strikes() || skill.heals == HealTarget::ally;
  if (field == "blow" || field == "breaks_charge") return skill.strikes();
  if (field == "damage" || field == "stun") return skill.strikes() || counters;
  if (field == "angle") return shape == StrikeShape::cone;
  if (field == "width") return shape == StrikeShape::line || shape == StrikeShape::mark;
  if (field.starts_with("against.") || field == "lasts" || field == "walk_speed")
    return skill.is_stance();
  if (field.starts_with("heal")) return heals;
  return skill.is_step() || !(field.starts_with("step") || field.starts_with("invulnerable"));
}

bool window_uses(const WindowSpec& window, std::string_view field) {
  const WindowAnchor anchor = window.anchor.value();
  if (field == "measure") return has_span(anchor);
  if (field == "stops_blow") return anchor == WindowAnchor::incoming;
  if (field == "frees") return holds_fighter(anchor);
  if (field == "stuns_attacker") return anchor == WindowAnchor::incoming || holds_fighter(anchor);
  if (field == "needs_charge") return window.press != only(Move::attack);
  if (field == "enemy_chance") return window.who != WindowOwner::player;
  return field != "damage" || window.makes_move != MakesMove::no || window.damage != 1;
}

double figure_of(const ChainHit& hit, std::string_view field) {
  if (field == "startup") return to_seconds(hit.startup);
  if (field == "recovery") return to_seconds(hit.recovery);
  if (field == "stun") return to_seconds(hit.stun);
  if (field == "damage") return hit.damage;
  if (field == "knockdown_rate") return hit.knockdown_rate;
  return field == "reach" ? hit.reach : hit.stamina;
}

}  // namespace

bool is_in_use(const Tuning& tuning, std::string_view key) {
  const MoveKey read = read_move_key(tuning, key);
  if (read.skill != nullptr) return skill_uses(*read.skill, read.field);
  if (read.earlier_hits) return *read.earlier_hits < read.weapon->hits;
  if (!read.window) return true;
  const WindowSpec window = window_spec(tuning, *read.window);
  return read.weapon != nullptr ? window.enabled : window_uses(window, read.field);
}

std::optional<Followed> followed_value(const Tuning& tuning, std::string_view key) {
  const MoveKey read = read_move_key(tuning, key);
  // A hit beyond the chain is the weapon's own.
  if (read.earlier_hits)
    return Followed{figure_of(chain_hit(tuning, *read.weapon, kLongestChain), read.field),
                    "weapon"};
  if (read.weapon == nullptr || !read.window) return std::nullopt;
  const EdgePair edges = edges_of(tuning, *read.window, nullptr);
  return Followed{read.field == edge_names(*read.window).first ? edges.start : edges.end, "window"};
}

std::optional<Tunable> as_measured_edge(const Tuning& tuning, const Tunable& tunable) {
  if (!tunable.may_be_unset || tunable.kind != ValueKind::number) return std::nullopt;
  const std::optional<WindowId> id = read_move_key(tuning, tunable.key).window;
  if (!id || !is_declared(*id)) return std::nullopt;
  const WindowSpec& window = tuning.windows[*id];
  const bool is_share = window.measure == EdgeMeasure::share;
  Tunable edge = tunable;
  edge.unit = is_share ? Measure::share : Measure::seconds;
  (window.anchor == WindowAnchor::incoming ? edge.high : edge.low) = 0;
  if (is_share) edge.high = 1;
  return edge;
}

}  // namespace plusone::ui
