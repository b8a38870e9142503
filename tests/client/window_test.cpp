// The real program in a real window, played with real key presses. What happened is read from its
// recording. Nothing here assumes that the machine is quick: it waits, or tries again.
#include <gmock/gmock.h>
#include <stb_image.h>

#include <csignal>
#include <thread>

#include "desktop/virtual_desktop.hpp"
#include "replay/recording_reader.hpp"
#include "replay/rerun.hpp"
#include "support/program.hpp"
#include "support/shipped.hpp"
#include "support/standard_skills.hpp"

namespace plusone::client {
namespace {

using namespace std::chrono_literals;
using test::eventually;
using ::testing::AllOf;
using ::testing::HasSubstr;

// What a recording holds so far.
struct Played {
  std::vector<Move> presses;
  std::vector<Attempt> attempts;
  Setup setup;

  bool has_extension() const {
    return std::ranges::count(attempts, Verdict::extended, &Attempt::verdict) > 0;
  }
};

Played read_played(const std::filesystem::path& file) {
  Played played;
  replay::RecordingReader reader(file);
  while (const auto record = reader.next()) {
    if (const Event* event = record->event(); event && event->as<AttemptSettled>()) {
      played.attempts.push_back(event->as<AttemptSettled>()->attempt);
    }
    const Order* order = record->input() ? std::get_if<Order>(&record->input()->input) : nullptr;
    if (!order) continue;
    if (const auto* press = std::get_if<Press>(&order->command))
      played.presses.push_back(press->move);
  }
  played.setup = reader.state().setup();
  return played;
}

class RealWindow : public ::testing::Test {
 protected:
  void start(std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), {test::program(), "play", "--data-dir", dir.path(), "--record",
                                 recording, "--size", "960x540", "--set", "critical.chance=0"});
    game.emplace(flags,
                 std::vector<std::string>{"DISPLAY=" + desktop.name(), "SDL_VIDEODRIVER=x11",
                                          "SDL_AUDIODRIVER=dummy", "LP_NUM_THREADS=1"},
                 dir / "game.log");
    ASSERT_TRUE(eventually([this] {
      std::error_code missing;
      return desktop.a_window_has_focus() && std::filesystem::exists(recording) &&
             std::filesystem::file_size(recording, missing) > 0;
    })) << game->output();
  }

  // J, J, J, and K at the centre of the sword's window. A stall can spoil one try, but not all.
  bool play_until_extended() {
    for (int tries = 0; tries < 25; ++tries) {
      desktop.tap("r");
      const auto first_press = std::chrono::steady_clock::now();
      for (int hit = 0; hit < 3; ++hit) desktop.tap("j");
      std::this_thread::sleep_until(first_press + 180ms + 2 * 450ms + 825ms);
      desktop.tap("k");
      std::this_thread::sleep_for(300ms);
      if (played().has_extension()) return true;
    }
    return false;
  }

  Played played() const { return read_played(recording); }

  test::ScratchDir dir;
  std::filesystem::path recording = dir / "played.jsonl";
  test::VirtualDesktop desktop;
  std::optional<test::Child> game;
};

TEST_F(RealWindow, ThreeAttacksAndATimedSmashExtendTheCombo) {
  ASSERT_NO_FATAL_FAILURE(start());
  ASSERT_TRUE(play_until_extended()) << game->output();
  game->signal(SIGTERM);
  EXPECT_EQ(game->wait(), 0) << game->output();

  const Attempt attempt = played().attempts.back();
  EXPECT_EQ(attempt.hits, 4);
  EXPECT_EQ(attempt.skill, kSmash);
  const replay::Verification verification = replay::verify_recording(recording);
  EXPECT_EQ(verification.difference, std::nullopt);
  EXPECT_THAT(verification.warnings, ::testing::IsEmpty());
  // A reset, three attacks and the Smash.
  EXPECT_GE(verification.inputs, 5U);
}

