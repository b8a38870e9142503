#include "ui/hud/body.hpp"

#include <fmt/format.h>

#include "ui/kit/fight_colours.hpp"
#include "ui/kit/gauge.hpp"
#include "ui/kit/menu/screen.hpp"
#include "ui/kit/widgets.hpp"
#include "wording/fighter.hpp"
#include "wording/names.hpp"

namespace plusone::ui {
namespace {

constexpr float kBodyLine = 18;
constexpr ImU32 kBareSkin = IM_COL32(70, 72, 88, 255);
constexpr ImU32 kBrightSteel = IM_COL32(200, 216, 238, 255);
// Armor from this value up is drawn as bright as can be.
constexpr float kBrightestArmor = 8;

struct BodyPart {
  Location location;
  Box box;
  float rounding;
};

const std::array<BodyPart, 6> kBodyParts{{{Location::head, {{22, 0}, {42, 20}}, 10},
                                          {Location::torso, {{17, 22}, {47, 53}}, 5},
                                          {Location::arms, {{1, 23}, {15, 57}}, 7},
                                          {Location::arms, {{49, 23}, {63, 57}}, 7},
                                          {Location::legs, {{17, 55}, {31, 88}}, 5},
                                          {Location::legs, {{33, 55}, {47, 88}}, 5}}};

void draw_charge_line(const Canvas& canvas, const Box& row, const Fight& fight,
                      const Fighter& fighter) {
  if (fighter.stance) {
    canvas.text(row.min, "In " + move_title(*fight.tuning, fighter.stance->skill) + " stance",
                {.font = Font::small, .colour = colour::kGold});
    return;
  }
  if (!fighter.charge) {
    canvas.text(row.min, "No skill charged", {.font = Font::small, .colour = colour::kMuted});
    return;
  }
  const Move skill = fighter.charge->skill;
  const ImU32 ink = fighter.charge->full ? colour::kGold : colour::kEarly;
  const Box name =
      canvas.text(row.min, move_title(*fight.tuning, skill), {.font = Font::small, .colour = ink});
  const Box track{{name.max.x + 8, name.centre().y - 3}, {row.max.x, name.centre().y + 3}};
  draw_gauge(canvas, track, static_cast<float>(fight.charge_share(fighter, skill)), ink);
}

}  // namespace

void draw_body(const Canvas& canvas, Point corner, const Fight& fight, const Fighter& fighter,
               bool with_values) {
  const Armor armor = fight.armor(fighter);
  for (const BodyPart& part : kBodyParts) {
    const Box box = part.box.moved(corner);
    const Wound wound = fighter.wounds[part.location];
    const int worn = with_values ? armor[part.location] : 0;
    const float steel = std::min(1.0F, static_cast<float>(worn) / kBrightestArmor);
    const bool wounded = wound != Wound::none;
    canvas.fill(box, wounded ? wound_colour(wound) : blend(kBareSkin, kBrightSteel, steel),
                part.rounding);
    if (!with_values) continue;
    canvas.text(box.centre(), std::to_string(worn),
                {.font = Font::caption,
                 .colour = wounded || steel > 0.45F ? colour::kInk : colour::kText,
                 .anchor = anchor::kCentre});
  }
}

float draw_wounds(const Canvas& canvas, Point corner, float width, const Fight& fight,
                  const Fighter& fighter, bool with_values) {
  Point pen = corner;
  for (const Location location : every<Location>()) {
    const Wound wound = fighter.wounds[location];
    if (wound == Wound::none) continue;
    const Box name =
        canvas.text(pen, fmt::format("{}, {}", display_name(name_of(location)), name_of(wound)),
                    {.font = Font::small, .colour = wound_colour(wound)});
    if (with_values) {
      const std::string effect = wound_effect_text(fight, fighter, location);
      canvas.text(pen + Point(width, 0), fitted(effect, Font::small, width - name.width() - 8),
                  {.font = Font::small, .anchor = anchor::kTopRight});
    }
    pen.y += kBodyLine;
  }
  return pen.y - corner.y;
}

bool bodies_matter(const Fight& fight) {
  return fight.player().wounds != Wounds{} ||
         std::ranges::any_of(fight.fighters, [&fight](const Fighter& fighter) {
           return fighter.side() == Side::enemy && !fight.unit(fighter).practice;
         });
}

Box draw_body_plate(const Box& above, const Fight& fight, const Fighter& fighter, bool discreet) {
  const Canvas canvas = Canvas::over_scene();
  const auto wounds = static_cast<float>(
      std::ranges::count_if(fighter.wounds.items, [](Wound w) { return w != Wound::none; }));
  const float height = kBodySize.y + 16 + (wounds > 0 ? wounds * kBodyLine + 2 : 0);
  const Box box = Box::at({above.min.x, above.max.y + 4}, {above.width(), height});
  // Small text needs a denser ground than the vitals above it.
  canvas.plate(box, 1.15F);
  const Box inner{box.min + Point(12, 8), box.max - Point(12, 8)};
  draw_body(canvas, inner.min, fight, fighter, !discreet);

  Box row{inner.min + Point(kBodySize.x + 12, 2), inner.max};
  const auto line = [&](const std::string& words, Font font, ImU32 ink) {
    canvas.text(row.min, fitted(words, font, row.width()), {.font = font, .colour = ink});
    row.min.y += 22;
  };
  const int penalty = fight.defense_penalty(fighter);
  if (!discreet) {
    line(guard_text(fight, fighter), Font::bold, colour::kText);
    line(armor_text(fight, fighter), Font::small, colour::kMuted);
    line(breath_text(fight, fighter) + (penalty < 0 ? fmt::format(": defense −{}", -penalty) : ""),
         Font::small, penalty < 0 ? colour::kLate : colour::kStamina);
  }
  draw_charge_line(canvas, row, fight, fighter);
  draw_wounds(canvas, inner.min + Point(0, kBodySize.y + 5), inner.width(), fight, fighter,
              !discreet);
  return box;
}

}  // namespace plusone::ui
