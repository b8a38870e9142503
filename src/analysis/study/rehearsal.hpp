// Bots as testers.
#pragma once

#include "analysis/lab/experiment.hpp"
#include "io/study/study_file.hpp"
#include "meta/study/result.hpp"

namespace plusone::analysis {

// One attempt, or one fight, of a condition, as the simulator plays it with these hands.
lab::RunSetup drill_run(const study::Condition& condition, const BotProfile& hands);
lab::RunSetup fight_run(const study::Condition& condition, const BotProfile& hands);

// One attempt that is timed exactly, as a script.
Setup demonstration(const study::Condition& condition);

// The file's own, and one for each condition in which even an exact press misses. Throws Error if
// no tester could finish, as the window never opens. `source` names the file.
std::vector<std::string> study_warnings(const io::StudyFile& file, const std::string& source);

// A whole result. The bot makes a drill's presses as inputs, and answers no question.
study::Result rehearse_study(const study::Study& study, const BotProfile& hands,
                             std::uint64_t tester, std::uint64_t tester_number);

}  // namespace plusone::analysis
