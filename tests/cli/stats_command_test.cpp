#include <gmock/gmock.h>

#include "io/json/json.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/recorded_play.hpp"
#include "support/shipped.hpp"

namespace plusone {
namespace {

using io::Json;
using testing::HasSubstr;

class StatsCommand : public testing::Test {
 protected:
  // The window is 600 to 950 ms, and the presses fall at 575, 675, 775 and 975.
  StatsCommand() { record(recording, {-200, -100, 0, 200}); }

  static void record(const std::filesystem::path& file, std::initializer_list<int> errors) {
    std::filesystem::remove(file);
    test::RecordedPlay play(
        test::shipped_with({{"critical.chance", 0.0}, {"n_plus_one.start", 0.6}}));
    play.record_to(file);
    for (const int error : errors) play.attempt(std::chrono::milliseconds(error));
    play.stop_recording();
  }

  test::Finished stats(std::vector<std::string> flags) const {
    flags.insert(flags.begin(), {"stats", recording});
    return test::run_plusone(flags);
  }

  Json stats_json(std::vector<std::string> flags) const {
    flags.emplace_back("--json");
    const test::Finished finished = stats(flags);
    EXPECT_EQ(finished.status, 0) << finished.err;
    return Json::parse(finished.out);
  }

  test::ScratchDir folder;
  std::string recording = folder / "four.jsonl";
};

TEST_F(StatsCommand, JsonHasThePromisedFieldsAtItsTop) {
  const Json json = stats_json({});
  EXPECT_EQ(json["attempts"], 4);
  EXPECT_EQ(json["extended"], 2);
  EXPECT_EQ(json["early"], 1);
  EXPECT_EQ(json["late"], 1);
  EXPECT_EQ(json["mean_ms"], -25);
  EXPECT_NEAR(json["sd_ms"].get<double>(), 170.7825, 1e-4);
  EXPECT_EQ(json["played_by"], "person");
  EXPECT_EQ(json["beyond_grace"], 0);
}

TEST_F(StatsCommand, ListsTheWorstMissesWithTimesForTheReplay) {
  const Json misses = stats_json({})["worst_misses"];
  ASSERT_EQ(misses.size(), 2);
  EXPECT_EQ(misses[1]["verdict"], "late");
  EXPECT_EQ(misses[1]["by_ms"], 25);
  EXPECT_EQ(misses[1]["recording"], recording);
  EXPECT_NEAR(misses[1]["press_t"].get<double>() - misses[1]["replay_from"].get<double>(), 2.475,
              1e-3);
  EXPECT_THAT(stats({"--html", folder / "report.html"}).out, HasSubstr("Late by 25 ms"));
  EXPECT_THAT(test::file_bytes(folder / "report.html"), HasSubstr("Late by 25 ms"));
  for (const char* bad : {"soon", "-1", "1:", "nan"})
    EXPECT_THAT(test::run_plusone({"replay", recording, "--from", bad}).err, HasSubstr("1:05.250"));
  EXPECT_THAT(test::run_plusone({"replay", recording, "--from", "1:05", "--quit-after", "0"}).err,
              HasSubstr("before the 65 s"));
}

TEST_F(StatsCommand, ComparesTwoSessions) {
  const std::string other = folder / "other.jsonl";
  record(other, {0, 10});
  const Json json = stats_json({"--compare", other, "--html", folder / "both.html"});
  EXPECT_EQ(json["b"]["name"], other);
  EXPECT_EQ(json["tuning"], Json::array());
  const Json& window = json["windows"].at(0);
  EXPECT_EQ(window["a"]["attempts"], 4);
  EXPECT_EQ(window["success_rate"]["difference"]["mean"], 0.5);
  EXPECT_EQ(window["bias_ms"]["difference"]["mean"], 30);
  EXPECT_EQ(window["bias_ms"]["finding"], "too_few");
  EXPECT_TRUE(window["spread_ms"]["difference"].is_null());
  EXPECT_THAT(test::file_bytes(folder / "both.html"), HasSubstr("share of B"));

  EXPECT_THAT(stats({"--compare"}).err, HasSubstr("two recordings or folders, not 1"));
  EXPECT_THAT(stats({"--compare", other, "--set", "target.fps=30"}).err, HasSubstr("--set"));
  EXPECT_NE(stats({"--compare", other, "--csv"}).status, 0);
}

TEST_F(StatsCommand, AReportReplacesAReportOfAnyNameButNoOtherPage) {
  EXPECT_EQ(stats({"--html", folder / "fresh.txt"}).status, 0);
  EXPECT_EQ(stats({"--html", folder / "fresh.txt"}).status, 0);
  test::write_file(folder / "mine.txt", "<!DOCTYPE html>\n<title>Mine</title>");
  EXPECT_THAT(stats({"--html", folder / "mine.txt"}).err, HasSubstr("is not an HTML report"));
}

TEST_F(StatsCommand, OverridesLieOnTheRecordingsTuning) {
  // Under the default start of 0.7, this window would end before it starts.
  const Json shorter = stats_json({"--set", "n_plus_one.end=0.68"});
  EXPECT_EQ(shorter["extended"], 1);
  EXPECT_EQ(shorter["what_if"]["recorded"]["extended"], 2);

  const std::string file =
      test::write_file(folder / "t.json", R"({"n_plus_one": {"start": 0.1, "end": 0.6}})");
  const Json followed = stats_json({"--tuning", file, "--set", "n_plus_one.start=0.2", "--follow"});
  EXPECT_EQ(followed["extended"], 4);
  EXPECT_EQ(followed["assumption"], "follow");
  EXPECT_EQ(followed["what_if"]["values"]["n_plus_one.start"], 0.2);

  const test::Finished idle = stats({"--set", "skills.smash.stamina=9"});
  EXPECT_THAT(idle.out, HasSubstr("50% of your 4 attempts would land, as before"));
  EXPECT_THAT(idle.out, HasSubstr("presses at the same times"));
  EXPECT_THAT(idle.err, HasSubstr("Not followed: skills.smash.stamina."));
  EXPECT_THAT(idle.out, HasSubstr("skills.smash.stamina = 9 (not followed)"));
}

TEST_F(StatsCommand, TheWindowThatItProposesHoldsThatShareOfThePresses) {
  record(recording, {-200, -100, 0, 200, -190, -90, -10, 210, -180, -80, -20, 220});
  const Json fit = stats_json({"--target", "75%"})["target_window"];
  EXPECT_EQ(fit["fitted_rate"], 0.75);
  EXPECT_NEAR(fit["success_rate"].get<double>(), 0.75, 0.1);
  EXPECT_LT(fit["success_low"], fit["success_rate"]);
  EXPECT_EQ(stats_json({"--set", "n_plus_one.start=" + fit["start"].dump(), "--set",
                        "n_plus_one.end=" + fit["end"].dump()})["extended"],
            9);
}

TEST_F(StatsCommand, OneAttemptGetsNoAdviceInAnyForm) {
  record(recording, {0});
  const std::string text = stats({"--html", folder / "report.html"}).out;
  for (const std::string& output : {text, test::file_bytes(folder / "report.html")}) {
    EXPECT_THAT(output, HasSubstr("too few attempts"));
    EXPECT_THAT(output, testing::Not(HasSubstr("n_plus_one.start")));
  }
  const Json json = stats_json({});
  EXPECT_EQ(json["too_few_attempts"], true);
  EXPECT_TRUE(json["target_window"].is_null());
  EXPECT_TRUE(json["by_weapon"][0]["target_window"].is_null());
}

TEST_F(StatsCommand, PressesBeyondTheGraceHaveTheirOwnField) {
  record(recording, {0, 700, 900});
  const Json json = stats_json({});
  EXPECT_EQ(json["attempts"], 1);
  EXPECT_EQ(json["beyond_grace"], 2);
  EXPECT_THAT(stats({}).out, HasSubstr("1 of 1, and 2 beyond the grace"));
  EXPECT_THAT(stats({"--csv"}).out, testing::ContainsRegex(",1475\r?\n"));
}

TEST_F(StatsCommand, ARecordingCountsOnceWhateverItsName) {
  const test::ScratchDir other;
  const std::string bytes = test::file_bytes(recording);
  std::filesystem::create_symlink(recording, other / "link.jsonl");
  const std::vector<std::string> repeats{
      recording, folder.path(), other / "link.jsonl", test::write_file(other / "copy.jsonl", bytes),
      test::write_file(other / "part.jsonl", bytes.substr(0, bytes.rfind("\"attempt\"")))};
  for (const std::string& repeat : repeats) {
    const test::Finished finished = test::run_plusone({"stats", repeat, recording, "--json"});
    EXPECT_EQ(Json::parse(finished.out)["attempts"], 4) << repeat;
    EXPECT_THAT(finished.err, testing::ContainsRegex("warning: .*counted once")) << repeat;
  }
  record(other / "longer.jsonl", {-200, -100, 0, 200, 10});
  EXPECT_EQ(stats_json({other / "longer.jsonl"})["attempts"], 9);
}

TEST_F(StatsCommand, ASimulatedPlayerIsFittedToEachRecordingOnce) {
  test::write_file(folder / "foreign.jsonl", "{}\n");
  const test::Finished finished = test::run_plusone(
      {"simulate", "--drill", "--runs", "1", "--player-from", recording, folder.path()});
  EXPECT_EQ(finished.status, 0) << finished.err;
  EXPECT_THAT(finished.err, HasSubstr("4 timed attempts"));
  EXPECT_THAT(finished.err, HasSubstr("counted once"));
  EXPECT_THAT(finished.err, HasSubstr("foreign.jsonl"));
}

TEST_F(StatsCommand, TheSamePressesFromAnotherDayCountWithAWarning) {
  std::string bytes = test::file_bytes(recording);
  const std::string key = R"("started":")";
  bytes.replace(bytes.find(key) + key.size(), 4, "1999");
  const test::Finished finished =
      stats({test::write_file(folder / "rerun.jsonl", bytes), "--json"});
  EXPECT_EQ(Json::parse(finished.out)["attempts"], 8);
  EXPECT_THAT(finished.err, HasSubstr("the very same presses"));
}

TEST_F(StatsCommand, AFolderGivesFiguresDespiteFilesThatWillNotOpen) {
  std::string damaged = test::file_bytes(recording);
  damaged.insert(damaged.find('\n') + 1, "not JSON\n");
  test::write_file(folder / "damaged.jsonl", damaged);
  test::write_file(folder / "foreign.jsonl", "{\"level\": \"info\"}\n");
  const test::Finished finished = test::run_plusone({"stats", folder.path(), "--json"});
  ASSERT_EQ(finished.status, 0) << finished.err;
  EXPECT_EQ(Json::parse(finished.out)["attempts"], 4);
  EXPECT_THAT(finished.err, testing::ContainsRegex("warning: .*damaged.jsonl:2"));
  EXPECT_THAT(finished.err, HasSubstr("foreign.jsonl"));

  EXPECT_EQ(stats({folder / "foreign.jsonl"}).status, 2);
  std::filesystem::remove(recording);
  const test::Finished none = test::run_plusone({"stats", folder.path()});
  EXPECT_EQ(none.status, 2);
  EXPECT_THAT(none.err, HasSubstr("damaged.jsonl"));
}

TEST_F(StatsCommand, SubfoldersAreNamedAndCountedOnRequest) {
  record(folder / "week" / "monday" / "two.jsonl", {0, 10});
  std::filesystem::create_directory_symlink(folder.path(), folder / "week" / "loop");
  const test::Finished top = test::run_plusone({"stats", folder.path(), "--json"});
  EXPECT_EQ(Json::parse(top.out)["attempts"], 4);
  EXPECT_THAT(top.err, testing::ContainsRegex("1 recording in subfolders.*--recursive"));
  const test::Finished all = test::run_plusone({"stats", folder.path(), "--recursive", "--json"});
  EXPECT_EQ(Json::parse(all.out)["attempts"], 6);
  EXPECT_EQ(all.err, "");
  EXPECT_THAT(test::run_plusone({"stats", folder / "week"}).err, HasSubstr("--recursive"));
}

TEST_F(StatsCommand, WritesCsvAndAReport) {
  const test::Finished finished = stats({"--csv", "--html", folder / "new" / "report.html"});
  EXPECT_EQ(std::ranges::count(finished.out, '\n'), 5);
  EXPECT_THAT(finished.out, HasSubstr(",sword,0,false,1000,600,950,green,smash,575,-200,early,"));
  EXPECT_THAT(test::file_bytes(folder / "new" / "report.html"), HasSubstr("<svg"));
}

TEST_F(StatsCommand, LabelsAScriptsRecording) {
  const std::string scripted = folder / "scripted.jsonl";
  test::run_plusone({"run", test::source_dir() / "tests/scenarios/combo/sword_extends.json",
                     "--record", scripted});
  const Json json = Json::parse(test::run_plusone({"stats", scripted, "--json"}).out);
  EXPECT_EQ(json["extended"], 1);
  EXPECT_EQ(json["played_by"], "script");
  EXPECT_EQ(Json::parse(test::run_plusone({"stats", folder.path(), "--json"}).out)["played_by"],
            "mixed");
}

TEST_F(StatsCommand, AFileCutShortGivesAWarning) {
  const std::string bytes = test::file_bytes(recording);
  test::write_file(recording, bytes.substr(0, bytes.rfind("\"attempt\"")));
  const test::Finished finished = stats({"--json"});
  EXPECT_EQ(finished.status, 0);
  EXPECT_THAT(finished.err, HasSubstr("warning"));
  EXPECT_EQ(Json::parse(finished.out)["attempts"], 3);
}

TEST_F(StatsCommand, RefusesBadInputAndLosesNothing) {
  const std::string before = test::file_bytes(recording);
  test::write_file(folder / "scenario.json", "{}");
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"--target", "80"}, "0.8 or 80%"},
      {{"--set", "n_plus_one.stat=0.5"}, "n_plus_one.start"},
      {{"--set", "n_plus_one.end=0.5"}, "ends before it starts"},
      {{"--json", "--csv"}, "--csv"},
      {{"--html", recording}, "is a recording"},
      {{"--html", folder / "scenario.json"}, "is not an HTML report"},
      {{folder / "missing.jsonl"}, "missing.jsonl"}};
  for (const auto& [flags, complaint] : cases) {
    const test::Finished finished = stats(flags);
    EXPECT_EQ(finished.status, 2) << complaint;
    EXPECT_EQ(finished.out, "");
    EXPECT_THAT(finished.err, HasSubstr(complaint));
  }
  EXPECT_EQ(test::file_bytes(recording), before);
}

}  // namespace
}  // namespace plusone
