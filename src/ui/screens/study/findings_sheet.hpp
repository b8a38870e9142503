#pragma once

#include "analysis/study/study_report.hpp"
#include "ui/kit/canvas.hpp"

namespace plusone::ui {

// A study's answer: its one sentence, each condition's rate on a bar with its interval, the
// testers' answers, the cautions, and what the `conditions` are. With no result, what to do next.
void draw_study_findings(const Canvas& canvas, const Box& box, const analysis::StudyReport& report,
                         std::span<const std::string> conditions);

}  // namespace plusone::ui
