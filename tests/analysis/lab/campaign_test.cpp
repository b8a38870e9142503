// Whether bots with real people's timing get from a new save to the ending.
#include <gmock/gmock.h>

#include "analysis/stats/population.hpp"
#include "support/campaigner.hpp"
#include "support/shipped.hpp"

namespace plusone::test {
namespace {

BotProfile player_at(double rank) {
  const Tuning& tuning = *shipped_tuning();
  return analysis::person_at(analysis::read_population({}, tuning, "n_plus_one"), rank, tuning,
                             tuning.weapons[weapon_named("sword")], kNPlusOneWindow);
}

void expect_to_finish(const Habits& habits) {
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    const Career career = play_campaign(shipped_tuning(), seed, habits);
    EXPECT_TRUE(career.finished) << "seed " << seed;
    EXPECT_THAT(career.progress.wins, testing::Each(testing::Pair(testing::_, 1)));
  }
}

TEST(WholeCampaign, TheMedianPlayerFinishesWithNoRouteRepeated) {
  expect_to_finish({.most_runs = 9, .hands = player_at(0.5)});
}

TEST(WholeCampaign, AWeakPlayerFinishesWithTheSlowerSpeed) {
  expect_to_finish({.most_runs = 12, .hands = player_at(0.1), .speed_after_defeat = 0.75});
}

TEST(WholeCampaign, AMasherDoesNotFinishEvenWithTheCamp) {
  const BotProfile masher{.style = BotStyle::mashing};
  EXPECT_FALSE(play_campaign(shipped_tuning(), 1, {.most_runs = 20, .hands = masher}).finished);
}

}  // namespace
}  // namespace plusone::test
