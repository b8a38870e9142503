#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>

#include "analysis/lab/findings.hpp"
#include "analysis/lab/results_text.hpp"
#include "analysis/report/text_table.hpp"

namespace plusone::lab {
namespace {

using TextRow = std::vector<std::string>;

// The first row is the heading. All columns but the first are figures, set to the right.
std::string figures_table(const std::vector<TextRow>& rows) {
  analysis::TextTable table{.rows = {rows.begin() + 1, rows.end()}};
  for (const std::string& title : rows.front())
    table.columns.push_back({title, !table.columns.empty()});
  return '\n' + table_text(table);
}

std::string change_text(const std::optional<Interval>& change, Scale scale) {
  const bool clear = change && change->excludes_zero() && change->low < change->high;
  return mean_text(change, scale) + (clear ? '*' : ' ');
}

TextRow share_row(std::string_view title, const std::optional<Interval>& rate, Count count) {
  return {std::string(title), mean_text(rate, Scale::share), range_text(rate, Scale::share),
          fmt::format("{} of {}", count.part, count.whole)};
}

TextRow share_row(std::string_view title, const RatioSums& sums) {
  return share_row(title, share_of(sums), {sums.part.sum, sums.whole.sum});
}

std::string rates_and_means(const Results& results) {
  const Totals& totals = results.cells.front().totals;
  const Activity activity = results.activity;
  std::vector<TextRow> rows{{"", "mean", "95% interval", "count"}};
  for (const Share share : every<Share>()) {
    const RatioSums& sums = totals.shares[share];
    const bool repeats_success =
        is_drill(activity) && (share == Share::n_plus_one || share == Share::n_plus_two);
    const std::int64_t met = share == Share::unfinished ? sums.part.sum : sums.whole.sum;
    if (met > 0 && !repeats_success && results.tells(share))
      rows.push_back(share_row(title_of(share, activity), sums));
  }
  for (const Figure figure : every<Figure>()) {
    if (is_drill(activity) && figure != Figure::damage_dealt && figure != Figure::stamina_spent) {
      continue;
    }
    const std::optional<Interval> mean = totals.mean(figure);
    rows.push_back({std::string(title_of(figure)), mean_text(mean, Scale::amount),
                    range_text(mean, Scale::amount), ""});
  }
  std::string text = figures_table(rows);
  if (is_drill(activity)) return text;
  return fmt::format("{}\n{}\n", text, lengths_text(totals));
}

std::string causes(const Results& results) {
  const Totals& totals = results.cells.front().totals;
  std::vector<TextRow> failures{
      {fmt::format("{} failed", opening_noun(results)), "share", "95% interval", "count"}};
  for (const Failure failure : every<Failure>()) {
    const RatioSums& sums = totals.failures[failure];
    if (sums.part.sum > 0) failures.push_back(share_row(title_of(failure), sums));
  }
  std::vector<TextRow> defeats{{"lost to", "share", "95% interval", "count"}};
  for (const Defeat defeat : every<Defeat>()) {
    const Count count{totals.defeats[defeat], totals.runs};
    if (count.part > 0) defeats.push_back(share_row(title_of(defeat), totals.rate(defeat), count));
  }
  return (failures.size() > 1 ? figures_table(failures) : "") +
         (defeats.size() > 1 ? figures_table(defeats) : "");
}

std::string notable_runs(const Findings& findings, std::size_t cell) {
  analysis::TextTable table{.columns = {{"run", false}, {"seed", false}, {"to watch it", false}}};
  for (const Notable which : every<Notable>()) {
    const std::string seed = seed_text(findings.results, cell, which);
    table.rows.push_back({std::string(name_of(which)), seed, open_command(findings, cell, seed)});
  }
  return '\n' + table_text(table);
}

struct TextColumn {
  std::string heading;
  std::function<std::string(const Cell&)> text;
};

std::vector<TextColumn> cell_columns(const Results& results) {
  const Share lead = results.solution ? results.solution->share : Share::win;
  std::vector<TextColumn> columns;
  const auto add_rate = [&](Share share) {
    columns.push_back({std::string(title_of(share, results.activity)), [share](const Cell& cell) {
                         return mean_text(cell.totals.rate(share), Scale::share);
                       }});
  };
  add_rate(lead);
  columns.push_back({"95% interval", [lead](const Cell& cell) {
                       return range_text(cell.totals.rate(lead), Scale::share);
                     }});
  if (results.layout != Layout::solve) {
    columns.push_back({"change ", [](const Cell& cell) {
                         return change_text(cell.differences.win_rate(), Scale::share_change);
                       }});
  }
  if (is_drill(results.activity)) {
    for (const Failure failure : {Failure::early, Failure::late}) {
      columns.push_back({std::string(title_of(failure)), [failure](const Cell& cell) {
                           return mean_text(cell.totals.rate(failure), Scale::share);
                         }});
    }
    return columns;
  }
  for (const Share share : {Share::win, Share::window, Share::n_plus_one, Share::n_plus_two}) {
    const auto tried = [share](const Cell& cell) { return cell.totals.shares[share].runs > 0; };
    if (share != lead && results.tells(share) && std::ranges::any_of(results.cells, tried))
      add_rate(share);
  }
  for (const Figure figure : {Figure::length, Figure::damage_taken}) {
    columns.push_back({std::string(title_of(figure)), [figure](const Cell& cell) {
                         return mean_text(cell.totals.mean(figure), Scale::amount);
                       }});
  }
  return columns;
}

std::string cells_table(const Results& results) {
  const std::vector<TextColumn> columns = cell_columns(results);
  std::vector<TextRow> rows{{"cell"}};
  for (const Axis& axis : results.axes) rows.front().push_back(axis.name);
  for (const TextColumn& column : columns) rows.front().push_back(column.heading);
  for (std::size_t cell = 0; cell < results.cells.size(); ++cell) {
    TextRow& row = rows.emplace_back(TextRow{std::to_string(cell + 1)});
    const std::vector<std::size_t> place = results.place_of(cell);
    for (std::size_t i = 0; i < place.size(); ++i) row.push_back(results.axes[i].labels[place[i]]);
    for (const TextColumn& column : columns) row.push_back(column.text(results.cells[cell]));
  }
  return figures_table(rows);
}

// One boss's cells, with a column for each weapon.
class BossTable {
 public:
  BossTable(const Results& results, std::size_t boss) : results_(results), boss_(boss) {}

