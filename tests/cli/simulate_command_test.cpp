// `plusone simulate`, as a shell runs it.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <regex>
#include <utility>

#include "analysis/lab/experiments.hpp"
#include "base/random.hpp"
#include "desktop/child.hpp"
#include "io/json/json.hpp"
#include "replay/playback.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/recorded_play.hpp"

namespace plusone {
namespace {

using namespace std::chrono_literals;
using io::Json;
using testing::HasSubstr;
using testing::Not;

class SimulateCommand : public testing::Test {
 protected:
  // In the scratch folder, with this build's `plusone` first on the path.
  std::vector<std::string> shell_command(const std::string& line) const {
    return {"sh", "-c", fmt::format(R"(cd "$0" && export HOME="$0" PATH="$1:$PATH" && {})", line),
            folder.path(), test::program().parent_path()};
  }

  test::Finished shell(const std::string& line) const {
    test::Child child(shell_command(fmt::format("({}) 2>err </dev/null", line)), {},
                      folder / "out");
    const int status = child.wait();
    return {status, child.output(), test::file_bytes(folder / "err")};
  }

  std::string output_of(const std::string& line) const {
    const test::Finished finished = shell(line);
    EXPECT_EQ(finished.status, 0) << line << '\n' << finished.err;
    return finished.out;
  }

  Json json_of(const std::string& flags) const {
    return Json::parse(output_of("plusone simulate --json " + flags));
  }

  void expect_refused(const std::string& flags, const std::string& cause) const {
    const test::Finished finished = shell("plusone simulate " + flags);
    EXPECT_EQ(finished.status, 2) << flags;
    EXPECT_EQ(finished.out, "") << flags;
    EXPECT_THAT(finished.err, HasSubstr(cause)) << flags;
  }

  void record_attempts(int count, Duration bias, Duration spread) const {
    test::RecordedPlay play(test::shipped_tuning());
    play.record_to(folder / "me.jsonl");
    Random random(3, 1);
    for (int i = 0; i < count; ++i) play.attempt(bias + scaled(spread, random.normal()));
    play.stop_recording();
  }

  test::ScratchDir folder;
};

TEST_F(SimulateCommand, GivesTheFieldsThatScriptsRelyOn) {
  for (const char* subject : {"--drill", "--against orc_warrior", "--scenario s.json",
                              "--route meadow_path --length short --armor high --effect evasion"}) {
    test::write_file(folder / "s.json", R"({"enemies": [{"unit": "orc_warrior"}]})");
    const Json result = json_of(fmt::format("{} --weapon mace --runs 6 --seed 4", subject));
    EXPECT_EQ(result["runs"], 6) << subject;
    EXPECT_GT(result["simulated_seconds"], 6) << subject;
    for (const char* name : {"win_rate", "n_plus_one_rate"}) {
      const Json& rate = result[name];
      const std::array<double, 5> ends{0, rate["low"], rate["mean"], rate["high"], 1};
      EXPECT_TRUE(std::ranges::is_sorted(ends) && ends[1] < ends[3]) << subject << rate;
    }
  }
}

TEST_F(SimulateCommand, DrillsWithTheTimingOfItsFlags) {
  const Json result = json_of(
      "--drill --weapon dagger --timing-sd 40 --timing-bias -20 --set critical.chance=0 --jobs 2");
  EXPECT_NEAR(result["n_plus_one_rate"]["mean"], lab::normal_share(-50, 50, -20, 40), 0.05);
  EXPECT_EQ(json_of("--drill --runs 1")["bot"]["bias_ms"], 0);
}

TEST_F(SimulateCommand, RecoversThePlayerOfARecording) {
  record_attempts(150, -35ms, 50ms);
  const test::Finished finished = shell("plusone simulate --drill --player-from me.jsonl --json");
  const Json bot = Json::parse(finished.out)["bot"];
  EXPECT_NEAR(bot["bias_ms"], -35, 12);
  EXPECT_NEAR(bot["sd_ms"], 50, 9);
  EXPECT_THAT(finished.err, Not(HasSubstr("Too few")));
  EXPECT_EQ(json_of("--drill --runs 1 --player-from me.jsonl --timing-sd 7")["bot"]["sd_ms"], 7);
}

TEST_F(SimulateCommand, WarnsOfTooFewAttempts) {
  for (const int attempts : {2, 12}) {
    record_attempts(attempts, 0ms, 30ms);
    const test::Finished finished =
        shell("plusone simulate --drill --runs 1 --player-from me.jsonl");
    EXPECT_EQ(finished.status, 0);
    EXPECT_THAT(finished.err, testing::ContainsRegex(
                                  fmt::format("Too few attempts.*: {} timed attempts", attempts)));
  }
}

// The steps press early, and this bot never misses.
TEST_F(SimulateCommand, HasTheBotTakeOverAfterAScenariosSteps) {
  test::write_file(folder / "s.json", R"({"player": {"charged": "smash"}, "seconds": 40, "steps": [
    {"press": "attack"}, {"press": "attack"}, {"press": "attack"},
    {"press": "smash", "after_hit": 0.1}]})");
  const Json result = json_of("--scenario s.json --timing-sd 0 --timing-bias 0 --runs 5");
  EXPECT_EQ(result["failures"]["early"]["count"], 5);
  EXPECT_GE(result["counts"]["n_plus_one"], 10);
}

