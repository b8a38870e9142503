#include <gmock/gmock.h>

#include "analysis/study/rehearsal.hpp"
#include "os/files.hpp"
#include "replay/result_file.hpp"
#include "support/file_helpers.hpp"
#include "support/studies.hpp"

namespace plusone {
namespace {

using testing::Not;

io::Json json_from(std::vector<std::string> words) {
  words.emplace_back("--json");
  const test::Finished finished = test::run_plusone(words);
  EXPECT_EQ(finished.status, 0) << finished.err;
  return io::Json::parse(finished.out);
}

class StudyCommand : public testing::Test {
 protected:
  StudyCommand() {
    const test::Finished finished = test::run_plusone(
        {"study", "rehearse", study, "--testers", "4", "--timing-sd", "120", "--out", results});
    EXPECT_EQ(finished.status, 0) << finished.err;
  }

  io::Json report() const { return json_from({"study", "report", study, results}); }
  std::string one_result() const { return os::files_in(results, ".json").at(0); }

  ScratchDir folder;
  std::string text = test::study_text(R"("warm_up": 3, "attempts": 20)");
  std::string study = write_file(folder / "study.json", text);
  std::filesystem::path results = folder / "results";
};

TEST_F(StudyCommand, TheReportHasThePromisedKeys) {
  const io::Json found = report();
  EXPECT_EQ(found["testers"], 4);
  EXPECT_EQ(found["bots"], 4);
  EXPECT_EQ(found["conditions"]["current"]["attempts"], 80);
  const io::Json& difference = found["differences"]["Wider"]["success_rate"];
  EXPECT_NEAR(difference["mean"].get<double>(),
              found["conditions"]["Wider"]["success_rate"]["mean"].get<double>() -
                  found["conditions"]["current"]["success_rate"]["mean"].get<double>(),
              1e-12);
  EXPECT_LT(difference["low"], difference["mean"]);
  EXPECT_FALSE(found["differences"].contains("current"));
  EXPECT_EQ(found["left_out"], io::Json::array());
}

TEST_F(StudyCommand, AFileThatDoesNotCountIsLeftOutWithItsReasonAndChangesNoFigure) {
  const io::Json clean = report();
  const std::string sound = file_bytes(one_result());
  std::string edited = sound;
  edited.insert(edited.find(R"("until_us":)") + 11, "1");
  const io::SharedStudy other = test::study_of(test::study_text());
  const io::SharedStudy own = test::study_of(text);
  const std::map<std::string, std::pair<std::string, std::string>> files{
      {"copy.json", {"\xEF\xBB\xBF" + io::Json::parse(sound).dump(1) + "\r\n", "duplicate"}},
      {"cut.json", {sound.substr(0, sound.size() / 2), "damaged"}},
      {"edited.json", {edited, "edited"}},
      {"empty.json", {"", "empty"}},
      {"foreign.json",
       {replay::result_text({other, analysis::rehearse_study(other->study, {}, 1, 1)}),
        "another study"}},
      {"all.zip", {"PK", "unpack"}},
      {"folder", {"", "is a folder"}},
      {"holiday.png", {std::string("\x89PNG\0\0\xFF", 7), "damaged"}},
      {"huge.json", {std::string(replay::kLargestResult + 1, ' '), "too large"}},
      {"list.json", {"[1, 2]", "not a study's result"}},
      {"unfinished.json",
       {replay::result_text({own, study::new_result(own->study, 1, 1)}), "unfinished"}}};
  std::filesystem::create_directory(results / "folder");
  for (const auto& [name, file] : files) {
    if (name != "folder") write_file(results / name, file.first);
  }

  const io::Json found = report();
  EXPECT_EQ(found["conditions"], clean["conditions"]);
  ASSERT_EQ(found["left_out"].size(), files.size());
  for (const io::Json& left_out : found["left_out"]) {
    const std::string name = std::filesystem::path(left_out["file"].get<std::string>()).filename();
    EXPECT_THAT(left_out["why"].get<std::string>(), HasSubstr(files.at(name).second)) << name;
  }
}

TEST_F(StudyCommand, ResultsUnderOtherValuesOfTheGamesOwnAreNeverPooled) {
  const std::filesystem::path others = folder / "others";
  test::run_plusone({"study", "rehearse", study, "--set", "n_plus_one.end=0.9", "--testers", "2",
                     "--out", others});
  const io::Json both = json_from({"study", "report", study, others, results});
  EXPECT_EQ(both["conditions"], report()["conditions"]);
  ASSERT_EQ(both["left_out"].size(), 2U);
  EXPECT_THAT(both["left_out"][0]["why"].get<std::string>(), HasSubstr("n_plus_one.end = 0.9"));

  const io::Json alone = json_from({"study", "report", study, others});
  EXPECT_EQ(alone["testers"], 2);
  EXPECT_THAT(alone["cautions"].dump(), HasSubstr("n_plus_one.end = 0.9"));
}

TEST_F(StudyCommand, AMistypedFolderIsAnError) {
  const test::Finished finished = test::run_plusone({"study", "report", study, folder / "reslts"});
  EXPECT_EQ(finished.status, 2);
  EXPECT_THAT(finished.err, HasSubstr("reslts: there is no such file or folder"));
}

TEST_F(StudyCommand, ATestersTextStaysText) {
  const io::SharedStudy own = test::study_of(text);
  study::Result result = analysis::rehearse_study(own->study, {}, 1, 1);
  result.bot.reset();
  result.name = "=1+1<script>\x1B[2J";
  result.rounds[1].answers = result.rounds[2].answers = {4};
  write_file(results / "<img src=x>.json", replay::result_text({own, result}));

  const test::Finished csv =
      test::run_plusone({"study", "report", study, results, "--csv", "--html", folder / "r.html"});
  EXPECT_THAT(csv.out, AllOf(HasSubstr("\n'=1+1<script>"), Not(HasSubstr("\x1B"))));
  EXPECT_THAT(
      file_bytes(folder / "r.html"),
      AllOf(HasSubstr("=1+1&lt;script&gt;"), Not(HasSubstr("<script")), Not(HasSubstr("<img"))));
  EXPECT_THAT(report()["cautions"].dump(), HasSubstr("pool 1 person and 4 bots"));
  EXPECT_EQ(report()["conditions"]["current"]["answers"][0]["mean"], 4);
}

TEST_F(StudyCommand, ARoundBecomesARecordingWithItsAttempts) {
  const std::string recording = folder / "round.jsonl";
  EXPECT_EQ(
      test::run_plusone({"study", "replay", one_result(), "--round", "2", "--record", recording})
          .status,
      0);
  EXPECT_EQ(test::run_plusone({"replay", "--verify", recording}).status, 0);
  const io::Json own = report()["each_tester"][0]["conditions"];
  const io::Json& round = own["current"]["round"] == 2 ? own["current"] : own["Wider"];
  EXPECT_EQ(json_from({"stats", recording})["extended"], round["hits"]);
  EXPECT_EQ(json_from({"players", recording})["players"][0]["played_by"], "script");
}

TEST_F(StudyCommand, ItsTestersCanBeFittedAndPlayedAsAPopulation) {
  const io::Json players = json_from({"players", results, "--predict", "800:240"})["players"];
  ASSERT_EQ(players.size(), 4U);
  EXPECT_EQ(players[0]["presses"], 40);
  EXPECT_EQ(players[0]["played_by"], "bot");
  // A standard deviation to each side.
  EXPECT_NEAR(players[0]["predictions"][0]["rate"]["mean"].get<double>(), 0.68, 0.15);
  const io::Json played = json_from({"simulate", "--drill", "--population", results})["population"];
  EXPECT_NEAR(played["p50"]["win_rate"]["mean"].get<double>(), 0.7, 0.12);
  const io::Json pooled = json_from({"simulate", "--drill", "--player-from", results});
  EXPECT_NEAR(pooled["win_rate"]["mean"].get<double>(), 0.7, 0.12);
}

// The real window wrote it, from scripted key presses.
TEST(KeptStudy, AResultOfVersionOneStillCounts) {
  const std::filesystem::path kept = test::source_dir() / "tests/studies";
  const io::Json found =
      json_from({"study", "report", kept / "version_1.json", kept / "version_1_result.json"});
  EXPECT_EQ(found["left_out"], io::Json::array());
  EXPECT_EQ(found["conditions"]["current"]["success_rate"]["mean"], 0.5);
}

TEST(PlayersCommand, ReadsACsvHoweverASpreadsheetSavedIt) {
  const ScratchDir folder;
  const auto fitted = [&](const std::string& bytes) {
    return json_from({"players", "--predict", "500:100", "--predict", "900:100",
                      write_file(folder / "a.csv", bytes)});
  };
  const io::Json plain =
      fitted("player,target_ms,press_ms\nZoë,500,510.5\nZoë,500,\nB,600,580\nZoë,500,470\n");
  const io::Json& first = plain["players"][0];
  EXPECT_EQ(first["player"], "Zoë");
  EXPECT_EQ(first["presses"], 2);
  EXPECT_EQ(first["no_press"], 1);
  EXPECT_EQ(first["predictions"][0]["extrapolated"], false);
  EXPECT_EQ(first["predictions"][1]["extrapolated"], true);
  EXPECT_EQ(
      plain,
      fitted("\xEF\xBB\xBFPress_ms;note;\"Player\";target_ms\r\n510,5;\"a;b\";Zoë;500\r\n;;;\r\n"
             ";;Zoë;500\r\n580;;B;600\r\n 470 ;;\"Zoë\";500"));
  EXPECT_EQ(plain,
            fitted("player,target_ms,press_ms\rZoë,500,510.5\rZoë,500,NA\rB,600,580\rZoë,500,470"));
  EXPECT_EQ(plain,
            fitted(utf16_bytes(u"\uFEFFplayer\ttarget_ms\tpress_ms\nZoë\t500\t510.5\nZoë\t500\t\n"
                               u"B\t600\t580\nZoë\t500\t470\n",
                               false)));
}

TEST(PlayersCommand, ABadCellIsNamedByFileLineAndColumn) {
  const ScratchDir folder;
  const auto fault_in = [&](const std::string& bytes) {
    const test::Finished finished =
        test::run_plusone({"players", write_file(folder / "a.csv", bytes)});
    EXPECT_EQ(finished.status, 2);
    return finished.err;
  };
  EXPECT_THAT(fault_in("player,target_ms,press_ms\na,500,1\na,soon,2\n"),
              HasSubstr("a.csv:3: target_ms: expected a number"));
  EXPECT_THAT(fault_in("player,target_ms,press_ms\na,\"1,200\",1190\n"),
              HasSubstr(R"(not "1,200")"));
  EXPECT_THAT(fault_in("player,target_ms\na,500\n"),
              HasSubstr(R"(a.csv:1: there is no column "press_ms")"));
}

TEST(PopulationFlag, PlaysThreePlayersWhoseRunsCanBeOpenedAndSharded) {
  const ScratchDir folder;
  const std::vector<std::string> command{"simulate", "--drill", "--weapon", "dagger",
                                         "--population"};
  const auto with = [&command](std::vector<std::string> more) {
    more.insert(more.begin(), command.begin(), command.end());
    return more;
  };
  const io::Json found = json_from(command);
  const auto rate_of = [&](const char* player) {
    return found["population"][player]["win_rate"]["mean"];
  };
  EXPECT_LT(rate_of("p10"), rate_of("p50"));
  EXPECT_LT(rate_of("p50"), rate_of("p90"));
  EXPECT_EQ(json_from(with({"--percentile", "10"}))["win_rate"]["mean"], rate_of("p10"));
  EXPECT_EQ(found["command"], "plusone simulate --drill --weapon dagger --population");

  const std::string shard =
      write_file(folder / "shard.jsonl", test::run_plusone(with({"--shard", "1/1"})).out);
  EXPECT_EQ(json_from({"simulate", "--merge", shard})["population"], found["population"]);

  const std::string recording = folder / "run.jsonl";
  test::run_plusone({"simulate", "--against", "knight", "--percentile", "10", "--open", "1",
                     "--record", recording});
  EXPECT_THAT(file_bytes(recording), HasSubstr("lapse_rate"));
  EXPECT_EQ(test::run_plusone({"replay", "--verify", recording}).status, 0);
}

}  // namespace
}  // namespace plusone
