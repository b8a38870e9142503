#include <fmt/format.h>

#include <algorithm>

#include "analysis/report/chart.hpp"
#include "analysis/report/study/study_output.hpp"
#include "analysis/report/study/study_tables.hpp"
#include "analysis/stats/summary_text.hpp"

namespace plusone::analysis {
namespace {

// More would hide each other.
constexpr std::size_t kMostTesterLines = 60;

const std::optional<Rate>& chief_rate(const StudyReport& report, const StudyFigures& figures) {
  return report.study().counts_fights ? figures.win_rate : figures.success_rate;
}

Html notes_of(std::span<const std::string> sentences) {
  Html notes;
  for (const std::string& sentence : sentences) notes += element("p", "note", sentence);
  return notes;
}

Html condition_tiles(const StudyReport& report) {
  Html tiles;
  for (const ConditionReport& condition : report.conditions) {
    const std::optional<Rate>& found = chief_rate(report, condition.figures);
    if (!found) continue;
    const std::string_view what =
        report.study().counts_fights ? "of fights won" : "of attempts hit";
    tiles += tile(condition.name, percent(found->mean),
                  report.results.testers().size() > 1
                      ? fmt::format("{}; 95% interval {}", what, interval(found))
                      : std::string(what));
  }
  return element("div", "tiles", tiles);
}

// A line for each tester, from one condition to the next.
Html testers_chart(const StudyReport& report) {
  const std::vector<TesterScore>& testers = report.results.testers();
  if (testers.size() < 2) return {};
  const bool fights = report.study().counts_fights;
  const auto count = static_cast<double>(report.conditions.size());
  Chart chart({0.6, count + 0.6, "Condition", "", true},
              {0, 100, fights ? "Fights won" : "Attempts hit", "%"}, kWideChart);
  for (const TesterScore& tester :
       std::span(testers).first(std::min(testers.size(), kMostTesterLines))) {
    std::vector<Spot> spots;
    for (const RoundScore& round : tester.rounds) {
      const double rate = (fights ? round.wins : round.attempts).rate().value_or(0);
      spots.push_back({static_cast<double>(spots.size()) + 1, 100 * rate});
      chart.dot(spots.back(), Ink::plain, fmt::format("{}: {}", tester.label, percent(rate)));
    }
    for (std::size_t i = 1; i < spots.size(); ++i) chart.dashes(spots[i - 1], spots[i], Ink::plain);
  }
  double across = 0.08;
  for (const ConditionReport& condition : report.conditions) {
    const Rate found = chief_rate(report, condition.figures).value();
    const Spot spot{++across, 100 * found.mean};
    chart.estimate(spot, 100 * found.low, 100 * found.high, Ink::gold, rate_in_words(found));
    chart.label(spot, condition.name);
  }
  return chart.svg("Each tester's rate in each condition, and the mean with its interval") +
         legend(std::array{
             LegendEntry{Ink::gold, "The mean, with its 95% interval"},
             LegendEntry{Ink::plain, testers.size() > kMostTesterLines ? "One of the first testers"
                                                                       : "One tester"}});
}

}  // namespace

std::string study_html(const StudyReport& report) {
  const std::string_view intervals =
      report.results.testers().size() > 1
          ? "In brackets, 95% intervals that take the tester as the unit."
          : "";
  const Html body =
      element("section", "", element("p", "lead", report.summary) + notes_of(report.cautions)) +
      condition_tiles(report) + card("Tester by tester", "", testers_chart(report)) +
      card("Conditions", intervals,
           html_table(conditions_table(report)) + notes_of(conditions_in_words(report.study()))) +
      card(fmt::format("Differences from “{}”", report.conditions.front().name),
           "Each tester is compared with themselves.", html_table(differences_table(report))) +
      card("Order and practice", "",
           html_table(rounds_table(report)) + notes_of(order_in_words(report))) +
      card("Testers", "In brackets, the 95% interval of each one's own rate.",
           html_table(testers_table(report))) +
      card("Left out", "", html_table(left_out_table(report)));
  return html_page(report.study().title, study_size_in_words(report), body);
}

}  // namespace plusone::analysis
