#include "analysis/report/tables/camp_tables.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "meta/camp/camp.hpp"

namespace plusone::analysis {

using io::Table;

Table helpers_table(const Tuning& tuning) {
  Table table{{"role", "level", "effect", "dual"}};
  for (const GnomeRole role : every<GnomeRole>()) {
    for (int level = 0; level <= kTopGnomeLevel; ++level) {
      table.rows.push_back({name_of(role), level, role_effect(tuning, role, level, false),
                            role_effect(tuning, role, level, true)});
    }
  }
  return table;
}

Table training_table(const Tuning& tuning) {
  Table table{{"level", "xp", "energy", "minutes", "minutes_grounds", "minutes_academy"}};
  int level = 0;
  for (const TrainingRules& rules : tuning.camp.training) {
    ++level;
    table.rows.push_back({level, rules.xp, rules.energy, rules.minutes,
                          training_minutes(tuning, level, Building::training_grounds),
                          training_minutes(tuning, level, Building::master_academy)});
  }
  return table;
}

Table housing_table(const Tuning& tuning) {
  Table table{{"building", "holds", "gold", "needs"}};
  for (const Building home : kHomes) {
    const BuildingRules& rules = tuning.camp.buildings[home];
    std::vector<std::string_view> needs;
    if (rules.needs_gnome) needs.emplace_back("first_gnome");
    for (const Building needed : rules.needs) needs.push_back(name_of(needed));
    table.rows.push_back(
        {name_of(home), rules.holds, rules.gold, fmt::format("{}", fmt::join(needs, " "))});
  }
  return table;
}

}  // namespace plusone::analysis
