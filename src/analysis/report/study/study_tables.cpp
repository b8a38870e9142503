#include "analysis/report/study/study_tables.hpp"

#include <fmt/ranges.h>
#include <algorithm>
#include <set>

#include "analysis/stats/summary_text.hpp"
#include "base/numbers.hpp"
#include "base/words.hpp"

namespace plusone::analysis {
namespace {

struct FigureRow {
  std::string title;
  std::function<std::optional<Rate>(const StudyFigures&)> of;
  bool is_rate = false;
};

std::vector<FigureRow> figure_rows(const study::Study& study) {
  std::vector<FigureRow> rows{{"fights won", &StudyFigures::win_rate, true},
                              {"HP left", &StudyFigures::hp_left},
                              {"attempts hit", &StudyFigures::success_rate, true},
                              {"mean error, ms", &StudyFigures::error_ms},
                              {"a tester's SD, ms", &StudyFigures::error_sd_ms}};
  for (std::size_t index = 0; index < study.questions.size(); ++index) {
    const study::Question& question = study.questions[index];
    rows.push_back({fmt::format("{} (1 to {})", question.ask, question.scale),
                    [index](const StudyFigures& figures) { return figures.answers[index]; }});
  }
  return rows;
}

// One tester's interval is all that is possible, which is not worth printing.
std::string figure_cell(const StudyReport& report, const FigureRow& row,
                        const StudyFigures& figures, bool is_change) {
  const std::optional<Rate> figure = row.of(figures);
  if (!figure) return std::string(kNoValue);
  const auto number = [&](double value) {
    const double shown = to_tenths(row.is_rate ? 100 * value : value);
    return is_change ? fmt::format("{:+.1f}", shown) : fmt::format("{:.1f}", shown);
  };
  const std::string_view rate_unit = is_change ? " points" : "%";
  std::string text = fmt::format("{}{}", number(figure->mean), row.is_rate ? rate_unit : "");
  if (report.results.testers().size() == 1) return text;
  return fmt::format("{} ({} to {})", text, number(figure->low), number(figure->high));
}

TextTable figures_by_condition(const StudyReport& report, bool of_changes) {
  const auto conditions = std::span(report.conditions).subspan(of_changes ? 1 : 0);
  TextTable table{{{"", false}}};
  for (const ConditionReport& condition : conditions) table.columns.push_back({condition.name});
  for (const FigureRow& row : figure_rows(report.study())) {
    std::vector<std::string> cells{row.title};
    for (const ConditionReport& condition : conditions) {
      cells.push_back(figure_cell(
          report, row, of_changes ? *condition.difference : condition.figures, of_changes));
    }
    if (std::ranges::count(cells, kNoValue) < std::ssize(conditions)) table.rows.push_back(cells);
  }
  return table;
}

std::string round_cell(const RoundScore& round) {
  const Score& score = round.wins.tries > 0 ? round.wins : round.attempts;
  std::string text = fmt::format("{} of {} ({})", score.hits, score.tries,
                                 interval(rate(score.hits, score.tries)));
  if (round.answers.empty()) return text;
  return fmt::format("{}; said {}", text, fmt::join(round.answers, ", "));
}

std::string order_cell(const StudyReport& report, const TesterScore& tester) {
  std::vector<std::string_view> names(tester.rounds.size());
  for (std::size_t index = 0; index < names.size(); ++index)
    names[tester.rounds[index].round - 1] = report.conditions[index].name;
  return fmt::format("{}", fmt::join(names, ", "));
}

}  // namespace

std::string study_size_in_words(const StudyReport& report) {
  const study::Study& study = report.study();
  return fmt::format("{}, with {} in each of {} conditions.", report.testers_in_words(),
                     counted(study.count, study.counts_fights ? "fight" : "attempt"),
                     study.conditions.size());
}

std::vector<std::string> conditions_in_words(const study::Study& study) {
  constexpr std::size_t kMostKeysNamed = 3;
  std::set<std::string> keys;
  for (const study::Condition& condition : study.conditions) {
    for (const Assignment& change :
         differences(*study.conditions.front().tuning, *condition.tuning))
      keys.insert(change.key);
  }
  if (keys.empty()) return {"The conditions have the same values."};
  std::vector<std::string> lines;
  for (const study::Condition& condition : study.conditions) {
    const Tunables tunables(*condition.tuning);
    std::vector<std::string> values;
    for (const std::string& key : keys) {
      if (values.size() < kMostKeysNamed && tunables.find(key) != nullptr)
        values.push_back(fmt::format("{} = {}", key, to_text(tunables.get(key))));
    }
    if (keys.size() > kMostKeysNamed)
      values.push_back(fmt::format("and {} more", keys.size() - kMostKeysNamed));
    lines.push_back(fmt::format("{}: {}", condition.name, fmt::join(values, ", ")));
  }
  return lines;
}

TextTable conditions_table(const StudyReport& report) {
  return figures_by_condition(report, false);
}

TextTable differences_table(const StudyReport& report) {
  return figures_by_condition(report, true);
}

TextTable rounds_table(const StudyReport& report) {
  TextTable table{{{"round", false}, {"attempts hit"}}};
  if (report.results.testers().size() < 2) return table;
  for (const ConditionReport& condition : report.conditions)
    table.columns.push_back({"testers with " + condition.name});
  for (std::size_t round = 0; round < report.by_round.size(); ++round) {
    const std::optional<Rate>& hit = report.by_round[round];
    std::vector<std::string>& cells = table.rows.emplace_back();
    cells = {
        std::to_string(round + 1),
        hit ? fmt::format("{} ({})", percent(hit->mean), interval(hit)) : std::string(kNoValue)};
    for (const ConditionReport& condition : report.conditions)
      cells.push_back(std::to_string(condition.by_round[round]));
  }
  return table;
}

TextTable testers_table(const StudyReport& report) {
  TextTable table{{{"tester", false}}};
  for (const ConditionReport& condition : report.conditions)
    table.columns.push_back({condition.name});
  table.columns.insert(table.columns.end(),
                       {{"order", false}, {"machine", false}, {"file", false}});
  for (const TesterScore& tester : report.results.testers()) {
    std::vector<std::string>& cells = table.rows.emplace_back(1, tester.label);
    std::ranges::transform(tester.rounds, std::back_inserter(cells), round_cell);
    cells.insert(cells.end(), {order_cell(report, tester), machine_in_words(tester),
                               std::filesystem::path(tester.file).filename().string()});
  }
  return table;
}

TextTable left_out_table(const StudyReport& report) {
  TextTable table{{{"file", false}, {"why", false}}};
  for (const LeftOut& file : report.results.left_out()) table.rows.push_back({file.file, file.why});
  return table;
}

std::vector<std::string> order_in_words(const StudyReport& report) {
  if (report.results.testers().size() < 2) return {};
  return {
      fmt::format("The last round against the first: {}.", points_in_words(report.order_effect)),
      fmt::format("The second half of a round against its first half: {}.",
                  points_in_words(report.practice_effect))};
}

std::string machine_in_words(const TesterScore& tester) {
  if (tester.is_bot) return "a bot";
  const study::Machine& machine = tester.machine;
  std::vector<std::string> facts{machine.in_browser ? "browser" : "desktop"};
  if (const auto rate = machine.frames_per_second())
    facts.push_back(fmt::format("{:.0f} fps", *rate));
  if (machine.clock_step) facts.push_back("clock step " + milliseconds_text(*machine.clock_step));
  facts.push_back(machine.lag == Lag{} ? "not calibrated"
                                       : "lag " + milliseconds_text(machine.lag.display));
  if (machine.focus_losses > 0)
    facts.push_back("left the window " + counted(machine.focus_losses, "time"));
  if (machine.reloads > 0) facts.push_back(counted(machine.reloads, "reload"));
  return fmt::format("{}", fmt::join(facts, ", "));
}

}  // namespace plusone::analysis
