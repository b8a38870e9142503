// The gauntlet's sheets. Each draws into the inside of a panel, as far as there is room.
#pragma once

#include "meta/adventure/gauntlet.hpp"
#include "ui/kit/phrase.hpp"

namespace plusone::ui {

inline constexpr float kGauntletLinePitch = 21;

// The bosses in their order, each with the points that its stage gave.
void draw_gauntlet_stages(const Canvas& canvas, const Box& box, const Tuning& tuning,
                          const gauntlet::Run& run);

// The total and its parts. `verdict` stands under the total.
void draw_gauntlet_score(const Canvas& canvas, const Box& box, const gauntlet::Score& score,
                         const Phrase& verdict);

// Those of this seed first, and then the highest of the others.
void draw_gauntlet_bests(const Canvas& canvas, const Box& box, const Progress& progress,
                         std::int64_t seed);

// The stage, the points and the streak, for a fight's status lines.
Phrase gauntlet_status(const gauntlet::Run& run, std::int64_t points);

}  // namespace plusone::ui
