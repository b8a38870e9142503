// What needs a real window: keyboard layouts, and the window's size.
#include <SDL.h>
#include <gmock/gmock.h>

#include <cstdlib>

#include "client/peripherals.hpp"
#include "client/virtual_pad.hpp"
#include "desktop/virtual_desktop.hpp"
#include "ui/kit/imgui_context.hpp"

namespace plusone::client {
namespace {

using io::Settings;
using ui::Control;

class OnADesktop : public ::testing::Test {
 protected:
  OnADesktop() {
    setenv("DISPLAY", desktop.name().c_str(), 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    window.emplace("Plusone", platform::Window::kDefaultSize);
    peripherals.emplace(*window, game);
  }

  bool comes_true(const std::function<bool()>& condition) {
    return test::eventually([&] {
      peripherals->update(events, true);
      events.collect();
      for (const platform::StampedEvent& stamped : events.take()) peripherals->translate(stamped);
      return condition();
    });
  }

  bool layout_labels_walking(const std::string& layout, const std::string& labels) {
    test::Child({"setxkbmap", layout}, {"DISPLAY=" + desktop.name()}, dir / "layout.log").wait();
    return comes_true([&] {
      std::string shown;
      for (const Control way : {Control::up, Control::left, Control::down, Control::right}) {
        shown += game.bindings.label(way);
      }
      return shown == labels;
    });
  }

  test::ScratchDir dir;
  test::VirtualDesktop desktop;
  std::optional<platform::Window> window;
  ui::Gui gui;
  Game game{{.user_dirs = os::user_dirs(dir.path())}, io::TuningFiles({}), view::Sound::off};
  std::optional<Peripherals> peripherals;
  platform::EventQueue events;
};

TEST_F(OnADesktop, LabelsFollowAChangeOfLayout) {
  EXPECT_TRUE(layout_labels_walking("fr", "ZQSD"));
  EXPECT_EQ(game.bindings.label(Control::undo), "W");
  EXPECT_TRUE(layout_labels_walking("ru", "ЦФЫВ"));
  EXPECT_TRUE(layout_labels_walking("us", "WASD"));
}

TEST_F(OnADesktop, LabelsAreCapitalsThatTheFontsHave) {
  ASSERT_TRUE(layout_labels_walking("fr", "ZQSD"));
  EXPECT_TRUE(layout_labels_walking("ara", "WASD"));
  EXPECT_TRUE(layout_labels_walking("tr(f)", "GUIE"));
  EXPECT_EQ(game.bindings.label(SDL_SCANCODE_E), "Ğ");
  EXPECT_EQ(game.bindings.label(SDL_SCANCODE_R), "I");
}

TEST(FirstWindowSize, GrowsWithADenseDisplay) {
  using platform::PixelSize;
  EXPECT_EQ(first_window_size({1366, 768}), (PixelSize{1280, 720}));
  EXPECT_EQ(first_window_size({1920, 1200}), (PixelSize{1280, 720}));
  EXPECT_EQ(first_window_size({2560, 1600}), (PixelSize{1600, 900}));
  EXPECT_EQ(first_window_size({3840, 2160}), (PixelSize{2560, 1440}));
  EXPECT_EQ(first_window_size({2160, 3840}), (PixelSize{1280, 720}));
}

TEST_F(OnADesktop, TheWindowAndTheSettingsFollowEachOther) {
  window->resize({1000, 600});
  EXPECT_TRUE(
      comes_true([&] { return game.settings->width == 1000 && game.settings->height == 600; }));
  game.settings.change([](Settings& settings) { settings.width = 1100; });
  EXPECT_TRUE(comes_true([&] { return window->size() == platform::PixelSize{1100, 600}; }));
}

TEST_F(OnADesktop, ASizeKeptFromALargerDisplayShrinksToThisOne) {
  game.settings.change([](Settings& settings) {
    settings.width = 2560;
    settings.height = 600;
  });
  ASSERT_TRUE(comes_true([&] {
    return window->size().width == 2560 &&
           std::filesystem::exists(game.options.user_dirs.settings());
  }));
  peripherals.emplace(*window, game);
  EXPECT_TRUE(comes_true([&] { return window->size() == platform::PixelSize{1280, 600}; }));
}

TEST_F(OnADesktop, LeavingFullScreenReturnsToAMaximisedWindow) {
  const std::vector environment{"DISPLAY=" + desktop.name(), "HOME=" + dir.path().string()};
  const auto wmctrl = [&](std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "wmctrl");
    return test::Child(arguments, environment, dir / "wmctrl.log").wait() == 0;
  };
  // SDL asks what the window manager can do as it starts.
  peripherals.reset();
  window.reset();
  const test::Child manager({"openbox"}, environment, dir / "openbox.log");
  ASSERT_TRUE(test::eventually([&] { return wmctrl({"-m"}); }));
  game.settings.change([](Settings& settings) {
    settings.width = 1000;
    settings.height = 600;
  });
  game.settings.flush();
  window.emplace("Plusone", platform::PixelSize{1000, 600});
  peripherals.emplace(*window, game);

  ASSERT_TRUE(test::eventually([&] {
    return wmctrl({"-r", "Plusone", "-b", "add,maximized_vert,maximized_horz"});
  }));
  ASSERT_TRUE(comes_true([&] { return window->maximised() && game.settings->width == 1280; }));
  const platform::PixelSize maximised = window->size();
  game.settings.change([](Settings& settings) { settings.full_screen = true; });
  ASSERT_TRUE(comes_true([&] { return window->size().height == 720 && !window->maximised(); }));
  game.settings.change([](Settings& settings) { settings.full_screen = false; });
  EXPECT_TRUE(comes_true([&] { return window->maximised() && window->size() == maximised; }));
}

TEST_F(OnADesktop, LosingTheGamepadInUseOpensTheMenu) {
  peripherals->update(events, false);
  EXPECT_EQ(SDL_WasInit(SDL_INIT_JOYSTICK), 0U);
  peripherals->update(events, true);
  std::optional<test::VirtualPad> pad(std::in_place);
  ASSERT_TRUE(comes_true([&] { return game.hardware.gamepad.has_value(); }));
  game.bindings.set_last_used(platform::Device::gamepad);
  pad.reset();
  EXPECT_TRUE(comes_true([&] { return peripherals->take_gamepad_loss(); }));
  EXPECT_EQ(game.bindings.label(Control::attack), "J");
}

}  // namespace
}  // namespace plusone::client
