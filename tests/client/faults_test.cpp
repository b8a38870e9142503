// Known faults of other games, each tried on the real loop in a real window with real keys. The
// test turns the loop itself, so it can look inside and need not assume a quick machine.
#include <SDL.h>
#include <dlfcn.h>
#include <gmock/gmock.h>

#include <atomic>
#include <cstdlib>
#include <thread>

#include "client/modes/training/dojo_mode.hpp"
#include "client/window_loop.hpp"
#include "desktop/virtual_desktop.hpp"

namespace {
std::atomic<Uint64> seconds_jumped = 0;
}  // namespace

// Stands before SDL's own in this program, so that the game's clock can be made to jump.
extern "C" Uint64 SDL_GetPerformanceCounter() {  // NOLINT(readability-identifier-naming)
  static const auto real =
      reinterpret_cast<Uint64 (*)()>(dlsym(RTLD_NEXT, "SDL_GetPerformanceCounter"));
  return real() + seconds_jumped * SDL_GetPerformanceFrequency();
}

namespace plusone::client {
namespace {

using namespace std::chrono_literals;
using platform::Clock;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ui::Control;

// The dojo, with a slider in the upper half of the window and a text field in the lower.
class WatchedDojo : public DojoMode {
 public:
  using DojoMode::DojoMode;

  bool on_press(KeyPress key) override {
    pressed.push_back(key.control);
    return DojoMode::on_press(key);
  }

  void on_draw() override {
    DojoMode::on_draw();
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    const auto begin_at = [size](const char* name, float share) {
      ImGui::SetNextWindowPos({size.x / 2, size.y * share}, ImGuiCond_Always, {0.5F, 0.5F});
      ImGui::Begin(name, nullptr,
                   ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize);
      ImGui::SetNextItemWidth(size.x / 2);
    };
    begin_at("upper", 0.25F);
    ImGui::SliderFloat("##slider", &slider, 0, 1);
    dragging = ImGui::IsItemActive();
    ImGui::End();
    begin_at("lower", 0.75F);
    entered |=
        ImGui::InputText("##text", text.data(), text.size(), ImGuiInputTextFlags_EnterReturnsTrue);
    ImGui::End();
  }

  std::vector<Control> pressed;
  float slider = 0;
  bool dragging = false;
  std::array<char, 16> text{};
  bool entered = false;
};

// The game trusts a server's clock once a key has come promptly, which a busy machine may prevent.
platform::ServerClock trusted_server_clock() {
  platform::ServerClock clock;
  clock.backdating(1, 1ms);
  return clock;
}

// Sets a variable of the environment until the end of the block.
class EnvironmentScope {
 public:
  EnvironmentScope(const char* name, const std::string& value) : name_(name) {
    if (const char* old = std::getenv(name)) before_ = old;
    setenv(name, value.c_str(), 1);
  }
  EnvironmentScope(const EnvironmentScope&) = delete;
  EnvironmentScope& operator=(const EnvironmentScope&) = delete;
  ~EnvironmentScope() { before_ ? setenv(name_, before_->c_str(), 1) : unsetenv(name_); }

 private:
  const char* name_;
  std::optional<std::string> before_;
};

class Faults : public ::testing::Test {
 protected:
  void SetUp() override {
    const auto enter = [this](Game& entered) {
      game = &entered;
      // Or Enter would leave the dojo for the tutorial.
      game->diary.change([](training::Diary& diary) { diary.offer_closed = true; });
      auto made = std::make_unique<WatchedDojo>(
          TrainingServices{entered.play_services(), entered.diary}, entered.dojo);
      dojo = made.get();
      return made;
    };
    loop.emplace(PlayOptions{.user_dirs = os::user_dirs(dir.path()),
                             .size = platform::Window::kSmallestSize},
                 io::TuningFiles({}), enter,
                 LoopProbe{.on_key = [this](const platform::KeyEvent& key,
                                            platform::Instant /*arrived*/) { last_key = key; },
                           .on_frame = [this](const ui::FrameCost& /*cost*/) { ++frames; },
                           .server_clock = trusted_server_clock()});
    ASSERT_TRUE(run_until([this] { return frames > 2 && desktop.a_window_has_focus(); }));
  }