TEST_F(SimulateCommand, PrintsTheSameBytesForAnyJobs) {
  const std::string line = "plusone simulate --against orc_warrior --runs 40 --csv --jobs ";
  EXPECT_EQ(output_of(line + "1"), output_of(line + "5"));
}

TEST_F(SimulateCommand, ShardsOfGnuParallelMergeToTheSingleRun) {
  for (const char* job :
       {"--against orc_warrior --runs 22", "--drill --runs 2",
        "--drill --runs 40 --sweep n_plus_one.start=0.6,0.9 --sweep n_plus_one.end=0.85,0.95",
        ("--drill --runs 7 --weapon bow --sweep units.hero.weapon=bow,mace --sweep "
         "weapons.bow.hit_to_hit=0.5,3"),
        "--grid --route meadow_path --weapon sword,bow --effect evasion --runs 4"}) {
    output_of(fmt::format(
        "parallel --will-cite plusone simulate {} --seed 9 --shard {{}}/3 ::: 3 1 2 >shards", job));
    for (const char* format : {"--html page.html && cat page.html", "--json", "--csv"}) {
      EXPECT_EQ(output_of(fmt::format("plusone simulate --merge shards {}", format)),
                output_of(fmt::format("plusone simulate {} --seed 9 {}", job, format)));
    }
  }
}

TEST_F(SimulateCommand, RefusesShardsThatAreNotOneWholeSimulation) {
  const auto shard = [&](const char* file, const char* flags) {
    output_of(fmt::format("plusone simulate --drill --runs 10 {} >{}", flags, file));
  };
  shard("a", "--shard 1/2");
  shard("b", "--shard 2/2");
  shard("seed", "--shard 2/2 --seed 2");
  shard("third", "--shard 2/3");
  shard("bot", "--shard 2/2 --timing-sd 5");
  shard("tuned", "--shard 2/2 --set n_plus_one.end=0.9");
  shard("mace", "--shard 2/2 --weapon mace");
  shard("whole", "--json");
  output_of(
      R"(: >empty; head -n 1 b >head; head -c -40 b >cut; sed 's/"runs":5/"runs":6/' b >more)");
  for (const auto& [files, cause] :
       std::vector<std::pair<std::string, std::string>>{{"a", "1 shard of 2 missing: 2"},
                                                        {"a b a", "shard 1/2 is given twice"},
                                                        {"a seed", "another --seed"},
                                                        {"a third", "another number of shards"},
                                                        {"a bot", "another bot"},
                                                        {"a tuned", "another fight, tuning"},
                                                        {"a mace", "another fight, tuning"},
                                                        {"a whole", "not the start of a shard"},
                                                        {"a empty", "empty: is empty"},
                                                        {"a head", "cut short"},
                                                        {"a cut", "cut:2"},
                                                        {"a more", "more:2"},
                                                        {"a absent", "absent"}}) {
    expect_refused("--merge " + files, cause);
  }
  EXPECT_EQ(json_of("--merge b a")["runs"], 10);
}

