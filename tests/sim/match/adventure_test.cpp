#include <gmock/gmock.h>

#include <set>

#include "support/journeys.hpp"
#include "support/random_play.hpp"
#include "support/shipped.hpp"

namespace plusone::test {
namespace {

using namespace std::chrono_literals;

// A hero who fells everything at a blow, so that only the schedule decides the times.
plusone::Setup stroll(const Trip& trip, Length length, std::string_view effect = {}) {
  plusone::Setup setup =
      trip_setup(*shipped_tuning(), trip, {"sword", "sword", Rating::extreme, effect}, length);
  setup.fighters[0].damage_bonus = 1000;
  setup.fighters[0].max_hp = 5000;
  setup.fighters[0].hp = 2000;
  setup.fighters[0].assists.endless_stamina = true;
  return setup;
}

Events play_out(const plusone::Setup& setup) {
  Match match(shipped_tuning(), setup);
  Events events;
  match.play_until(kStart + 1h, events);
  EXPECT_EQ(match.fight().winner, Side::player);
  return events;
}

struct Wave {
  Instant began;
  std::vector<UnitId> units;
  bool after_rest{};
};

std::vector<Wave> waves_in(const Events& events) {
  std::vector<Wave> waves;
  bool rested = false;
  for (const Event& event : events) {
    rested |= event.as<RestBegan>() != nullptr;
    if (event.as<WaveBegan>()) waves.push_back({event.at, {}, std::exchange(rested, false)});
    const auto* arrived = event.as<Arrived>();
    if (arrived && !arrived->summoned) waves.back().units.push_back(arrived->unit);
  }
  return waves;
}

std::vector<int> healed_by(const Events& events, VitalCause cause) {
  std::vector<int> amounts;
  for_each<VitalsChanged>(events, [&](Instant, const VitalsChanged& changed) {
    if (changed.cause == cause) amounts.push_back(changed.hp);
  });
  return amounts;
}

TEST(Waves, ComeInTheirNumbersAndSpacingAndThenTheBoss) {
  struct Expected {
    Length length;
    std::size_t waves;
    Duration shortest, longest;
  };
  const Tuning& tuning = *shipped_tuning();
  std::set<std::size_t> sizes;
  std::set<Family> families;
  for (const Expected& expected : {Expected{Length::short_route, 4, 30s, 45s},
                                   {Length::medium_route, 7, 40s, 60s},
                                   {Length::long_route, 12, 45s, 70s}}) {
    const auto waves = waves_in(play_out(stroll(shipped_trips()[2], expected.length)));
    ASSERT_EQ(waves.size(), expected.waves + 1);
    for (std::size_t i = 0; i < expected.waves; ++i) {
      const Duration gap =
          waves[i + 1].began - waves[i].began - (waves[i + 1].after_rest ? 10s : 0s);
      EXPECT_TRUE(gap >= expected.shortest && gap <= expected.longest) << gap.count();
      sizes.insert(waves[i].units.size());
      for (const UnitId unit : waves[i].units) families.insert(tuning.units[unit].family);
    }
    EXPECT_THAT(waves.back().units, testing::ElementsAre(unit_named("alpha_wolf")));
  }
  EXPECT_THAT(sizes, testing::ElementsAre(2, 3));
  EXPECT_THAT(families, testing::ElementsAre(Family::slimes, Family::beasts));
}

TEST(Waves, DoNotWaitForTheLastToDieButTheBossDoes) {
  plusone::Setup idle = stroll(shipped_trips()[0], Length::short_route);
  idle.bot.reset();
  Match match(shipped_tuning(), idle);
  Events events;
  EXPECT_EQ(march_destination(match.fight()), kStart + 2s);
  match.play_until(kStart + 5min, events);
  EXPECT_EQ(waves_in(events).size(), 3U);
  EXPECT_EQ(march_destination(match.fight()), std::nullopt);
}

TEST(Waves, OnlyALongRouteRestsOnceHalfwayForATenthOfMaxHp) {
  const Events events = play_out(stroll(shipped_trips()[0], Length::long_route));
  EXPECT_THAT(healed_by(events, VitalCause::rest), testing::ElementsAre(500));
  EXPECT_TRUE(waves_in(events).at(4).after_rest);
  EXPECT_THAT(
      healed_by(play_out(stroll(shipped_trips()[0], Length::medium_route)), VitalCause::rest),
      testing::IsEmpty());
}

TEST(Waves, RegenerationHealsBetweenThem) {
  const Events events = play_out(stroll(shipped_trips()[0], Length::short_route, "regeneration"));
  EXPECT_THAT(healed_by(events, VitalCause::armor), testing::ElementsAre(3, 3, 3));
}

TEST(Waves, CloseWoundsAndRenewTheShield) {
  plusone::Setup idle = stroll(shipped_trips()[0], Length::short_route, "critical_shield");
  idle.bot.reset();
  idle.fighters[0].armor = {{0, 0, 0, 0}};
  Match match(shipped_tuning(), idle);
  Events events;
  match.advance_to(kStart + 2s, events);
  const Instant second_wave = match.fight().waves.value().next_due.value();
  match.advance_to(second_wave - kTick, events);
  EXPECT_NE(match.fight().player().wounds, Wounds{});
  match.advance_to(second_wave, events);
  EXPECT_EQ(match.fight().player().wounds, Wounds{});
  match.advance_to(kStart + 5min, events);
  int shielded = 0;
  for_each<Hit>(events, [&](Instant, const Hit& hit) {
    shielded += hit.outcome == Outcome::landed && hit.raw == 0 ? 1 : 0;
  });
  EXPECT_EQ(shielded, 3);
}

TEST(Bosses, AnnounceEachQuirkAhead) {
  for (const Trip& trip : shipped_trips()) {
    Match match(shipped_tuning(),
                boss_setup(*shipped_tuning(), trip, {"dagger", "dagger", Rating::extreme}));
    Events events;
    match.play_until(kStart + 10min, events);
    const Instant arrival = waves_in(events).at(0).began;
    std::optional<Instant> warned;
    int fired = 0;
    for (const Event& event : events) {
      if (event.as<QuirkWarned>()) warned = event.at;
      if (!event.as<QuirkFired>()) continue;
      ++fired;
      EXPECT_TRUE(event.at == arrival || (warned && *warned < event.at)) << trip.route;
      warned.reset();
    }
    EXPECT_GT(fired, 0) << trip.route;
  }
}

}  // namespace
}  // namespace plusone::test
