#include "ui/screens/arena/unit_card.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "ui/hud/body.hpp"
#include "ui/kit/widgets.hpp"
#include "wording/fighter.hpp"
#include "wording/names.hpp"

namespace plusone::ui {

void draw_unit_card(const Screen& screen, const Box& box, std::string_view caption,
                    const Fight& fight, const Fighter& fighter) {
  const Canvas& canvas = screen.canvas();
  const Box inner = screen.panel(box);
  const bool is_foe = fighter.side() == Side::enemy;
  const Box role = canvas.text(inner.point({1, 0}) + Point(0, 5), caption,
                               {.font = Font::caption,
                                .colour = is_foe ? colour::kBad : colour::kEarly,
                                .anchor = anchor::kTopRight});
  canvas.text(inner.min,
              fitted(fight.unit(fighter).title, Font::bold, role.min.x - inner.min.x - 8),
              {.font = Font::bold});
  draw_body(canvas, inner.min + Point(0, 36), fight, fighter, true);

  Point pen = inner.min + Point(kBodySize.x + 14, 27);
  const auto line = [&](const std::string& words, ImU32 ink) {
    canvas.text(pen, fitted(words, Font::small, inner.max.x - pen.x),
                {.font = Font::small, .colour = ink});
    pen.y += 18;
  };
  const WeaponSpec& weapon = fight.weapon(fighter);
  line(fmt::format("{} HP · {} stamina", fight.max_hp(fighter), fight.max_stamina(fighter)),
       colour::kText);
  line(fmt::format("Focus {:.3g} · Will {:.3g} · {:.3g} m/s", fight.focus(fighter),
                   fight.will(fighter), fight.unit(fighter).speed),
       colour::kMuted);
  line(fmt::format("{} {}{}", weapon.title, to_text(fight.damage_dice(fighter)),
                   weapon.pierces > 0 ? fmt::format(", pierces {}", weapon.pierces) : ""),
       colour::kText);
  line(fmt::format("{} · {} · {:.3g} m", display_name(name_of(weapon.speed_class)),
                   counted(weapon.hits, "hit"), weapon.reach),
       colour::kMuted);
  line(guard_text(fight, fighter), colour::kText);
  line(armor_class_text(fight.armor_class(fighter)), colour::kMuted);
}

}  // namespace plusone::ui