TEST_F(SimulateCommand, OpensTheRunsThatItNames) {
  const std::string report =
      output_of("plusone simulate --against orc_warrior:expert --timing-sd 150 --runs 40");
  for (const auto& [run, ending] : {std::pair{"worst", ": lost"}, {"best", ": won"}}) {
    std::smatch line;
    ASSERT_TRUE(std::regex_search(report, line, std::regex(run + std::string(".*(plusone .*)"))));
    EXPECT_THAT(output_of(line.str(1) + " --record run.jsonl"), HasSubstr(ending));
    output_of("plusone replay --verify run.jsonl");
  }
}

TEST_F(SimulateCommand, RecordsTheVeryRunThatItCounted) {
  for (const char* job : {"--drill --timing-sd 5", "--against orc_warrior",
                          "--route meadow_path --gnome fighter --wave 3"}) {
    const Json only = json_of(fmt::format("{} --runs 1 --seed 3", job));
    output_of(fmt::format("plusone simulate {} --open {} --record run.jsonl", job,
                          only["seeds"]["median"].dump()));
    output_of("plusone replay --verify run.jsonl");
    const Json stats = Json::parse(output_of("plusone stats --json run.jsonl"));
    EXPECT_EQ(stats["extended"], only["counts"]["n_plus_one"]) << job;
    EXPECT_GT(stats["extended"], 0) << job;
  }
}

TEST_F(SimulateCommand, ARunsRecordingOutlastsItsLastBlowButNotItsTimeLimit) {
  test::write_file(folder / "cut.json", R"({"enemies": [{"unit": "troll"}], "seconds": 3})");
  for (const auto& [job, extra] :
       {std::pair{"--against goblin", 2.0}, {"--scenario cut.json", 0.0}}) {
    const Json only = json_of(fmt::format("{} --runs 1", job));
    output_of(fmt::format("plusone simulate {} --open {} --record run.jsonl", job,
                          only["seeds"]["median"].dump()));
    EXPECT_NEAR(to_seconds(replay::Playback(folder / "run.jsonl").length()),
                only["simulated_seconds"].get<double>() + extra, 1e-3)
        << job;
  }
}

// `script` gives it a terminal, and passes on what is typed.
TEST_F(SimulateCommand, ShowsABarOnATerminalAndGivesTheResultsSoFarAtCtrlC) {
  output_of("mkfifo keys");
  test::Child terminal(
      shell_command("exec script -qefc 'exec plusone simulate --drill --runs 1000000000 --jobs 1 "
                    "--json >cut.json' /dev/null <>keys"),
      {}, folder / "screen");
  ASSERT_TRUE(
      test::eventually([&] { return terminal.output().find("Ctrl-C") != std::string::npos; }));
  test::write_file(folder / "keys", "\x03");
  EXPECT_EQ(terminal.wait(), 0);
  const Json cut = Json::parse(test::file_bytes(folder / "cut.json"));
  EXPECT_EQ(cut["ending"], "interrupted");
  const test::Finished whole =
      shell("plusone simulate --drill --json --runs " + cut["runs"].dump());
  EXPECT_EQ(Json::parse(whole.out)["win_rate"], cut["win_rate"]);
  // As long a job, but with no terminal.
  EXPECT_EQ(whole.err, "");
}

