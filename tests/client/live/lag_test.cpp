#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

#include "analysis/report/report.hpp"
#include "client/game_rig.hpp"
#include "replay/recording_reader.hpp"
#include "replay/rerun.hpp"
#include "support/duels.hpp"
#include "support/program.hpp"

namespace plusone::client {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

// From the first of three quick attacks to the sword's finisher, and from that on.
constexpr Duration kChainTime = 1080ms;
constexpr Duration kWindowOpens = 700ms;
constexpr Duration kWindowCloses = 950ms;
constexpr Duration kStunEnds = 1000ms;

class Lagged : public ::testing::Test {
 protected:
  void set_lag(const Lag& lag) {
    rig.game.settings.change([lag](io::Settings& settings) { settings.lag = lag; });
  }

  // Plays a chain, and goes on frame by frame until the screen shows this long after its finisher.
  void show_finisher_plus(Duration time) {
    rig.tap(SDL_SCANCODE_R);
    rig.wait(1s);
    for (int hit = 0; hit < 3; ++hit) rig.tap(SDL_SCANCODE_J);
    while (!live.shown().player().attempt) rig.wait(16ms);
    const Instant until = live.shown().player().attempt->began + time;
    while (live.shown().now < until) {
      rig.wait(std::min<Duration>(16ms, scaled(until - live.shown().now, 1 / live.time().speed())));
    }
  }

  Verdict smash_on_screen_at(Duration time) {
    show_finisher_plus(time);
    live.recording().start(file, live.session());
    rig.tap(SDL_SCANCODE_K);
    rig.wait(3s);
    return finish_recording().records.at(0).attempt.verdict;
  }

  analysis::SessionStats finish_recording() {
    EXPECT_EQ(live.recording().close(live.fight().now), std::nullopt);
    EXPECT_EQ(replay::verify_recording(file).difference, std::nullopt);
    return analysis::read_session_stats(file);
  }

  void watch() {
    live.set_viewer([this](const Event& event) { shown.push_back(event); });
  }

  void fight_a_warrior() {
    plusone::Setup setup = test::duel(live.tuning(), {test::fighter("hero", Side::player),
                                                      test::fighter("warrior", Side::enemy)});
    setup.bot.reset();
    rig.director.go_to(mode_for(ToScenario{setup, "A duel"}));
    rig.wait({});
  }

