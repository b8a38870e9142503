// What every command does with the files and flags that it is given, typed as into a shell.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "desktop/child.hpp"
#include "io/json/json.hpp"
#include "replay/recording_list.hpp"
#include "replay/recording_reader.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"

namespace plusone::cli {
namespace {

using testing::HasSubstr;

class UserFiles : public testing::Test {
 protected:
  UserFiles() {
    for (const char* name : {"scenarios/combo/sword_extends.json", "saves/version_1.json"}) {
      copy(test::source_dir() / "tests" / name, dir.path());
    }
    test::write_file(dir / "me.jsonl", played);
  }

  test::Finished shell(const std::string& line) const {
    test::Child child(
        {"sh", "-c",
         fmt::format(R"(cd "$1"; plusone() {{ "$0" --data-dir data "$@"; }}; ({}) 2>err)", line),
         test::program(), dir.path()},
        {"DISPLAY", "SDL_VIDEODRIVER=offscreen", "SDL_AUDIODRIVER=dummy"}, dir / "out");
    const int status = child.wait();
    return {status, child.output(), bytes("err")};
  }

  std::string bytes(const char* name) const { return test::file_bytes(dir / name); }

  const test::ScratchDir dir;
  const std::string played =
      test::file_bytes(test::source_dir() / "tests/recordings/version_1.jsonl");
};

TEST_F(UserFiles, AnOutputOverAnotherKindOfFileIsRefusedBeforeAnyWork) {
  const std::string save = bytes("version_1.json");
  shell("ln -s me.jsonl me.gif; cp me.jsonl me.html");
  for (const char* flags :
       {"replay --screenshot me.jsonl absent.jsonl", "play --screenshot version_1.json",
        "replay me.jsonl --capture me.gif", "stats me.html --html me.html",
        "stats absent.jsonl --html me.jsonl", "simulate --drill --html me.html",
        "simulate --drill --open 1 --screenshot me.jsonl", "play --record version_1.json",
        "run absent.json --record version_1.json"}) {
    const test::Finished finished = shell(fmt::format("plusone {}", flags));
    EXPECT_EQ(finished.status, 2) << flags;
    EXPECT_THAT(finished.err, HasSubstr("so it is not replaced")) << flags;
    EXPECT_EQ(finished.out, "") << flags;
  }
  EXPECT_THAT(shell("plusone play --record new --screenshot ./new").err,
              HasSubstr("--record and --screenshot need a file each"));
  EXPECT_EQ(bytes("me.jsonl"), played);
  EXPECT_EQ(bytes("me.html"), played);
  EXPECT_EQ(bytes("version_1.json"), save);
}

TEST_F(UserFiles, EveryRecorderKeepsAPersonsRecordingAndSaysWhere) {
  for (const char* command : {"play --quit-after 0 --size 960x540", "run sword_extends.json",
                              "simulate --drill --open 1"}) {
    const test::Finished finished = shell(
        fmt::format("plusone {} --record me.jsonl && plusone replay --verify me.jsonl", command));
    EXPECT_EQ(finished.status, 0) << command << finished.err;
    EXPECT_THAT(finished.err, HasSubstr("is kept as me-2.jsonl")) << command;
    EXPECT_NE(bytes("me.jsonl"), played) << command;
    ASSERT_EQ(bytes("me-2.jsonl"), played) << command;
    shell("mv me-2.jsonl me.jsonl");
  }
}

TEST_F(UserFiles, ARecordingThatTheCommandReadsIsKeptThoughAScriptMadeIt) {
  const std::string fights = R"({"seconds": 120, "bot": {},
      "player": {"assists": {"endless_stamina": true, "skills_ready": true, "meter_empties": true}}})";
  test::write_file(dir / "bot.json", fights);
  shell("plusone run bot.json --record own/bot.jsonl");
  const std::string read = bytes("own/bot.jsonl");
  const test::Finished finished =
      shell("plusone simulate --drill --player-from own --open 1 --record ./own/bot.jsonl");
  EXPECT_EQ(finished.status, 0) << finished.err;
  EXPECT_TRUE(bytes("own/bot-2.jsonl") == read);
}

TEST_F(UserFiles, OutputsGoToPipesAndToStandardOutput) {
  EXPECT_THAT(shell("plusone stats me.jsonl --html /dev/stdout | cat").out, HasSubstr("</html>"));
  shell("plusone simulate --drill --runs 2 --json --html /dev/stdout >both");
  EXPECT_THAT(bytes("both"), testing::AllOf(testing::StartsWith("{"), HasSubstr("</html>")));
  EXPECT_THAT(shell("mkfifo pipe; plusone run sword_extends.json --record pipe >/dev/null & "
                    "plusone replay --verify pipe; wait")
                  .out,
              HasSubstr("pipe: verified"));
}

