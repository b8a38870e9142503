#include "ui/screens/training/sheets.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ui/screens/training/coaching.hpp"
#include "ui/screens/training/emblems.hpp"
#include "ui/screens/training/keyed_lines.hpp"

namespace plusone::ui {
namespace {

using training::Medal;

constexpr float kTrophyRadius = 44;
constexpr double kTrophyPopSeconds = 0.45;

// It grows a little past its size, and settles.
float trophy_scale(Duration age) {
  const auto left = static_cast<float>(1 - std::min(1.0, to_seconds(age) / kTrophyPopSeconds));
  return 1 + left * left * (1.7F - 2.7F * left);
}

void draw_trophy(const Canvas& canvas, Point centre, std::optional<Medal> medal, Duration age) {
  if (!medal) {
    draw_medal(canvas, centre, kTrophyRadius, Medal::bronze, false);
    return;
  }
  const float radius = std::max(1.0F, kTrophyRadius * trophy_scale(age));
  for (const float halo : {1.36F, 1.24F, 1.12F}) {
    canvas.disc(centre, halo * radius, faded(medal_colour(*medal), 0.07F));
  }
  draw_ribbon(canvas, centre, radius);
  draw_medal(canvas, centre, radius, *medal, true);
}

Advice standing_of(const training::DrillRun& run, std::optional<int> earlier_best) {
  if (run.unranked()) {
    return {fmt::format("Practice only: {}", unranked_text(*run.unranked())), colour::kLate};
  }
  const training::Drill& drill = run.drill();
  if (!earlier_best) return {run.score() ? "Your first best" : "", colour::kGood};
  const std::string earlier = score_text(drill, *earlier_best);
  if (run.score() && drill.is_better(*run.score(), *earlier_best)) {
    return {fmt::format("New best! It was {}", earlier), colour::kGood};
  }
  return {fmt::format("Your best: {}", earlier), colour::kMuted};
}

}  // namespace

Card lesson_card(const training::Lesson& lesson, std::size_t index, bool passed,
                 const Bindings& bindings) {
  return {.title = fmt::format("{}. {}", index + 1, lesson.title),
          .badge = passed ? "Passed" : "",
          .text = plain_keyed_text(lesson.about, *lesson.tuning, bindings),
          .accent = passed ? colour::kGood : colour::kMuted};
}

Card drill_card(const training::Drill& drill, std::optional<int> best, const Bindings& bindings) {
  const std::optional<Medal> medal = drill.medal_for(best);
  return {.title = drill.title,
          .badge = limits_text(drill.limits),
          .text = plain_keyed_text(drill.about, *drill.tuning, bindings),
          .accent = medal ? medal_colour(*medal) : colour::kMuted,
          .decorate = [&drill, best](const Canvas& canvas, const Box& room) {
            const float middle = room.max.y - 15;
            if (room.min.y > middle) return;
            draw_medal_row(canvas, {room.min.x, middle}, drill, best);
            canvas.text({room.max.x, middle},
                        best ? fmt::format("Best: {}", score_text(drill, *best)) : "No best yet",
                        {.font = Font::caption,
                         .colour = best ? colour::kText : colour::kMuted,
                         .anchor = anchor::kRight});
          }};
}

void draw_medal_count(const Canvas& canvas, Point right_middle,
                      const EnumArray<Medal, int>& counts) {
  for (const Medal medal : {Medal::gold, Medal::silver, Medal::bronze}) {
    const Box count = canvas.text(right_middle, std::to_string(counts[medal]),
                                  {.font = Font::title, .anchor = anchor::kRight, .shadow = true});
    draw_medal(canvas, count.point(anchor::kLeft) - Point(19, 0), 13, medal, counts[medal] > 0);
    right_middle.x = count.min.x - 52;
  }
}

void draw_drill_result(const Canvas& canvas, const Box& box, const training::DrillRun& run,
                       std::optional<int> earlier_best, Duration age) {
  const training::Drill& drill = run.drill();
  draw_trophy(canvas, box.min + Point(62, 80), run.medal(), age);
  const Point column = box.min + Point(140, 14);
  canvas.text(column, run.score() ? score_text(drill, *run.score()) : "None",
              {.font = Font::display});
  const Advice standing = standing_of(run, earlier_best);
  canvas.text(column + Point(0, 60), standing.text,
              {.font = Font::bold, .colour = standing.colour});
  draw_medal_row(canvas, column + Point(0, 102), drill, run.score());

  const Point pips = box.min + Point(4, 162);
  draw_pips(canvas, pips, try_pips(run, static_cast<std::size_t>(box.width() / kPipPitch)));
  canvas.text(pips + Point(0, 18), lean_text(run.tries()),
              {.font = Font::small, .colour = colour::kMuted});
}

}  // namespace plusone::ui
