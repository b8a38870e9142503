// What `check`, `tables` and `simulate` say of values that have no effect or cannot work.
#include <gmock/gmock.h>

#include "io/json/json.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"

namespace plusone::cli {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Warnings : public testing::Test {
 protected:
  std::string written(std::string_view text) const {
    return test::write_file(dir / "given.json", text).string();
  }

  // A warning changes neither the verdict nor the status.
  std::string of_check(std::string_view text) const {
    const test::Finished checked = test::run_plusone({"check", written(text)});
    EXPECT_EQ(checked.status, 0);
    EXPECT_THAT(checked.out, HasSubstr(": ok, "));
    return checked.err;
  }

  static io::Json sword_row(const test::Finished& table) {
    EXPECT_EQ(table.status, 0);
    for (const io::Json& row : io::Json::parse(table.out)) {
      if (row["weapon"] == "sword") return row;
    }
    return {};
  }

  static test::Finished windows_with(const std::string& set, const std::string& focus = "0") {
    return test::run_plusone({"tables", "windows", "--json", "--focus", focus, "--set", set});
  }

  static std::string of_drill(std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"simulate", "--drill", "--runs", "4"});
    const test::Finished played = test::run_plusone(flags);
    EXPECT_THAT(played.out, HasSubstr("N+1 drill")) << played.err;
    return played.err;
  }

  test::ScratchDir dir;
};

TEST_F(Warnings, CheckGivesTheLineOfTheKey) {
  EXPECT_THAT(
      of_check("{\"format\": \"plusone-content\", \"weapons\": {\"maul\": {\n"
               "\"hit_to_hit\": 1.11,\n\"playable\": true}}}"),
      AllOf(HasSubstr("given.json:2:"), HasSubstr("weapons.maul.hit_to_hit: its hits are")));
}

TEST_F(Warnings, AValueThatSpoilsManyWeaponsIsNamedAndTheListIsCutShort) {
  const std::string said = of_check("{\n\n\"knockdown.limit\": 10}");
  EXPECT_THAT(said, AllOf(HasSubstr("given.json:3:"), HasSubstr("(knockdown.limit is set here)"),
                          HasSubstr("weapons.claymore.hits: hit 1 of 2"),
                          HasSubstr("knockdown.limit: it also causes 18 more warnings")));
  EXPECT_EQ(std::ranges::count(said, '\n'), 4);
}

TEST_F(Warnings, AnUnknownLookGetsTheNearestName) {
  EXPECT_THAT(of_check(R"({"units.dummy.look": "beetle_lrod", "weapons.sword.look": "claymor",
                           "quirks.split.look": "webtrap", "routes.pine_vale.look": "dark forest"})"),
              AllOf(HasSubstr(R"(mean "beetle_lord"?)"), HasSubstr(R"(mean "claymore"?)"),
                    HasSubstr(R"(mean "web_trap"?)"), HasSubstr(R"(mean "dark_forest"?)")));
  EXPECT_EQ(of_check(R"({"weapons.sword.look": "Claymore", "units.dummy.look": "Beetle_Lord"})"),
            "");
  EXPECT_EQ(of_check(R"({"format": "plusone-content", "weapons.whip.stun": 0.7})"), "");
}

TEST_F(Warnings, AScenarioIsToldOfWhatItGivesInVain) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"player": {"hp": 500, "max_hp": 50}})", "player.max_hp: 50 has no effect"},
      {R"({"player": {"stamina": 99}})", "player.stamina: is above the 30"},
      {R"({"enemies": [{}, {"level": 3}], "allies": [{"level": 3}]})", "units.dummy.hp_per_level"},
      {R"({"allies": [{"level": 3, "max_hp": 9}]})", "has no effect beside"},
      {R"({"player": {"charged": "heal"}})", "cannot heal"},
      {R"({"player": {"second_mastery": 1}})", "without a \"second_weapon\""},
      {R"({"adventure": {"route": "pine_vale"}, "venue": "dojo"})", "venue: has no effect"},
      {R"({"steps": [{"press": "attack", "at": 11}]})", "after the run's end at 10 s"},
      {R"({"tuning": {"n_plus_two.enabled": true}})", "the player's sword is not one"},
      {R"({"tuning": {"weapons.sword.hits": 6}})", "given.json:1:"},
  };
  for (const auto& [scenario, words] : cases) {
    const std::string said = of_check(scenario);
    EXPECT_THAT(said, HasSubstr(words));
    EXPECT_EQ(std::ranges::count(said, '\n'), 1) << said;
  }
  EXPECT_EQ(of_check(R"({"player": {"hp": 50, "max_hp": 500, "stamina": 30}})"), "");
}

TEST_F(Warnings, OneThatSeveralFilesShareIsSaidOnce) {
  const std::string tuning = written(R"({"weapons.sword.hits": 6})");
  const std::string first = test::write_file(dir / "a.json", R"({"steps": []})");
  const std::string second = test::write_file(dir / "b.json", R"({"steps": []})");
  for (const char* command : {"check", "run"}) {
    const std::string said = test::run_plusone({command, first, second, "--tuning", tuning}).err;
    EXPECT_THAT(said, HasSubstr("weapons.sword.hits"));
    EXPECT_EQ(std::ranges::count(said, '\n'), 1) << said;
  }
}

