#include "analysis/study/study_report.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/numbers.hpp"
#include "base/words.hpp"
#include "wording/numbers.hpp"

namespace plusone::analysis {
namespace {

// Wider than any press or fighter can give.
constexpr Scale kErrorScale{-60'000, 60'000, 1};
constexpr Scale kSizeScale{0, 1'000'000, 1};

constexpr std::size_t kFewTesters = 5;
// Below these a machine is worth a word.
constexpr double kSmoothFramesPerSecond = 45;
constexpr std::chrono::milliseconds kCoarseClockStep{2};

// One figure of each tester.
template <class Pick>
auto of_each(const StudyResults& results, const Pick& pick) {
  std::vector<std::invoke_result_t<Pick, const TesterScore&>> values;
  std::ranges::transform(results.testers(), std::back_inserter(values), pick);
  return values;
}

// Works out a condition's figures, or their differences from another's.
class FigureMaker {
 public:
  FigureMaker(const StudyResults& results, std::size_t condition, std::optional<std::size_t> from)
      : results_(results), condition_(condition), from_(from) {}

  StudyFigures figures() const {
    StudyFigures found{
        .success_rate = rate(&RoundScore::attempts),
        .error_ms = mean([](const RoundScore& round) { return round.error_ms.mean; }, kErrorScale),
        .error_sd_ms = mean([](const RoundScore& round) { return round.error_ms.sd; }, kSizeScale),
        .win_rate = rate(&RoundScore::wins),
        .hp_left = mean([](const RoundScore& round) { return round.hp_left; }, kSizeScale)};
    for (const study::Question& question : results_.study()->study.questions) {
      const auto answer = [index = found.answers.size()](const RoundScore& round) {
        return index < round.answers.size() ? std::optional<double>(round.answers[index])
                                            : std::nullopt;
      };
      found.answers.push_back(mean(answer, {1, 1.0 * question.scale, 1}));
    }
    return found;
  }

 private:
  std::optional<Rate> rate(Score RoundScore::*score) const {
    const auto in = [&](std::size_t condition) {
      return of_each(results_,
                     [&](const TesterScore& tester) { return tester.rounds[condition].*score; });
    };
    return from_ ? paired_rates(in(*from_), in(condition_)) : rate_over_testers(in(condition_));
  }

  std::optional<Rate> mean(const std::function<std::optional<double>(const RoundScore&)>& figure,
                           Scale scale) const {
    const auto in = [&](std::size_t condition) {
      return of_each(results_,
                     [&](const TesterScore& tester) { return figure(tester.rounds[condition]); });
    };
    return from_ ? paired_means(in(*from_), in(condition_), scale)
                 : mean_over_testers(in(condition_), scale);
  }