TEST_F(SimulateCommand, WritesAPageInWhichANameStaysText) {
  test::write_file(folder / "s.json", R"({"name": "<b id=x>", "seconds": 2})");
  output_of("plusone simulate --scenario s.json --runs 2 --html new/page.html");
  EXPECT_THAT(test::file_bytes(folder / "new/page.html"),
              testing::AllOf(HasSubstr("<h1>&lt;b id=x&gt;</h1>"), Not(HasSubstr("<b id")),
                             HasSubstr("plusone simulate --scenario s.json --open ")));
  expect_refused("--drill --html s.json", "is not an HTML report");
}

TEST_F(SimulateCommand, GivesACsvRowForEachSetting) {
  const std::string csv = output_of(
      "plusone simulate --drill --timing-sd 0 --runs 3 --csv --sweep bot.bias=-0.4:0.4:0.4 | "
      "cut -d, -f1,2,3,5");
  EXPECT_EQ(csv, "bot.bias,cell,runs,win_rate\n-0.4,1,3,0\n0,2,3,1\n0.4,3,3,0\n");
}

TEST_F(SimulateCommand, LeavesARateWithNoTryOutOfACsvsCurve) {
  const std::string job = "--drill --runs 3 --timing-sd 0 --sweep bot.bias=0,0.4";
  EXPECT_EQ(output_of("plusone simulate --csv " + job + " | cut -d, -f17"), "perfect_rate\n1\n\n");
  EXPECT_EQ(json_of(job)["cells"][1]["perfect_rate"],
            Json::parse(R"({"mean": 0, "low": 0, "high": 1})"));
}

TEST_F(SimulateCommand, SweepsEveryKindOfValue) {
  struct Row {
    std::string key;
    std::string listed;
    std::vector<std::string> values;
  };
  for (const Row& row : std::vector<Row>{
           {"weapons.sword.dice", "1d8,1D6,1d6", {"1d8", "1d6"}},
           {"units.hero.weapon", "Mace,bow", {"mace", "bow"}},
           {"n_plus_one.enabled", "yes,OFF", {"false", "true"}},
           {"patterns.player.moves", "'attack smash,lunge'", {"'attack smash'", "lunge"}},
           {"weapons.sword.title", "A:b=c,Blade", {"A:b=c", "Blade"}}}) {
    const std::string job = "--against militia --runs 2";
    const Json cells = json_of(fmt::format("{} --sweep {}={}", job, row.key, row.listed))["cells"];
    ASSERT_EQ(cells.size(), row.values.size()) << row.key;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const Json alone = json_of(fmt::format("{} --set {}={}", job, row.key, row.values[i]));
      EXPECT_EQ(cells[i]["seconds"], alone["seconds"]) << row.key << '=' << row.values[i];
    }
  }
}

TEST_F(SimulateCommand, ComparesDiceWithThoseInForceAndMergesTheirShards) {
  const std::string line =
      "plusone simulate --drill --runs 3 --set weapons.sword.dice=1d8 "
      "--sweep weapons.sword.dice=1d6,1d8";
  EXPECT_EQ(output_of(line + " --csv | cut -d, -f1"), "weapons.sword.dice\n1d6\n1d8\n");
  const std::string text = output_of(line);
  EXPECT_THAT(text, HasSubstr("A change is from weapons.sword.dice=1d8"));
  output_of(fmt::format("{0} --shard 1/2 >shards && {0} --shard 2/2 >>shards", line));
  EXPECT_EQ(output_of("plusone simulate --merge shards"), text);
}

TEST_F(SimulateCommand, SweepsARoutesValuesAsItSetsThem) {
  for (const auto& [job, value] :
       {std::pair{"--route meadow_path --wave boss", "routes.meadow_path.waves.short=9"},
        {"--route pine_vale --wave boss --seasoned", "units.giant_slime.xp=9000"}}) {
    EXPECT_EQ(json_of(fmt::format("{} --runs 2 --sweep {}", job, value))["hp_left"],
              json_of(fmt::format("{} --runs 2 --set {}", job, value))["hp_left"]);
  }
}

