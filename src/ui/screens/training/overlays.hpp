// What lessons and drills lay over the fight.
#pragma once

#include "meta/training/diary.hpp"
#include "meta/training/lesson_run.hpp"
#include "ui/hud/hud.hpp"
#include "ui/kit/bindings.hpp"
#include "ui/screens/training/coaching.hpp"

namespace plusone::ui {

// Where a lesson stands in the tutorial.
struct LessonPlace {
  std::size_t index{};
  std::size_t count{};
  // Once it is passed: how much of the wait for the next has gone.
  float moving_on{};
  // The fight stands still until the player has read the card.
  bool waits{};
};

// Each is a card between the two sides' vitals, and a line of advice above the skill bar.
// They return what the card leaves of the stage.
Box draw_lesson(const training::LessonRun& run, LessonPlace place, const Fight& fight,
                const Bindings& bindings, const HudLayout& hud);
Box draw_drill(const training::DrillRun& run, const Fight& fight, const Bindings& bindings,
               const HudLayout& layout);

// A study's round, which shows how far it has come but no score.
struct RoundCard {
  std::string title;
  std::string instruction;
  std::size_t done{};
  std::size_t needed{};
  Advice advice;
};
Box draw_round(const RoundCard& round, const Fight& fight, const Bindings& bindings,
               const HudLayout& layout);

// Open panels may leave none.
bool has_room_for_offer(const HudLayout& layout);
// The dojo's offer of the tutorial: `confirm` takes it and `dismiss` declines. Returns the one
// that was clicked.
std::optional<Control> draw_tutorial_offer(bool begun, const Bindings& bindings,
                                           const HudLayout& layout);

}  // namespace plusone::ui
