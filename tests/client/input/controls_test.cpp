// Bindings, the settings screen and gamepads, in the whole game but for its window.
#include <gmock/gmock.h>

#include <random>
#include <set>

#include "client/game_rig.hpp"
#include "client/input/rebinding.hpp"
#include "client/virtual_pad.hpp"
#include "platform/event_queue.hpp"
#include "platform/gamepads.hpp"

namespace plusone::client {
namespace {

using namespace std::chrono_literals;
using io::Settings;
using platform::Button;
using platform::Device;
using platform::key_of;
using ::testing::ElementsAre;
using ::testing::IsEmpty;
using ui::Control;

TEST(InputMap, NoDefaultKeyHasTwoJobs) {
  const InputMap bindings;
  for (const ui::ControlSpec& spec : ui::control_specs()) {
    const auto keys = bindings.keys_of(spec.control, Device::keyboard);
    EXPECT_FALSE(keys.empty()) << spec.title;
    for (const auto key : keys) EXPECT_EQ(bindings.control_at(key), spec.control) << spec.title;
  }
}

TEST(InputMap, TheAnswersHaveKeysAndButtonsThatYieldToOlderSettings) {
  for (const Control answer : {Control::guard, Control::dodge, Control::break_out})
    EXPECT_FALSE(InputMap().keys_of(answer, Device::gamepad).empty());
  const auto name = [](Button button) { return std::string(platform::key_name(key_of(button))); };
  const Settings older{.keys = {{"lunge", {"N"}}, {"skill2", {"M", "Y"}}},
                       .buttons = {{"pause", {name(Button::right_stick_right)}},
                                   {"skill1", {name(Button::right_stick_left)}},
                                   {"smash", {name(Button::right_trigger)}}}};
  EXPECT_THAT(binding_problems(older), IsEmpty());
  InputMap bindings;
  bindings.follow(older);
  EXPECT_EQ(bindings.control_at(SDL_SCANCODE_N), Control::lunge);
}

TEST(Rebinding, EveryKeyAndControlHasANameOfItsOwn) {
  const io::BindingNames names = binding_names();
  for (const auto& list : {names.controls, names.keys, names.buttons}) {
    EXPECT_EQ(std::set(list.begin(), list.end()).size(), list.size());
  }
  EXPECT_THAT(binding_problems({}), IsEmpty());
}

TEST(Rebinding, NoRunOfChangesMakesAConflictOrLocksThePlayerOut) {
  std::mt19937 dice(1);
  const auto specs = ui::control_specs();
  Settings settings;
  for (int change = 0; change < 300; ++change) {
    const bool pad = dice() % 2 == 0;
    const Slot slot{specs[dice() % specs.size()].control, pad ? Device::gamepad : Device::keyboard,
                    dice() % kSlotsAControl};
    const auto key = pad ? key_of(static_cast<Button>(dice() % platform::kButtonCount))
                         : static_cast<platform::Key>(SDL_SCANCODE_A + dice() % 80);
    dice() % 5 == 0 ? clear_slot(settings, slot) : bind_key(settings, slot, key);
    ASSERT_THAT(binding_problems(settings), IsEmpty()) << change;
  }
  settings.keys["attack"] = {"Escape", "Return"};
  settings.keys["back"] = {};
  settings.buttons["attack"] = {"Start", "A"};
  InputMap bindings;
  bindings.follow(settings);
  EXPECT_EQ(bindings.control_at(SDL_SCANCODE_ESCAPE), Control::back);
  EXPECT_EQ(bindings.control_at(key_of(Button::start)), Control::back);
  bindings.set_in_menu(true);
  EXPECT_EQ(bindings.control_at(SDL_SCANCODE_RETURN), Control::confirm);
  EXPECT_EQ(bindings.control_at(SDL_SCANCODE_DOWN), Control::down);
  EXPECT_EQ(bindings.control_at(key_of(Button::a)), Control::confirm);
  EXPECT_EQ(bindings.control_at(key_of(Button::pad_down)), Control::down);
}

TEST(Rebinding, AKeyBoundTwiceByHandGoesToThePlayersOwnChoice) {
  InputMap bindings;
  bindings.follow({.keys = {{"lunge", {"J"}}}});
  EXPECT_THAT(bindings.claimants(SDL_SCANCODE_J), ElementsAre(Control::lunge, Control::attack));
  EXPECT_EQ(bindings.label(Control::attack), "–");
}

class SettingsMenu : public ::testing::Test {
 protected:
  // Rows of the settings screen.
  static constexpr int kScaleRow = 2;
  static constexpr int kVolumeRow = 3;
  static constexpr int kSpeedRow = 8;
  static constexpr int kKeysRow = 9;
  static constexpr int kButtonsRow = 10;
  static constexpr int kGamepadRow = 11;
  static constexpr int kAttackRow = 4;