TEST_F(SimulateCommand, WarnsOfAValueThatHasNoEffect) {
  test::write_file(folder / "s.json",
                   R"({"enemies": [{"unit": "goblin", "focus": 3}], "bot": {"spread": 0.01}})");
  const std::string route = "--route meadow_path --wave boss ";
  for (const auto& [flags, warning] : std::vector<std::pair<std::string, std::string>>{
           {route + "--sweep units.hero.armor.torso=0,10,20",
            "units.hero.armor.torso has no effect: the loadout overrides it"},
           {route + "--set units.hero.weapon=mace",
            "units.hero.weapon has no effect: the loadout overrides it"},
           {route + "--grid --weapon bow --effect none --set units.hero.armor.head=9",
            "units.hero.armor.head has no effect: the loadout overrides it"},
           {"--drill --armor high --solve units.hero.armor.legs --target 50%",
            "units.hero.armor.legs has no effect: --armor overrides it"},
           {"--drill --weapon bow --set units.hero.dice=9d9",
            "units.hero.dice has no effect: --weapon overrides it"},
           {"--against goblin:expert --set units.goblin.tier=boss",
            "units.goblin.tier has no effect: --against overrides it"},
           {"--scenario s.json --sweep units.goblin.focus=0,20",
            "units.goblin.focus has no effect: the scenario overrides it"},
           {"--scenario s.json --set bot.spread=0.2",
            "bot.spread has no effect: the scenario overrides it"},
           {"--drill --timing-sd 5 --set bot.spread=0.2",
            "bot.spread has no effect: --timing-sd overrides it"},
           {"--drill --timing-sd 5 --sweep bot.spread=0,0.2",
            "--timing-sd has no effect: bot.spread is varied"},
           {"--drill --n-plus-two --weapon dagger --set n_plus_two.enabled=off",
            "n_plus_two.enabled has no effect: --n-plus-two overrides it"},
           {"--drill --sweep bot.bias=0,0.4 --sweep weapons.bow.stun=1,2",
            "weapons.bow.stun changed nothing in 2 runs"}}) {
    const test::Finished finished = shell("plusone simulate --runs 2 --json " + flags);
    EXPECT_THAT(finished.err, HasSubstr("warning: " + warning)) << flags;
    EXPECT_EQ(Json::parse(finished.out)["warnings"].size(), 1U) << finished.err;
  }
}

TEST_F(SimulateCommand, DoesNotWarnOfAValueThatHasAnEffect) {
  for (const char* flags :
       {"--against goblin --sweep units.hero.armor.torso=0,20 --set bot.spread=0.1",
        "--against goblin:expert --against goblin --set units.goblin.tier=boss",
        "--drill --sweep n_plus_one.start=0.6",
        "--drill --solve weapons.sword.stun --target 60%"}) {
    EXPECT_EQ(json_of(fmt::format("{} --runs 4", flags))["warnings"], Json::array()) << flags;
  }
}

TEST_F(SimulateCommand, GivesADuelWithTheDummyTenMinutes) {
  EXPECT_EQ(json_of("--against dummy --runs 1")["seconds"]["mean"], 600);
}

TEST_F(SimulateCommand, GivesAnIntervalForHugeDamageAndKeepsItThroughShards) {
  const std::string job =
      "--against dummy --runs 3 --seconds 3000 --set weapons.sword.dice=100d1000 "
      "--set skills.smash.damage=20 --set critical.damage=10 --set critical.chance=1";
  const Json damage = json_of(job)["damage_dealt"];
  EXPECT_GT(damage["low"], 0x1p32);
  EXPECT_GT(damage["high"], damage["low"]);
  output_of(fmt::format("plusone simulate {} --shard 1/1 >shard", job));
  EXPECT_EQ(json_of("--merge shard")["damage_dealt"], damage);

  // A shard whose squares were cut off at 64 bits has the mean, but no spread.
  output_of(R"(sed -E 's/("damage_dealt":\[[0-9]+),[0-9]+/\1,0/' shard >cut)");
  const Json cut = json_of("--merge cut");
  EXPECT_EQ(cut["damage_dealt"]["mean"], damage["mean"]);
  EXPECT_TRUE(cut["damage_dealt"]["high"].is_null());
  EXPECT_THAT(cut["warnings"].dump(), HasSubstr("run them again"));
}

