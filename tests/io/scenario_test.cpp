#include <fmt/format.h>

#include <algorithm>

#include "io/scenario/result.hpp"
#include "replay/rerun.hpp"
#include "replay/scenario_runner.hpp"
#include "support/file_helpers.hpp"
#include "support/standard_skills.hpp"

namespace plusone::io {
namespace {

Scenario scenario_from(const std::string& text, const std::vector<std::string>& sets = {}) {
  return read_scenario(std::make_shared<const Document>(Source{"s.json", text}), *shipped_tuning(),
                       load_overrides({}, sets));
}

std::vector<std::string> mismatch_lines(const Json& expect, const Json& result) {
  std::vector<std::string> lines;
  for (const Mismatch& mismatch : find_mismatches(expect, result)) {
    lines.push_back(fmt::format("{}: {} / {}", mismatch.path, mismatch.wanted, mismatch.actual));
  }
  return lines;
}

std::vector<std::string> kept_scenarios() {
  const std::filesystem::path top = test::source_dir() / "tests" / "scenarios";
  std::vector<std::string> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(top)) {
    if (entry.is_regular_file()) files.push_back(entry.path().lexically_relative(top).string());
  }
  std::ranges::sort(files);
  return files;
}

class KeptScenario : public testing::TestWithParam<std::string> {};

TEST_P(KeptScenario, MeetsItsExpectationsAtAnyFrameRateAndVerifies) {
  const Scenario scenario =
      load_scenario(test::source_dir() / "tests" / "scenarios" / GetParam(), *shipped_tuning());
  ASSERT_FALSE(scenario.expect.empty());
  const Json result = replay::ScenarioRunner().run(scenario);
  EXPECT_THAT(mismatch_lines(scenario.expect, result), IsEmpty());

  const ScratchDir dir;
  replay::ScenarioRunner sliced({.fps = 59.94, .recording = dir / "run.jsonl"});
  EXPECT_EQ(sliced.run(scenario), result);
  sliced.finish();
  const replay::Verification verification = replay::verify_recording(dir / "run.jsonl");
  EXPECT_EQ(verification.difference, std::nullopt);
  EXPECT_THAT(verification.warnings, IsEmpty());
}

TEST(ScenarioRunner, FindsTheSameMismatchesWhenItKeepsOnlyWhatIsExpected) {
  const Scenario scenario = scenario_from(R"({"seconds": 200, "bot": {},
    "player": {"hp": 9000}, "enemies": [{"unit": "warrior", "hp": 9000}],
    "expect": {"hits": [{"by": "nobody"}, {"t": 0}], "attempts": [], "seconds": 1,
               "timings": {"timed_guard": [{"t": 0}], "n_plus_one": [{"t": 0}, {"t": 0}]}}})");
  const Json whole = replay::ScenarioRunner().run(scenario);
  const Json brief = replay::ScenarioRunner({.only_to_check = true}).run(scenario);
  EXPECT_GT(whole["hits"].size(), 50U);
  EXPECT_EQ(brief["hits"].size(), 2U);
  EXPECT_EQ(brief["digest"], whole["digest"]);
  EXPECT_EQ(mismatch_lines(scenario.expect, whole).size(), 10U);
  EXPECT_EQ(mismatch_lines(scenario.expect, brief), mismatch_lines(scenario.expect, whole));
}

INSTANTIATE_TEST_SUITE_P(Files, KeptScenario, testing::ValuesIn(kept_scenarios()),
                         [](const auto& test) {
                           std::string name = test.param.substr(0, test.param.rfind('.'));
                           std::ranges::replace_if(
                               name, [](unsigned char letter) { return std::isalnum(letter) == 0; },
                               '_');
                           return name;
                         });

TEST(Scenario, WithNoKeysIsTheHeroAgainstADummyForTenSeconds) {
  const Scenario scenario = scenario_from("{}");
  EXPECT_EQ(scenario.name, "s");
  const Json expect = Json::parse(
      R"({"seconds": 10, "hits": [], "fighters": {"player": {"unit": "hero"}, "enemy1": {"unit": "dummy"}}})");
  EXPECT_THAT(mismatch_lines(expect, replay::ScenarioRunner().run(scenario)), IsEmpty());
}

