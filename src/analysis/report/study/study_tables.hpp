// A study's report in words, for the terminal, the page and the game alike.
#pragma once

#include "analysis/report/text_table.hpp"
#include "analysis/study/study_report.hpp"

namespace plusone::analysis {

// "8 people, with 30 attempts in each of 2 conditions."
std::string study_size_in_words(const StudyReport& report);

// For each condition, its name and the first few values in which the conditions differ.
std::vector<std::string> conditions_in_words(const study::Study& study);

// Each has no rows if there is nothing to say. A row for each figure, and a column for each
// condition, or for each difference from the baseline.
TextTable conditions_table(const StudyReport& report);
TextTable differences_table(const StudyReport& report);
TextTable rounds_table(const StudyReport& report);
TextTable testers_table(const StudyReport& report);
TextTable left_out_table(const StudyReport& report);

// The effects of order and of practice, a sentence each.
std::vector<std::string> order_in_words(const StudyReport& report);

// "browser, 60 fps, not calibrated, 1 reload", or "a bot".
std::string machine_in_words(const TesterScore& tester);

}  // namespace plusone::analysis
