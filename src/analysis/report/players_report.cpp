#include "analysis/report/players_report.hpp"

#include <fmt/ranges.h>
#include <algorithm>
#include <cmath>

#include "analysis/report/estimate_json.hpp"
#include "analysis/report/text_table.hpp"
#include "analysis/stats/player_fit.hpp"
#include "analysis/stats/summary_text.hpp"
#include "io/table/table.hpp"

namespace plusone::analysis {
namespace {

std::string with_interval(const Rate& figure, int decimals, double factor = 1) {
  const double steps = std::pow(10, decimals);
  // Adding zero turns -0 into 0.
  const auto shown = [&](double value) { return std::round(factor * value * steps) / steps + 0.0; };
  return fmt::format("{0:.{3}f} ({1:.{3}f} to {2:.{3}f})", shown(figure.mean), shown(figure.low),
                     shown(figure.high), decimals);
}

std::vector<std::string> player_cells(const PlayerRow& player) {
  const bool needs_no_label =
      player.played_by == name_of(PlayedBy::person) || player.name.starts_with(player.played_by);
  std::vector<std::string> cells{
      needs_no_label ? player.name : fmt::format("{} ({})", player.name, player.played_by),
      fmt::format("{}{}", player.presses, player.presses < kEnoughToFit ? '?' : ' '),
      player.waits ? fmt::format("{:.0f}", to_milliseconds(player.traits.wait)) : "-",
      with_interval(player.bias_ms, 0),
      with_interval(player.spread_ms, 0),
      with_interval(player.spread_power, 1),
      with_interval(player.lapse_rate, 1, 100)};
  for (const Prediction& prediction : player.predictions) {
    cells.push_back(fmt::format("{} ({}){}", percent(prediction.rate.mean),
                                interval(prediction.rate), prediction.extrapolated ? '*' : ' '));
  }
  return cells;
}

io::Json player_json(const PlayerRow& player, std::span<const AskedWindow> asked) {
  io::Json object{{"player", player.name},
                  {"played_by", player.played_by},
                  {"presses", player.presses},
                  {"no_press", player.missing},
                  {"seen_ms", player.waits ? io::Json{to_milliseconds(player.waits->open),
                                                      to_milliseconds(player.waits->close)}
                                           : io::Json()},
                  {"wait_ms", to_milliseconds(player.traits.wait)},
                  {"bias_ms", estimate_json(player.bias_ms)},
                  {"spread_ms", estimate_json(player.spread_ms)},
                  {"spread_power", estimate_json(player.spread_power)},
                  {"lapse_rate", estimate_json(player.lapse_rate)},
                  {"bias_slope", player.traits.bias_slope},
                  {"steady_share", player.traits.steady_share},
                  {"degrees", player.traits.degrees},
                  {"predictions", io::Json::array()}};
  for (std::size_t index = 0; index < asked.size(); ++index) {
    object["predictions"].push_back({{"target_ms", to_milliseconds(asked[index].target)},
                                     {"width_ms", to_milliseconds(asked[index].width)},
                                     {"rate", estimate_json(player.predictions[index].rate)},
                                     {"extrapolated", player.predictions[index].extrapolated}});
  }
  return object;
}

}  // namespace

void PlayersReport::add(const PersonsPresses& person) {
  const TimingModel model(person.chances);
  std::vector<std::string_view> hands;
  for (const PlayedBy hand : person.hands) hands.push_back(name_of(hand));
  PlayerRow& row = players.emplace_back(
      PlayerRow{person.name, fmt::format("{}", fmt::join(hands, " and ")), model.presses(),
                model.missing(), model.waits(), model.hands().human.value(),
                model.estimate([](const BotProfile& bot) { return to_milliseconds(bot.bias); }),
                model.estimate([](const BotProfile& bot) { return to_milliseconds(bot.spread); }),
                model.estimate([](const BotProfile& bot) { return bot.human->spread_power; }),
                model.estimate([](const BotProfile& bot) { return bot.human->lapse_rate; })});
  for (const auto& [target, width] : asked)
    row.predictions.push_back({model.predict(target, width), model.extrapolates_to(target)});
}

std::string players_text(const PlayersReport& report) {
  TextTable table{{{"player", false},
                   {"presses "},
                   {"wait, ms"},
                   {"bias, ms"},
                   {"spread, ms"},
                   {"power"},
                   {"lapses, %"}}};
  for (const auto& [target, width] : report.asked)
    table.columns.push_back(
        {fmt::format("{:g}:{:g} ", to_milliseconds(target), to_milliseconds(width))});
  bool has_few = false;
  bool extrapolates = false;
  for (const PlayerRow& player : report.players) {
    table.rows.push_back(player_cells(player));
    has_few = has_few || player.presses < kEnoughToFit;
    extrapolates =
        extrapolates || std::ranges::any_of(player.predictions, &Prediction::extrapolated);
  }
  return table_text(table) +
         "\nIn brackets are 95% intervals. Bias and spread are those after the wait; the spread "
         "grows as the wait to the power.\n" +
         (has_few ? "? Few presses: the figures lean towards those of the usual person.\n" : "") +
         (extrapolates ? "* Extrapolated: this player was not seen at so short or so long a wait.\n"
                       : "");
}

std::string players_json(const PlayersReport& report) {
  io::Json players = io::Json::array();
  for (const PlayerRow& player : report.players)
    players.push_back(player_json(player, report.asked));
  return io::json_text({{"players", std::move(players)}}) + '\n';
}

std::string players_csv(const PlayersReport& report) {
  io::Table table{{"player", "played_by", "presses", "no_press", "wait_ms", "bias_ms", "spread_ms",
                   "spread_power", "lapse_rate"}};
  if (!report.asked.empty()) {
    table.columns.insert(table.columns.end(), {"target_ms", "width_ms", "rate", "rate_low",
                                               "rate_high", "extrapolated"});
  }
  for (const PlayerRow& player : report.players) {
    const std::vector<io::Json> own{player.name,
                                    player.played_by,
                                    player.presses,
                                    player.missing,
                                    to_milliseconds(player.traits.wait),
                                    player.bias_ms.mean,
                                    player.spread_ms.mean,
                                    player.spread_power.mean,
                                    player.lapse_rate.mean};
    if (report.asked.empty()) table.rows.push_back(own);
    for (std::size_t index = 0; index < report.asked.size(); ++index) {
      const auto& [found, extrapolated] = player.predictions[index];
      std::vector<io::Json>& row = table.rows.emplace_back(own);
      row.insert(row.end(), {to_milliseconds(report.asked[index].target),
                             to_milliseconds(report.asked[index].width), found.mean, found.low,
                             found.high, extrapolated});
    }
  }
  return io::table_csv(table);
}

}  // namespace plusone::analysis