  test::ScratchDir dir;
  std::filesystem::path file = dir / "lagged.jsonl";
  test::GameRig rig{dir.path()};
  LiveFight& live = rig.game.live;
  Events shown;
};

TEST_F(Lagged, APressInTheWindowAfterCorrectionCountsThoughTheStunHasEndedOnScreen) {
  set_lag({.display = 80ms});
  live.recording().start(file, live.session());
  watch();
  show_finisher_plus(kStunEnds + 10ms);
  ASSERT_FALSE(live.shown()[kDojoDummy].stunned(live.shown().now));
  const Instant on_screen = live.shown().now;
  rig.tap(SDL_SCANCODE_K);
  EXPECT_EQ(live.shown().player().combo.hits, 4);
  EXPECT_EQ(live.shown().now, on_screen);
  rig.wait(3s);

  const Attempt attempt = finish_recording().records.at(0).attempt;
  EXPECT_EQ(attempt.verdict, Verdict::extended);
  EXPECT_EQ(attempt.press, kStunEnds + 10ms - 80ms);
  EXPECT_THAT(
      test::file_bytes(file),
      HasSubstr(fmt::format(R"({{"t_us":{},"input":"order","by":"player","press":"smash"}})",
                            (attempt.began + *attempt.press - kStart).count())));
  EXPECT_EQ(std::ranges::count_if(shown, [](const Event& one) { return one.as<Hit>(); }), 4);
  EXPECT_EQ(std::ranges::count_if(shown, [](const Event& one) { return one.as<AttemptSettled>(); }),
            1);
}

TEST_F(Lagged, TheWindowsEdgesMoveByTheLagToTheMicrosecond) {
  for (const Duration lag : {Lag::kLeast, Duration(-30ms), Duration(45'678us), Lag::kMost}) {
    SCOPED_TRACE(lag.count());
    set_lag({.display = lag});
    EXPECT_EQ(smash_on_screen_at(kWindowOpens + lag - 1us), Verdict::early);
    EXPECT_EQ(smash_on_screen_at(kWindowOpens + lag), Verdict::extended);
    EXPECT_EQ(smash_on_screen_at(kWindowCloses + lag), Verdict::extended);
    EXPECT_EQ(smash_on_screen_at(kWindowCloses + lag + 1us), Verdict::late);
  }
}

TEST_F(Lagged, InSlowMotionTheLagIsStillRealTime) {
  rig.tap(SDL_SCANCODE_MINUS);
  rig.tap(SDL_SCANCODE_MINUS);
  ASSERT_EQ(live.time().speed(), 0.5);
  for (const Duration lag : {100ms, -100ms}) {
    set_lag({.display = lag});
    EXPECT_EQ(smash_on_screen_at(kWindowOpens + lag / 2 - 1us), Verdict::early);
    EXPECT_EQ(smash_on_screen_at(kWindowOpens + lag / 2), Verdict::extended);
  }
}

TEST_F(Lagged, APausedOrSteppedFightIsJudgedAsItIsShown) {
  for (const Duration lag : {100ms, -100ms}) {
    set_lag({.display = lag});
    show_finisher_plus(kWindowOpens - 1ms);
    const Instant on_screen = live.shown().now;
    rig.tap(SDL_SCANCODE_P);
    EXPECT_EQ(live.fight().now, on_screen);
    rig.tap(SDL_SCANCODE_COMMA);
    EXPECT_EQ(live.shown().now, on_screen + 1ms);
    rig.tap(SDL_SCANCODE_K);
    EXPECT_EQ(live.fight().player().combo.hits, 4);
    rig.tap(SDL_SCANCODE_P);
  }
}

TEST_F(Lagged, ARestoreShowsWhatThePlayerSawAndItsEventsAgain) {
  set_lag({.display = 100ms});
  rig.wait(1s);
  for (int hit = 0; hit < 3; ++hit) rig.tap(SDL_SCANCODE_J);
  rig.wait(kChainTime - 50ms);
  rig.tap(SDL_SCANCODE_C);
  const Instant saved = live.fight().now;
  rig.tap(SDL_SCANCODE_V);
  EXPECT_EQ(live.shown().now, saved);
  watch();
  rig.wait(300ms);
  EXPECT_EQ(live.shown().now, saved + 300ms);
  EXPECT_EQ(std::ranges::count_if(shown, [](const Event& one) { return one.as<Hit>(); }), 1);
}

TEST_F(Lagged, APressThatStillWaitsDoesNotSurviveAReset) {
  set_lag({.display = -100ms});
  rig.tap(SDL_SCANCODE_J);
  rig.tap(SDL_SCANCODE_R);
  rig.wait(1s);
  EXPECT_EQ(rig.fight().player().last_attack, std::nullopt);
}

TEST_F(Lagged, TheFigureDoesNotJumpWhenItStartsOrStopsWalking) {
  set_lag({.display = 200ms});
  const auto place = [this] { return live.shown().position(live.shown().player()); };
  const Vec2 start = place();
  for (const bool down : {true, false}) {
    rig.wait(300ms);
    const Vec2 before = place();
    rig.key(SDL_SCANCODE_A, down);
    EXPECT_NEAR(place().x, before.x, 1e-9);
  }
  EXPECT_LT(place().x, start.x - 0.3);
}

TEST_F(Lagged, EachRealBlowAndVerdictIsShownOnceWhateverIsPressed) {
  constexpr std::array kKeys{SDL_SCANCODE_J, SDL_SCANCODE_J, SDL_SCANCODE_J, SDL_SCANCODE_K,
                             SDL_SCANCODE_U, SDL_SCANCODE_I, SDL_SCANCODE_P, SDL_SCANCODE_D};
  const auto feedback = [](const Event& event) -> std::string {
    const auto at = (event.at - kStart).count();
    if (const auto* hit = event.as<Hit>()) {
      return fmt::format("{} {} {}", at, static_cast<int>(hit->by), name_of(hit->outcome));
    }
    const auto* settled = event.as<AttemptSettled>();
    return settled ? fmt::format("{} {}", at, name_of(settled->attempt.verdict)) : "";
  };
  std::mt19937 dice(7);
  std::size_t checked = 0;
  watch();
  for (const Duration lag : {-60ms, 40ms, 120ms, 300ms}) {
    set_lag({.display = lag});
    fight_a_warrior();
    live.recording().start(file, live.session());
    shown.clear();
    for (int step = 0; step < 1500; ++step) {
      const Instant before = live.shown().now;
      if (dice() % 8 == 0) rig.tap(kKeys.at(dice() % kKeys.size()));
      rig.wait(Duration(dice() % 50'000));
      ASSERT_GE(live.shown().now, before);
    }
    finish_recording();

    replay::RecordingReader reader(file);
    while (const auto record = reader.next()) {
      if (record->event() == nullptr || feedback(*record->event()).empty()) continue;
      EXPECT_EQ(std::ranges::count(shown, feedback(*record->event()), feedback), 1);
      ++checked;
    }
  }
  EXPECT_GT(checked, 40U);
}

TEST(LaggedTrip, AMarchArrivesWithTheWaveAndItsRecordingVerifies) {
  const test::ScratchDir dir;
  const std::filesystem::path file = dir / "trip.jsonl";
  for (const Duration lag : {150ms, -100ms}) {
    test::GameRig trip(dir.path(), {.sets = {"units.slime.hp=1", "weapons.sword.reach=4"}},
                       mode_for(ToRun{}));
    LiveFight& run = trip.game.live;
    run.set_lag({.display = lag});
    run.recording().start(file, run.session());
    while (run.fight().waves.value().number == 0 || !march_destination(run.fight())) {
      trip.tap(SDL_SCANCODE_J);
      trip.wait(250ms);
      ASSERT_LT(run.fight().now, kStart + 2min);
    }
    const Instant destination = march_destination(run.fight()).value();
    trip.tap(SDL_SCANCODE_RETURN);
    EXPECT_EQ(run.fight().now, destination);
    EXPECT_EQ(run.shown().now, destination);
    trip.wait(2s);
    run.recording().close(run.fight().now);
    EXPECT_EQ(replay::verify_recording(file).difference, std::nullopt);
  }
}

TEST_F(Lagged, TheRecordingAndItsStatisticsNameEachLag) {
  const Lag first{.display = 40ms};
  const Lag second{.display = -20ms, .audio = 130ms};
  set_lag(first);
  live.recording().start(file, live.session());
  for (const Lag& lag : {first, second}) {
    set_lag(lag);
    show_finisher_plus(825ms);
    rig.tap(SDL_SCANCODE_K);
    rig.wait(3s);
  }
  const std::array sessions{finish_recording()};
  EXPECT_EQ(replay::RecordingReader(file).header().start.lag, first);
  const analysis::Report report = analysis::make_report(sessions, {});
  EXPECT_THAT(analysis::lags_of(report.records), ElementsAre(first, second));
  EXPECT_THAT(analysis::report_text(report),
              HasSubstr("display lag of 40 ms, then -20 ms (audio 130 ms)"));
  EXPECT_THAT(analysis::report_json(report), HasSubstr(R"({"display_ms":-20.0,"audio_ms":130.0})"));
}

}  // namespace
}  // namespace plusone::client
