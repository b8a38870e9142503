#include "analysis/report/tables/rule_tables.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "io/tuning/tuning_layer.hpp"
#include "sim/combat/state/fight.hpp"
#include "sim/timing/reachable.hpp"

namespace plusone::analysis {

using io::Json;
using io::Table;
using io::value_json;

namespace {

constexpr int kFocusSteps = 6;

std::vector<double> focus_levels(const Tuning& tuning, const WindowQuery& query) {
  for (const double focus : query.focus) {
    if (!std::isfinite(focus) || focus < 0)
      throw Error(fmt::format("a Focus must be 0 or more, not {}", focus));
  }
  if (!query.focus.empty()) return query.focus;
  std::vector<double> levels;
  for (int step = 0; step <= kFocusSteps; ++step)
    levels.push_back(tuning.stun.focus_cap * step / kFocusSteps);
  return levels;
}

void add_edges(std::vector<Json>& row, const std::optional<Window>& window) {
  row.push_back(window ? Json(to_seconds(window->open)) : Json());
  row.push_back(window ? Json(to_seconds(window->close)) : Json());
}

// The hits before a critical finisher may be of either kind.
bool finishes_chain(const Tuning& tuning, const WeaponSpec& weapon, Stuns stuns) {
  return can_finish_chain(tuning, weapon, stuns) || can_finish_chain(tuning, weapon, {stuns.focus});
}

std::vector<Json> window_row(const Tuning& tuning, const WeaponSpec& weapon, double focus,
                             const WindowQuery& query) {
  const Duration stun = stun_time(tuning, finisher_stun(weapon), focus, query.critical);
  const bool finishes = finishes_chain(tuning, weapon, {focus, query.critical});
  const std::optional<Window> window =
      finishes ? n_plus_one_window(tuning, weapon, stun, query.proficiency) : std::nullopt;
  std::vector<Json> row{weapon.name, name_of(weapon.speed_class), value_json(focus),
                        to_seconds(stun)};
  add_edges(row, window);
  row.push_back(window ? Json(to_seconds(window->width())) : Json());
  row.push_back(window ? Json(name_of(cue_for(tuning, *window))) : Json());
  add_edges(row,
            window ? std::optional(perfect_part(tuning, weapon, stun, *window)) : std::nullopt);
  if (!tuning.n_plus_two.enabled) return row;
  const bool allowed = finishes && allows_n_plus_two(tuning, weapon) && stun > Duration::zero();
  for (const NPlusTwoHit hit : {NPlusTwoHit::first, NPlusTwoHit::second}) {
    add_edges(row,
              allowed ? std::optional(n_plus_two_part(tuning, weapon, stun, hit)) : std::nullopt);
  }
  return row;
}

bool needs_pauses(const Tuning& tuning, const WeaponSpec& weapon, double focus,
                  const WindowQuery& query) {
  const Duration stun = stun_time(tuning, finisher_stun(weapon), focus, query.critical);
  return stun > Duration::zero() && finishes_chain(tuning, weapon, {focus, query.critical}) &&
         knockdown_hit(tuning, weapon, {focus, query.critical}, ChainPace::quickest).has_value() &&
         knockdown_hit(tuning, weapon, {focus}, ChainPace::quickest).has_value();
}

std::vector<Json> unit_row(const SharedTuning& tuning, UnitId id) {
  const Fight fight(
      tuning, std::array{FighterSetup{.unit = id, .side = Side::player}, FighterSetup{.unit = id}},
      1);
  const Fighter& fighter = fight.player();
  const UnitSpec& unit = fight.unit(fighter);
  const Armor armor = fight.armor(fighter);
  const std::optional<Guard> guard = fight.guard(fighter, Delivery::melee);
  return {unit.name,
          fight.max_hp(fighter),
          fight.max_stamina(fighter),
          armor[Location::head],
          armor[Location::torso],
          armor[Location::arms],
          armor[Location::legs],
          name_of(fight.armor_class(fighter)),
          unit.dodge,
          unit.block,
          unit.parry,
          guard ? Json(name_of(guard->way)) : Json(),
          guard ? Json(guard->skill) : Json(),
          fight.weapon(fighter).name,
          to_text(fight.damage_dice(fighter)),
          value_json(fight.focus(fighter)),
          value_json(fight.will(fighter)),
          name_of(unit.tier)};
}

}  // namespace

Table windows_table(const Tuning& tuning, const WindowQuery& query) {
  Table table{{"weapon", "speed_class", "focus", "stun", "open", "close", "width", "cue",
               "perfect_open", "perfect_close"}};
  if (tuning.n_plus_two.enabled) {
    table.columns.insert(table.columns.end(),
                         {"first_open", "first_close", "second_open", "second_close"});
  }
  const std::vector<double> levels = focus_levels(tuning, query);
  for (const WeaponSpec& weapon : tuning.weapons.entries) {
    if (!weapon.playable && !query.all_weapons) continue;
    for (const double focus : levels)
      table.rows.push_back(window_row(tuning, weapon, focus, query));
  }
  return table;
}

std::vector<std::string> pause_warnings(const Tuning& tuning, const WindowQuery& query) {
  std::vector<std::string> warnings;
  for (const WeaponSpec& weapon : tuning.weapons.entries) {
    if (!weapon.playable && !query.all_weapons) continue;
    std::vector<double> levels = focus_levels(tuning, query);
    std::erase_if(levels,
                  [&](double focus) { return !needs_pauses(tuning, weapon, focus, query); });
    if (levels.empty()) continue;
    warnings.push_back(fmt::format(
        "{} at Focus {:g}: the window opens only if the player pauses between hits, as a quick "
        "chain knocks the dummy down",
        weapon.name, fmt::join(levels, ", ")));
  }
  return warnings;
}

Table units_table(const SharedTuning& tuning) {
  Table table{{"unit", "hp", "stamina", "head", "torso", "arms", "legs", "armor_class", "dodge",
               "block", "parry", "defends_with", "chance", "weapon", "dice", "focus", "will",
               "tier"}};
  for (const UnitId id : tuning->units.ids()) table.rows.push_back(unit_row(tuning, id));
  return table;
}

Table tuning_table(const Tuning& defaults, const Tuning& tuning) {
  Table table{{"key", "value", "default", "unit", "min", "max", "help"}};
  const Tunables shipped(defaults);
  const Tunables tunables(tuning);
  for (const Tunable& tunable : tunables.all()) {
    if (tunable.is_unset(tunables.get(tunable.key))) continue;
    const bool has_range = tunable.kind == ValueKind::whole || tunable.kind == ValueKind::number;
    const Value initial = shipped.find(tunable.key) ? shipped.get(tunable.key) : tunable.initial;
    table.rows.push_back({tunable.key, value_json(tunables.get(tunable.key)), value_json(initial),
                          name_of(tunable.unit), has_range ? value_json(tunable.low) : Json(),
                          has_range ? value_json(tunable.high) : Json(), tunable.help});
  }
  return table;
}

}  // namespace plusone::analysis
