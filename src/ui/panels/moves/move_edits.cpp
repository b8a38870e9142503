#include "ui/panels/moves/move_edits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/words.hpp"
#include "io/tuning/like.hpp"
#include "sim/timing/reachable.hpp"

namespace plusone::ui {
namespace {

// Gathers the values of one entry.
struct EntryEdit {
  std::string prefix;
  Assignments values;

  void set(std::string_view field, Value value) {
    values.push_back({fmt::format("{}.{}", prefix, field), std::move(value)});
  }
  template <NamedEnum E>
  void choose(std::string_view field, E choice) {
    set(field, std::string(name_of(choice)));
  }
};

// A parry, which is tried without a chain or a charge.
void start_blank_window(const Tuning& tuning, EntryEdit& window) {
  const auto stance = first_skill(tuning, hero_of(tuning),
                                  [](const SkillSpec& skill) { return skill.is_stance(); });
  window.choose("anchor", WindowAnchor::incoming);
  window.set("start", -0.2);
  window.set("end", 0.0);
  window.set("press", tuning.skills[stance.value_or(Move::attack)].name);
  window.set("stops_blow", true);
  window.set("stuns_attacker", 0.5);
}

void start_blank_skill(EntryEdit& skill) {
  skill.set("instant", true);
  skill.set("startup", 0.25);
  skill.set("cooldown", 1.0);
  skill.set("damage", 1.5);
}

// What makes a new entry differ from its original or from the declared defaults.
Assignments first_values(const Tuning& tuning, const AddEntry& wanted, const std::string& prefix) {
  EntryEdit entry{prefix};
  entry.set("title", std::string(trimmed(wanted.title)));
  if (wanted.table == MoveTable::weapons) entry.set("playable", true);
  if (wanted.table == MoveTable::windows) entry.set("enabled", true);
  if (wanted.original) return entry.values;
  if (wanted.table == MoveTable::windows) start_blank_window(tuning, entry);
  if (wanted.table == MoveTable::skills) start_blank_skill(entry);
  return entry.values;
}

Assignments values_out_of_play(MoveTable table, const std::string& prefix) {
  EntryEdit entry{prefix};
  entry.set("title", std::string());
  if (table == MoveTable::weapons) entry.set("playable", false);
  if (table == MoveTable::windows) entry.set("enabled", false);
  if (table == MoveTable::skills) {
    // A heal of no amount, which can_use denies to a hero who is no healer.
    entry.choose("heals", HealTarget::ally);
    entry.set("heal", 0.0);
  }
  return entry.values;
}

// The time that one of the window's measure stands for, with this weapon in hand.
double seconds_in_unit(const Tuning& tuning, const WindowSpec& window, const WeaponSpec& weapon) {
  const double span = to_seconds(usual_span(tuning, window, weapon));
  return window.measure == EdgeMeasure::share && span > 0 ? span : 1;
}

EdgePair carried_edges(const Tuning& tuning, const WindowSpec& from, const WindowSpec& to,
                       const WeaponSpec& weapon, EdgePair edges) {
  const double scale = from.measure == to.measure ? 1
                                                  : seconds_in_unit(tuning, from, weapon) /
                                                        seconds_in_unit(tuning, to, weapon);
  const bool comes_before = to.anchor == WindowAnchor::incoming;
  if (comes_before != (from.anchor == WindowAnchor::incoming)) {
    edges =
        comes_before ? EdgePair{edges.start - edges.end, 0} : EdgePair{-edges.end, -edges.start};
  }
  const auto carried = [&](double edge) {
    constexpr double kDigits = 1e6;
    const double lead = to_seconds(kLongestLead);
    // Adding zero turns -0 into 0.
    const double rounded = std::round(std::max(edge * scale, -lead) * kDigits) / kDigits + 0.0;
    return to.measure == EdgeMeasure::share ? std::min(rounded, 1.0) : rounded;
  };
  return {carried(edges.start), carried(edges.end)};
}

void carry_edges(const Tuning& tuning, WindowId id, const WindowSpec& to, Assignments& values) {
  const auto carry = [&](const std::string& prefix, const WeaponSpec* own) {
    const WeaponSpec& weapon = own != nullptr ? *own : tuning.weapons[hero_of(tuning).weapon];
    const EdgePair edges =
        carried_edges(tuning, tuning.windows[id], to, weapon, edges_of(tuning, id, own));
    values.push_back({prefix + ".start", edges.start});
    values.push_back({prefix + ".end", edges.end});
  };
  carry("windows." + to.name, nullptr);
  for (const WeaponSpec& weapon : tuning.weapons.entries) {
    const WindowEdges& own = weapon.own_edges(id);
    if (own.start || own.end)
      carry(fmt::format("weapons.{}.windows.{}", weapon.name, to.name), &weapon);
  }
}

// Stopping a blow and breaking free are each anchor's way to escape, so one becomes the other.
void carry_rewards(const WindowSpec& from, WindowAnchor anchor, EntryEdit& window) {
  const bool escapes = from.stops_blow || from.frees;
  window.set("stops_blow", escapes && anchor == WindowAnchor::incoming);
  window.set("frees", escapes && holds_fighter(anchor));
  if (anchor == WindowAnchor::incoming || holds_fighter(anchor)) return;
  window.set("stuns_attacker", 0.0);
  if (from.makes_move == MakesMove::no) window.choose("makes_move", MakesMove::at_once);
}

Assignments anchored_anew(const Tuning& tuning, WindowId id, WindowAnchor anchor) {
  const WindowSpec& from = tuning.windows[id];
  WindowSpec to = from;
  to.anchor = anchor;
  if (!has_span(anchor)) to.measure = EdgeMeasure::seconds;
  EntryEdit window{"windows." + from.name};
  window.choose("measure", to.measure);
  carry_edges(tuning, id, to, window.values);
  carry_rewards(from, anchor, window);
  const bool on_attack = from.on == MoveFilter::finisher || from.on == only(Move::attack);
  if (anchor == WindowAnchor::charged && on_attack) window.set("on", std::string(kMoveKinds[0]));
  for (const WindowSpec& other : declared_windows(tuning)) {
    if (other.after == id || &other == &from)
      window.values.push_back({"windows." + other.name + ".after", std::string("none")});
  }
  return window.values;
}

template <NamedEnum E>
std::optional<E> chosen_in(const Assignment& edit) {
  for (const E choice : every<E>()) {
    if (edit.value == Value(std::string(name_of(choice)))) return choice;
  }
  return std::nullopt;
}

Assignments window_consequences(const Tuning& tuning, const WindowSpec& window,
                                const Assignment& edit) {
  const WindowId id = id_of(tuning, window);
  EntryEdit entry{"windows." + window.name};
  if (edit.key == entry.prefix + ".anchor") {
    const auto anchor = chosen_in<WindowAnchor>(edit);
    if (anchor && anchor != window.anchor) return anchored_anew(tuning, id, *anchor);
  } else if (edit.key == entry.prefix + ".measure") {
    WindowSpec to = window;
    to.measure = chosen_in<EdgeMeasure>(edit).value_or(window.measure);
    if (to.measure != window.measure) carry_edges(tuning, id, to, entry.values);
  } else if (edit == Assignment{entry.prefix + ".press", tuning.skills[Move::attack].name}) {
    entry.set("needs_charge", false);
  }
  return entry.values;
}

}  // namespace

std::string entry_name_for(std::string_view title) {
  std::string name;
  for (const char letter : lower_case(title)) {
    const bool is_plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
    if (is_plain) name += letter;
    if (!is_plain && !name.empty() && !name.ends_with('_')) name += '_';
  }
  if (name.ends_with('_')) name.pop_back();
  return name;
}

std::string entry_prefix(MoveTable table, std::string_view name) {
  return fmt::format("{}.{}", name_of(table), name);
}

std::optional<std::string> why_unfit(const TuningValues& values, MoveTable table,
                                     std::string_view title) {
  constexpr std::size_t kLongestTitle = 40;
  const std::string name = entry_name_for(title);
  if (name.empty()) return "A name needs a digit, or a letter from a to z.";
  if (character_count(title) > kLongestTitle)
    return fmt::format("A name has at most {} characters.", kLongestTitle);
  const std::string prefix = entry_prefix(table, name);
  const EntryNames names = entry_names(*values.tuning);
  if (std::ranges::count(names.find(name_of(table))->second, name) > 0 &&
      !values.lineage.withdrawn.contains(prefix)) {
    return fmt::format("There is already a {}.", prefix);
  }
  return std::nullopt;
}

NewEntry new_entry(const TuningValues& values, const AddEntry& wanted) {
  if (const auto fault = why_unfit(values, wanted.table, wanted.title)) throw Error(*fault);
  const Tuning& tuning = *values.tuning;
  const std::string name = entry_name_for(wanted.title);
  NewEntry entry{entry_prefix(wanted.table, name), wanted.original};
  Tunables draft(tuning);
  draft.add_entries(std::array{entry.prefix + ".title"});
  std::vector<std::string> keys;
  for (const Tunable& tunable : draft.all()) {
    if (!tunable.key.starts_with(entry.prefix + '.')) continue;
    keys.push_back(tunable.key);
    // A withdrawn entry of this name has left its values.
    draft.set(tunable.key, tunable.initial);
  }
  const auto with = [&](const Assignments& changes) {
    for (const Assignment& each : changes) draft.set(each.key, each.value);
    Assignments all;
    for (const std::string& key : keys) all.push_back({key, draft.get(key)});
    return all;
  };
  if (wanted.original) io::copy_entry(draft, name_of(wanted.table), *wanted.original, name);
  entry.values = with(first_values(tuning, wanted, entry.prefix));
  entry.withdrawn = with(values_out_of_play(wanted.table, entry.prefix));
  if (wanted.table == MoveTable::skills && !hero_of(tuning).skills.empty())
    entry.values.push_back(given_to_hero(tuning, name));
  return entry;
}

Assignments with_consequences(const Tuning& tuning, const Assignment& edit) {
  const std::string entry = edit.key.substr(0, edit.key.rfind('.'));
  // An empty title is the mark of a withdrawn entry.
  if (edit.key.ends_with(".title") && to_text(edit.value).empty())
    return {{edit.key, entry.substr(entry.rfind('.') + 1)}};
  Assignments values{edit};
  for (const WindowSpec& window : declared_windows(tuning)) {
    std::ranges::move(window_consequences(tuning, window, edit), std::back_inserter(values));
  }
  if (entry.starts_with("skills.") && edit.key.ends_with(".heals") &&
      chosen_in<HealTarget>(edit) == HealTarget::nobody) {
    values.push_back({entry + ".heal", 0.0});
  }
  return values;
}

bool has_part(const SkillSpec& skill, SkillPart part) {
  switch (part) {
    case SkillPart::strike: return skill.strikes();
    case SkillPart::stance: return skill.is_stance();
    case SkillPart::heal: return skill.heals != HealTarget::nobody;
    case SkillPart::step: break;
  }
  return skill.is_step();
}

Assignments part_toggled(const SkillSpec& skill, SkillPart part) {
  const bool on = !has_part(skill, part);
  const auto if_on = [on](double figure) { return on ? figure : 0.0; };
  EntryEdit entry{"skills." + skill.name};
  // Not "usual", which would come and go with the other parts.
  StrikeShape shape = skill.strike();
  switch (part) {
    case SkillPart::strike: shape = on ? StrikeShape::target : StrikeShape::none; break;
    case SkillPart::stance:
      for (const BlowClass blow : every<BlowClass>()) {
        entry.choose(fmt::format("against.{}", name_of(blow)),
                     on ? StanceAnswer::blocked : StanceAnswer::lands);
      }
      if (on) entry.set("lasts", 0.5);
      break;
    case SkillPart::heal:
      entry.choose("heals", on ? HealTarget::self : HealTarget::nobody);
      entry.set("heal", if_on(20));
      break;
    case SkillPart::step:
      // A dash moves its user already.
      entry.set("step", shape == StrikeShape::dash ? 0.0 : if_on(1.5));
      entry.set("invulnerable_from", if_on(0.05));
      entry.set("invulnerable_until", if_on(0.25));
      break;
  }
  entry.choose("shape", shape);
  return entry.values;
}

Assignment given_to_hero(const Tuning& tuning, const std::string& skill) {
  const UnitSpec& hero = hero_of(tuning);
  std::string list;
  for (const Move own : hero.skills.empty() ? skills_of(tuning, hero) : hero.skills)
    list += tuning.skills[own].name + ' ';
  return {"units." + hero.name + ".skills", list + skill};
}

}  // namespace plusone::ui
