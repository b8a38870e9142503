// A study's report and its plan, in each form that they are written in.
#pragma once

#include "analysis/study/study_plan.hpp"
#include "analysis/study/study_report.hpp"
#include "io/table/table.hpp"

namespace plusone::analysis {

std::string study_text(const StudyReport& report);
// One line.
std::string study_json(const StudyReport& report);
// A row for each tester in each condition.
std::string study_csv(const StudyReport& report);
// One page that needs no other file.
std::string study_html(const StudyReport& report);

// A row for each attempt of one result, whose rounds from the first on gave these tallies. With
// none it has only its columns.
io::Table presses_table(const study::Result& result = {}, const study::Study& study = {},
                        std::span<const study::RoundTally> tallies = {});

// `players` says who was simulated.
std::string plan_text(const study::Study& study, std::span<const PlannedDifference> plans,
                      std::string_view players);
std::string plan_json(const study::Study& study, std::span<const PlannedDifference> plans,
                      std::string_view players);

}  // namespace plusone::analysis
