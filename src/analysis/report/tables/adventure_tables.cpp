#include "analysis/report/tables/adventure_tables.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

#include "analysis/lab/forecast.hpp"
#include "base/numbers.hpp"
#include "meta/adventure/gear_choice.hpp"
#include "meta/adventure/spoils.hpp"

namespace plusone::analysis {

using io::Json;
using io::Table;

namespace {

Json quirk_cell(const Tuning& tuning, const RouteSpec& route) {
  const auto quirk = tuning.units[route.boss].quirk;
  return quirk ? Json(tuning.quirks[*quirk].name) : Json();
}

double to_thousandths(double share) {
  return std::round(share * 1000) / 1000;
}

Json drop_shares(const RouteSpec& route) {
  const double total = std::accumulate(route.drops.items.begin(), route.drops.items.end(), 0.0);
  Json shares = Json::array();
  for (const int weight : route.drops.items) shares.push_back(total > 0 ? weight / total : 0.0);
  return shares;
}

// Replaces a column of lists with one for each element.
void spread_column(Table& table, std::string_view name, std::span<const std::string_view> parts) {
  const auto column = std::ranges::find(table.columns, name) - table.columns.begin();
  auto place = table.columns.erase(table.columns.begin() + column);
  for (const std::string_view part : parts) {
    place = table.columns.insert(place, fmt::format("{}_{}", name, part)) + 1;
  }
  for (std::vector<Json>& row : table.rows) {
    const Json list = *(row.begin() + column);
    row.insert(row.erase(row.begin() + column), list.begin(), list.end());
  }
}

}  // namespace

Table routes_table(const Tuning& tuning, bool flat) {
  Table table{{"route", "waves", "fewest", "most", "gold", "drops", "boss", "quirk", "families"}};
  for (const RouteSpec& route : tuning.routes.entries) {
    std::string families;
    for (const Family family : route.families) {
      families += fmt::format("{}{}", families.empty() ? "" : " ", name_of(family));
    }
    table.rows.push_back({route.name, route.waves.items, route.fewest, route.most, route.gold.items,
                          drop_shares(route), tuning.units[route.boss].name,
                          quirk_cell(tuning, route), families});
  }
  if (flat) {
    spread_column(table, "waves", kNamesOf<Length>);
    spread_column(table, "gold", kNamesOf<Length>);
    spread_column(table, "drops", kNamesOf<Rating>);
  }
  return table;
}

Table forecast_table(const SharedTuning& tuning, std::span<const Journey> journeys,
                     const Loadout& loadout) {
  Table table{{"route", "length", "boss", "quirk", "answered", "wave_seconds", "boss_seconds",
               "wave_hp_lost", "boss_hp_lost", "max_hp", "outlook", "gold", "bot_runs",
               "bot_win_rate", "bot_win_rate_low", "bot_win_rate_high", "boss_reached_rate",
               "hp_lost_low", "hp_lost_high"}};
  for (const Journey& journey : journeys) {
    const RouteSpec& route = tuning->routes[journey.route];
    const Forecast ahead = forecast(tuning, journey, loadout);
    const UnitSpec& boss = tuning->units[route.boss];
    table.rows.push_back(
        {route.name, name_of(journey.length), boss.name, quirk_cell(*tuning, route),
         boss.quirk && answers(*tuning, loadout, tuning->quirks[*boss.quirk]),
         to_tenths(to_seconds(ahead.waves.fighting)), to_tenths(to_seconds(ahead.boss.fighting)),
         to_tenths(ahead.waves.hp_lost), to_tenths(ahead.boss.hp_lost), ahead.max_hp,
         name_of(ahead.outlook()), gold_for(*tuning, journey, loadout.armor.effect), kForecastRuns,
         to_thousandths(ahead.win_rate.mean), to_thousandths(ahead.win_rate.low),
         to_thousandths(ahead.win_rate.high), to_thousandths(ahead.boss_reached_rate),
         to_tenths(ahead.hp_lost.low), to_tenths(ahead.hp_lost.high)});
  }
  return table;
}

}  // namespace plusone::analysis
