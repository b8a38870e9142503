#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "analysis/lab/cautions.hpp"
#include "analysis/lab/findings.hpp"
#include "analysis/lab/results_text.hpp"
#include "io/scenario/bot_json.hpp"
#include "io/table/table.hpp"

namespace plusone::lab {
namespace {

using io::Json;

// An unbounded end comes out as null.
Json interval_json(const std::optional<Interval>& interval) {
  if (!interval) return {{"mean", nullptr}, {"low", nullptr}, {"high", nullptr}};
  return {{"mean", interval->mean}, {"low", interval->low}, {"high", interval->high}};
}

// A rate is always three numbers. Without a try it could be anything.
constexpr Interval kUntried{0, 0, 1};

Json rate_json(const std::optional<Interval>& rate) {
  return interval_json(rate.value_or(kUntried));
}

Json counted_rate_json(std::int64_t count, const std::optional<Interval>& rate) {
  Json object{{"count", count}};
  object.update(rate_json(rate));
  return object;
}

Json counts_json(const Totals& totals) {
  const auto& shares = totals.shares;
  return {{"wins", shares[Share::win].part.sum},
          {"unfinished", shares[Share::unfinished].part.sum},
          {"finishers", totals.failures[Failure::early].whole.sum},
          {"n_plus_one_tries", shares[Share::n_plus_one].whole.sum},
          {"n_plus_one", shares[Share::n_plus_one].part.sum},
          {"n_plus_two_tries", shares[Share::n_plus_two].whole.sum},
          {"n_plus_two", shares[Share::n_plus_two].part.sum},
          {"window_tries", shares[Share::window].whole.sum},
          {"window", shares[Share::window].part.sum}};
}

Json totals_json(const Totals& totals, std::uint64_t seed) {
  Json object{{"runs", totals.runs}, {"simulated_seconds", to_seconds(totals.simulated)}};
  for (const Share share : every<Share>()) {
    object[std::string(name_of(share))] = rate_json(totals.rate(share));
  }
  object["counts"] = counts_json(totals);
  for (const Figure figure : every<Figure>()) {
    object[std::string(name_of(figure))] = interval_json(totals.mean(figure));
  }
  for (const auto& [name, share] : {std::pair{"p5", 0.05}, {"median", 0.5}, {"p95", 0.95}}) {
    const std::optional<Duration> length = totals.length_at(share);
    object["seconds_quantiles"][name] = length ? Json(to_seconds(*length)) : Json();
  }
  for (const Failure failure : every<Failure>()) {
    object["failures"][std::string(name_of(failure))] =
        counted_rate_json(totals.failures[failure].part.sum, totals.rate(failure));
  }
  for (const Defeat defeat : every<Defeat>()) {
    object["defeats"][std::string(name_of(defeat))] =
        counted_rate_json(totals.defeats[defeat], totals.rate(defeat));
  }
  for (const Notable which : every<Notable>()) {
    const std::optional<std::int64_t> run = totals.notable_run(which);
    object["seeds"][std::string(name_of(which))] = run ? Json(seed_of_run(seed, *run)) : Json();
  }
  return object;
}

Json change_json(const Cell& cell) {
  Json object{{"baseline", cell.baseline ? Json(*cell.baseline + 1) : Json()},
              {"win_rate", interval_json(cell.differences.win_rate())}};
  for (const Figure figure : every<Figure>()) {
    object[std::string(name_of(figure))] = interval_json(cell.differences.mean(figure));
  }
  return object;
}

Json axis_value(const Axis& axis, std::size_t position) {
  return axis.values.empty() ? Json(axis.labels[position]) : Json(axis.values[position]);
}

Json values_json(const Results& results, std::size_t cell) {
  const std::vector<std::size_t> place = results.place_of(cell);
  Json values = Json::object();
  for (std::size_t i = 0; i < place.size(); ++i) {
    values[results.axes[i].name] = axis_value(results.axes[i], place[i]);
  }
  return values;
}

Json cell_json(const Results& results, std::size_t index) {
  const Cell& cell = results.cells[index];
  Json object{{"cell", index + 1}, {"values", values_json(results, index)}};
  object.update(totals_json(cell.totals, results.sampling.seed));
  if (results.layout != Layout::solve) object["change"] = change_json(cell);
  object["note"] = cell.note;
  return object;
}

Json solution_json(const Results& results, const Solution& solution) {
  const Axis& axis = results.axes.front();
  const auto if_reached = [&](double value) { return solution.reached ? Json(value) : Json(); };
  return {{"key", axis.name},
          {"rate", name_of(solution.share)},
          {"target", solution.target},
          {"reached", solution.reached},
          {"monotonic", solution.monotonic},
          {"value", if_reached(axis.values[solution.cell])},
          {"low", if_reached(solution.low)},
          {"high", if_reached(solution.high)},
          {"nearest", axis.values[solution.cell]},
          {"cell", solution.cell + 1}};
}

// The figures of the only cell, of a solve's answer, or just the amount of play.
Json headline_json(const Results& results) {
  Json object = Json::object();
  if (results.cells.size() == 1 || results.solution) {
    const Cell& cell = results.cells[results.solution ? results.solution->cell : 0];
    object = totals_json(cell.totals, results.sampling.seed);
  }
  object["runs"] = results.runs;
  object["simulated_seconds"] = to_seconds(results.simulated());
  return object;
}

// {"a": {"mean": 1, "low": 0}} gives the columns a and a_low.
Json flat_columns(Json object) {
  for (bool nested = true; nested;) {
    nested = false;
    Json flatter = Json::object();
    for (const auto& member : object.items()) {
      if (!member.value().is_object()) {
        flatter[member.key()] = member.value();
        continue;
      }
      nested = true;
      for (const auto& inner : member.value().items()) {
        flatter[inner.key() == "mean" ? member.key()
                                      : fmt::format("{}_{}", member.key(), inner.key())] =
            inner.value();
      }
    }
    object = std::move(flatter);
  }
  return object;
}

// These come last, so that a script that counts the other columns finds them where they were.
Json with_window_last(Json row) {
  for (const char* column : {"window_rate", "window_rate_low", "window_rate_high",
                             "counts_window_tries", "counts_window"}) {
    const Json value = row[column];
    row.erase(column);
    row[column] = value;
  }
  return row;
}

Json csv_row(const Results& results, std::size_t cell) {
  if (results.axes.empty()) {
    return flat_columns(totals_json(results.cells[cell].totals, results.sampling.seed));
  }
  Json figures = cell_json(results, cell);
  Json row = figures["values"];
  figures.erase("values");
  row.update(flat_columns(std::move(figures)));
  if (results.solution) row["answer"] = results.solution->reached && results.solution->cell == cell;
  return row;
}

// A spreadsheet would draw the 0 of a setting without a try as a point of the others' curve.
void blank_untried_rates(io::Table& table) {
  for (std::size_t mean = 0; mean + 2 < table.columns.size(); ++mean) {
    if (table.columns[mean + 1] != table.columns[mean] + "_low") continue;
    const auto is_untried = [mean](const std::vector<Json>& row) {
      return row[mean] == kUntried.mean && row[mean + 1] == kUntried.low &&
             row[mean + 2] == kUntried.high;
    };
    if (std::ranges::all_of(table.rows, is_untried)) continue;
    for (std::vector<Json>& row : table.rows) {
      if (is_untried(row)) row[mean] = nullptr;
    }
  }
}

}  // namespace

std::string open_command(const Findings& findings, std::size_t cell, std::string_view seed) {
  const Results& results = findings.results;
  std::string choice;
  if (results.layout == Layout::solve) {
    choice = fmt::format(" --sweep {}", cell_label(results, cell));
  } else if (results.cells.size() > 1) {
    choice = fmt::format(" --cell {}", cell + 1);
  }
  return fmt::format("{}{} --open {}", findings.command, choice, seed);
}

std::size_t example_cell(const Results& results) {
  if (results.solution) return results.solution->cell;
  const auto played = std::ranges::max_element(results.cells, {},
                                               [](const Cell& cell) { return cell.totals.runs; });
  return static_cast<std::size_t>(played - results.cells.begin());
}

std::string example_command(const Findings& findings) {
  const std::size_t cell = example_cell(findings.results);
  return open_command(findings, cell, seed_text(findings.results, cell, Notable::median));
}

std::string findings_json(const Findings& findings) {
  const Results& results = findings.results;
  Json object = headline_json(results);
  object.update({{"title", results.title},
                 {"activity", name_of(results.activity)},
                 {"window", results.window.name},
                 {"layout", name_of(results.layout)},
                 {"bot", results.bot ? io::hands_json(*results.bot) : Json()},
                 {"seed", results.sampling.seed},
                 {"time_limit_seconds", to_seconds(results.time_limit)},
                 {"ending", name_of(results.ending)},
                 {"notes", findings.notes},
                 {"warnings", cautions(results)},
                 {"command", findings.command}});
  if (results.solution) object["solution"] = solution_json(results, *results.solution);
  for (const Axis& axis : results.axes) {
    object["axes"].push_back(
        {{"name", axis.name},
         {"values", axis.values.empty() ? Json(axis.labels) : Json(axis.values)}});
  }
  for (std::size_t cell = 0; !results.axes.empty() && cell < results.cells.size(); ++cell) {
    object["cells"].push_back(cell_json(results, cell));
    if (results.layout == Layout::population)
      object["population"][cell_label(results, cell)] = cell_json(results, cell);
  }
  return io::json_text(object) + '\n';
}

std::string findings_csv(const Findings& findings) {
  io::Table table;
  for (std::size_t cell = 0; cell < findings.results.cells.size(); ++cell)
    table.add_row(with_window_last(csv_row(findings.results, cell)));
  blank_untried_rates(table);
  return io::table_csv(table);
}

}  // namespace plusone::lab
