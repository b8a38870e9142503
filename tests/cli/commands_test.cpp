// The real program, as a script would use it.
#include <gmock/gmock.h>

#include "io/json/json.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"

namespace plusone::cli {
namespace {

using io::Json;
using test::Finished;
using test::run_plusone;
using testing::AllOf;
using testing::HasSubstr;

class Commands : public testing::Test {
 protected:
  std::string file_with(const char* name, std::string_view text) const {
    return test::write_file(dir / name, text);
  }

  const test::ScratchDir dir;
  const std::string extends = test::source_dir() / "tests/scenarios/combo/sword_extends.json";
  const std::string early = test::source_dir() / "tests/scenarios/combo/sword_early.json";
  const std::string recording = dir / "run.jsonl";
};

TEST_F(Commands, BadUsageGivesStatusTwoAndOnlyAMessage) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"rnu"}, R"(did you mean "run"?)"},
      {{"run"}, "scenario is required"},
      {{"run", extends, "--jsno"}, "--jsno"},
      {{"run", extends, "--fps", "0"}, "--fps: 0 is out of range"},
      {{"run", extends, "--fps", "nan"}, "--fps"},
      {{"run", extends, "--set", "cue.red=0,1"}, "decimal comma"},
      {{"run", extends, dir / "gone.json"}, "gone.json: cannot be read"},
      {{"run", extends, "--record", dir.path()}, "cannot be written"},
      {{"tables", "window"}, R"(did you mean "windows"?)"},
      {{"tables", "units", "--json", "--csv"}, "excludes"},
      {{"replay", "--verify", extends}, "is not a recording"},
  };
  for (const auto& [arguments, message] : cases) {
    const Finished finished = run_plusone(arguments);
    EXPECT_EQ(finished.status, 2) << message;
    EXPECT_THAT(finished.err, HasSubstr(message));
    EXPECT_EQ(finished.out, "") << message;
  }
}

TEST_F(Commands, HelpAndVersionSucceed) {
  EXPECT_THAT(run_plusone({"--version"}).out, testing::StartsWith("plusone "));
  const Finished help = run_plusone({"--help"});
  EXPECT_EQ(help.status, 0);
  EXPECT_THAT(help.out, AllOf(HasSubstr("replay"), HasSubstr("tables")));
}

TEST_F(Commands, RunPrintsEachMismatchAndGivesStatusOne) {
  EXPECT_EQ(run_plusone({"run", extends, early}).status, 0);
  const Finished failed = run_plusone({"run", "--set", "n_plus_one.start=0.9", extends});
  EXPECT_EQ(failed.status, 1);
  EXPECT_THAT(failed.out, HasSubstr(R"(attempts[0].verdict: wanted "extended", actual "early")"));
}

TEST_F(Commands, ValuesApplyInOrderAndJsonStaysCleanOnFailure) {
  const std::string scenario = file_with("s.json", R"({"expect": {"hits": [{}]},
      "tuning": {"units.hero": {"hp": 11, "stamina": 11}, "units.dummy.hp": 11}})");
  const std::string tuning = file_with("t.json", R"({"units.hero": {"hp": 22, "stamina": 22}})");
  const Finished finished =
      run_plusone({"--set", "units.hero.hp=33", "run", scenario, "--json", "--tuning", tuning});
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.err, HasSubstr("hits: wanted 1 element"));
  const Json fighters = Json::parse(finished.out)["fighters"];
  EXPECT_EQ(fighters["enemy1"]["hp"], 11);
  EXPECT_EQ(fighters["player"]["stamina"], 22);
  EXPECT_EQ(fighters["player"]["hp"], 33);
}

TEST_F(Commands, ARecordedRunIsTheSameRunAndVerifiesUntilAPressIsMoved) {
  EXPECT_EQ(run_plusone({"run", early, extends, "--json", "--record", recording}).out,
            run_plusone({"run", early, extends, "--json"}).out);
  const Finished verified = run_plusone({"replay", recording, "--verify"});
  EXPECT_EQ(verified.status, 0);
  EXPECT_EQ(verified.err, "");

  std::string text = test::file_bytes(recording);
  const Finished cut = run_plusone(
      {"replay", "--verify", file_with("cut.jsonl", text.substr(0, text.size() - 200))});
  EXPECT_EQ(cut.status, 0);
  EXPECT_THAT(cut.err, HasSubstr("warning"));

  const std::size_t last_digit =
      text.find(',', text.rfind('\n', text.rfind(R"("press":"smash")"))) - 1;
  text[last_digit] = text[last_digit] == '1' ? '2' : '1';
  const Finished moved = run_plusone({"replay", "--verify", file_with("moved.jsonl", text)});
  EXPECT_EQ(moved.status, 1);
  EXPECT_THAT(moved.out, HasSubstr("the first event that differs"));
}

TEST_F(Commands, CheckTellsKindsByContentAndGoesOnAfterAFault) {
  run_plusone({"run", extends, "--record", dir / "a"});
  const Finished finished = run_plusone(
      {"check", file_with("bad", "{\n\"cue.rde\": 1}"), dir / "a",
       file_with("b", R"({"enemies": [{}]})"), file_with("c", R"({"enemies": {"crowd": 3}})"),
       file_with("d", R"({"format": "plusone-content", "weapons.whip.stun": 1})")});
  EXPECT_EQ(finished.status, 2);
  EXPECT_THAT(finished.err, HasSubstr(R"(bad:2:1: unknown key "cue.rde")"));
  EXPECT_THAT(finished.out, AllOf(HasSubstr("a: ok, a recording"), HasSubstr("b: ok, a scenario"),
                                  HasSubstr("c: ok, a tuning"), HasSubstr("d: ok, content")));
}

TEST_F(Commands, EveryShippedFilePassesCheck) {
  std::vector<std::string> arguments{"check"};
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(test::source_dir() / "assets")) {
    if (entry.path().extension() == ".json") arguments.push_back(entry.path());
  }
  const Finished finished = run_plusone(arguments);
  EXPECT_EQ(finished.status, 0) << finished.err;
}

TEST_F(Commands, TablesFollowTheRulesAndTheTuning) {
  EXPECT_THAT(run_plusone({"tables", "windows", "--csv"}).out,
              AllOf(HasSubstr("\nsword,normal,15,0.5,0.35,0.475,0.125,red,"),
                    HasSubstr("\nsword,normal,30,0,,,,,,\n")));
  EXPECT_THAT(run_plusone({"tables", "windows", "--csv", "--focus", "0", "--set",
                           "n_plus_two.enabled=true"})
                  .out,
              HasSubstr(",0.12,0.13,0.22,0.23\n"));
  EXPECT_THAT(run_plusone({"tables", "units"}).out,
              testing::ContainsRegex("knight[ 0-9]+heavy[ 0-9]+block"));
  const Json tuning =
      Json::parse(run_plusone({"tables", "tuning", "--json", "--set", "n_plus_one.start=0.6"}).out);
  const auto row = std::ranges::find(tuning, "n_plus_one.start", [](const Json& entry) {
    return entry["key"].get<std::string>();
  });
  ASSERT_NE(row, tuning.end());
  EXPECT_EQ((*row)["value"], 0.6);
  EXPECT_EQ((*row)["default"], 0.7);
}

}  // namespace
}  // namespace plusone::cli
