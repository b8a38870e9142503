#include "analysis/stats/player_fit.hpp"

#include <gmock/gmock.h>

#include "analysis/stats/calibration.hpp"
#include "analysis/stats/practice.hpp"
#include "base/random.hpp"
#include "support/duels.hpp"

namespace plusone::analysis {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

PlayerFit fit_of(const SessionStats& session) {
  return fit_player(presses_in(std::span(&session, 1), kUsualWindow), session.tuning->bot.think);
}

// Within four standard errors, and with an interval that says something.
void expect_recovered(const std::optional<Fitted>& figure, Duration truth, Duration widest_margin) {
  ASSERT_TRUE(figure);
  EXPECT_NEAR(to_milliseconds(figure->value), to_milliseconds(truth),
              2 * to_milliseconds(figure->margin));
  EXPECT_LE(figure->margin, widest_margin);
}

SessionStats bot_duels(std::string_view foe, const BotProfile& bot, int fights) {
  const SharedTuning tuning = test::shipped_tuning();
  Setup setup =
      test::duel(*tuning, {test::fighter("hero", Side::player), test::fighter(foe, Side::enemy)});
  setup.bot = bot;
  AttemptLog log;
  for (setup.seed = 1; setup.seed <= static_cast<std::uint64_t>(fights); ++setup.seed) {
    log.start(tuning, setup);
    Events events;
    Match(tuning, setup).play_until(kStart + 2min, events);
    for (const Event& event : events) log.add(event);
  }
  return session_stats_of(log, "duels");
}

TEST(PlayerFit, RecoversTheBiasAndSpreadOfARecording) {
  for (const BotProfile& truth : {BotProfile{-30ms, 45ms}, {0ms, 15ms}, {80ms, 110ms}}) {
    test::Practice practice;
    Random random(7, 1);
    for (int attempt = 0; attempt < 120; ++attempt) {
      practice.attempt(truth.bias + scaled(truth.spread, random.normal()));
    }
    const PlayerFit fit = fit_of(practice.finish());
    expect_recovered(fit.bias, truth.bias, truth.spread / 4);
    expect_recovered(fit.spread, truth.spread, truth.spread / 5);
    EXPECT_THAT(player_model(fit, {}).warnings, IsEmpty());
  }
}

TEST(PlayerFit, ItsMarginsHoldForFewPresses) {
  constexpr int kPlayers = 400;
  SessionStats session = test::Practice().errors({0, 0, 0, 0, 0, 0}).finish();
  Random random(5, 1);
  int bias_held = 0;
  int spread_held = 0;
  for (int player = 0; player < kPlayers; ++player) {
    for (AttemptRecord& record : session.records) {
      record.attempt.press = record.attempt.centre + scaled(40ms, random.normal());
    }
    const PlayerFit fit = fit_of(session);
    const auto holds = [](const std::optional<Fitted>& figure, Duration truth) {
      return !figure || std::chrono::abs(figure->value - truth) <= figure->margin;
    };
    if (holds(fit.bias, 0ms)) ++bias_held;
    if (holds(fit.spread, 40ms)) ++spread_held;
  }
  // 95%, less two standard errors of so many players.
  EXPECT_GE(bias_held, 0.928 * kPlayers);
  EXPECT_GE(spread_held, 0.928 * kPlayers);
}

TEST(Calibration, TheMediansMarginComesFromTheTenthPressAtEitherEnd) {
  BeatTest test;
  const int warm_up = BeatTest::kWarmUpPresses;
  for (int beat = 0; beat < warm_up + 30; ++beat) {
    test.press(BeatTest::time_of(beat) + 2ms * (beat - warm_up));
  }
  // The errors are 0, 2, ... 58 ms: the tenth is 18 and the twenty-first 40.
  EXPECT_EQ(test.estimate().median, 29ms);
  EXPECT_EQ(test.estimate().margin, 11ms);
}

TEST(PlayerFit, StrayPressesGoToTheTailsAndLeaveTheMiddle) {
  test::Practice practice;
  practice.errors({-30, -20, -10, 0, 10, 20, 30, -25, 25, 0, -700, 420, -15, 15});
  const PlayerFit fit = fit_of(practice.finish());
  EXPECT_EQ(fit.presses, 14U);
  EXPECT_NEAR(to_milliseconds(fit.bias.value().value), 0, 2);
  // Their standard deviation is 226 ms.
  EXPECT_LT(fit.spread.value().value, 45ms);
  EXPECT_LT(fit.human.value().degrees, 3);
}

TEST(PlayerFit, AWindowThatGoesByIsALapseOnlyBetweenTwoPresses) {
  test::Practice practice;
  const auto let_go_by = [&practice] {
    practice.chain();
    practice.wait(5s);
  };
  for (int chain = 0; chain < 3; ++chain) let_go_by();
  practice.errors({10, -20, 30});
  let_go_by();
  practice.errors({0, 15});
  const PlayerFit fit = fit_of(practice.finish());
  EXPECT_EQ(fit.presses, 5U);
  EXPECT_EQ(fit.missing, 1U);
}

TEST(PlayerFit, IsNotBiasedByPressesThatTheGameDoesNotNote) {
  // With a sword nothing is noted later than 475 ms after the centre: a third of these presses.
  test::Practice practice;
  Random random(3, 1);
  for (int attempt = 0; attempt < 300; ++attempt) {
    practice.attempt(420ms + scaled(130ms, random.normal()));
  }
  const SessionStats session = practice.finish();
  const PlayerFit fit = fit_of(session);
  EXPECT_LT(fit.presses, 220U);
  expect_recovered(fit.bias, 420ms, 90ms);
  expect_recovered(fit.spread, 130ms, 45ms);
}

TEST(PlayerFit, KeepsOtherSpeedsApart) {
  test::Practice practice;
  practice.errors({10, 20, 30, 40, 50});
  practice.apply(SetSpeed{0.5});
  practice.errors({-5, 0, 5});
  const PlayerFit fit = fit_of(practice.finish());
  EXPECT_NEAR(to_milliseconds(fit.bias.value().value), 30, 1);
  EXPECT_THAT(player_model(fit, {}).notes, Contains("Left out: 3 attempts at other speeds."));
}

TEST(PlayerFit, SaysWhereEachFigureCameFrom) {
  test::Practice practice;
  practice.errors({10, 20, 30, 40, 50});
  const PlayerModel model =
      player_model(fit_of(practice.finish()), {-10ms, 60ms, 250ms}, {.spread = 5ms});
  EXPECT_NEAR(to_milliseconds(model.bot.bias), 30, 1);
  // A spread that is given is that of a plain normal error.
  EXPECT_EQ(model.bot, (BotProfile{model.bot.bias, 5ms, 250ms}));
  EXPECT_THAT(model.notes,
              testing::ElementsAre(testing::ContainsRegex("Bias .* ms: fitted to 5 presses"),
                                   "Spread 5.0 ms: as given.",
                                   HasSubstr("Reaction 250.0 ms: the default, not fitted")));
  EXPECT_THAT(model.warnings, Contains(HasSubstr("Too few attempts for a close fit")));
}

TEST(PlayerFit, KeepsTheDefaultsWithoutData) {
  test::Practice practice;
  practice.errors({100, 120});
  const BotProfile defaults{-10ms, 60ms, 250ms};
  const PlayerModel model = player_model(fit_of(practice.finish()), defaults);
  EXPECT_EQ(model.bot, defaults);
  EXPECT_THAT(model.warnings, Contains(HasSubstr("Too few attempts to fit")));
}

TEST(PlayerFit, GivesHardlyAnySpreadToEqualPresses) {
  test::Practice practice;
  practice.errors({40, 40, 40, 40, 40, 40, -600});
  const PlayerFit fit = fit_of(practice.finish());
  EXPECT_NEAR(to_milliseconds(fit.bias.value().value), 40, 0.01);
  EXPECT_LT(fit.spread.value().value, 1ms);
}

TEST(PlayerFit, RecoversABotFromItsDuels) {
  for (const BotProfile& truth : {BotProfile{-20ms, 50ms, 150ms}, {25ms, 30ms, 450ms}}) {
    const PlayerFit fit = fit_of(bot_duels("knight", truth, 60));
    expect_recovered(fit.bias, truth.bias, 15ms);
    expect_recovered(fit.spread, truth.spread, 15ms);
    ASSERT_TRUE(fit.reaction) << fit.answers;
    EXPECT_NEAR(to_milliseconds(fit.reaction->value), to_milliseconds(truth.reaction), 40);
    EXPECT_EQ(fit.hands, std::vector{PlayedBy::bot});
  }
}

}  // namespace
}  // namespace plusone::analysis
