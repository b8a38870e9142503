#include "analysis/report/tables/tuning_reference.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "sim/rules/tunables.hpp"
#include "sim/rules/window_spec.hpp"

namespace plusone::analysis {
namespace {

constexpr std::string_view kReferencePreface = R"(# Tuning reference

Every tunable, as it is declared in `src/sim/rules/`. `scripts/tuning-reference` writes this page from
`plusone tables tuning --markdown`; do not edit it by hand.

A key is its section's name, a dot, and the name in the table. Times are seconds, and a share runs from 0 to 1.
A section with `NAME` describes each entry of a content table. Its defaults are those of a new entry, and
`plusone tables tuning` has the shipped entries' values. [Formats](formats.md) describes the files.
)";

// A skill and a window of this name stand for a new one: the standard skills have defaults of their
// own, and the content may declare no window.
constexpr std::string_view kNewEntry = "a_new_entry";
constexpr std::string_view kHitSection = "weapons.NAME.hitN";
constexpr std::string_view kOwnEdgesSection = "weapons.NAME.windows.WINDOW";

struct ReferenceSection {
  std::string heading;
  std::set<std::string_view> fields;
  std::string rows;
};

// A key, taken apart.
struct ReferencePlace {
  std::string section;
  // Empty outside the content tables.
  std::string_view entry;
  std::string_view field;
  // Whether its row is left to the key of a new entry.
  bool has_stand_in = false;
};

// Takes "a." off the front of "a.b.c", and returns "a".
std::string_view take_first_part(std::string_view& key) {
  const std::string_view part = key.substr(0, key.find('.'));
  key.remove_prefix(std::min(key.size(), part.size() + 1));
  return part;
}

ReferencePlace place_in_reference(std::string_view key, const EntryNames& tables) {
  const std::string_view group = take_first_part(key);
  if (!tables.contains(group)) return {std::string(group), {}, key};
  const std::string_view entry = take_first_part(key);
  if (group != "weapons" || key.find('.') == std::string_view::npos) {
    const bool has_sample = group == "skills" || group == "windows";
    return {fmt::format("{}.NAME", group), entry, key, has_sample && entry != kNewEntry};
  }
  if (take_first_part(key) != "windows") return {std::string(kHitSection), entry, key};
  const std::string_view window = take_first_part(key);
  return {std::string(kOwnEdgesSection), entry, key, window != kNewEntry};
}

std::string allowed_choices(std::span<const std::string> choices, const EntryNames& tables) {
  for (const auto& [table, names] : tables) {
    if (names.empty() || choices.size() < names.size() ||
        !std::ranges::equal(choices.last(names.size()), names)) {
      continue;
    }
    const auto others = choices.first(choices.size() - names.size());
    std::string entries =
        table == "skills" ? "attack or one of the skills" : fmt::format("one of the {}", table);
    if (others.empty()) return entries;
    if (others.front() == "none") return entries + ", or none";
    return fmt::format("{}, {}{}", fmt::join(others, ", "), table == "skills" ? "" : "or ",
                       entries);
  }
  return fmt::to_string(fmt::join(choices, ", "));
}

std::string allowed_values(const Tunable& tunable, const EntryNames& tables) {
  switch (tunable.kind) {
    case ValueKind::flag: return "true, false";
    case ValueKind::whole: return fmt::format("{} to {}, whole", tunable.low, tunable.high);
    case ValueKind::number: return fmt::format("{} to {}", tunable.low, tunable.high);
    case ValueKind::dice:
    case ValueKind::text:
      return tunable.is_list ? "a list of names" : std::string(name_of(tunable.kind));
    case ValueKind::choice: break;
  }
  return allowed_choices(tunable.choices, tables);
}

std::string default_in_words(const Tunable& tunable, const ReferencePlace& place) {
  if (!tunable.is_unset(tunable.initial)) {
    const std::string value = to_text(tunable.initial);
    if (value.empty()) return "empty";
    return tunable.kind == ValueKind::text && value == place.entry ? "`NAME`" : value;
  }
  if (place.section == kOwnEdgesSection) return "the window's";
  if (place.section != kHitSection) return "required";
  if (place.field == "damage") return "1";
  const bool is_time = place.field == "startup" || place.field == "recovery";
  return is_time ? "its part of `hit_to_hit`" : "the weapon's";
}

// A line for each skill whose defaults are not those of a new one.
std::string standard_skills_text(const Tunables& tunables) {
  std::string text;
  for (const SkillSpec& skill : tunables.draft().skills.entries) {
    const std::string prefix = fmt::format("skills.{}.", skill.name);
    std::vector<std::string> own;
    for (const Tunable& tunable : tunables.all()) {
      if (!tunable.key.starts_with(prefix) || tunable.kind == ValueKind::text) continue;
      const std::string field = tunable.key.substr(prefix.size());
      if (tunable.initial != tunables.find(fmt::format("skills.{}.{}", kNewEntry, field))->initial)
        own.push_back(fmt::format("`{}` {}", field, to_text(tunable.initial)));
    }
    if (!own.empty()) text += fmt::format("- {}: {}\n", skill.name, fmt::join(own, ", "));
  }
  return "\nThe standard skills have these defaults of their own:\n\n" + text;
}

// What stands between a section's heading and its rows.
std::string section_lead(const std::string& heading, const Tuning& tuning) {
  if (heading == kHitSection) {
    return fmt::format(
        "One hit of a weapon's chain, from `hit1` to `hit{}`. What it leaves out comes from the "
        "weapon.\n\n",
        WeaponSpec{}.chain.size());
  }
  if (heading == kOwnEdgesSection) {
    return "A weapon's own edges for any window, in that window's measure. Those for `n_plus_one` "
           "are shares of the stun.\nSo are those for `n_plus_two`, which are called `first` and "
           "`second`.\n\n";
  }
  const EntryNames tables = entry_names(tuning);
  const auto table = tables.find(heading.substr(0, heading.find('.')));
  if (table == tables.end()) return {};
  if (table->first == "windows") {
    return "A timed window of your own. N+1 and N+2 have their keys under `n_plus_one` and "
           "`n_plus_two`.\n\n";
  }
  // The attack has its figures from the weapon.
  const auto names = std::span(table->second).subspan(table->first == "skills" ? 1 : 0);
  return fmt::format("Entries: {}.\n\n", fmt::join(names, ", "));
}

std::string like_row(std::string_view heading) {
  if (!heading.ends_with(".NAME")) return {};
  return fmt::format(
      "| `like` | none |  | one of the {} | It starts as a copy of that entry, and overrides what "
      "it lists. |\n",
      take_first_part(heading));
}

}  // namespace

