#include "ui/screens/adventure/spoils_view.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "base/words.hpp"
#include "meta/camp/titles.hpp"
#include "ui/kit/gauge.hpp"
#include "ui/kit/menu/screen.hpp"
#include "ui/screens/adventure/colours.hpp"
#include "ui/screens/adventure/purse.hpp"
#include "wording/names.hpp"
#include "wording/numbers.hpp"

namespace plusone::ui {
namespace {

constexpr float kGainPitch = 30;

// Lines from the top of a box down, for as long as there is room.
struct GainList {
  const Canvas& canvas;
  Box room;

  void ladder(const std::string& name, const std::string& gain, const Standing& before,
              const Standing& after) {
    if (room.height() < kGainPitch) return;
    const bool rose = after.grade != before.grade;
    const ImU32 ink = rose ? colour::kGold : colour::kEarly;
    const std::string grade = rose ? fmt::format("{} {} → {}", name, before.grade, after.grade)
                                   : fmt::format("{} {}", name, after.grade);
    const Box more = canvas.text(room.point({1, 0}), gain, {Font::small, ink, anchor::kTopRight});
    canvas.text(room.min, fitted(grade, Font::small, more.min.x - room.min.x - 6),
                {Font::small, rose ? colour::kGold : colour::kText});
    draw_gauge(canvas, Box::at(room.min + Point(0, 18), {room.width(), 6}), share_earned(after),
               ink);
    room.min.y += kGainPitch + 2;
  }

  void sentence(const std::string& text, Font font, ImU32 ink) {
    if (text_size(text, font, room.width()).y > room.height()) return;
    room.min.y =
        canvas.text(room.min, text, {.font = font, .colour = ink, .wrap_width = room.width()})
            .max.y;
    room.min.y += 5;
  }
};

std::string haul_text(const Spoils& spoils, std::int64_t bounty) {
  std::vector<std::string> parts;
  if (bounty > 0) parts.push_back(amount_text(bounty) + " of it bounty");
  for (const Resource resource : every<Resource>()) {
    if (spoils.materials[resource] == 0) continue;
    parts.push_back(
        fmt::format("+{} {}", amount_text(spoils.materials[resource]), name_of(resource)));
  }
  return fmt::format("{}", fmt::join(parts, " · "));
}

void list_spoils(GainList& list, const Tuning& tuning, const Homecoming& home, float shown) {
  const auto counted_up = [shown](std::int64_t total) {
    return std::llround(static_cast<double>(total) * static_cast<double>(shown));
  };
  draw_coin(list.canvas, list.room.min + Point(19, 25), 19);
  const std::int64_t gold = home.after.gold - home.before.gold;
  list.canvas.text(list.room.min + Point(48, 25), "+" + amount_text(counted_up(gold)),
                   {Font::display, colour::kGold, anchor::kLeft});
  list.room.min.y += 50;
  list.sentence(haul_text(*home.spoils, gold - home.spoils->gold), Font::small, colour::kGold);
  Progress rising = home.before;
  rising.xp += counted_up(home.spoils->xp);
  list.ladder("Level", fmt::format("+{} XP", amount_text(counted_up(home.spoils->xp))),
              level_of(tuning, home.before), level_of(tuning, rising));
  for (const RouteId route : tuning.routes.ids()) {
    if (is_open(tuning, home.after, route) && !is_open(tuning, home.before, route)) {
      list.sentence(tuning.routes[route].title + " is now open", Font::bold, route_colour(route));
    }
  }
  if (home.after.camp.gnomes.size() > home.before.camp.gnomes.size()) {
    list.sentence("You rescued " + home.after.camp.gnomes.back().name + " the gnome!", Font::bold,
                  colour::kGood);
  }
  if (const int level = forge_level(tuning, home.after); level > forge_level(tuning, home.before)) {
    list.sentence(fmt::format("The forge is open to level {}", level), Font::bold, colour::kEarly);
  }
}

void list_lessons(GainList& list, const Tuning& tuning, const Homecoming& home) {
  const auto gained = [&](Counts Progress::*counts, std::string_view name) {
    return count_of(home.after.*counts, name) - count_of(home.before.*counts, name);
  };
  if (home.after.skill_extensions == home.before.skill_extensions) {
    list.sentence("Extend your combos to earn rank and mastery: both open the window earlier.",
                  Font::small, colour::kMuted);
  }
  for (const WeaponId id : tuning.weapons.ids()) {
    const WeaponSpec& weapon = tuning.weapons[id];
    if (const std::int64_t more = gained(&Progress::weapon_extensions, weapon.name); more > 0) {
      list.ladder(weapon.title + " mastery", fmt::format("+{}", counted(more, "extension")),
                  mastery_of(tuning, home.before, id), mastery_of(tuning, home.after, id));
    }
  }
  for (const Move skill : every_skill(tuning)) {
    if (const std::int64_t more = gained(&Progress::skill_extensions, tuning.skills[skill].name);
        more > 0) {
      list.ladder(move_title(tuning, skill) + " rank",
                  fmt::format("+{}", counted(more, "extension")),
                  rank_of(tuning, home.before, skill), rank_of(tuning, home.after, skill));
    }
  }
}

}  // namespace

void draw_run_facts(const Canvas& canvas, const Box& box, const Fight& fight, Instant ended) {
  const Waves& waves = fight.waves.value();
  const auto felled = std::ranges::count_if(fight.fighters, [](const Fighter& fighter) {
    return fighter.side() == Side::enemy && !fighter.alive();
  });
  Box tile = box.span(0, 0.32F);
  const auto fact = [&](const char* name, const std::string& value) {
    canvas.fill(tile, faded(colour::kInk, 0.7F), 8);
    canvas.text(tile.point({0.5F, 0.27F}), name, {Font::caption, colour::kMuted, anchor::kCentre});
    canvas.text(tile.point({0.5F, 0.65F}), value, {Font::title, colour::kText, anchor::kCentre});
    tile = tile.moved({box.width() * 0.34F, 0});
  };
  if (fight.player().alive()) {
    fact("HP LEFT", std::to_string(fight.player().hp));
  } else {
    fact("FELL AT", waves.is_boss() ? "Boss" : fmt::format("{} of {}", waves.number, waves.total));
  }
  fact("FELLED", std::to_string(felled));
  fact("TIME", clock_text(ended - kStart));
}

void draw_gains(const Canvas& canvas, const Box& box, const Tuning& tuning, const Homecoming& home,
                float shown) {
  GainList list{canvas, box};
  if (home.spoils) list_spoils(list, tuning, home, shown);
  list_lessons(list, tuning, home);
}

}  // namespace plusone::ui
