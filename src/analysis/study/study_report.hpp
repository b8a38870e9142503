// All that `plusone study report` says, worked out once and then written in any form.
#pragma once

#include "analysis/study/results_reader.hpp"

namespace plusone::analysis {

// Of a condition, or of its difference from the baseline. One that nobody has is empty.
struct StudyFigures {
  std::optional<Rate> success_rate;
  std::optional<Rate> error_ms;
  // The mean of each tester's own.
  std::optional<Rate> error_sd_ms;
  std::optional<Rate> win_rate;
  std::optional<Rate> hp_left;
  // One for each question.
  std::vector<std::optional<Rate>> answers;
};

struct ConditionReport {
  std::string name;
  std::size_t attempts = 0;
  std::size_t fights = 0;
  // How many testers had it in each round.
  std::vector<std::size_t> by_round;
  StudyFigures figures;
  // None for the baseline.
  std::optional<StudyFigures> difference;
};

struct StudyReport {
  // They must outlive the report.
  const StudyResults& results;
  std::size_t bots = 0;
  std::vector<ConditionReport> conditions;
  // The success rate in each round, whatever its condition.
  std::vector<std::optional<Rate>> by_round;
  // The last round less the first, and the second half of a round less the first half.
  std::optional<Rate> order_effect;
  std::optional<Rate> practice_effect;
  // What the data do and do not support, in one sentence.
  std::string summary;
  std::vector<std::string> cautions;

  const study::Study& study() const { return results.study()->study; }
  // Such as "3 people and 2 bots".
  std::string testers_in_words() const;
};

StudyReport make_study_report(const StudyResults& results);

// "+12 points (95% interval +5 to +19)".
std::string points_in_words(const std::optional<Rate>& difference);

}  // namespace plusone::analysis
