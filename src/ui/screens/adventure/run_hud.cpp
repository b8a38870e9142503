#include "ui/screens/adventure/run_hud.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "sim/combat/state/quirks.hpp"
#include "sim/match/resting.hpp"
#include "ui/hud/banner.hpp"
#include "ui/kit/dock.hpp"
#include "ui/kit/gauge.hpp"
#include "ui/kit/menu/screen.hpp"
#include "ui/kit/phrase.hpp"
#include "ui/screens/adventure/colours.hpp"
#include "wording/names.hpp"

namespace plusone::ui {
namespace {

constexpr float kWidestRunPlate = 480;
constexpr float kNarrowestRunPlate = 300;
constexpr float kWavePlateHeight = 62;
constexpr float kBossPlateHeight = 88;
constexpr float kLeastStateRoom = 50;
constexpr std::chrono::seconds kQuirkIntroduction{7};

const Fighter* living_boss(const Fight& fight) {
  const auto boss = std::ranges::find_if(fight.fighters, [&](const Fighter& fighter) {
    return fighter.alive() && fighter.side() == Side::enemy && fight.unit(fighter).boss;
  });
  return boss == fight.fighters.end() ? nullptr : &*boss;
}

std::string countdown(const Fight& fight, Instant until) {
  return fmt::format("{:.0f} s", std::ceil(to_seconds(std::max(until, fight.now) - fight.now)));
}

std::string next_wave_text(const Fight& fight) {
  const Waves& waves = *fight.waves;
  if (!waves.next_due || fight.winner) return "";
  if (waves.number < waves.total) return "Next in " + countdown(fight, *waves.next_due);
  return fight.has_living(Side::enemy) ? "Then the boss"
                                       : "Boss in " + countdown(fight, *waves.next_due);
}

// A stretch for each wave, which fills until the next is due, and a diamond for the boss.
void draw_wave_track(const Canvas& canvas, const Box& track, const Fight& fight, ImU32 ink) {
  const Waves& waves = *fight.waves;
  const Box road{track.min, track.max - Point(20, 0)};
  const float pitch = road.width() / static_cast<float>(waves.total);
  for (int wave = 1; wave <= waves.total; ++wave) {
    const Box part = Box::at(road.min + Point(pitch * static_cast<float>(wave - 1), 0),
                             {std::max(1.0F, pitch - 3), road.height()});
    double done = wave <= waves.number ? 1 : 0;
    if (wave == waves.number && waves.next_due > waves.began && !is_resting(fight)) {
      done = std::min(
          1.0, to_seconds(fight.now - waves.began) / to_seconds(*waves.next_due - waves.began));
    }
    canvas.fill(part, wave == waves.number ? faded(ink, 0.35F) : colour::kLine, 2);
    if (done > 0) canvas.fill(part.span(0, static_cast<float>(done)), ink, 2);
  }
  canvas.list().AddNgonFilled(to_imgui(track.point({1, 0.5F}) - Point(8, 0)), 8, colour::kHealth,
                              4);
}

void draw_wave_plate(const Canvas& canvas, const Box& box, const Fight& fight,
                     const std::optional<Journey>& journey) {
  canvas.plate(box);
  const Box inner{box.min + Point(14, 9), box.max - Point(14, 13)};
  const ImU32 ink = journey ? route_colour(journey->route) : colour::kGold;
  const Box title = canvas.text(inner.min, wave_title(fight), {Font::title});
  const Box next = canvas.text({inner.max.x, title.centre().y}, next_wave_text(fight),
                               {Font::bold, colour::kGold, anchor::kRight});
  if (journey) {
    const std::string& route = fight.tuning->routes[journey->route].title;
    if (title.max.x + text_size(route, Font::small).x + 24 < next.min.x) {
      canvas.text(title.point({1, 0.55F}) + Point(12, 0), route, {Font::small, ink, anchor::kLeft});
    }
  }
  draw_wave_track(canvas, {{inner.min.x, inner.max.y - 8}, inner.max}, fight, ink);
}

std::string quirk_state_text(const Fight& fight, const Fighter& boss, const QuirkSpec& quirk) {
  const bool active = is_quirk_active(fight, boss);
  const Instant ends = active ? boss.quirk.active->ends : kNever;
  const std::string lasts = ends == kNever ? "" : " for " + countdown(fight, ends);
  if (active && boss.quirk.weakness != WeaponKind::none) {
    return fmt::format("Weak to the {}{}", name_of(boss.quirk.weakness), lasts);
  }
  if (active && quirk.disarms) return "Weapons are useless" + lasts;
  if (active && quirk.damage_taken != 1) {
    const std::string but = quirk.answer == WeaponKind::none
                                ? ""
                                : fmt::format(" but from a {}", name_of(quirk.answer));
    if (quirk.damage_taken == 0) return "No damage" + but + lasts;
    return fmt::format("×{:g} damage{}{}", quirk.damage_taken, but, lasts);
  }
  if (const auto level = next_health_level(fight, boss)) {
    return fmt::format("At {:.0f}% health", 100 * *level);
  }
  const Instant next = next_firing(fight, boss);
  if (next != kNever) return "In " + countdown(fight, next);
  return quirk.summons ? "Spent" : "Active";
}

// A diamond on the bar where each later phase begins.
void draw_phase_marks(const Canvas& canvas, const Box& bar, const Fight& fight,
                      const Fighter& boss) {
  const Tuning& tuning = *fight.tuning;
  for (const PatternId id :
       phases_of(tuning, boss.setup.pattern.value_or(fight.unit(boss).pattern))) {
    const PatternSpec& phase = tuning.patterns[id];
    if (!phase.next) continue;
    const ImVec2 at = to_imgui(bar.point({static_cast<float>(phase.until), 0.5F}));
    canvas.list().AddNgonFilled(at, 10, colour::kInk, 4);
    canvas.list().AddNgonFilled(
        at, 7, fight.health_share(boss) > phase.until ? colour::kText : colour::kLine, 4);
  }
}

// What matters most about the boss now, beside its name.
void draw_boss_state(const Canvas& canvas, Point left, float width, const Fight& fight,
                     const Fighter& boss) {
  const auto write = [&](const std::string& words, ImU32 ink) {
    canvas.text(left, fitted(words, Font::bold, width), {Font::bold, ink, anchor::kLeft});
  };
  if (fight.is_exposed(boss)) {
    write(fmt::format("Exposed: extend for ×{:g}", fight.tuning->exposed.damage), colour::kGold);
  } else if (boss.reads(kPlayer)) {
    write("Reads your chain", Colour(view::kFoeExtension));
  } else if (boss.phase) {
    write(pattern_title(*fight.tuning, *boss.phase), colour::kBad);
  }
}

void draw_boss_plate(const Canvas& canvas, const Box& box, const Fight& fight,
                     const Fighter& boss) {
  canvas.plate(box);
  const Box inner{box.min + Point(14, 8), box.max - Point(14, 8)};
  const Box hp = canvas.text(inner.point({1, 0}) + Point(0, 4),
                             fmt::format("{} / {}", boss.hp, fight.max_hp(boss)),
                             {.font = Font::bold, .anchor = anchor::kTopRight});
  const Box title = canvas.text(
      inner.min, fitted(fight.unit(boss).title, Font::title, hp.min.x - inner.min.x - 8),
      {Font::title});
  if (const float room = hp.min.x - title.max.x - 20; room > kLeastStateRoom)
    draw_boss_state(canvas, {title.max.x + 12, hp.centre().y}, room, fight, boss);
  const Box bar = Box::at(inner.min + Point(0, 28), {inner.width(), 16});
  draw_gauge(canvas, bar, static_cast<float>(fight.health_share(boss)), colour::kHealth);
  draw_phase_marks(canvas, bar, fight, boss);
  const QuirkSpec* quirk = fight.quirk(boss);
  if (!quirk) return;
  for (const double level : quirk->health) {
    if (quirk->trigger != Trigger::health || level <= 0) continue;
    const Point top = bar.point({static_cast<float>(level), 0});
    canvas.line(top - Point(0, 3), top + Point(0, bar.height() + 3),
                fight.health_share(boss) > level ? colour::kGold : colour::kLine, 2);
  }
  const Point left(inner.min.x, inner.max.y - 10);
  const Box name = canvas.text(left, fitted(quirk->title, Font::bold, inner.width() / 2),
                               {Font::bold, colour::kLate, anchor::kLeft});
  canvas.text(
      {inner.max.x, left.y},
      fitted(quirk_state_text(fight, boss, *quirk), Font::body, inner.max.x - name.max.x - 8),
      {Font::body, is_quirk_active(fight, boss) ? colour::kGold : colour::kMuted, anchor::kRight});
}

std::optional<Phrase> quirk_notice(const Fight& fight, const Fighter& boss) {
  const QuirkSpec* quirk = fight.quirk(boss);
  if (!quirk || !is_quirk_imminent(boss)) return std::nullopt;
  const auto pulse = static_cast<float>(0.5 + 0.5 * std::sin(8 * ImGui::GetTime()));
  Phrase notice(Font::bold);
  notice.dot(blend(colour::kLate, colour::kGold, pulse));
  const Instant firing = next_firing(fight, boss);
  if (firing == kNever) return notice.words(quirk->title + " is near", colour::kLate);
  const auto& turns = quirk->weaknesses;
  const std::string what =
      turns.empty()
          ? quirk->title
          : fmt::format("Weak to the {}",
                        name_of(turns[static_cast<std::size_t>(boss.quirk.fired) % turns.size()]));
  return notice.words(what + " in " + countdown(fight, firing), colour::kLate);
}

// Only while the weapon in reserve suits the target better than the one in hand.
std::optional<Phrase> swap_advice(const Fight& fight, const Bindings& bindings) {
  const Fighter& hero = fight.player();
  const Fighter* target = fight.target_of(hero);
  if (!target || !hero.setup.second_weapon || fight.winner) return std::nullopt;
  const WeaponSpec& other = fight.tuning->weapons[*hero.setup.second_weapon];
  const double held = matchup(fight, fight.weapon(hero), *target);
  const double better = matchup(fight, other, *target);
  if (better <= held) return std::nullopt;
  return Phrase(Font::small)
      .words(fmt::format("{} ×{:g}", fight.weapon(hero).title, held), matchup_colour(held))
      .key(bindings.label(Control::swap_weapon))
      .words(fmt::format("{} ×{:g}", other.title, better), colour::kGood);
}

void draw_pause_banner(const Fight& fight, const std::optional<Journey>& journey,
                       const Box& stage) {
  if (is_resting(fight)) {
    draw_banner(stage, "Rest",
                fmt::format("Halfway there. The pause heals {:.3g}% of your health.",
                            100 * fight.tuning->adventure.rest_heal),
                1);
  } else if (journey && fight.waves && fight.waves->number == 0) {
    draw_banner(stage, fight.tuning->routes[journey->route].title, "", 1);
  }
}

// What the quirk does, for the boss's first seconds. Returns the lowest box drawn so far.
Box draw_introduction(const Canvas& canvas, const Box& plate, const Fight& fight,
                      const Fighter& boss) {
  constexpr Point kPadding(14, 7);
  const QuirkSpec* quirk = fight.quirk(boss);
  if (quirk == nullptr || quirk->description.empty() ||
      fight.now - boss.arrived > kQuirkIntroduction)
    return plate;
  const float width = plate.width() - 2 * kPadding.x;
  const Box box = Box::at(
      plate.point({0, 1}) + Point(0, 5),
      {plate.width(), text_size(quirk->description, Font::small, width).y + 2 * kPadding.y});
  canvas.plate(box);
  canvas.text(box.min + kPadding, quirk->description, {.font = Font::small, .wrap_width = width});
  return box;
}

Phrase run_status(const Fight& fight, const Fighter* boss) {
  Phrase status(Font::bold);
  if (!boss) return status.words(wave_title(fight)).words(next_wave_text(fight), colour::kGold);
  const QuirkSpec* quirk = fight.quirk(*boss);
  if (!quirk) return status.words(fight.unit(*boss).title);
  return status.words(quirk->title, colour::kLate).words(quirk_state_text(fight, *boss, *quirk));
}

}  // namespace

std::vector<Phrase> draw_run_hud(const Fight& fight, const std::optional<Journey>& journey,
                                 const Bindings& bindings, const HudLayout& layout) {
  const Fighter* boss = living_boss(fight);
  if (!boss && !fight.waves) return {};
  draw_pause_banner(fight, journey, layout.stage);
  const std::optional<Phrase> notice = boss ? quirk_notice(fight, *boss) : std::nullopt;
  const float between = layout.target.min.x - layout.player.max.x - 2 * kMargin;
  if (between < kNarrowestRunPlate) return {notice.value_or(run_status(fight, boss))};

  const Canvas canvas = Canvas::over_scene();
  const float width = std::min(kWidestRunPlate, between);
  Box last = Box::at({std::round(layout.hint.x - width / 2), layout.player.min.y},
                     {width, boss ? kBossPlateHeight : kWavePlateHeight});
  if (boss) {
    draw_boss_plate(canvas, last, fight, *boss);
    last = draw_introduction(canvas, last, fight, *boss);
  } else {
    draw_wave_plate(canvas, last, fight, journey);
  }
  for (const auto& phrase : {notice, swap_advice(fight, bindings)}) {
    if (phrase) last = phrase->draw_pill(canvas, last.grown(5).point({0.5F, 1}), anchor::kTop);
  }
  return {};
}

std::string wave_title(const Fight& fight) {
  const Waves& waves = fight.waves.value();
  if (waves.number == 0) return "Setting out";
  if (is_resting(fight)) return "Rest";
  return waves.is_boss() ? "The boss" : fmt::format("Wave {} of {}", waves.number, waves.total);
}

}  // namespace plusone::ui
