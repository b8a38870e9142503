#pragma once

#include "meta/adventure/spoils.hpp"
#include "ui/kit/canvas.hpp"

namespace plusone::ui {

// How a run has changed the hero.
struct Homecoming {
  Progress before;
  Progress after;
  std::optional<Spoils> spoils;
};

inline constexpr float kRunFactsHeight = 62;

// Three tiles: how far the hero came, the foes felled, and the time on the fight's clock.
void draw_run_facts(const Canvas& canvas, const Box& box, const Fight& fight, Instant ended);

// Gold, XP, the level, a route that has opened, and what the run's extensions have earned. The
// figures count up as `shown` goes from 0 to 1.
void draw_gains(const Canvas& canvas, const Box& box, const Tuning& tuning, const Homecoming& home,
                float shown);

}  // namespace plusone::ui