TEST_F(Warnings, AKeyThatTheScenarioOverridesIsNamed) {
  const std::string scenario = written(R"({"enemies": [{"unit": "dummy", "focus": 5}]})");
  for (const char* command : {"check", "run"}) {
    const test::Finished hidden =
        test::run_plusone({command, scenario, "--set", "units.dummy.focus=20"});
    EXPECT_EQ(hidden.status, 0);
    EXPECT_THAT(hidden.err,
                HasSubstr("given.json: units.dummy.focus has no effect: the scenario overrides"));
    EXPECT_EQ(test::run_plusone({command, scenario, "--set", "units.dummy.hp=900"}).err, "");
  }
}

TEST_F(Warnings, AHigherHpStillSetsTheMaximum) {
  const test::Finished ran =
      test::run_plusone({"run", "--json", written(R"({"player": {"hp": 500, "max_hp": 50}})")});
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(io::Json::parse(ran.out)["fighters"]["player"]["max_hp"], 500);
}

TEST_F(Warnings, NoShippedFileHasOne) {
  std::vector<std::string> arguments{"check"};
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(test::source_dir() / "assets")) {
    if (entry.path().extension() == ".json") arguments.push_back(entry.path().string());
  }
  const test::Finished checked = test::run_plusone(arguments);
  EXPECT_EQ(checked.status, 0);
  EXPECT_EQ(checked.err, "");
}

TEST_F(Warnings, TheTableListsNoWindowThatNobodyCanReach) {
  const test::Finished table = windows_with("weapons.sword.hits=6");
  EXPECT_TRUE(sword_row(table).at("width").is_null());
  EXPECT_THAT(table.err, HasSubstr("warning: --set: weapons.sword.hits: hit 6 of 6 knocks down"));
  // A shorter stun lets the meter drain between the hits.
  EXPECT_EQ(sword_row(windows_with("weapons.sword.hits=6", "15"))["width"], 0.125);
}

TEST_F(Warnings, TheTableNamesTheRowsThatNeedPauses) {
  const test::Finished table = windows_with("weapons.sword.hits=6", "5");
  EXPECT_FALSE(sword_row(table).at("width").is_null());
  EXPECT_THAT(table.err, HasSubstr("sword at Focus 5: the window opens only if the player pauses"));
  EXPECT_THAT(windows_with("weapons.sword.hits=6").err, Not(HasSubstr("at Focus")));
  EXPECT_EQ(test::run_plusone({"tables", "windows", "--critical"}).err, "");
}

TEST_F(Warnings, TheForecastSaysWhatItsLoadoutOverrides) {
  const test::Finished table =
      test::run_plusone({"tables", "forecast", "--route", "meadow_path", "--wave", "boss",
                         "--length", "short", "--set", "units.hero.armor.torso=10", "--set",
                         "units.hero.weapon=wand", "--set", "units.hero.hp=90"});
  EXPECT_EQ(table.status, 0);
  EXPECT_THAT(table.err,
              HasSubstr("units.hero.armor.torso has no effect: the loadout overrides it with"));
  EXPECT_THAT(table.err, HasSubstr("units.hero.weapon has no effect: the loadout overrides it\n"));
  EXPECT_THAT(table.err, Not(HasSubstr("units.hero.hp")));
}

TEST_F(Warnings, SimulateIsSilentOnAValueThatNoRunUses) {
  const std::string set = "weapons.sword.hits=6";
  const auto warned = HasSubstr("--set: weapons.sword.hits: hit 6 of 6");
  EXPECT_THAT(of_drill({"--set", set}), warned);
  EXPECT_THAT(of_drill({"--set", set, "--sweep", "weapons.sword.hits=2,6"}), warned);
  EXPECT_THAT(of_drill({"--set", set, "--sweep", "bot.spread=0,0.1"}), warned);
  EXPECT_THAT(of_drill({"--set", set, "--sweep", "weapons.sword.hits=2,3"}),
              Not(HasSubstr("knocks down")));
  EXPECT_THAT(of_drill({"--set", set, "--solve", "weapons.sword.hits=2:3", "--target", "0.5"}),
              Not(HasSubstr("knocks down")));
  EXPECT_THAT(of_drill({"--set", "knockdown.limit=10", "--sweep", "knockdown.limit=100,110"}),
              Not(HasSubstr("more warnings")));
}

TEST_F(Warnings, ASweepNamesItsOtherBadValues) {
  EXPECT_THAT(of_drill({"--sweep", "weapons.sword.hits=3,6,7"}),
              AllOf(HasSubstr("with weapons.sword.hits=6: weapons.sword.hits: hit 6 of 6"),
                    HasSubstr("(it also has a warning with weapons.sword.hits=7)")));
  EXPECT_THAT(of_drill({"--sweep", "units.knight.look=knigt,orcc,a,b,c,d"}),
              AllOf(HasSubstr("with units.knight.look=orcc; "), HasSubstr("=b; and 2 more)")));
}

TEST_F(Warnings, TheTablesPerfectWindowLiesInsideTheWindow) {
  const io::Json row = sword_row(windows_with("n_plus_one.start=0.94"));
  EXPECT_EQ(row["perfect_open"], 0.94);
  EXPECT_EQ(row["perfect_close"], 0.95);
}

}  // namespace
}  // namespace plusone::cli