  const StudyResults& results_;
  std::size_t condition_;
  std::optional<std::size_t> from_;
};

ConditionReport report_on_condition(const StudyResults& results, std::size_t index) {
  const study::Study& study = results.study()->study;
  ConditionReport report{.name = study.conditions[index].name,
                         .by_round = std::vector<std::size_t>(study.conditions.size()),
                         .figures = FigureMaker(results, index, std::nullopt).figures()};
  if (index > 0) report.difference = FigureMaker(results, index, 0).figures();
  for (const TesterScore& tester : results.testers()) {
    const RoundScore& round = tester.rounds[index];
    report.attempts += round.attempts.tries;
    report.fights += round.wins.tries;
    ++report.by_round[round.round - 1];
  }
  return report;
}

// The order is balanced or drawn by lot, so the conditions cancel out of these on average.
void add_order_and_practice(StudyReport& report) {
  const auto in_round = [&](std::size_t number) {
    return of_each(report.results, [number](const TesterScore& tester) {
      return std::ranges::find(tester.rounds, number, &RoundScore::round)->attempts;
    });
  };
  const auto in_halves = [&](Score RoundScore::*half) {
    return of_each(report.results, [half](const TesterScore& tester) {
      Score sum;
      for (const RoundScore& round : tester.rounds)
        sum = {sum.hits + (round.*half).hits, sum.tries + (round.*half).tries};
      return sum;
    });
  };
  const std::size_t rounds = report.conditions.size();
  for (std::size_t number = 1; number <= rounds; ++number)
    report.by_round.push_back(rate_over_testers(in_round(number)));
  report.order_effect = paired_rates(in_round(1), in_round(rounds));
  report.practice_effect =
      paired_rates(in_halves(&RoundScore::first_half), in_halves(&RoundScore::second_half));
}

std::string finding_in_words(const StudyReport& report, std::size_t index,
                             const std::optional<Rate>& difference) {
  const std::string_view verb = report.study().counts_fights ? "won" : "hit";
  const std::string& name = report.conditions[index].name;
  const std::string& baseline = report.conditions.front().name;
  if (difference && difference->excludes_zero()) {
    return fmt::format(R"(support that "{}" is {} {} often than "{}": {})", name, verb,
                       difference->mean > 0 ? "more" : "less", baseline,
                       points_in_words(difference));
  }
  return fmt::format(R"(do not show whether "{}" is {} more or less often than "{}": {})", name,
                     verb, baseline, points_in_words(difference));
}

std::string summary_of(const StudyReport& report) {
  const std::vector<TesterScore>& testers = report.results.testers();
  if (testers.empty()) return "No result counts, so the data support nothing yet.";
  const bool fights = report.study().counts_fights;
  const Score RoundScore::*score = fights ? &RoundScore::wins : &RoundScore::attempts;
  // With more, the differences that do not show share one clause.
  constexpr std::size_t kMostConditionsInFull = 3;
  std::vector<std::string> findings;
  std::vector<std::string> open;
  for (std::size_t index = 1; index < report.conditions.size(); ++index) {
    const StudyFigures& change = *report.conditions[index].difference;
    const std::vector<RoundScore>& own = testers.front().rounds;
    const std::optional<Rate>& of_all = fights ? change.win_rate : change.success_rate;
    const std::optional<Rate> difference =
        testers.size() == 1 ? own_difference(own[0].*score, own[index].*score) : of_all;
    if (report.conditions.size() <= kMostConditionsInFull ||
        (difference && difference->excludes_zero())) {
      findings.push_back(finding_in_words(report, index, difference));
    } else {
      open.push_back(fmt::format("\"{}\"", report.conditions[index].name));
    }
  }
  if (!open.empty()) {
    findings.push_back(fmt::format(R"(do not show whether {} differs from "{}")",
                                   fmt::join(open, " or "), report.conditions.front().name));
  }
  std::string opening = fmt::format("From {}, the data", report.testers_in_words());
  if (testers.size() == 1) {
    opening =
        fmt::format("One {} is too few to say anything of others; for this one alone, the data",
                    report.bots > 0 ? "bot" : "tester");
  }
  return fmt::format(
      "{} {}{}.", opening, fmt::join(findings, "; they "),
      report.bots == testers.size() ? "; bots are not people, so this is a rehearsal" : "");
}

void add_design_cautions(StudyReport& report) {
  const std::size_t testers = report.results.testers().size();
  if (report.bots > 0 && report.bots < testers)
    report.cautions.push_back("These figures pool " + report.testers_in_words() + ".");
  if (testers > 1 && testers < kFewTesters) {
    report.cautions.push_back(
        fmt::format("With {} testers only a large difference can show.", testers));
  }
  const bool one_order =
      std::ranges::all_of(report.conditions, [testers](const ConditionReport& each) {
        return std::ranges::count(each.by_round, testers) > 0;
      });
  if (testers > 0 && one_order) {
    report.cautions.emplace_back(
        "The conditions were played in only one order, so practice or tiredness could pass for a "
        "difference.");
  }
  if (const std::size_t differences = report.conditions.size() - 1;
      differences > 1 && testers > 1) {
    report.cautions.push_back(fmt::format(
        "Each interval is 95% by itself. Among {} differences, one that is only chance is up to {} "
        "times as likely.",
        differences, differences));
  }
}

void add_machine_cautions(StudyReport& report) {
  const auto add = [&](const std::function<bool(const TesterScore&)>& holds,
                       std::string_view words) {
    if (const auto count = std::ranges::count_if(report.results.testers(), holds); count > 0)
      report.cautions.push_back(fmt::format("{} {}", counted(count, "tester"), words));
  };
  add([](const TesterScore& tester) { return tester.machine.clock_step > kCoarseClockStep; },
      "had a browser that rounds its clock, which adds to the spread of presses.");
  add(
      [](const TesterScore& tester) {
        return tester.machine.frames_per_second().value_or(kSmoothFramesPerSecond) <
               kSmoothFramesPerSecond;
      },
      fmt::format("saw fewer than {:g} frames a second.", kSmoothFramesPerSecond));
  if (const auto changed = report.results.changed_value()) {
    report.cautions.push_back(
        fmt::format("The testers played with {}, which the game now has otherwise.", *changed));
  }
}

}  // namespace

std::string StudyReport::testers_in_words() const {
  const std::size_t people = results.testers().size() - bots;
  std::string persons = fmt::format("{} {}", people, people == 1 ? "person" : "people");
  if (bots == 0) return persons;
  return (people > 0 ? persons + " and " : "") + counted(bots, "bot");
}

StudyReport make_study_report(const StudyResults& results) {
  StudyReport report{results};
  report.bots =
      static_cast<std::size_t>(std::ranges::count_if(results.testers(), &TesterScore::is_bot));
  for (std::size_t index = 0; index < report.study().conditions.size(); ++index)
    report.conditions.push_back(report_on_condition(results, index));
  add_order_and_practice(report);
  report.summary = summary_of(report);
  add_design_cautions(report);
  add_machine_cautions(report);
  return report;
}

std::string points_in_words(const std::optional<Rate>& difference) {
  if (!difference) return std::string(kNoValue);
  return fmt::format("{:+.1f} points (95% interval {:+.1f} to {:+.1f})",
                     to_tenths(100 * difference->mean), to_tenths(100 * difference->low),
                     to_tenths(100 * difference->high));
}

}  // namespace plusone::analysis
