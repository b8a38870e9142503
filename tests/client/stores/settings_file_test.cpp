#include <gmock/gmock.h>

#include "base/error.hpp"
#include "client/input/rebinding.hpp"
#include "client/stores/settings_store.hpp"
#include "io/json/document.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"

namespace plusone::client {
namespace {

using namespace std::chrono_literals;
using io::Settings;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

std::filesystem::path kept_example() {
  return test::source_dir() / "tests/fuzz/seeds/settings/version_1.json";
}

class SettingsOnDisk : public ::testing::Test {
 protected:
  void write(std::string_view text) const { test::write_file(file.path(), text); }
  std::string bytes() const { return test::file_bytes(file.path()); }
  SettingsStore save() {
    return {options, notices, [](const Settings& /*before*/) {}};
  }

  test::ScratchDir dir;
  PlayOptions options{.user_dirs = os::user_dirs(dir.path())};
  io::SettingsFile file{options.user_dirs.settings(), binding_names()};
  ui::Notices notices;
};

TEST_F(SettingsOnDisk, TheKeptExampleStillReads) {
  const auto loaded = io::SettingsFile(kept_example(), binding_names()).load();
  EXPECT_THAT(loaded.faults, IsEmpty());
  EXPECT_THAT(loaded.warnings, IsEmpty());
  EXPECT_EQ(loaded.settings, (Settings{.lag = {.display = 42'500us},
                                       .width = 1600,
                                       .height = 900,
                                       .interface_scale = 1.15,
                                       .volume = 0.5,
                                       .colour_blind = true,
                                       .shake = false,
                                       .game_speed = 0.75,
                                       .keys = {{"attack", {"F"}}, {"smash", {"G", "Keypad 0"}}},
                                       .buttons = {{"attack", {"A"}}, {"confirm", {"X"}}}}));
}

TEST_F(SettingsOnDisk, EveryValueComesBackInTheNextRun) {
  const Settings other{.lag = {-12'345us, 200'001us},
                       .width = 961,
                       .height = 541,
                       .full_screen = true,
                       .interface_scale = 0.55,
                       .volume = 0,
                       .music_volume = 0.25,
                       .colour_blind = true,
                       .shake = false,
                       .flashes = false,
                       .game_speed = 0.35,
                       .gamepad = false,
                       .dead_zone = 0.6,
                       .keys = {{"attack", {"\\", "Key 100"}}, {"heal", {}}},
                       .buttons = {{"pause", {"Stick Up"}}}};
  save().change([&](Settings& settings) { settings = other; });
  EXPECT_EQ(*save(), other);
  save().change([](Settings& settings) { settings = {}; });
  EXPECT_EQ(*save(), Settings{});
}

TEST_F(SettingsOnDisk, NothingIsWrittenUntilSomethingChanges) {
  save().change([](Settings& settings) { settings.shake = true; });
  EXPECT_TRUE(std::filesystem::is_empty(dir.path()));
}

TEST_F(SettingsOnDisk, UnknownKeysAndAnEditMadeMeanwhileSurvive) {
  SettingsStore running = save();
  write(R"({"volume": 0.1, "rumble": {"level": 3}, "keys": {"taunt": ["Y"], "heal": "n"}})");
  running.change([](Settings& settings) { settings.keys["attack"] = {"F"}; });
  running.flush();
  const auto loaded = file.load();
  EXPECT_EQ(loaded.settings,
            (Settings{.volume = 0.1, .keys = {{"attack", {"F"}}, {"heal", {"N"}}}}));
  EXPECT_THAT(loaded.warnings, ElementsAre(HasSubstr("taunt"), HasSubstr("rumble")));
  EXPECT_EQ(io::Json::parse(bytes())["rumble"]["level"], 3);
}

TEST_F(SettingsOnDisk, CommentsAreKeptInACopy) {
  const std::string commented = "{\n // for the night\n \"volume\": 0.1\n}";
  write(commented);
  save().change([](Settings& settings) { settings.shake = false; });
  EXPECT_EQ(file.load().settings, (Settings{.volume = 0.1, .shake = false}));
  EXPECT_EQ(test::file_bytes(dir / "settings.commented.json"), commented);
}

TEST_F(SettingsOnDisk, AFaultIsNamedAndTheFileIsNeverWrittenOver) {
  const auto faults = std::to_array<std::pair<std::string, std::string>>({
      {"{\n\"volume\": 0.", "settings.json:2:"},
      {"[1]", "expected an object"},
      {R"({"version": 2})", "version 2 is newer"},
      {R"({"format": "plusone-save"})", "plusone-save"},
      {"{\n\"volume\": 80}", "settings.json:2:11: volume"},
      {R"({"keys": {"attack": ["Spcae"]}})", R"(did you mean "Space")"},
      {R"({"keys": {"attack": ["A", "B", "C"]}})", "at most 2 keys"},
      {R"({"buttons": 3})", "buttons: expected an object"},
  });
  for (const auto& [text, complaint] : faults) {
    write(text);
    SettingsStore running = save();
    EXPECT_THAT(notices.text_on("settings"),
                AllOf(HasSubstr("settings.json"), HasSubstr(complaint)));
    EXPECT_EQ(*running, Settings{});
    running.change([](Settings& settings) { settings.shake = false; });
    running.flush();
    EXPECT_FALSE(running->shake);
    EXPECT_TRUE(running.file_is_faulty());
    EXPECT_EQ(bytes(), text);
  }
}

TEST_F(SettingsOnDisk, AFaultyFileGivesItsSoundValuesAndCanBeSetAside) {
  const std::string faulty = R"({"volume": "loud", "keys": {"attack": "F"}})";
  write(faulty);
  SettingsStore running = save();
  running.replace_faulty_file();
  EXPECT_FALSE(running.trouble());
  EXPECT_EQ(test::file_bytes(dir / "settings.damaged.json"), faulty);
  EXPECT_EQ(file.load().settings, (Settings{.keys = {{"attack", {"F"}}}}));
}

TEST_F(SettingsOnDisk, AChangeThatCouldNotBeSavedGoesWithTheNext) {
  test::write_file(dir / "blocked", "");
  options.user_dirs.config = dir / "blocked";
  SettingsStore running = save();
  running.change([](Settings& settings) { settings.shake = false; });
  running.flush();
  EXPECT_THAT(notices.text_on("settings"), AllOf(HasSubstr("not saved"), HasSubstr("blocked")));
  std::filesystem::remove(dir / "blocked");
  running.change([](Settings& settings) { settings.flashes = false; });
  running.flush();
  EXPECT_EQ(*save(), (Settings{.shake = false, .flashes = false}));
}

TEST_F(SettingsOnDisk, AFlagWinsAndIsNotSaved) {
  write(R"({"width": 1600})");
  options.flagged_settings = [](Settings& settings) { settings.width = 1000; };
  EXPECT_EQ(save()->width, 1000);
  save().change([](Settings& settings) { settings.shake = false; });
  EXPECT_EQ(file.load().settings, (Settings{.width = 1600, .shake = false}));
}

TEST_F(SettingsOnDisk, CheckKnowsItAndOtherCommandsIgnoreIt) {
  EXPECT_THAT(test::run_plusone({"check", kept_example()}).out, HasSubstr("ok, settings with 4"));
  write(R"({"keys": {"attack": "K", "heal": "Escape"}})");
  EXPECT_THAT(test::run_plusone({"check", file.path()}).err,
              AllOf(HasSubstr("both attack and smash"), HasSubstr("heal cannot have")));

  write(R"({"volume": 80, "shake": 2})");
  const test::Finished checked = test::run_plusone({"check", file.path()});
  EXPECT_EQ(checked.status, 2);
  EXPECT_THAT(checked.err, AllOf(HasSubstr("volume"), HasSubstr("shake")));
  const test::Finished other = test::run_plusone({"tables", "windows", "--data-dir", dir.path()});
  EXPECT_EQ(other.status, 0);
  EXPECT_EQ(other.err, "");
}

}  // namespace
}  // namespace plusone::client