std::string tuning_reference(const Tuning& tuning) {
  Tunables tunables(tuning);
  tunables.add_entries(
      std::array{fmt::format("skills.{}", kNewEntry), fmt::format("windows.{}", kNewEntry)});
  const EntryNames tables = entry_names(tunables.draft());
  std::vector<ReferenceSection> sections;
  for (const Tunable& tunable : tunables.all()) {
    const ReferencePlace place = place_in_reference(tunable.key, tables);
    auto section = std::ranges::find(sections, place.section, &ReferenceSection::heading);
    if (section == sections.end())
      section = sections.insert(section, {place.section, {}, like_row(place.section)});
    if (place.has_stand_in || !section->fields.insert(place.field).second) continue;
    section->rows += fmt::format(
        "| `{}` | {} | {} | {} | {} |\n", place.field,
        place.entry.empty() ? to_text(tunables.get(tunable.key)) : default_in_words(tunable, place),
        name_of(tunable.unit), allowed_values(tunable, tables), tunable.help);
  }
  std::string page(kReferencePreface);
  for (const ReferenceSection& section : sections) {
    page += fmt::format(
        "\n## {}\n\n{}| key | default | unit | allowed | meaning |\n|---|---|---|---|---|\n{}",
        section.heading, section_lead(section.heading, tuning), section.rows);
    if (section.heading == "skills.NAME") page += standard_skills_text(tunables);
  }
  return page;
}

}  // namespace plusone::analysis
