#include "ui/screens/adventure/purse.hpp"

#include <fmt/format.h>

#include "meta/camp/titles.hpp"
#include "ui/kit/gauge.hpp"

namespace plusone::ui {

void draw_purse(const Canvas& canvas, Point right, const Tuning& tuning, const Progress& progress) {
  const Box gold =
      canvas.text(right, amount_text(progress.gold), {Font::title, colour::kGold, anchor::kRight});
  draw_coin(canvas, {gold.min.x - 16, right.y}, 10);
  const Standing level = level_of(tuning, progress);
  const Box bar = Box::at({gold.min.x - 210, right.y + 6}, {160, 8});
  draw_gauge(canvas, bar, share_earned(level), colour::kEarly);
  canvas.text(bar.min - Point(0, 12), fmt::format("Level {}", level.grade),
              {.font = Font::bold, .anchor = anchor::kLeft});
  if (level.needed == 0) return;
  canvas.text(bar.point({1, 0}) - Point(0, 11),
              fmt::format("{} / {} XP", level.earned, level.needed),
              {Font::caption, colour::kMuted, anchor::kRight});
}

void draw_coin(const Canvas& canvas, Point centre, float radius) {
  canvas.disc(centre + Point(0, radius * 0.14F), radius, colour::kDeepGold);
  canvas.disc(centre, radius * 0.95F, colour::kGold);
  canvas.arc(centre, radius * 0.56F, 0, 1, colour::kDeepGold, radius * 0.16F);
}

float share_earned(const Standing& standing) {
  if (standing.needed == 0) return 1;
  return static_cast<float>(standing.earned) / static_cast<float>(standing.needed);
}

}  // namespace plusone::ui