TEST_F(RealWindow, TheRecordingOfAKilledGameVerifies) {
  ASSERT_NO_FATAL_FAILURE(start());
  for (const char* key : {"j", "c", "d", "minus", "l", "0", "v", "p", "period", "p"}) {
    desktop.tap(key);
  }
  ASSERT_TRUE(play_until_extended()) << game->output();
  game->signal(SIGKILL);
  ASSERT_EQ(game->wait(), 128 + SIGKILL);

  const test::Finished verify = test::run_plusone({"replay", "--verify", recording});
  EXPECT_EQ(verify.status, 0);
  EXPECT_THAT(verify.out, HasSubstr("verified"));
  EXPECT_THAT(verify.err, HasSubstr("warning"));
  EXPECT_TRUE(played().has_extension());
}

TEST_F(RealWindow, AHeldKeyIsOnePressWithASingleThreadToo) {
  ASSERT_NO_FATAL_FAILURE(start({"--single-thread"}));
  desktop.press("j");
  std::this_thread::sleep_for(1200ms);
  desktop.release("j");
  desktop.tap("l");
  ASSERT_TRUE(eventually([this] { return std::ranges::count(played().presses, kWindmill) > 0; }));
  EXPECT_THAT(played().presses, ::testing::ElementsAre(Move::attack, kWindmill));
}

TEST_F(RealWindow, KeysAloneLeadFromTheMenuIntoAnArenaFight) {
  ASSERT_NO_FATAL_FAILURE(start());
  for (const char* key :
       {"Escape", "Up", "Right", "Return", "Down", "Down", "Down", "Return", "Down", "Return"})
    desktop.tap(key);
  // Presses count only once the moment to get ready is over.
  ASSERT_TRUE(eventually([this] {
    desktop.tap("k");
    return !played().presses.empty();
  })) << game->output();

  const plusone::Setup setup = played().setup;
  EXPECT_EQ(setup.venue, Venue::arena);
  EXPECT_EQ(setup.fighters.at(1).unit, test::shipped_tuning()->units.find("orc_brute"));
}

TEST(PlayWithoutADisplay, SaysSoAndNamesWhatRunsWithoutOne) {
  const test::Finished game = test::run_plusone({"play", "--quit-after", "1"});
  EXPECT_EQ(game.status, 2);
  EXPECT_THAT(game.err, AllOf(HasSubstr("no display"), HasSubstr("simulate")));
}

TEST(PlayWithoutADisplay, DrawsOffscreenWhenAskedTo) {
  const test::ScratchDir dir;
  const auto shot = dir / "new folder" / "shot.png";
  test::Child game({test::program(), "play", "--data-dir", dir.path(), "--demo", "--quit-after",
                    "0.2", "--screenshot", shot},
                   {"DISPLAY", "SDL_VIDEODRIVER=offscreen", "SDL_AUDIODRIVER=none"},
                   dir / "game.log");
  ASSERT_EQ(game.wait(), 0) << game.output();
  int width = 0;
  int height = 0;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> grey(
      stbi_load(shot.c_str(), &width, &height, nullptr, 1), stbi_image_free);
  ASSERT_EQ(std::pair(width, height), std::pair(1280, 720));
  const auto [darkest, lightest] = std::ranges::minmax(std::span(grey.get(), 1280UL * 720));
  EXPECT_GT(lightest - darkest, 128);
}

TEST(PlayFlags, BadOnesAreNamed) {
  const std::vector<std::array<std::string, 3>> cases{{"--route", "pine_vail", "pine_vale"},
                                                      {"--wave", "4", "1 to 3"},
                                                      {"--mode", "dojjo", "dojjo"},
                                                      {"--quit-after", "-1", "--quit-after"},
                                                      {"--quit-after", "nan", "--quit-after"},
                                                      {"--size", "100x100", "960x540"},
                                                      {"--seed", "-1", "--seed"},
                                                      {"--scenario", "gone.json", "gone.json"}};
  for (const auto& [flag, value, message] : cases) {
    const test::Finished game = test::run_plusone({"play", flag, value});
    EXPECT_EQ(game.status, 2) << flag;
    EXPECT_THAT(game.err, HasSubstr(message));
  }
}

}  // namespace
}  // namespace plusone::client
