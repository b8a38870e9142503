#include "view/sound/music_direction.hpp"

#include <algorithm>
#include <cmath>

#include "view/common/live_openings.hpp"

namespace plusone::view {
namespace {

// No note begins from this long before a window until this long after it, in real time. A note
// has then swelled by the time of a guard's or a dodge's cue, which comes ahead of its window.
constexpr Duration kHoldBefore = std::chrono::milliseconds(500);
constexpr Duration kHoldAfter = std::chrono::milliseconds(100);
constexpr double kUneasyHealth = 0.3;
constexpr float kPausedVolume = 0.6F;

bool threatens_player(const Fight& fight, const Fighter& fighter) {
  return fighter.alive() && fighter.is_foe_of(fight.player());
}

std::optional<Theme> theme_of_place(std::string_view backdrop) {
  const std::optional<Theme> theme = enum_named<Theme>(backdrop);
  return theme && *theme >= Theme::dojo ? theme : std::nullopt;
}

// Away from the routes, a boss brings the theme of its own route.
Theme theme_of_boss(const Fight& fight, const Fighter& boss, Theme place) {
  if (place > Theme::arena) return place;
  for (const RouteSpec& route : fight.tuning->routes.entries) {
    if (route.boss == boss.setup.unit) return theme_of_place(route.look).value_or(Theme::arena);
  }
  return Theme::arena;
}

Mood mood_of_fight(const Fight& fight, Theme place) {
  Mood mood{.theme = place, .low_health = fight.health_share(fight.player()) <= kUneasyHealth};
  for (const Fighter& foe : fight.fighters) {
    if (!threatens_player(fight, foe)) continue;
    if (fight.unit(foe).boss) {
      mood.theme = theme_of_boss(fight, foe, place);
      mood.intensity =
          std::max(mood.intensity, foe.phase ? Intensity::later_phase : Intensity::boss);
    } else if (place != Theme::dojo) {
      mood.intensity = std::max(mood.intensity, Intensity::foes);
    }
  }
  return mood;
}

Mood mood_of(const Fight& fight, const MusicSetting& setting) {
  if (setting.in_camp) return {Theme::camp};
  if (fight.winner == Side::player) return {Theme::victory, Intensity::foes};
  if (fight.winner) return {Theme::defeat};
  if (!setting.is_played) return {Theme::title};
  return mood_of_fight(fight, theme_of_place(setting.backdrop).value_or(Theme::arena));
}

// Wider than the windows that are in sight, or the drums would come and go between two blows.
bool is_exchanging_blows(const Fight& fight) {
  const Fighter& player = fight.player();
  if (!player.can_act(fight.now) || player.combo.hits > 0 || !fight.projectiles.empty())
    return true;
  return std::ranges::any_of(fight.fighters, [&](const Fighter& foe) {
    return threatens_player(fight, foe) &&
           (foe.action.phase != Phase::idle || fight.in_reach(foe, Move::attack, player));
  });
}

// The stretches of the fight's clock in which the player times a press. That of N+1 begins with the
// finisher, from which the player counts.
std::vector<Span> times_of_aiming(const Fight& fight) {
  const Fighter& player = fight.player();
  std::vector<Span> times;
  for (const Attempt& opening : live_openings(fight, player)) {
    if (!opening.window) continue;
    const Duration from = is_declared(opening.id) ? opening.window->open : Duration{};
    times.push_back({opening.began + from, opening.began + opening.window->close});
  }
  const Action& action = player.action;
  if (action.phase == Phase::startup && action.move == Move::attack &&
      action.chain + 1 == fight.weapon(player).hits) {
    times.push_back({action.lands, action.lands});
  }
  return times;
}

Duration hold_for(const Span& aiming, Instant now, const MusicSetting& setting) {
  const auto until = [&](Instant time) { return scaled(time - now, 1 / setting.speed); };
  if (until(aiming.began) + std::min(setting.cue_delay, Duration{}) > kHoldBefore) return {};
  // It is renewed with each frame, so it ends soon after a press that settles the window.
  const Duration after = kHoldAfter + std::max(setting.cue_delay, Duration{});
  return std::min(until(aiming.ends), kHoldAfter) + after;
}

}  // namespace

MusicDirection music_for(const Fight& fight, const MusicSetting& setting) {
  MusicDirection direction{.mood = mood_of(fight, setting), .volume = setting.volume};
  if (!setting.is_played || setting.in_camp || fight.winner) return direction;
  const std::vector<Span> aiming = times_of_aiming(fight);
  direction.engaged = !aiming.empty() || is_exchanging_blows(fight);
  if (setting.speed <= 0) {
    direction.mood = {direction.mood.theme};
    direction.volume *= kPausedVolume;
    return direction;
  }
  // The tempo leans towards the game's speed. All of the way, a tune would fall apart.
  direction.tempo = std::clamp(static_cast<float>(std::sqrt(setting.speed)), 0.7F, 1.15F);
  for (const Span& time : aiming) {
    direction.hold = std::max(direction.hold, hold_for(time, fight.now, setting));
  }
  return direction;
}

}  // namespace plusone::view
