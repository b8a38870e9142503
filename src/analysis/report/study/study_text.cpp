#include <fmt/format.h>

#include "analysis/report/study/study_output.hpp"
#include "analysis/report/study/study_tables.hpp"
#include "base/words.hpp"
#include "wording/numbers.hpp"

namespace plusone::analysis {
namespace {

std::string each_on_a_line(std::span<const std::string> sentences, std::string_view indent) {
  std::string text;
  for (const std::string& sentence : sentences)
    text += fmt::format("{}{}\n", indent, one_line(sentence));
  return text;
}

std::string size_advice(const PlannedSize& size, std::string_view noun) {
  if (!size.testers)
    return fmt::format("With {} each, even {} testers are too few.", counted(size.count, noun),
                       kPlannedTesters.back());
  return fmt::format("With {} each, it takes {} testers.", counted(size.count, noun),
                     *size.testers);
}

std::string planned_text(const study::Study& study, const PlannedDifference& plan) {
  const std::string_view noun = study.counts_fights ? "fight" : "attempt";
  std::string text =
      fmt::format("\n\"{}\" against \"{}\": expect {} against {}, which is {}.\n",
                  one_line(plan.name), one_line(study.conditions.front().name), percent(plan.rate),
                  percent(plan.baseline_rate), points_in_words(plan.expected));
  if (plan.sizes.empty())
    return text + "These players show no difference, so there is no size to advise.\n";
  TextTable table{{{fmt::format("{}s \\ testers", noun), false}}};
  for (const int testers : kPlannedTesters) table.columns.push_back({std::to_string(testers)});
  for (const PlannedSize& size : plan.sizes) {
    text += size_advice(size, noun) + '\n';
    std::vector<std::string>& row = table.rows.emplace_back(1, std::to_string(size.count));
    for (const Rate& power : size.power) row.push_back(percent(power.mean));
  }
  return text + titled_table("The share of studies that show it, each within 5 points", table);
}

}  // namespace

std::string study_text(const StudyReport& report) {
  const std::string_view intervals =
      report.results.testers().size() > 1 ? ", with 95% intervals over testers" : "";
  return fmt::format("{}\n{}\n\n{}\n", one_line(report.study().title), study_size_in_words(report),
                     one_line(report.summary)) +
         each_on_a_line(report.cautions, "") +
         titled_table(fmt::format("Conditions{}", intervals), conditions_table(report)) +
         each_on_a_line(conditions_in_words(report.study()), "  ") +
         titled_table(fmt::format("Differences from \"{}\", tester by tester",
                                  report.conditions.front().name),
                      differences_table(report)) +
         titled_table("Order and practice", rounds_table(report)) +
         each_on_a_line(order_in_words(report), "  ") +
         titled_table("Testers, each with the 95% interval of their own rate",
                      testers_table(report)) +
         titled_table("Left out", left_out_table(report));
}

std::string plan_text(const study::Study& study, std::span<const PlannedDifference> plans,
                      std::string_view players) {
  std::string text = fmt::format(
      "{}\nSimulated by bots: {}.\nA study is large enough if it shows the difference in the {} "
      "rate "
      "{} of the time.\n",
      one_line(study.title), players, study.counts_fights ? "win" : "success",
      percent(kWantedPower));
  for (const PlannedDifference& plan : plans) text += planned_text(study, plan);
  return text;
}

}  // namespace plusone::analysis