TEST(Scenario, ReadsFightersAndStepsAndYieldsToFlags) {
  const Scenario scenario = scenario_from(R"({"tuning": {"cue.red": 0.1, "cue.green": 0.4},
      "allies": [{"Unit": "Knight", "position": [-2, 1.5], "armor": {"Torso": 3}, "ai": "expert"}],
      "enemies": [{"unit": "goblin"}], "steps": [{"press": "Smash", "by": "ALLY1", "at": 0.237501}]})",
                                          {"cue.red=0.2"});
  EXPECT_EQ(to_seconds(scenario.tuning->cue.red), 0.2);
  EXPECT_EQ(to_seconds(scenario.tuning->cue.green), 0.4);
  FighterSetup ally{.unit = *shipped_tuning()->units.find("knight"),
                    .side = Side::player,
                    .position = Vec2{-2, 1.5},
                    .ai = Tier::expert};
  ally.armor[Location::torso] = 3;
  EXPECT_EQ(scenario.setup.fighters.at(2), ally);
  EXPECT_EQ(scenario.setup.venue, Venue::arena);
  EXPECT_THAT(scenario.setup.steps,
              ElementsAre(Step{FighterId{2}, {kSmash}, kStart + Duration(237'501)}));
}

TEST(Scenario, IsRefusedWithThePlaceAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"setps": []})", R"(s.json:1:2: unknown key "setps"; did you mean "steps"?)"},
      {R"({"player": {"weapon": "swrod"}})",
       R"(player.weapon: unknown weapon "swrod"; did you mean "sword"?)"},
      {R"({"enemies": [{"focus": 31}]})", "enemies[0].focus: 31 is out of range"},
      {R"({"enemies": []})", "needs an enemy"},
      {R"({"player": {"charged": "attack"}})", "not a skill"},
      {R"({"player": {"ranks": {"smash": 0}}})", "from 1 to 9"},
      {R"({"player": {"position": [1]}})", "a list of 2 values"},
      {R"({"steps": [{}]})", R"(steps[0]: the key "press" is missing)"},
      {R"({"steps": [{"press": "attack", "by": "enemy2"}]})", "unknown fighter"},
      {R"({"steps": [{"press": "attack", "at": -1}]})", "out of range"},
      {R"({"steps": [{"press": "attack", "force": {"wound_roll": 101}}]})", "from 1 to 100"},
      {R"({"steps": [{"press": "attack"}, {"press": "smash", "at": 1, "after_hit": 1}]})",
       "not both"},
      {R"({"steps": [{"press": "attack", "by": "enemy1"}, {"press": "smash", "after_hit": 1}]})",
       "steps[1].after_hit: no earlier step is an attack by player"},
      {R"({"tuning": {"cue.red": "x"}})", "tuning.cue.red: expected a number"},
      {R"({"expect": {"attempts": [{"verdcit": "late"}]}})", R"(did you mean "verdict"?)"},
      {R"({"seconds": 1e30})", "out of range"},
      {R"({"version": 2, "new_key": 1})", "newer"},
  };
  for (const auto& row : cases)
    EXPECT_THAT(refusal([&] { scenario_from(row.first); }), HasSubstr(row.second));
}

TEST(Expectation, MayNameEveryKeyOfAResult) {
  const Json result = replay::ScenarioRunner().run(
      load_scenario(test::source_dir() / "tests/scenarios/combo/chain.json", *shipped_tuning()));
  EXPECT_EQ(scenario_from(Json{{"expect", result}}.dump()).expect, result);
}

TEST(Expectation, MatchesNamedKeysWholeArraysAndNearNumbers) {
  const Json result =
      Json::parse(R"({"a": [{"n": 0.2375, "s": "late"}, {"n": null}], "b": false})");
  const auto lines = [&](const char* expect) {
    return mismatch_lines(Json::parse(expect), result);
  };
  EXPECT_THAT(lines(R"({"a": [{"n": 0.237501, "s": "Late"}, {}]})"), IsEmpty());
  EXPECT_THAT(lines(R"({"a": [{"n": 0.237502}, {"n": 0}]})"),
              ElementsAre("a[0].n: 0.237502 / 0.2375", "a[1].n: 0 / null"));
  EXPECT_THAT(lines(R"({"a": [{}]})"), ElementsAre("a: 1 element / 2 elements"));
  EXPECT_THAT(lines(R"({"b": 0, "c": null})"), ElementsAre("b: 0 / false", "c: null / nothing"));
}

}  // namespace
}  // namespace plusone::io
