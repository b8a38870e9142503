#include "ui/hud/vitals_plate.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ui/kit/menu/screen.hpp"

namespace plusone::ui {
namespace {

constexpr float kTrailDrainASecond = 0.25F;

// Draws a gauge's name, figure and empty track, and returns the track.
Box gauge_track(const Canvas& canvas, const Box& row, std::string_view name,
                std::string_view figure, float thickness, ImU32 figure_colour = colour::kText) {
  canvas.text(row.point({0, 0.5F}), name,
              {.font = Font::caption, .colour = colour::kMuted, .anchor = anchor::kLeft});
  const Box written =
      canvas.text(row.point({1, 0.5F}), figure,
                  {.font = Font::caption, .colour = figure_colour, .anchor = anchor::kRight});
  const float middle = row.centre().y;
  const Box track{{row.min.x + 32, middle - thickness / 2},
                  {std::min(row.max.x - 36, written.min.x - 4), middle + thickness / 2}};
  canvas.fill(track.grown(1), colour::kInk, 4);
  canvas.fill(track, faded(colour::kControl, 0.8F), 3);
  return track;
}

void draw_stamina(const Canvas& canvas, const Fight& fight, const Fighter& fighter,
                  const Box& row) {
  const int penalty = fight.defense_penalty(fighter);
  const ImU32 fill =
      blend(colour::kStamina, colour::kLate,
            static_cast<float>(penalty) /
                static_cast<float>(std::min(fight.tuning->stamina.empty_penalty, -1)));
  const Box track = gauge_track(canvas, row, "STA", std::to_string(fighter.stamina), 10,
                                penalty < 0 ? colour::kLate : colour::kText);
  canvas.meter(track, static_cast<float>(fight.stamina_share(fighter)), fill);
  for (const StaminaBand& band : fight.tuning->stamina.bands) {
    const auto share = static_cast<float>(band.from);
    if (share <= 0 || share >= 1) continue;
    canvas.line(track.point({share, 0}), track.point({share, 1}), faded(colour::kInk, 0.8F));
  }
}

void draw_knockdown(const Canvas& canvas, const Fight& fight, const Fighter& fighter,
                    const Box& row) {
  const double meter = fight.meter(fighter);
  const Box track =
      gauge_track(canvas, row, "KD", fighter.down ? "down" : fmt::format("{:.0f}", meter), 6);
  const double share = fighter.down ? 1 : meter / fight.tuning->knockdown.limit;
  canvas.meter(track, static_cast<float>(share), colour::kKnockdown);
}

}  // namespace

void VitalsPlate::draw(const Fight& fight, const Fighter& fighter, std::string_view caption,
                       const Box& box) {
  const Canvas canvas = Canvas::over_scene();
  canvas.plate(box);
  Box row = Box::at(box.min + Point(12, 8), {box.width() - 24, 20});
  const Box name =
      canvas.text(row.point({0, 0.5F}), fitted(fight.unit(fighter).title, Font::bold, row.width()),
                  {.font = Font::bold, .anchor = anchor::kLeft});
  const int penalty = fight.defense_penalty(fighter);
  const std::string remark =
      penalty < 0 ? fmt::format("Defense −{}", -penalty) : std::string(caption);
  if (name.max.x + 8 + text_size(remark, Font::small).x <= row.max.x) {
    canvas.text(row.point({1, 0.5F}), remark,
                {.font = Font::small,
                 .colour = penalty < 0 ? colour::kLate : colour::kMuted,
                 .anchor = anchor::kRight});
  }

  const auto health = static_cast<float>(fight.health_share(fighter));
  if (shown_ != fighter.id) trailing_health_ = health;
  shown_ = fighter.id;
  trailing_health_ =
      std::max(health, trailing_health_ - ImGui::GetIO().DeltaTime * kTrailDrainASecond);
  row = row.moved({0, 24});
  const Box track = gauge_track(canvas, row, "HP", std::to_string(std::max(fighter.hp, 0)), 14);
  canvas.meter(track, trailing_health_, colour::kText);
  canvas.meter(track, health, colour::kHealth);

  draw_stamina(canvas, fight, fighter, row.moved({0, 21}));
  draw_knockdown(canvas, fight, fighter, row.moved({0, 39}));
}

}  // namespace plusone::ui
