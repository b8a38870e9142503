#include "sim/match/wave_spawner.hpp"

#include <algorithm>

#include "sim/combat/referee.hpp"
#include "sim/rules/streams.hpp"

namespace plusone {
namespace {

// Newcomers enter abreast, the line-up distance from the hero, on the side with more room.
Vec2 entry_point(const Fight& fight, int index, int count) {
  const Vec2 limit = fight.half_size();
  const double hero = fight.position(fight.player()).x;
  const double distance = fight.tuning->field.line_up_distance;
  const double x = hero + distance <= limit.x ? hero + distance : hero - distance;
  return {std::clamp(x, -limit.x, limit.x), limit.y * (2.0 * (index + 1) / (count + 1) - 1)};
}

Arrived boss_of(const Fight& fight, const RouteSpec& route) {
  return {.unit = route.boss,
          .side = Side::enemy,
          .position = entry_point(fight, 0, 1),
          .max_hp = fight.tuning->units[route.boss].hp};
}

}  // namespace

WaveSpawner::WaveSpawner(Fight& fight, const Journey& journey, std::uint64_t seed)
    : journey_(journey), random_(seed, kWaveStream), next_wave_(journey.first_wave) {
  fight.waves = Waves{.total = fight.tuning->routes[journey.route].waves[journey.length],
                      .next_due = fight.now + fight.tuning->adventure.first_wave};
}

bool WaveSpawner::rest_is_due(const Waves& waves) const {
  return journey_.length == Length::long_route && !waves.rest && waves.number > 0 &&
         waves.number == waves.total / 2;
}

std::vector<Arrived> WaveSpawner::draw_wave(const Fight& fight, const RouteSpec& route) {
  const Tuning& tuning = *fight.tuning;
  const int count = route.fewest + random_.die(route.most - route.fewest + 1) - 1;
  std::vector<Arrived> wave;
  wave.reserve(static_cast<std::size_t>(count));
  for (int i = 0; i < count; ++i) {
    const int pick = random_.die(static_cast<int>(route.families.size())) - 1;
    const UnitId unit = tuning.families[route.families[static_cast<std::size_t>(pick)]].unit;
    wave.push_back({.unit = unit,
                    .side = Side::enemy,
                    .position = entry_point(fight, i, count),
                    .max_hp = tuning.units[unit].hp,
                    .damage_bonus = route.damage_bonus,
                    .ai = route.tier});
  }
  return wave;
}

void WaveSpawner::go_on(Fight& fight, Events& events) {
  if (rest_is_due(*fight.waves)) {
    begin_rest(fight, events);
    return;
  }
  const RouteSpec& route = fight.tuning->routes[journey_.route];
  const int total = route.waves[journey_.length];
  const int number = std::min(next_wave_++, total + 1);
  if (number > total) {
    begin_wave(fight, {number, total}, std::array{boss_of(fight, route)}, events);
    return;
  }
  const WaveSpacing& spacing = fight.tuning->adventure.spacing[journey_.length];
  const Duration wait =
      spacing.shortest + scaled(spacing.longest - spacing.shortest, random_.share());
  begin_wave(fight, {number, total, wait}, draw_wave(fight, route), events);
}

Instant next_wave_moment(const Fight& fight) {
  if (!fight.waves || !fight.waves->next_due || fight.winner) return kNever;
  const bool boss_is_next = fight.waves->number >= fight.waves->total;
  if (boss_is_next && fight.has_living(Side::enemy)) return kNever;
  return std::max(fight.now, *fight.waves->next_due);
}

std::optional<Instant> march_destination(const Fight& fight) {
  const Instant due = next_wave_moment(fight);
  if (due == kNever || fight.has_living(Side::enemy)) return std::nullopt;
  return due;
}

}  // namespace plusone