TEST_F(SimulateCommand, MergesStoredShardsToTheRunsThatTheyHold) {
  const std::string file = test::source_dir() / "tests/analysis/lab/shards_version_1.jsonl";
  const Json merged = json_of(fmt::format("--merge '{}'", file));
  EXPECT_EQ(merged["runs"], 2);
  EXPECT_EQ(merged["simulated_seconds"], 53.436962);
  EXPECT_EQ(merged["win_rate"]["mean"], 0);
  EXPECT_EQ(merged["seconds_quantiles"]["median"], 26.7);
}

TEST_F(SimulateCommand, SolvesAndFailsWhereNoValueWillDo) {
  const std::string job = "--drill --timing-sd 100 --runs 50 --solve n_plus_one.start=0.5:0.9";
  EXPECT_NEAR(json_of(job + " --target 60%")["win_rate"]["mean"], 0.6, 0.021);
  EXPECT_EQ(shell("plusone simulate --set n_plus_one.end=0.91 --target 1% " + job).status, 1);
}

TEST_F(SimulateCommand, NamesWhatIsWrongWithItsFlags) {
  for (const auto& [flags, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "say what to play"},
           {"--drill --route pine_vale", "--route cannot be used with --drill"},
           {"--drill --runs 0", "--runs: expected a whole number from 1"},
           {"--drill --timing-sd -1", "--timing-sd: expected a number from 0"},
           {"--drill --timing-sd nan", "--timing-sd"},
           {"--drill --weapon swrod", R"(did you mean "sword")"},
           {"--drill --sweep n_plus_one.strat=0:1:0.5", R"(did you mean "n_plus_one.start")"},
           {"--drill --sweep n_plus_one.start=0.5:0.9:0", "a step that leads from FROM to TO"},
           {"--drill --sweep n_plus_one.start=0.5:2:0.5", "n_plus_one.start"},
           {"--drill --sweep weapons.sword.dice=1d6,x", R"("x" is not dice)"},
           {"--drill --sweep weapons.sword.dice=1d6:1d8:1", "expected KEY=A,B,C"},
           {"--drill --solve weapons.sword.dice --target 5%", "sweep it instead"},
           {"--drill --solve n_plus_one.start", "--solve needs --target"},
           {"--drill --solve n_plus_one.start --target 80", "as in 0.8 or 80%"},
           {"--drill --shard 3/2", "--shard"},
           {"--drill --sweep bot.bias=0,0.1 --open 1", "--open needs --cell"},
           {"--drill --capture run.gif", "--capture needs --open"},
           {"--scenario absent.json", "absent.json"}}) {
    expect_refused(flags, cause);
  }
}

TEST_F(SimulateCommand, ExploitsRanksTheWaysAndGivesEachAsAReplay) {
  const std::string flags =
      "--exploits --against goblin --runs 10 --set units.hero.more_skills=guard";
  const Json ways = json_of(flags).at("ways");
  std::vector<std::string> names;
  double last_rate = 1;
  for (const Json& way : ways) {
    names.push_back(way.at("name"));
    EXPECT_LE(way.at("win_rate").get<double>(), std::exchange(last_rate, way.at("win_rate")));
    EXPECT_GE(way.at("longest_combo").get<int>(), 0);
    output_of("plusone replay --verify " + way.at("replay").get<std::string>());
  }
  EXPECT_THAT(names,
              testing::UnorderedElementsAre("timed", "untimed", "mashing", "one_move", "kiting",
                                            "circling", "turtling", "corner", "loop"));
  EXPECT_THAT(output_of("plusone simulate " + flags), HasSubstr("half as often as timed play"));
  EXPECT_THAT(shell("plusone simulate --exploits --drill").err, HasSubstr("cannot be used with"));
}

}  // namespace
}  // namespace plusone
