#include "ui/screens/adventure/briefing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/words.hpp"
#include "meta/adventure/gear_choice.hpp"
#include "meta/adventure/spoils.hpp"
#include "meta/camp/titles.hpp"
#include "sim/timing/reachable.hpp"
#include "sim/timing/windows.hpp"
#include "ui/kit/gauge.hpp"
#include "ui/kit/menu/screen.hpp"
#include "ui/kit/phrase.hpp"
#include "ui/screens/adventure/armor_card.hpp"
#include "ui/screens/adventure/colours.hpp"
#include "ui/screens/adventure/purse.hpp"
#include "wording/adventure.hpp"
#include "wording/names.hpp"
#include "wording/numbers.hpp"

namespace plusone::ui {
namespace {

constexpr float kFamilyPitch = 26;
constexpr TextStyle kFaintCaption{.font = Font::caption, .colour = colour::kMuted};

void draw_length_tile(const Canvas& canvas, const Box& box, const RouteSpec& route, Length length,
                      bool chosen) {
  draw_selectable(canvas, box, chosen, 8);
  canvas.text(box.point({0.5F, 0.1F}), display_name(name_of(length)),
              {Font::title, chosen ? colour::kGold : colour::kText, anchor::kTop});
  canvas.text(box.point({0.5F, 0.38F}), counted(route.waves[length], "wave"),
              {.anchor = anchor::kTop});
  canvas.text(box.point({0.5F, 0.55F}), length == Length::long_route ? "one rest" : "no rest",
              {Font::small, colour::kMuted, anchor::kTop});
  const Box gold =
      canvas.text(box.point({0.5F, 0.76F}) + Point(9, 0), amount_text(route.gold[length]),
                  {Font::bold, colour::kGold, anchor::kTop});
  draw_coin(canvas, gold.point({0, 0.5F}) - Point(11, 0), 7);
}

void draw_drop_odds(const Canvas& canvas, const Box& box, const RouteSpec& route) {
  canvas.text(box.min, "ARMOR FROM THE BOSS", kFaintCaption);
  const int total =
      std::max(1, std::accumulate(route.drops.items.begin(), route.drops.items.end(), 0));
  const float pitch = (box.height() - 20) / static_cast<float>(route.drops.items.size());
  Box line = Box::at(box.min + Point(0, 20), {box.width(), pitch});
  for (const Rating rating : every<Rating>()) {
    const float share = static_cast<float>(route.drops[rating]) / static_cast<float>(total);
    const ImU32 ink = share > 0 ? colour::kText : faded(colour::kMuted, 0.6F);
    draw_armor_emblem(canvas, line.point({0, 0.5F}) + Point(10, 0), 19, {rating});
    canvas.text(line.point({0, 0.5F}) + Point(27, 0), display_name(name_of(rating)),
                {Font::small, ink, anchor::kLeft});
    draw_gauge(canvas, {line.min + Point(92, 7), line.max - Point(42, 7)}, share,
               rating_colour(rating));
    canvas.text(line.point({1, 0.5F}), fmt::format("{:.0f}%", 100 * share),
                {Font::small, ink, anchor::kRight});
    line = line.moved({0, pitch});
  }
}

// Lit in `ink` if the loadout has a weapon of that kind.
void draw_kind_chip(const Canvas& canvas, const Box& box, WeaponKind kind, ImU32 ink,
                    const Tuning& tuning, const Loadout& loadout) {
  const bool carried =
      kind != WeaponKind::none && std::ranges::any_of(loadout.weapons, [&](WeaponId weapon) {
        return tuning.weapons[weapon].kind == kind;
      });
  canvas.fill(box, carried ? faded(ink, 0.2F) : faded(colour::kControl, 0.6F), 6);
  if (carried) canvas.outline(box, ink, 6);
  canvas.text(box.centre(), kind == WeaponKind::none ? "–" : display_name(name_of(kind)),
              {Font::small, carried ? ink : colour::kMuted, anchor::kCentre});
}

// Returns where it ends.
float draw_families(const Canvas& canvas, const Box& box, const Tuning& tuning,
                    const RouteSpec& route, const Loadout& loadout) {
  Box line = Box::at(box.min, {box.width(), kFamilyPitch - 4});
  const auto weak = [&line] { return line.span(0.3F, 0.64F); };
  const auto tough = [&line] { return line.span(0.66F, 1); };
  const auto title = [](const char* word, double factor) {
    return fmt::format("{} ×{:g}", word, factor);
  };
  const TextStyle heading{Font::caption, colour::kMuted, anchor::kTop};
  canvas.text(weak().point({0.5F, 0}), title("WEAK", tuning.adventure.weak_damage), heading);
  canvas.text(tough().point({0.5F, 0}), title("RESISTS", tuning.adventure.resisted_damage),
              heading);
  line = line.moved({0, 19});
  for (const Family family : every<Family>()) {
    if (std::ranges::find(route.families, family) == route.families.end()) continue;
    canvas.text(line.point({0, 0.5F}), display_name(name_of(family)),
                {.font = Font::bold, .anchor = anchor::kLeft});
    draw_kind_chip(canvas, weak(), tuning.families[family].weak_to, colour::kGood, tuning, loadout);
    draw_kind_chip(canvas, tough(), tuning.families[family].resists, colour::kBad, tuning, loadout);
    line = line.moved({0, kFamilyPitch});
  }
  return line.min.y;
}

// How wide the N+1 window of each weapon is on the boss.
void draw_boss_windows(const Canvas& canvas, const Box& box, const Tuning& tuning,
                       const UnitSpec& boss, const Loadout& loadout) {
  const bool can_be_exposed = std::ranges::any_of(skills_of(tuning, boss), [&](Move skill) {
    return tuning.skills[skill].exposes > Duration::zero();
  });
  const double exposed_focus = std::max(0.0, boss.focus + tuning.exposed.focus);
  const bool widens = can_be_exposed && exposed_focus != boss.focus;
  canvas.text(box.min,
              widens ? "YOUR N+1 WINDOW, AND WHEN IT IS EXPOSED"
                     : fmt::format("YOUR N+1 WINDOW ON ITS FOCUS OF {:g}", boss.focus),
              kFaintCaption);
  for (std::size_t hand = 0; hand < loadout.weapons.size(); ++hand) {
    const WeaponSpec& weapon = tuning.weapons[loadout.weapons[hand]];
    Phrase phrase = Phrase(Font::small).words(weapon.title);
    const auto add_width = [&](double focus, const char* after) {
      const auto window = n_plus_one_window(
          tuning, weapon, stun_time(tuning, finisher_stun(weapon), focus, false),
          {loadout.ranks[main_skill(tuning, hero_of(tuning)).value_or(Move::attack)],
           loadout.mastery[hand]});
      phrase.words(
          window ? fmt::format("{:.0f}{}", to_milliseconds(window->width()), after) : "none",
          window ? colour::of(cue_for(tuning, *window)) : colour::kBad);
    };
    add_width(boss.focus, widens ? "" : " ms");
    if (widens) {
      phrase.words("/", colour::kMuted);
      add_width(exposed_focus, " ms");
    }
    phrase.draw(canvas, box.point({hand == 0 ? 0 : 0.52F, 0}) + Point(0, 25));
  }
}

void draw_boss_brief(const Canvas& canvas, const Box& box, const Tuning& tuning,
                     const UnitSpec& boss, const Loadout& loadout) {
  const Box hp = canvas.text(box.point({1, 0}) + Point(0, 4), fmt::format("{} HP", boss.hp),
                             {Font::bold, colour::kHealth, anchor::kTopRight});
  canvas.text(box.min, fitted(boss.title, Font::title, hp.min.x - box.min.x - 8), {Font::title});
  if (!boss.quirk) return;
  const QuirkSpec& quirk = tuning.quirks[*boss.quirk];
  Point pen = box.min + Point(0, 28);
  const auto write = [&](const std::string& text, Font font, ImU32 ink, float gap) {
    pen.y = canvas.text(pen, text, {.font = font, .colour = ink, .wrap_width = box.width()}).max.y;
    pen.y += gap;
  };
  write(quirk.title, Font::bold, colour::kLate, 3);
  write(quirk.description, Font::small, colour::kText, 8);
  const bool answered = answers(tuning, loadout, quirk);
  if (const std::string cost = quirk_cost_text(quirk, answered); !cost.empty()) {
    pen.y -= 6;
    write(cost, Font::small, colour::kMuted, 6);
  }
  write(quirk.advice, Font::small, colour::kGold, 0);

  const ImU32 ink = answered ? colour::kGood : colour::kBad;
  const Box verdict{{box.min.x, box.max.y - 30}, box.max};
  const Box windows = verdict.moved({0, -40});
  if (windows.min.y > pen.y) draw_boss_windows(canvas, windows, tuning, boss, loadout);
  canvas.fill(verdict, faded(ink, 0.16F), 7);
  canvas.outline(verdict, faded(ink, 0.7F), 7);
  canvas.text(verdict.centre(), answered ? "This loadout answers it" : "This loadout has no answer",
              {Font::bold, ink, anchor::kCentre});
}

Box forecast_bar(const Box& box) {
  return Box::at(box.min + Point(0, 29), {box.width(), 10});
}

void draw_forecast_result(const Canvas& canvas, const Box& box,
                          const analysis::Forecast& forecast) {
  const EnumArray<analysis::Outlook, ImU32> kInks{
      {colour::kGood, colour::kGold, colour::kLate, colour::kBad}};
  const ImU32 ink = kInks[forecast.outlook()];
  const analysis::Rate& wins = forecast.win_rate;
  canvas.text(box.min, display_name(name_of(forecast.outlook())), {Font::title, ink});
  canvas.text(box.point({1, 0}) + Point(0, 4),
              fmt::format("wins {:.0f}% ({:.0f}–{:.0f}%)", 100 * wins.mean, 100 * wins.low,
                          100 * wins.high),
              {.anchor = anchor::kTopRight});
  const Box bar = forecast_bar(box);
  canvas.fill(bar, colour::kControl, 3);
  canvas.fill(bar.span(0, static_cast<float>(wins.high)), faded(ink, 0.4F), 3);
  canvas.fill(bar.span(0, static_cast<float>(wins.low)), ink, 3);

  Box line = Box::at(bar.min + Point(0, 17), {box.width(), 20});
  const auto row = [&](const char* name, const std::string& note, const std::string& hp) {
    canvas.text(line.point({0, 0.5F}), name, {Font::small, colour::kText, anchor::kLeft});
    canvas.text(line.point({0, 0.5F}) + Point(58, 0), note,
                {Font::small, colour::kMuted, anchor::kLeft});
    canvas.text(line.point({1, 0.5F}), hp, {Font::small, colour::kText, anchor::kRight});
    line = line.moved({0, line.height()});
  };
  const auto stretch = [&](const char* name, const analysis::Stretch& part) {
    const auto hp = std::lround(part.hp_lost);
    row(name, clock_text(part.fighting) + " of fighting",
        fmt::format("{}{} HP", hp < 0 ? "regains " : "", std::abs(hp)));
  };
  stretch("Waves", forecast.waves);
  if (forecast.boss_reached_rate > 0) {
    stretch("Boss", forecast.boss);
  } else {
    row("Boss", "never reached", "");
  }
  const analysis::Rate& lost = forecast.hp_lost;
  row("Loses", "",
      fmt::format("{:.0f} ({:.0f}–{:.0f}) of {} HP", lost.mean, lost.low, lost.high,
                  forecast.max_hp));
}

}  // namespace

void draw_route_facts(const Canvas& canvas, const Box& box, const Tuning& tuning,
                      const Journey& journey) {
  const RouteSpec& route = tuning.routes[journey.route];
  Box tile = box.span(0, 0.17F);
  for (const Length length : every<Length>()) {
    draw_length_tile(canvas, tile, route, length, length == journey.length);
    tile = tile.moved({tile.width() + 10, 0});
  }
  draw_drop_odds(canvas, {tile.min + Point(14, 0), box.max}, route);
}

void draw_route_prizes(const Canvas& canvas, Point foot, const Tuning& tuning,
                       const Progress& progress, RouteId route) {
  const RouteSpec& spec = tuning.routes[route];
  Progress won = progress;
  add_to(won.wins[spec.name], 1);
  std::string first;
  if (spec.bounty > 0 && count_of(progress.wins, spec.name) == 0) {
    first = amount_text(spec.bounty) + " gold";
  }
  if (const int level = forge_level(tuning, won); level > forge_level(tuning, progress)) {
    first += fmt::format("{}forge level {}", first.empty() ? "" : ", ", level);
  }
  const std::string each = cost_text({.stock = materials_of(spec)});
  if (first.empty() && each.empty()) return;
  Phrase phrase(Font::small);
  if (!first.empty()) phrase.words("First win:", colour::kMuted).words(first + ".", colour::kGold);
  if (!each.empty()) phrase.words("Each win:", colour::kMuted).words(each + ".");
  phrase.draw_pill(canvas, foot, {0.5F, 1});
}

void draw_foes(const Canvas& canvas, const Box& box, const Tuning& tuning, RouteId route,
               const Loadout& loadout) {
  const RouteSpec& spec = tuning.routes[route];
  const float y = draw_families(canvas, box, tuning, spec, loadout) + 6;
  canvas.line({box.min.x, y}, {box.max.x, y}, colour::kLine);
  canvas.text({box.min.x, y + 10}, "THE BOSS", {Font::caption, colour::kGold});
  draw_boss_brief(canvas, {{box.min.x, y + 29}, box.max}, tuning, tuning.units[spec.boss], loadout);
}

void draw_forecast(const Canvas& canvas, const Box& box,
                   const std::optional<analysis::Forecast>& forecast, std::size_t runs_played,
                   int gold) {
  if (forecast) {
    draw_forecast_result(canvas, box, *forecast);
  } else {
    canvas.text(box.min + Point(0, 4), "The bot is playing…", {.colour = colour::kMuted});
    draw_gauge(canvas, forecast_bar(box), static_cast<float>(runs_played) / analysis::kForecastRuns,
               colour::kMuted);
  }
  const Point last_line = box.point({0, 1}) - Point(0, 9);
  draw_coin(canvas, last_line + Point(7, 0), 7);
  canvas.text(last_line + Point(20, 0), amount_text(gold) + " gold for a win",
              {Font::small, colour::kGold, anchor::kLeft});
}

}  // namespace plusone::ui