TEST_F(UserFiles, APipeReadsAsTheFileDoes) {
  test::write_file(dir / "tuning.json", R"({"n_plus_one.start": 0.6})");
  shell("plusone simulate --drill --runs 2 --shard 1/1 >shard");
  const std::vector<std::pair<const char*, const char*>> cases{
      {"me.jsonl", "check /dev/stdin"},
      {"sword_extends.json", "check /dev/stdin"},
      {"version_1.json", "check /dev/stdin"},
      {"shard", "check /dev/stdin"},
      {"tuning.json", "check /dev/stdin --tuning /dev/stdin"},
      {"sword_extends.json", "run /dev/stdin"},
      {"me.jsonl", "stats /dev/stdin --csv"},
      {"shard", "simulate --merge /dev/stdin"},
      {"me.jsonl", "replay /dev/stdin --quit-after 0 --size 960x540"},
      {"tuning.json", "play --route pine_vale --tuning /dev/stdin --quit-after 0 --size 960x540"}};
  for (const auto& [file, flags] : cases) {
    const test::Finished piped = shell(fmt::format("cat {} | plusone {}", file, flags));
    EXPECT_EQ(piped.status, 0) << flags << ": " << piped.err;
    if (piped.out.empty()) continue;
    EXPECT_EQ(piped.out, shell(fmt::format("plusone {} <{}", flags, file)).out) << flags;
  }
  EXPECT_THAT(shell("yes '[' | plusone check /dev/stdin").err, HasSubstr("limit of 16 MiB"));
}

TEST_F(UserFiles, WholeNumbersAreDecimalAndFileNamesKeepTheirZeros) {
  shell("plusone play --seed 010 --record 010 --quit-after 0 --size 960x540");
  EXPECT_EQ(replay::RecordingReader(dir / "010").header().start.setup.seed, 10U);
  const std::vector<std::pair<const char*, const char*>> twins{
      {"tables windows --rank 08 --mastery 09", "tables windows --rank 8 --mastery 9"},
      {"tables forecast --route pine_vale --level=010",
       "tables forecast --route pine_vale --level=10"}};
  for (const auto& [padded, plain] : twins) {
    const test::Finished finished = shell(fmt::format("plusone {}", padded));
    EXPECT_EQ(finished.status, 0) << finished.err;
    EXPECT_EQ(finished.out, shell(fmt::format("plusone {}", plain)).out);
  }
  EXPECT_THAT(shell("plusone play --seed 08 --size 1x1").err, HasSubstr("--size"));
}

TEST_F(UserFiles, AFlagIsNeverTakenForAValue) {
  const std::vector<std::pair<const char*, const char*>> cases{
      {"stats me.jsonl --html --json", "--html needs a file name"},
      {"stats me.jsonl --html= --json", "--html needs a file name"},
      {"stats me.jsonl --html", "--html needs a file name"},
      {"run sword_extends.json --record --json", "--record needs a file name"},
      {"play --screenshot --help", "--screenshot needs a file name"},
      {"simulate --drill --runs --json", "--runs needs a value"},
      {"tables units --tuning --csv", "--tuning needs a file name"}};
  for (const auto& [flags, complaint] : cases) {
    const test::Finished finished = shell(fmt::format("plusone {}", flags));
    EXPECT_EQ(finished.status, 2) << flags;
    EXPECT_THAT(finished.err, HasSubstr(complaint));
  }
  EXPECT_FALSE(exists(dir / "--json"));
  EXPECT_EQ(shell("plusone simulate --drill --runs 2 --timing-bias -20 --html=--odd").status, 0);
  EXPECT_TRUE(exists(dir / "--odd"));
}

TEST_F(UserFiles, AScenarioWithEveryValueInQuotesIsTheSameScenario) {
  test::write_file(dir / "plain.json", R"({"version": 1, "seed": 7, "seconds": 3.5,
      "tuning": {"n_plus_one.start": 0.6, "n_plus_two.enabled": true, "weapons.sword.hits": 1},
      "line_up": false, "player": {"hp": 9}, "steps": [{"press": "attack", "at": 0.25}],
      "expect": {"seconds": 3.5, "attempts": [{"hits": 1, "perfect": false}]}})");
  const test::Finished quoted = shell(
      R"(sed -E 's/: ([0-9.]+|true|false)/: "\U\1"/g' plain.json | tee quoted.json | plusone run /dev/stdin)");
  ASSERT_THAT(bytes("quoted.json"), HasSubstr(R"("perfect": "FALSE")"));
  EXPECT_THAT(quoted.out, testing::StartsWith("PASS")) << quoted.err;
  EXPECT_EQ(quoted.out, shell("plusone run /dev/stdin <plain.json").out);
}

TEST_F(UserFiles, ARecordingGoesOnAfterEachWinAndTheResultDoesNot) {
  test::write_file(dir / "win.json", R"({"enemies": [{"unit": "slime", "hp": 1, "ai": "none"}],
      "steps": [{"press": "attack", "force": {"defense_roll": 100, "damage": 50}}]})");
  const std::string plain = shell("plusone run win.json win.json --json").out;
  EXPECT_EQ(shell("plusone run win.json win.json --json --record new/win.jsonl").out, plain);
  const auto result = io::Json::parse(plain.substr(0, plain.find('\n')));
  ASSERT_EQ(result["winner"], "player");
  EXPECT_EQ(replay::list_recordings(dir / "new").at(0).totals.value().length,
            2 * from_seconds(result["seconds"].get<double>() + 2));
  EXPECT_EQ(shell("plusone replay --verify new/win.jsonl").status, 0);
}

}  // namespace
}  // namespace plusone::cli
