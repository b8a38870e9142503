// The pacing that the shipped content is tuned for. bench_pacing prints the full figures.
#include <gmock/gmock.h>

#include "support/duels.hpp"
#include "support/shipped.hpp"

namespace plusone::test {
namespace {

Pacing pacing_of(std::string_view player, std::string_view foe, BotStyle style = BotStyle::timed) {
  const SharedTuning tuning = shipped_tuning();
  return measure_pacing(
      tuning, duel(*tuning, {fighter(player, Side::player), fighter(foe, Side::enemy)}, style),
      100);
}

TEST(Pacing, AKnightUnderABrutesAxeTiresAndThenDefendsWorse) {
  const Pacing pacing = pacing_of("knight", "orc_brute");
  EXPECT_GT(pacing.exhausted.share(), 0.6);
  EXPECT_LT(pacing.avoided_tired.share(), pacing.avoided_fresh.share() - 0.15);
}

TEST(Pacing, AScoutLivesByDodgingAndIsBadlyHurtWhenHit) {
  const Pacing scout = pacing_of("scout", "orc_warrior");
  EXPECT_GT(scout.avoided_fresh.share(), 0.3);
  EXPECT_GT(scout.wounded.share(), 0.5);
  EXPECT_GT(scout.damage_taken / scout.wounded.whole, 65 / 10.0);
}

TEST(Pacing, AnEvenDuelLastsThirtyToAHundredAndTwentySeconds) {
  for (const char* unit : {"warrior", "veteran"}) {
    const Pacing pacing =
        measure_pacing(shipped_tuning(), mirror_match(*shipped_tuning(), unit), 100);
    EXPECT_GE(pacing.length_at(0.25), 30) << unit;
    EXPECT_LE(pacing.length_at(0.95), 120) << unit;
  }
}

TEST(Pacing, ThePlayerRarelyStandsWaitingForStamina) {
  for (const char* unit : {"hero", "warrior", "scout"}) {
    EXPECT_LT(pacing_of(unit, "orc_warrior").waiting.share(), 0.1) << unit;
  }
  // Plate is meant to tire its wearer.
  EXPECT_LT(pacing_of("knight", "orc_warrior").waiting.share(), 0.2);
}

TEST(Pacing, GoodTimingBeatsMashingAndUntimedSkills) {
  const double timed = pacing_of("hero", "orc_warrior").wins.share();
  EXPECT_GT(timed, pacing_of("hero", "orc_warrior", BotStyle::mashing).wins.share() + 0.4);
  EXPECT_GT(timed, pacing_of("hero", "orc_warrior", BotStyle::untimed).wins.share() + 0.4);
}

}  // namespace
}  // namespace plusone::test
