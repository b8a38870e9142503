#include "analysis/report/tables/tuning_reference.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "sim/rules/tunables.hpp"

namespace plusone::analysis {
namespace {

constexpr std::string_view kReferencePreface = R"(# Tuning reference

Every tunable, as it is declared in `src/sim/rules/`. `scripts/tuning-reference` writes this page from
`plusone tables tuning --markdown`; do not edit it by hand.

A key is its section's name, a dot, and the name in the table. Times are seconds, and a share runs from 0 to 1.
A section with `NAME` describes each entry of a content table. Its defaults are those of a new entry, and
`plusone tables tuning` has the shipped entries' values. [Formats](formats.md) describes the files.
)";

struct ReferenceSection {
  std::string group;
  std::set<std::string_view> fields;
  std::string rows;
};

// Takes "a." off the front of "a.b.c", and returns "a".
std::string_view take_first_part(std::string_view& key) {
  const std::string_view part = key.substr(0, key.find('.'));
  key.remove_prefix(std::min(key.size(), part.size() + 1));
  return part;
}

std::string allowed_values(const Tunable& tunable, const EntryNames& tables) {
  switch (tunable.kind) {
    case ValueKind::flag: return "true, false";
    case ValueKind::whole: return fmt::format("{} to {}, whole", tunable.low, tunable.high);
    case ValueKind::number: return fmt::format("{} to {}", tunable.low, tunable.high);
    case ValueKind::dice:
    case ValueKind::text: return std::string(name_of(tunable.kind));
    case ValueKind::choice: break;
  }
  const bool optional = tunable.choices.front() == "none";
  for (const auto& [table, names] : tables) {
    if (std::ranges::equal(std::span(tunable.choices).subspan(optional ? 1 : 0), names)) {
      return fmt::format("one of the {}{}", table, optional ? ", or none" : "");
    }
  }
  return fmt::to_string(fmt::join(tunable.choices, ", "));
}

std::string section_text(const ReferenceSection& section, const EntryNames& tables) {
  const auto table = tables.find(section.group);
  const std::string heading =
      table == tables.end()
          ? section.group
          : fmt::format("{}.NAME\n\nEntries: {}.", section.group, fmt::join(table->second, ", "));
  return fmt::format(
      "\n## {}\n\n| key | default | unit | allowed | meaning |\n|---|---|---|---|---|\n{}", heading,
      section.rows);
}

}  // namespace

std::string tuning_reference(const Tuning& tuning) {
  const EntryNames tables = entry_names(tuning);
  const Tunables tunables(tuning);
  std::vector<ReferenceSection> sections;
  for (const Tunable& tunable : tunables.all()) {
    std::string_view field = tunable.key;
    const std::string_view group = take_first_part(field);
    std::string value = to_text(tunables.get(tunable.key));
    if (tables.contains(group)) {
      const std::string_view entry = take_first_part(field);
      value = to_text(tunable.initial);
      if (tunable.kind == ValueKind::text && value == entry) value = "`NAME`";
    }
    auto section = std::ranges::find(sections, group, &ReferenceSection::group);
    if (section == sections.end()) section = sections.insert(section, {std::string(group)});
    if (!section->fields.insert(field).second) continue;
    section->rows +=
        fmt::format("| `{}` | {} | {} | {} | {} |\n", field, value, name_of(tunable.unit),
                    allowed_values(tunable, tables), tunable.help);
  }
  std::string page(kReferencePreface);
  for (const ReferenceSection& section : sections) page += section_text(section, tables);
  return page;
}

}  // namespace plusone::analysis
