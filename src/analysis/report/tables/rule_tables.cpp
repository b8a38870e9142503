#include "analysis/report/tables/rule_tables.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "io/tuning/tuning_layer.hpp"
#include "sim/combat/state/fight.hpp"
#include "sim/timing/reachable.hpp"
#include "sim/timing/target_platform.hpp"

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

bool follows_own_finisher(const WindowSpec& spec) {
  return spec.anchor == WindowAnchor::own_hit && spec.on == MoveFilter::finisher;
}

// One row's window, and what it is laid out in.
struct TableOpening {
  // Empty where no Focus moves it.
  std::optional<double> focus;
  Duration span{};
  // Whether the chain reaches its finisher, where it takes one.
  bool comes{};
  std::optional<Window> window;
};

std::vector<std::optional<double>> focus_rows(const Tuning& tuning, const WindowQuery& query) {
  const WindowSpec& spec = tuning.windows[query.window];
  const std::vector<double> levels = focus_levels(tuning, query);
  const bool has_stun = has_span(*spec.anchor) && spec.anchor != WindowAnchor::fall;
  const bool matters = spec.measure == EdgeMeasure::share || !query.focus.empty();
  if (!has_stun || !matters) return {std::nullopt};
  return {levels.begin(), levels.end()};
}

// Each once, in the order of the chain.
std::vector<Duration> spans_of(const Tuning& tuning, const WindowSpec& spec,
                               const WeaponSpec& weapon, Stuns stuns) {
  std::vector<Duration> spans{usual_span(tuning, spec, weapon, stuns)};
  if (spec.measure != EdgeMeasure::share || spec.anchor == WindowAnchor::fall ||
      !matches(spec.on, Move::attack)) {
    return spans;
  }
  for (int earlier = 1; earlier < weapon.hits; ++earlier) {
    const Duration stun = stun_of_hit(tuning, weapon, earlier, stuns);
    if (std::ranges::count(spans, stun) == 0) spans.push_back(stun);
  }
  return spans;
}

std::vector<TableOpening> table_openings(const Tuning& tuning, const WeaponSpec& weapon,
                                         std::optional<double> focus, const WindowQuery& query) {
  const WindowSpec& spec = tuning.windows[query.window];
  const Stuns stuns{focus.value_or(0), query.critical};
  const bool comes = !follows_own_finisher(spec) || finishes_chain(tuning, weapon, stuns);
  std::vector<TableOpening> openings;
  for (const Duration span : spans_of(tuning, spec, weapon, stuns)) {
    std::optional<Window> window;
    if (comes && query.window == kNPlusOneWindow) {
      window = n_plus_one_window(tuning, weapon, span, query.proficiency);
    } else if (comes && is_declared(query.window) && spec.enabled) {
      const bool unstunned = spec.anchor == WindowAnchor::hit_taken && span <= Duration::zero();
      if (!unstunned) window = window_of(tuning, query.window, weapon, span);
    } else if (comes && allows_n_plus_two(tuning, weapon) && query.window == kNPlusTwoWindow &&
               span > Duration::zero()) {
      openings.push_back(
          {focus, span, comes, n_plus_two_part(tuning, weapon, span, NPlusTwoHit::first)});
      window = n_plus_two_part(tuning, weapon, span, NPlusTwoHit::second);
    }
    openings.push_back({focus, span, comes, window});
  }
  return openings;
}

std::vector<Json> window_row(const Tuning& tuning, const WeaponSpec& weapon,
                             const TableOpening& opening, WindowId id) {
  const std::optional<Window>& window = opening.window;
  std::vector<Json> row{
      weapon.name, name_of(weapon.speed_class), opening.focus ? value_json(*opening.focus) : Json(),
      has_span(*tuning.windows[id].anchor) ? Json(to_seconds(opening.span)) : Json()};
  add_edges(row, window);
  row.push_back(window ? Json(to_seconds(window->width())) : Json());
  row.push_back(window ? Json(name_of(cue_for(tuning, *window))) : Json());
  add_edges(row, window && id == kNPlusOneWindow
                     ? std::optional(perfect_part(tuning, weapon, opening.span, *window))
                     : std::nullopt);
  return row;
}

void add_n_plus_two(std::vector<Json>& row, const Tuning& tuning, const WeaponSpec& weapon,
                    const TableOpening& opening, WindowId id) {
  const bool allowed = opening.comes && follows_own_finisher(tuning.windows[id]) &&
                       allows_n_plus_two(tuning, weapon) && opening.span > Duration::zero();
  for (const NPlusTwoHit hit : {NPlusTwoHit::first, NPlusTwoHit::second}) {
    add_edges(row, allowed ? std::optional(n_plus_two_part(tuning, weapon, opening.span, hit))
                           : std::nullopt);
  }
}

void add_frames(std::vector<Json>& row, const TargetRules& target,
                const std::optional<Window>& window) {
  const std::optional<FrameRange> frames = window ? frames_in(target, *window) : std::nullopt;
  const bool has_one = frames && frames->count() > 0;
  row.push_back(has_one ? Json(frames->first) : Json());
  row.push_back(has_one ? Json(frames->last) : Json());
  row.push_back(frames ? Json(frames->count()) : Json());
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
  std::vector<std::string> skills;
  for (const Move skill : skills_of(*tuning, unit)) skills.push_back(tuning->skills[skill].name);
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
          name_of(unit.tier),
          fmt::to_string(fmt::join(skills, " "))};
}

}  // namespace

Table windows_table(const Tuning& tuning, const WindowQuery& query) {
  Table table{{"weapon", "speed_class", "focus", "stun", "open", "close", "width", "cue",
               "perfect_open", "perfect_close"}};
  if (tuning.n_plus_two.enabled) {
    table.columns.insert(table.columns.end(),
                         {"first_open", "first_close", "second_open", "second_close"});
  }
  const bool has_frames = tuning.target.fps > 0;
  if (has_frames)
    table.columns.insert(table.columns.end(), {"first_frame", "last_frame", "frames"});
  // As in a drill, to ask for N+2 is to switch it on.
  Tuning rules = tuning;
  rules.n_plus_two.enabled |= query.window == kNPlusTwoWindow;
  const std::vector<std::optional<double>> levels = focus_rows(tuning, query);
  for (const WeaponSpec& weapon : rules.weapons.entries) {
    if (!weapon.playable && !query.all_weapons) continue;
    for (const std::optional<double> focus : levels) {
      for (const TableOpening& opening : table_openings(rules, weapon, focus, query)) {
        auto& row = table.rows.emplace_back(window_row(rules, weapon, opening, query.window));
        if (tuning.n_plus_two.enabled) add_n_plus_two(row, rules, weapon, opening, query.window);
        if (has_frames) add_frames(row, rules.target, opening.window);
      }
    }
  }
  return table;
}

std::vector<std::string> pause_warnings(const Tuning& tuning, const WindowQuery& query) {
  std::vector<std::string> warnings;
  if (!follows_own_finisher(tuning.windows[query.window])) return warnings;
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
               "tier", "skills"}};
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
