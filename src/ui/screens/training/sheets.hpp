// The contents of the screens round lessons and drills.
#pragma once

#include "meta/training/diary.hpp"
#include "ui/kit/menu/cards.hpp"

namespace plusone::ui {

// The caller adds what choosing them does. The drill must outlive its card.
Card lesson_card(const training::Lesson& lesson, std::size_t index, bool passed,
                 const Bindings& bindings);
Card drill_card(const training::Drill& drill, std::optional<int> best, const Bindings& bindings);

// How many drills stand at each medal, ending at `right_middle`.
void draw_medal_count(const Canvas& canvas, Point right_middle,
                      const EnumArray<training::Medal, int>& counts);

inline constexpr float kDrillResultHeight = 222;

// `earlier_best` is from before the run. `age` is how long the result has been showing.
void draw_drill_result(const Canvas& canvas, const Box& box, const training::DrillRun& run,
                       std::optional<int> earlier_best, Duration age);

}  // namespace plusone::ui