  std::string text() {
    rows_ = {{fmt::format("{}: {}", results_.axes[0].labels[boss_], cell(0, 0).note)}};
    for (const std::string& weapon : results_.axes[1].labels) rows_.front().push_back(weapon + ' ');
    for (const auto& [title, end] : {std::pair{"win rate with no effect", &Interval::mean},
                                     {"  95% interval from", &Interval::low},
                                     {"  to", &Interval::high}}) {
      add(title, 0, [figure = end](const Cell& bare) {
        return number_text(bare.totals.rate(Share::win).value().*figure, Scale::share) + ' ';
      });
    }
    add_effects([](const Cell& worn) {
      return change_text(worn.differences.win_rate(), Scale::share_change);
    });
    add_mean(Figure::damage_taken);
    add_effects([](const Cell& worn) {
      return change_text(worn.differences.mean(Figure::damage_taken), Scale::amount_change);
    });
    add_mean(Figure::length);
    return figures_table(rows_);
  }

 private:
  using CellText = std::function<std::string(const Cell&)>;

  const Cell& cell(std::size_t weapon, std::size_t effect) const {
    return results_.cells[results_.cell_at(std::array{boss_, weapon, effect})];
  }

  void add(std::string title, std::size_t effect, const CellText& text) {
    TextRow& row = rows_.emplace_back(TextRow{std::move(title)});
    for (std::size_t weapon = 0; weapon < results_.axes[1].labels.size(); ++weapon) {
      row.push_back(text(cell(weapon, effect)));
    }
  }

  void add_mean(Figure figure) {
    add(std::string(title_of(figure)), 0, [figure](const Cell& bare) {
      return mean_text(bare.totals.mean(figure), Scale::amount) + ' ';
    });
  }

  void add_effects(const CellText& text) {
    const std::vector<std::string>& effects = results_.axes[2].labels;
    for (std::size_t effect = 1; effect < effects.size(); ++effect) {
      add(fmt::format("  {}", effects[effect]), effect, text);
    }
  }

  const Results& results_;
  std::size_t boss_;
  std::vector<TextRow> rows_;
};

std::string comparison_legend(const Findings& findings) {
  const Results& results = findings.results;
  const auto compared = std::ranges::find_if(
      results.cells, [](const Cell& cell) { return cell.baseline.has_value(); });
  std::string text = "\n";
  if (compared != results.cells.end()) {
    text += fmt::format(
        "A change is from {}, seed by seed; that of a rate is in points.\n"
        "* Its 95% interval leaves out zero, as one in twenty does by chance.\n",
        results.layout == Layout::grid ? "no effect" : cell_label(results, *compared->baseline));
  }
  return text +
         fmt::format("--json and --csv give every figure and seed. The median run of {}:\n  {}\n",
                     cell_label(results, example_cell(results)), example_command(findings));
}

}  // namespace

std::string findings_text(const Findings& findings) {
  const Results& results = findings.results;
  std::string text =
      fmt::format("{}\n{}\n{}\n", results.title, bot_text(results), sampling_text(results));
  if (results.runs == 0) return text;
  if (results.layout == Layout::single) {
    return text + rates_and_means(results) + causes(results) + notable_runs(findings, 0);
  }
  if (results.layout == Layout::grid) {
    for (std::size_t boss = 0; boss < results.axes.front().labels.size(); ++boss) {
      text += BossTable(results, boss).text();
    }
  } else {
    text += cells_table(results);
  }
  if (!results.solution) return text + comparison_legend(findings);
  return fmt::format("{}\n{}\n{}", text, solution_text(results),
                     notable_runs(findings, results.solution->cell));
}

}  // namespace plusone::lab
