#include <gmock/gmock.h>

#include "analysis/stats/calibration.hpp"
#include "client/game_rig.hpp"
#include "client/modes/training/calibration_mode.hpp"
#include "ui/screens/calibration/beat_view.hpp"
#include "view/sound/sound_board.hpp"

namespace plusone::client {
namespace {

using namespace std::chrono_literals;
using analysis::BeatTest;
using analysis::Doubt;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr int kWholeTest = BeatTest::kWarmUpPresses + BeatTest::kPressesNeeded;

// A lag, with the presses in turn before it, on it and after it.
std::vector<Duration> presses_around(Duration lag, Duration wobble, int count = kWholeTest) {
  std::vector<Duration> times;
  times.reserve(static_cast<std::size_t>(count));
  for (int beat = 0; beat < count; ++beat) {
    times.push_back(BeatTest::time_of(beat) + lag + (beat % 3 - 1) * wobble);
  }
  return times;
}

analysis::LagEstimate estimate_from(const std::vector<Duration>& times) {
  BeatTest test;
  for (const Duration time : times) test.press(time);
  return test.estimate();
}

TEST(BeatTest, FindsAnyLagThatIsAllowed) {
  for (Duration lag = Lag::kLeast; lag <= Lag::kMost; lag += 10ms) {
    const analysis::LagEstimate estimate = estimate_from(presses_around(lag, 20ms));
    EXPECT_EQ(estimate.doubt, std::nullopt);
    EXPECT_EQ(estimate.median, lag);
    EXPECT_EQ(estimate.scatter, 20ms);
  }
}

TEST(BeatTest, IsNotMovedBySlipsSkippedBeatsOrDoublePresses) {
  std::vector<Duration> times = presses_around(60ms, 0ms, kWholeTest + 2);
  times.at(8) += 250ms;
  times.at(20) += 200ms;
  times.erase(times.begin() + 12, times.begin() + 14);
  times.insert(times.begin() + 6, times.at(5) + 90ms);
  const analysis::LagEstimate estimate = estimate_from(times);
  EXPECT_EQ(estimate.doubt, std::nullopt);
  EXPECT_EQ(estimate.presses, 30U);
  EXPECT_EQ(estimate.median, 60ms);
}

TEST(BeatTest, RefusesWithAReason) {
  const auto refusal = [](const std::vector<Duration>& times, Doubt doubt) {
    EXPECT_EQ(estimate_from(times).doubt, doubt);
    return ui::estimate_text(estimate_from(times));
  };
  EXPECT_THAT(refusal({}, Doubt::too_few), HasSubstr("Only 0 of the 30"));
  EXPECT_THAT(refusal(presses_around(50ms, 5ms, kWholeTest - 1), Doubt::too_few),
              HasSubstr("Only 29 of the 30"));
  EXPECT_THAT(refusal(presses_around(50ms, 36ms), Doubt::scattered), HasSubstr("scatter"));
  EXPECT_THAT(refusal(presses_around(380ms, 5ms), Doubt::out_of_range), HasSubstr("380 ms"));
}

TEST(BeatTest, RefusesTapsThatIgnoreTheBeat) {
  for (Duration gap = 70ms; gap < 280ms; gap += 7ms) {
    std::vector<Duration> times;
    for (Duration time{}; time < BeatTest::time_of(kWholeTest); time += gap) times.push_back(time);
    EXPECT_EQ(estimate_from(times).doubt, Doubt::mashed) << gap.count();
    EXPECT_THAT(ui::estimate_text(estimate_from(times)), HasSubstr("Tap once"));
  }
}

// Notes when each sound would be heard.
class TimingSpeaker : public platform::Speaker {
 public:
  TimingSpeaker(const Duration& now, std::vector<Duration>& heard) : now_(now), heard_(heard) {}

  platform::VoiceId play(const platform::Voice& /*voice*/, Duration delay) override {
    heard_.push_back(now_ + delay);
    return {};
  }
  bool cancel(platform::VoiceId /*id*/) override {
    if (heard_.empty() || heard_.back() <= now_) return false;
    heard_.pop_back();
    return true;
  }

 private:
  const Duration& now_;
  std::vector<Duration>& heard_;
};

class CalibrationScreen : public ::testing::Test {
 protected:
  void choose_row(int row, platform::Key key = SDL_SCANCODE_RETURN) {
    rig.tap(SDL_SCANCODE_HOME);
    for (int step = 0; step < row; ++step) rig.tap(SDL_SCANCODE_DOWN);
    rig.tap(key);
    now = {};
    rig.frames();
  }

