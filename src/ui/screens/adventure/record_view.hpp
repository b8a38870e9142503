// The ending, and the timing record that follows it.
#pragma once

#include "meta/adventure/progress.hpp"
#include "ui/kit/menu/screen.hpp"

namespace plusone::ui {

// With fewer tries, a window's figures would say next to nothing.
inline constexpr std::int64_t kFewestTriesToTell = 10;

// "21 ms late on average", or that the tries show no bias.
std::string bias_text(const WindowRecord& window);
// What the record covers, and what it lacks.
std::string coverage_text(const Progress& progress);

// A card for each of the hero's windows, over the totals.
void draw_timing_record(const Screen& screen, const Box& box, const Tuning& tuning,
                        const Progress& progress);

// The last words, and then one by one each boss with the gnome that it held.
void draw_epilogue(const Canvas& canvas, const Box& box, const Tuning& tuning,
                   const Progress& progress, Duration shown_for);
void draw_confetti(const Canvas& canvas, const Box& sky, Duration shown_for);

}  // namespace plusone::ui