  void tap(platform::Key key, int times = 1) {
    for (int time = 0; time < times; ++time) rig.tap(key);
    rig.frames();
  }
  void open_at(int row) {
    tap(SDL_SCANCODE_ESCAPE);
    tap(SDL_SCANCODE_RIGHT);
    tap(SDL_SCANCODE_RETURN);
    tap(SDL_SCANCODE_DOWN, row);
  }
  void listen_for_attack() {
    open_at(kKeysRow);
    tap(SDL_SCANCODE_RETURN);
    tap(SDL_SCANCODE_DOWN, kAttackRow);
    tap(SDL_SCANCODE_RETURN);
  }
  const Settings& settings() const { return *rig.game.settings; }
  bool attacking() const { return rig.fight().player().action.phase != Phase::idle; }

  test::ScratchDir dir;
  test::GameRig rig{dir.path()};
};

TEST_F(SettingsMenu, AKeyIsReboundShownAndKept) {
  listen_for_attack();
  tap(SDL_SCANCODE_LCTRL);
  tap(SDL_SCANCODE_F);
  tap(SDL_SCANCODE_ESCAPE, 3);
  EXPECT_EQ(rig.game.bindings.label(Control::attack), "F");
  tap(SDL_SCANCODE_J);
  EXPECT_FALSE(attacking());
  tap(SDL_SCANCODE_F);
  EXPECT_TRUE(attacking());
  rig.game.settings.flush();
  EXPECT_EQ(load_settings(rig.game.options).settings, (Settings{.keys = {{"attack", {"F"}}}}));
}

TEST_F(SettingsMenu, AKeyInUseIsTakenOnlyOnRequestAndAllCanBeRestored) {
  listen_for_attack();
  tap(SDL_SCANCODE_F3);
  tap(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(settings(), Settings{});
  tap(SDL_SCANCODE_RETURN);
  tap(SDL_SCANCODE_K);
  EXPECT_EQ(settings(), Settings{});
  tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(settings().keys, (io::Rebound{{"attack", {"K"}}, {"smash", {"J"}}}));
  tap(SDL_SCANCODE_R);
  EXPECT_THAT(settings().keys.at("attack"), ElementsAre("K"));
  tap(SDL_SCANCODE_BACKSPACE);
  EXPECT_THAT(settings().keys.at("attack"), IsEmpty());
  tap(SDL_SCANCODE_END);
  tap(SDL_SCANCODE_RETURN, 2);
  EXPECT_EQ(settings(), Settings{});
}

TEST_F(SettingsMenu, TheGameSpeedIsTheSessionsAndOutlastsTheSpeedKeys) {
  open_at(kSpeedRow);
  tap(SDL_SCANCODE_LEFT, 8);
  tap(SDL_SCANCODE_ESCAPE, 2);
  EXPECT_EQ(rig.game.live.session().speed(), 0.6);
  const Instant before = rig.fight().now;
  rig.wait(1s);
  EXPECT_EQ(rig.fight().now - before, 600ms);
  tap(SDL_SCANCODE_EQUALS);
  EXPECT_EQ(rig.game.live.session().speed(), 0.75);
  tap(SDL_SCANCODE_0);
  EXPECT_EQ(rig.game.live.session().speed(), 0.6);
}

TEST_F(SettingsMenu, AHeldKeyRunsAValueToItsLimitButFlipsASwitchOnce) {
  open_at(kVolumeRow);
  rig.key(SDL_SCANCODE_RIGHT, true);
  rig.frames(50);
  rig.key(SDL_SCANCODE_RIGHT, false);
  EXPECT_EQ(rig.game.display.scene().options().volume, 1);
  tap(SDL_SCANCODE_DOWN);
  tap(SDL_SCANCODE_LEFT);
  EXPECT_FLOAT_EQ(rig.game.display.scene().options().music_volume, 0.65F);
  tap(SDL_SCANCODE_DOWN);
  rig.key(SDL_SCANCODE_RIGHT, true);
  for (int frame = 0; frame < 35; ++frame) {
    rig.frames();
    ASSERT_TRUE(rig.game.display.scene().options().safe_palette);
  }
}

TEST_F(SettingsMenu, TheScaleGrowsNoFurtherThanTheScreensFit) {
  open_at(kScaleRow);
  tap(SDL_SCANCODE_RIGHT, 20);
  EXPECT_EQ(rig.gui.scale(), 1.25F);
  rig.size = platform::Window::kSmallestSize;
  rig.frames();
  EXPECT_GE(ImGui::GetIO().DisplaySize.x, ui::Gui::kFewestUnits.width);
  EXPECT_GE(ImGui::GetIO().DisplaySize.y, ui::Gui::kFewestUnits.height);
}

TEST(InterfaceScale, IsTheSameInPointsOnADenseDisplay) {
  for (const double chosen : {0.5, 1.0}) {
    for (const platform::PixelSize points : {platform::PixelSize{960, 540}, {1280, 720}}) {
      EXPECT_FLOAT_EQ(ui::Gui::scale_for(points, {2 * points.width, 2 * points.height}, chosen),
                      2 * ui::Gui::scale_for(points, points, chosen));
    }
  }
}

class WithGamepad : public SettingsMenu {
 protected:
  WithGamepad() {
    gamepads.set_enabled(true, now);
    gamepads.set_dead_zone(settings().dead_zone);
    events.poll_gamepads(true);
    pad.emplace();
    settle();
  }

  // Returns the presses among what has happened.
  std::vector<platform::Key> settle() {
    std::vector<platform::Key> presses;
    // The second look is at a pad that the first has opened.
    for (int look = 0; look < 2; ++look) {
      events.collect();
      for (const platform::StampedEvent& stamped : events.take()) {
        for (const platform::KeyEvent& key : gamepads.translate({stamped.event, now})) {
          if (!key.down || !rig.gui.claims(key.key)) rig.director.key(key);
          rig.gui.queue(key);
          if (key.down) presses.push_back(key.key);
        }
      }
    }
    rig.frames();
    return presses;
  }
  void push(SDL_GameControllerButton button, int times = 1) {
    for (int edge = 0; edge < 2 * times; ++edge) {
      pad->button(button, edge % 2 == 0);
      settle();
    }
  }
  void choose_in_menu(const test::Keys& way) {
    const std::map<platform::Key, SDL_GameControllerButton> buttons{
        {SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_START},
        {SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP},
        {SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
        {SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
        {SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A}};
    for (const platform::Key key : way) push(buttons.at(key));
    rig.frames(3);
  }
  void enter_mode(std::string_view name) {
    choose_in_menu(test::keys_to_mode(std::ranges::find(kModeEntries, name, &ModeEntry::name)->id));
  }
  Vec2 heading_with_stick(double x, double y) {
    pad->stick(x, y);
    settle();
    return heading();
  }
  void set_focus(bool focused) {
    SDL_Event event{};
    event.window = {.type = SDL_WINDOWEVENT,
                    .event = static_cast<Uint8>(focused ? SDL_WINDOWEVENT_FOCUS_GAINED
                                                        : SDL_WINDOWEVENT_FOCUS_LOST)};
    SDL_PushEvent(&event);
    settle();
  }
  Vec2 heading() const { return rig.fight().player().motion.heading; }

  platform::Instant now;
  platform::Gamepads gamepads;
  platform::EventQueue events;
  std::optional<test::VirtualPad> pad;
};

TEST_F(WithGamepad, ItPlaysAnExtensionAndTheLabelsFollowTheLastDevice) {
  push(SDL_CONTROLLER_BUTTON_X, 3);
  rig.wait(180ms + 2 * 450ms + 825ms);
  push(SDL_CONTROLLER_BUTTON_Y);
  EXPECT_TRUE(is_extension(rig.fight().player().action.technique));
  EXPECT_EQ(rig.game.bindings.label(Control::smash), "Y");
  EXPECT_EQ(rig.game.bindings.label(Control::help), "F1");
  rig.game.bindings.set_pad_family(platform::PadFamily::playstation);
  EXPECT_EQ(rig.game.bindings.label(Control::smash), "△");
  tap(SDL_SCANCODE_J);
  EXPECT_EQ(rig.game.bindings.label(Control::smash), "K");
}

TEST_F(WithGamepad, TheStickHasARoundDeadZoneAndEightWays) {
  EXPECT_EQ(heading_with_stick(-0.3, 0.1), Vec2{});
  EXPECT_EQ(heading_with_stick(-0.28, 0.28), direction({-1, 1}));
  EXPECT_EQ(heading_with_stick(-0.9, 0.2), (Vec2{-1, 0}));
  EXPECT_EQ(heading_with_stick(0, -1), (Vec2{0, -1}));
  EXPECT_EQ(heading_with_stick(0, -0.32), (Vec2{0, -1}));
  EXPECT_EQ(heading_with_stick(0, -0.2), Vec2{});
}

TEST_F(WithGamepad, AFullPushOfTheRightStickDismissesTheOfferAndANudgeDoesNot) {
  pad->right_stick_down(0.6);
  settle();
  EXPECT_FALSE(rig.game.diary->offer_closed);
  pad->right_stick_down(1);
  EXPECT_THAT(settle(), ElementsAre(key_of(Button::right_stick_down)));
  EXPECT_TRUE(rig.game.diary->offer_closed);
  EXPECT_EQ(rig.game.bindings.label(Control::dismiss), "R-Stick ↓");
  EXPECT_EQ(heading(), Vec2{});
}

TEST(Rebinding, NoButtonOfAFirstVersionFileClashesWithTheDefaultForDismissing) {
  for (int button = 0; button <= static_cast<int>(Button::stick_right); ++button) {
    const platform::Key key = key_of(static_cast<Button>(button));
    InputMap bindings;
    bindings.follow({.buttons = {{"pause", {std::string(platform::key_name(key))}}}});
    EXPECT_THAT(bindings.claimants(key), ::testing::Not(::testing::Contains(Control::dismiss)));
  }
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
TEST_F(WithGamepad, JoyConsHaveTheirOwnLabels) {
  constexpr Uint16 kNintendo = 0x057E;
  pad.emplace(test::UsbId{kNintendo, 0x2006});
  if (SDL_GameControllerTypeForIndex(0) == SDL_CONTROLLER_TYPE_VIRTUAL)
    GTEST_SKIP() << "sdl2-compat cannot make up a Joy-Con";
  const auto labels_of = [this](Uint16 product) {
    pad.emplace(test::UsbId{kNintendo, product});
    settle();
    push(SDL_CONTROLLER_BUTTON_X);
    rig.game.bindings.set_pad_family(gamepads.family());
    std::vector<std::string> labels;
    for (const Control control : {Control::attack, Control::smash, Control::confirm,
                                  Control::defense, Control::counter, Control::up}) {
      labels.push_back(rig.game.bindings.label(control));
    }
    return labels;
  };
  // A single one has no trigger for Counter, so its key is shown.
  EXPECT_THAT(labels_of(0x2006), ElementsAre("←", "↑", "↓", "SL", "I", "Stick ↑"));
  EXPECT_THAT(labels_of(0x2007), ElementsAre("B", "Y", "A", "SL", "I", "Stick ↑"));
  EXPECT_THAT(labels_of(0x2008), ElementsAre("Y", "X", "B", "L", "ZL", "↑"));
}
#endif

TEST_F(WithGamepad, ATremblingTriggerIsOnePress) {
  std::vector<platform::Key> presses;
  for (const double travel : {0.1, 0.32, 0.28, 0.32, 1.0, 0.28, 0.0}) {
    pad->trigger(SDL_CONTROLLER_AXIS_TRIGGERLEFT, travel);
    for (const platform::Key key : settle()) presses.push_back(key);
  }
  EXPECT_THAT(presses, ElementsAre(key_of(Button::left_trigger)));
}

TEST_F(WithGamepad, UnpluggingLeavesNothingHeldAndAnotherCanBePluggedIn) {
  pad->button(SDL_CONTROLLER_BUTTON_DPAD_UP, true);
  EXPECT_EQ(heading_with_stick(-1, 0), direction({-1, -1}));
  pad.reset();
  settle();
  EXPECT_EQ(heading(), Vec2{});
  EXPECT_FALSE(gamepads.need_polling());
  pad.emplace();
  settle();
  EXPECT_TRUE(gamepads.need_polling());
  EXPECT_EQ(heading_with_stick(-1, 0), (Vec2{-1, 0}));
}

TEST_F(WithGamepad, LosingFocusReleasesAllAndWhatIsHeldOnReturnDoesNothing) {
  heading_with_stick(-1, 0);
  set_focus(false);
  EXPECT_EQ(heading(), Vec2{});
  set_focus(true);
  pad->button(SDL_CONTROLLER_BUTTON_X, true);
  EXPECT_THAT(settle(), IsEmpty());
  now += 1s;
  EXPECT_EQ(heading_with_stick(-0.9, 0), Vec2{});
  heading_with_stick(0, 0);
  EXPECT_EQ(heading_with_stick(-1, 0), (Vec2{-1, 0}));
}

TEST_F(WithGamepad, ItLeadsIntoEveryMode) {
  enter_mode("arena");
  push(SDL_CONTROLLER_BUTTON_A);
  EXPECT_EQ(rig.game.live.session().setup().venue, Venue::arena);
  enter_mode("camp");
  EXPECT_FALSE(rig.game.display.had_hud());
  for (const char* mode : {"tutorial", "drills"}) {
    enter_mode(mode);
    push(SDL_CONTROLLER_BUTTON_A, 2);
    EXPECT_TRUE(rig.game.display.had_hud()) << mode;
    EXPECT_EQ(rig.game.live.session().setup().venue, Venue::dojo) << mode;
  }
  enter_mode("calibrate");
  push(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  push(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
  EXPECT_EQ(settings().lag.display, 5ms);
  enter_mode("adventure");
  push(SDL_CONTROLLER_BUTTON_A, 2);
  EXPECT_TRUE(rig.fight().waves);
}

TEST_F(WithGamepad, ItOpensEveryPanelAndWorksOne) {
  int row = 0;
  for (const ui::ControlSpec& spec : ui::control_specs()) {
    if (!ui::Dock::is_panel(spec.control)) continue;
    choose_in_menu(test::keys_to_panels());
    const Control panel = rig.game.dock.entries().at(static_cast<std::size_t>(row)).panel;
    push(SDL_CONTROLLER_BUTTON_DPAD_DOWN, row++);
    push(SDL_CONTROLLER_BUTTON_A);
    EXPECT_TRUE(rig.game.dock.shows(panel) && rig.game.dock.steering()) << row;
    push(SDL_CONTROLLER_BUTTON_B);
    EXPECT_FALSE(rig.game.dock.steering()) << row;
    rig.game.dock.close_all();
  }

  choose_in_menu(test::keys_to_panels());
  push(SDL_CONTROLLER_BUTTON_A);
  rig.frames(5);
  for (const auto button :
       {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A}) {
    push(button);
    rig.frames(5);
  }
  EXPECT_NE(rig.game.dojo, DojoOptions{});
  EXPECT_EQ(heading(), Vec2{});
}

TEST_F(WithGamepad, ItWorksTheMenusAndRebindsItselfButCannotTurnItselfOff) {
  push(SDL_CONTROLLER_BUTTON_START);
  push(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
  push(SDL_CONTROLLER_BUTTON_A);
  push(SDL_CONTROLLER_BUTTON_DPAD_DOWN, kGamepadRow);
  push(SDL_CONTROLLER_BUTTON_A);
  EXPECT_TRUE(settings().gamepad);
  push(SDL_CONTROLLER_BUTTON_DPAD_UP, kGamepadRow - kButtonsRow);
  push(SDL_CONTROLLER_BUTTON_A);
  push(SDL_CONTROLLER_BUTTON_DPAD_DOWN, kAttackRow);
  push(SDL_CONTROLLER_BUTTON_A, 3);
  EXPECT_EQ(settings().buttons, (io::Rebound{{"attack", {"A"}}, {"confirm", {"X"}}}));
  push(SDL_CONTROLLER_BUTTON_B, 3);
  EXPECT_FALSE(attacking());
  push(SDL_CONTROLLER_BUTTON_A);
  EXPECT_TRUE(attacking());
}

}  // namespace
}  // namespace plusone::client
