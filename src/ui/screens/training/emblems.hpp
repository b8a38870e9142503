// Medals, and the marks that count tries and lives.
#pragma once

#include <span>

#include "meta/training/drill_run.hpp"
#include "ui/kit/canvas.hpp"

namespace plusone::ui {

ImU32 medal_colour(training::Medal medal);
// One that is not earned is only an outline.
void draw_medal(const Canvas& canvas, Point centre, float radius, training::Medal medal,
                bool earned);
void draw_ribbon(const Canvas& canvas, Point medal_centre, float radius);
// The three medals, each with the score that it takes.
void draw_medal_row(const Canvas& canvas, Point left_middle, const training::Drill& drill,
                    std::optional<int> score);

// Their shapes differ as well as their colours.
enum class Pip : std::uint8_t { to_come, success, miss, life, lost_life };
inline constexpr float kPipPitch = 19;

// Returns the right end.
float draw_pips(const Canvas& canvas, Point left_middle, std::span<const Pip> pips);
// The last `most` tries of a run, and as many of those to come as there is room for.
std::vector<Pip> try_pips(const training::DrillRun& run, std::size_t most);

}  // namespace plusone::ui