  void run_to(Duration time) {
    while (now < time) {
      const Duration step = std::min<Duration>(time - now, 217ms);
      rig.wait(step);
      now += step;
      rig.frames();
    }
  }

  void tap_at(const std::vector<Duration>& times, platform::Key key = SDL_SCANCODE_J) {
    for (const Duration time : times) {
      run_to(time);
      rig.tap(key);
    }
    rig.frames();
  }

  const Lag& lag() const { return rig.game.live.session().lag(); }

  Duration now{};
  std::vector<Duration> heard;
  view::SoundBoard sounds{std::make_unique<TimingSpeaker>(now, heard)};
  test::ScratchDir dir;
  test::GameRig rig{
      dir.path(), {}, [this](Game& game) {
        return enter_calibration({game.ui_services(), game.live, game.settings}, &sounds);
      }};
};

TEST_F(CalibrationScreen, MeasuresTheDisplayInSilenceAndKeepsIt) {
  choose_row(0);
  tap_at(presses_around(72ms, 15ms));
  EXPECT_EQ(lag(), Lag{.display = 72ms});
  EXPECT_THAT(heard, IsEmpty());

  // A second measurement starts from the raw presses, not from the first one's correction.
  choose_row(0);
  tap_at(presses_around(64ms, 15ms));
  rig.game.settings.flush();
  const Game next_game(rig.game.options, io::TuningFiles({}), view::Sound::off);
  EXPECT_EQ(next_game.live.session().lag(), Lag{.display = 64ms});
}

TEST_F(CalibrationScreen, MeasuresTheSoundByBeatsThatKeepNoStepWithTheFrames) {
  choose_row(2);
  tap_at(presses_around(140ms, 15ms));
  EXPECT_EQ(lag(), Lag{.audio = 140ms});
  EXPECT_EQ(heard, presses_around(0ms, 0ms));
}

TEST_F(CalibrationScreen, AnAttackOnAKeyOfTheMenusCountsAndTapsPastTheEndDoNothing) {
  rig.game.settings.change([](io::Settings& to) { to.keys["attack"] = {"Return"}; });
  rig.frames();
  choose_row(0);
  tap_at(presses_around(72ms, 15ms, kWholeTest + 3), SDL_SCANCODE_RETURN);
  EXPECT_EQ(lag(), Lag{.display = 72ms});
  // A test that had begun again would take these keys.
  choose_row(1, SDL_SCANCODE_RIGHT);
  EXPECT_EQ(lag(), Lag{.display = 77ms});
}

TEST_F(CalibrationScreen, ARefusedCancelledOrAbandonedTestChangesNothing) {
  choose_row(0);
  tap_at(presses_around(72ms, 80ms));
  choose_row(2);
  tap_at(presses_around(72ms, 0ms, 20));
  rig.tap(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(heard.size(), 20U);
  choose_row(0);
  tap_at(presses_around(72ms, 0ms, 20));
  run_to(now + 9s);
  EXPECT_EQ(lag(), Lag{});

  choose_row(1, SDL_SCANCODE_RIGHT);
  EXPECT_EQ(lag().display, 5ms);
}

TEST_F(CalibrationScreen, LosingFocusEndsTheTestAndItsSound) {
  choose_row(2);
  tap_at(presses_around(72ms, 0ms, 5));
  rig.director.set_focused(false);
  run_to(now + 3s);
  EXPECT_EQ(heard.size(), 5U);
  EXPECT_EQ(lag(), Lag{});
}

TEST_F(CalibrationScreen, TheLagsCanBeSetByHandWithinTheirLimitsAndCleared) {
  choose_row(1, SDL_SCANCODE_RIGHT);
  rig.tap(SDL_SCANCODE_RIGHT, true);
  choose_row(3, SDL_SCANCODE_LEFT);
  EXPECT_EQ(lag(), (Lag{6ms, 1ms}));
  for (int step = 0; step < 40; ++step) rig.tap(SDL_SCANCODE_LEFT);
  EXPECT_EQ(lag().audio, Lag::kLeast);
  choose_row(4);
  EXPECT_EQ(lag(), Lag{});
}

TEST_F(CalibrationScreen, WithoutAnAudioDeviceTheSoundIsNotMeasured) {
  rig.director.go_to(mode_named("calibrate"));
  rig.frames();
  choose_row(2);
  tap_at(presses_around(140ms, 0ms));
  EXPECT_EQ(lag(), Lag{});
}

}  // namespace
}  // namespace plusone::client