  bool run_until(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + 90s;
    for (; !condition(); ++wakes) {
      loop->wait();
      if (!loop->frame() || std::chrono::steady_clock::now() > deadline) return false;
    }
    return true;
  }

  void run_for(Clock::duration time) {
    const platform::Instant end = Clock::now() + time;
    run_until([end] { return Clock::now() > end; });
  }

  bool run_frames(int count) {
    return run_until([this, end = frames + count] { return frames >= end; });
  }

  bool reaches_the_fight(const char* key) {
    const std::size_t before = dojo->pressed.size();
    desktop.tap(key);
    return run_until([&] { return dojo->pressed.size() > before; });
  }

  const Fight& fight() const { return game->live.fight(); }
  bool walks() const { return fight().player().motion.heading != Vec2{}; }
  bool paused() const { return game->live.time().paused(); }

  test::ScratchDir dir;
  test::VirtualDesktop desktop;
  EnvironmentScope display{"DISPLAY", desktop.name()};
  EnvironmentScope video{"SDL_VIDEODRIVER", "x11"};
  EnvironmentScope audio{"SDL_AUDIODRIVER", "dummy"};
  EnvironmentScope rasterisers{"LP_NUM_THREADS", "1"};
  Game* game = nullptr;
  WatchedDojo* dojo = nullptr;
  platform::KeyEvent last_key;
  int frames = 0;
  int wakes = 0;
  std::optional<WindowLoop> loop;
};

TEST_F(Faults, AWindowThatIsResizedWhileItDrawsIsFilled) {
  // Runs of every length between two changes, as a hand on the window's corner makes.
  for (int steady = 0; steady < 14; ++steady) {
    desktop.resize(steady % 2 == 0 ? 1100 : 960, steady % 2 == 0 ? 640 : 540);
    ASSERT_TRUE(run_frames(steady));
  }
  desktop.resize(1200, 700);
  ASSERT_TRUE(run_frames(15));
  EXPECT_EQ(game->settings->height, 700);
  EXPECT_EQ(desktop.blank_rows(), 0);
}

// With no window manager, SDL takes the window to be as large as the display, and it is not.
TEST_F(Faults, AFullScreenThatIsNotGrantedLeavesTheGamePlayable) {
  for (const bool full : {true, false}) {
    desktop.tap("F11");
    ASSERT_TRUE(run_until([&] { return game->settings->full_screen == full; }));
    ASSERT_TRUE(run_frames(15));
    EXPECT_TRUE(reaches_the_fight("j"));
  }
}

TEST_F(Faults, LosingFocusPausesAndLeavesNoKeyHeld) {
  desktop.press("a");
  ASSERT_TRUE(run_until([this] { return walks(); }));
  desktop.take_focus_away();
  ASSERT_TRUE(run_until([this] { return paused(); }));
  const Instant left_at = fight().now;
  // The window never hears of this.
  desktop.release("a");
  ASSERT_TRUE(run_frames(5));
  EXPECT_EQ(fight().now, left_at);

  desktop.give_focus_back();
  ASSERT_TRUE(run_until([&] { return fight().now > left_at; }));
  EXPECT_FALSE(walks());
}

TEST_F(Faults, AKeyHeldOnRegainingFocusDoesNothingEvenWhenItBeginsToRepeat) {
  desktop.take_focus_away();
  ASSERT_TRUE(run_until([this] { return paused(); }));
  desktop.press("j");
  desktop.give_focus_back();
  ASSERT_TRUE(run_until([this] { return !paused(); }));
  // Auto-repeat sets in after 660 ms.
  run_for(1200ms);
  desktop.release("j");
  ASSERT_TRUE(reaches_the_fight("l"));
  EXPECT_THAT(dojo->pressed, ElementsAre(Control::windmill));
  EXPECT_TRUE(reaches_the_fight("j"));
}

TEST_F(Faults, EnterInATextFieldDoesNotReachTheFight) {
  desktop.point_at(0.5, 0.75);
  ASSERT_TRUE(run_frames(3));
  desktop.set_button(true);
  desktop.set_button(false);
  ASSERT_TRUE(run_until([] { return SDL_IsTextInputActive() == SDL_TRUE; }));
  desktop.tap("j");
  // It is held until the field has closed, and beyond.
  desktop.press("Return");
  ASSERT_TRUE(run_until([this] { return dojo->entered && SDL_IsTextInputActive() == SDL_FALSE; }));
  run_for(900ms);
  desktop.release("Return");
  EXPECT_STREQ(dojo->text.data(), "j");
  EXPECT_THAT(dojo->pressed, IsEmpty());

  ASSERT_TRUE(reaches_the_fight("Return"));
  EXPECT_THAT(dojo->pressed, ElementsAre(Control::confirm));
}

TEST_F(Faults, ReleasingAKeyDuringASliderDragStopsTheMovement) {
  desktop.press("a");
  desktop.point_at(0.4, 0.25);
  ASSERT_TRUE(run_until([this] { return walks(); }) && run_frames(3));
  desktop.set_button(true);
  ASSERT_TRUE(run_until([this] { return dojo->dragging; }));
  desktop.point_at(0.65, 0.25);
  ASSERT_TRUE(run_until([this] { return dojo->slider > 0.7F; }));
  ASSERT_TRUE(walks());

  desktop.release("a");
  EXPECT_TRUE(run_until([this] { return !walks(); }));
  EXPECT_TRUE(dojo->dragging);
  EXPECT_FALSE(paused());
}

TEST_F(Faults, AMinimisedWindowDrawsNothingAndSeldomWakes) {
  desktop.minimise();
  ASSERT_TRUE(run_until([this] { return paused(); }));
  run_for(300ms);
  frames = 0;
  wakes = 0;
  // A slow machine can only make the counts lower.
  run_for(1s);
  EXPECT_EQ(frames, 0);
  EXPECT_LE(wakes, 11);

  desktop.restore();
  EXPECT_TRUE(run_frames(3));
}

TEST_F(Faults, AClockJumpOfAnHourDoesNotFastForwardTheFight) {
  const Instant before = fight().now;
  const platform::Instant clock_before = Clock::now();
  seconds_jumped += 3600;
  ASSERT_GE(Clock::now() - clock_before, 1h);
  ASSERT_TRUE(run_frames(5) && reaches_the_fight("j"));
  EXPECT_GT(fight().now, before);
  EXPECT_LT(fight().now - before, 5min);
}

TEST_F(Faults, TheServersEventsAreAskedForAgainWhenSdlForgets) {
  SDL_EventState(SDL_SYSWMEVENT, SDL_DISABLE);
  ASSERT_TRUE(run_frames(2));
  EXPECT_EQ(SDL_EventState(SDL_SYSWMEVENT, SDL_QUERY), SDL_ENABLE);
}

TEST_F(Faults, AKeyThatComesWhileTheGameIsBusyIsJudgedAtItsOwnTime) {
  const platform::Instant before = Clock::now();
  desktop.tap("j");
  const platform::Instant after = Clock::now();
  std::this_thread::sleep_for(20ms);
  ASSERT_TRUE(run_until([this] { return last_key.key == SDL_SCANCODE_J && !last_key.down; }));
  if (Clock::now() - before > platform::PlayClock::kLongestGap) {
    GTEST_SKIP() << "The machine stood still for as long as a suspend, which is not played.";
  }
  // The server took the key between the two, and says when to the millisecond.
  EXPECT_GT(last_key.at, before - 2ms);
  EXPECT_LT(last_key.at, after + 1ms);
}

}  // namespace
}  // namespace plusone::client
