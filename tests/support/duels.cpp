#include "support/duels.hpp"

#include <algorithm>

#include "support/shipped.hpp"

namespace plusone::test {
namespace {

using namespace std::chrono_literals;

void count_blows(const Events& events, bool tired, Pacing& pacing) {
  for (const Event& event : events) {
    const Hit* hit = event.as<Hit>();
    if (!hit || hit->target != kPlayer) continue;
    const bool landed = hit->outcome == Outcome::landed;
    if (hit->guard) (tired ? pacing.avoided_tired : pacing.avoided_fresh).count(!landed);
    if (landed) pacing.wounded.count(hit->wound != Wound::none);
    pacing.damage_taken += hit->damage;
  }
}

void play_and_count(Match& match, Pacing& pacing) {
  const Fight& fight = match.fight();
  const Fighter& player = fight.player();
  const WeaponSpec& weapon = fight.weapon(player);
  bool exhausted = false;
  Events events;
  while (!match.over() && match.now() < kStart + 5min) {
    const bool tired = fight.stamina_share(player) < fight.tuning->stamina.bands[1].from;
    events.clear();
    match.play_until(match.now() + 100ms, events);
    count_blows(events, tired, pacing);
    exhausted |= fight.stamina_share(player) < fight.tuning->stamina.bands[2].from;
    pacing.waiting.count(player.can_act(fight.now) && player.combo.hits == 0 &&
                         player.stamina < weapon.stamina * weapon.hits);
  }
  pacing.wins.count(fight.winner == Side::player);
  pacing.exhausted.count(exhausted);
  pacing.lengths.push_back(to_seconds(match.now()));
}

}  // namespace

FighterSetup fighter(std::string_view unit, Side side, std::string_view weapon) {
  FighterSetup setup{.unit = unit_named(unit), .side = side};
  if (!weapon.empty()) setup.weapon = weapon_named(weapon);
  return setup;
}

Setup duel(const Tuning& tuning, std::vector<FighterSetup> fighters, BotStyle style) {
  line_up(tuning, fighters);
  BotProfile bot = default_bot(tuning);
  bot.style = style;
  return {.venue = Venue::arena, .fighters = std::move(fighters), .bot = bot};
}

Setup mirror_match(const Tuning& tuning, std::string_view unit) {
  Setup setup = duel(tuning, {fighter(unit, Side::player), fighter(unit, Side::enemy)});
  setup.bot.reset();
  for (FighterSetup& each : setup.fighters) each.ai = Tier::expert;
  return setup;
}

double Pacing::length_at(double quantile) const {
  return lengths.at(static_cast<std::size_t>(quantile * static_cast<double>(lengths.size() - 1)));
}

Pacing measure_pacing(const SharedTuning& tuning, Setup setup, int runs) {
  Pacing pacing;
  for (int run = 1; run <= runs; ++run) {
    setup.seed = static_cast<std::uint64_t>(run);
    Match match(tuning, setup);
    play_and_count(match, pacing);
  }
  std::sort(pacing.lengths.begin(), pacing.lengths.end());
  return pacing;
}

}  // namespace plusone::test
