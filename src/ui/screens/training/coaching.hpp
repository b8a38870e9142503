// What lessons and drills say to the player. Texts name keys as in training/keyed_text.hpp.
#pragma once

#include <span>
#include <string>

#include "meta/training/drill_run.hpp"
#include "meta/training/lesson_run.hpp"
#include "ui/kit/theme.hpp"

namespace plusone::ui {

struct Advice {
  std::string text;
  ImU32 colour{};
};

// What went wrong and what to do about it. Empty for a success.
Advice advice_on(const training::Finding& finding, const training::Exercise& exercise,
                 bool window_shows);
Advice advice_in(const training::LessonRun& run);
Advice advice_in(const training::DrillRun& run);

// "8 landed", "45 ms".
std::string score_text(const training::Drill& drill, int score);
// "10 tries · 3 lives".
std::string limits_text(const training::Limits& limits);
std::string unranked_text(training::Unranked reason);
// Which way the presses leaned; empty if there were none.
std::string lean_text(std::span<const training::Finding> tries);

}  // namespace plusone::ui
