// `stats`, `simulate` and `tables` on windows that no code names.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cmath>
#include <sstream>

#include "io/json/json.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"

namespace plusone {
namespace {

using io::Json;
using testing::HasSubstr;

class AnyWindow : public testing::Test {
 protected:
  // The words of `line`, and then the others as they are.
  static test::Finished run(const std::string& line, const std::vector<std::string>& more = {}) {
    std::istringstream stream(line);
    std::vector<std::string> words{std::istream_iterator<std::string>(stream), {}};
    words.insert(words.end(), more.begin(), more.end());
    return test::run_plusone(words);
  }

  static Json json(const std::string& line, std::vector<std::string> more = {}) {
    more.emplace_back("--json");
    const test::Finished finished = run(line, more);
    EXPECT_EQ(finished.status, 0) << line << '\n' << finished.err;
    return Json::parse(finished.out);
  }

  static std::vector<std::string> example(const std::string& name) {
    return {"--tuning", test::source_dir() / "assets/examples" / (name + ".json")};
  }

  std::vector<std::string> content(const std::string& members) const {
    return {"--tuning", test::write_file(folder / "content.json",
                                         R"({"format": "plusone-content", "critical.chance": 0, )" +
                                             members + "}")};
  }

  static std::string scenario(const std::string& name) {
    return test::source_dir() / "tests/scenarios" / (name + ".json");
  }

  std::string recorded(const std::string& file, const std::string& sets = "") const {
    std::string recording = folder / "fight.jsonl";
    run("run " + sets, {file, "--record", recording});
    return recording;
  }

  // A sword's blow every 4 s, and a guard that many milliseconds from each.
  std::string guards(const std::vector<int>& presses) const {
    Json steps = Json::array();
    double swing = 0;
    for (const int press : presses) {
      swing += 4;
      const Json blow{{"by", "enemy1"},
                      {"press", "attack"},
                      {"at", swing},
                      {"force", {{"defense_roll", 100}, {"damage", 1}}}};
      const Json guard{{"press", "ward"}, {"at", swing + 0.18 + press / 1000.0}};
      steps.push_back(press < -180 ? guard : blow);
      steps.push_back(press < -180 ? blow : guard);
    }
    Json fight = Json::parse(R"({"tuning": {"format": "plusone-content", "critical.chance": 0,
      "skills": {"ward": {"instant": true, "startup": 0, "recovery": 0, "stamina": 0,
                          "cooldown": 0, "shape": "none"}},
      "windows": {"ward": {"anchor": "incoming", "start": -0.12, "end": 0, "press": "ward",
                           "stops_blow": true}}},
      "enemies": [{"unit": "militia", "ai": "none", "weapon": "sword"}]})");
    fight["steps"] = steps;
    fight["seconds"] = swing + 3;
    return test::write_file(folder / "guards.json", fight.dump());
  }

  static std::vector<std::string> keys_of(const Json& object) {
    std::vector<std::string> keys;
    for (const auto& member : object.items()) keys.push_back(member.key());
    return keys;
  }

  test::ScratchDir folder;
};

TEST_F(AnyWindow, StatsCountItsOpeningsInTheUsualFields) {
  const std::string recording = recorded(guards({-200, -100, -20, 40, -900}));
  const Json ward = json("stats --window ward", {recording});
  EXPECT_EQ(ward["window"], "ward");
  EXPECT_EQ(ward["openings"], 5);
  EXPECT_EQ(ward["attempts"], 4);
  EXPECT_EQ(ward["landed"], 2);
  EXPECT_EQ(ward["verdicts"]["hit"], 2);
  EXPECT_EQ(ward["early"], 1);
  EXPECT_EQ(ward["late"], 1);
  EXPECT_EQ(ward["mean_ms"], -10);
  EXPECT_EQ(keys_of(ward), keys_of(json("stats", {recording})));

  EXPECT_THAT(run("stats", {recording}).err, HasSubstr("--window ward"));
  EXPECT_THAT(run("stats --window ward", {recording}).out, HasSubstr("4 attempts at Ward"));
  const test::Finished unknown = run("stats --window wart", {recording});
  EXPECT_EQ(unknown.status, 2);
  EXPECT_THAT(unknown.err, HasSubstr(R"(did you mean "ward")"));
}

TEST_F(AnyWindow, AWhatIfGivesTheVerdictThatTheFightWould) {
  struct Row {
    std::string fight, window, recorded_under, tried, verdict;
  };
  const std::string guard = scenario("windows/guard_in_time");
  const std::string escape = scenario("windows/escape_in_time");
  for (const Row& row : std::vector<Row>{
           {guard, "quick_guard", "", "windows.quick_guard.start=-0.04", "early"},
           {guard, "quick_guard", "", "weapons.sword.windows.quick_guard.end=-0.06", "late"},
           {guard, "quick_guard", "", "target.lag=0.051", "late"},
           {guard, "quick_guard", "--set target.lag=0.08", "target.lag=0", "hit"},
           // At 10 fps the press was judged on the blow itself.
           {guard, "quick_guard", "--set target.fps=10 --set windows.quick_guard.end=-0.04",
            "target.fps=0", "hit"},
           {escape, "slip_away", "", "weapons.sword.hit3.stun=0.7", "late"},
           {scenario("windows/timed_release"), "fresh_charge",
            "--set windows.fresh_charge.end=0.01 --set windows.fresh_charge.grace=0",
            "windows.fresh_charge.end=0.06", "hit"},
           {scenario("windows/next_frame"), "n_plus_one", "", "target.fps=0", "early"}}) {
    SCOPED_TRACE(row.tried);
    const std::string recording = recorded(row.fight, row.recorded_under);
    const Json judged =
        json(fmt::format("stats --window {} --set {}", row.window, row.tried), {recording});
    EXPECT_EQ(judged["verdicts"][row.verdict], 1);
    EXPECT_EQ(judged["what_if"]["recorded"]["verdicts"][row.verdict], 0);
    EXPECT_EQ(judged["what_if"]["not_followed"], Json::array());
    const test::Finished played =
        run(fmt::format("run --json {} --set {}", row.recorded_under, row.tried), {row.fight});
    EXPECT_EQ(Json::parse(played.out)["timings"][row.window][0]["verdict"], row.verdict);
  }
}

TEST_F(AnyWindow, TheAdviceNamesTheKeysThatGiveItsRate) {
  const std::string recording =
      recorded(guards({-300, -170, -160, -150, -140, -130, -120, -110, -100, 30}),
               "--set weapons.sword.windows.ward.start=-0.05");
  const Json advice = json("stats --window ward", {recording})["target_window"];
  EXPECT_EQ(advice["measure"], "seconds");
  // It is wider than the eight presses in the middle, as new ones will scatter more.
  EXPECT_THAT(advice["start"].get<double>(),
              testing::AllOf(testing::Lt(-0.17), testing::Gt(-0.22)));
  EXPECT_THAT(advice["end"].get<double>(), testing::AllOf(testing::Gt(-0.1), testing::Lt(-0.05)));
  const std::string sets =
      fmt::format("--set weapons.sword.windows.ward.start={} --set windows.ward.end={}",
                  advice["start"].dump(), advice["end"].dump());
  EXPECT_THAT(run("stats --window ward", {recording}).out, HasSubstr(sets));
  EXPECT_EQ(json("stats --window ward " + sets, {recording})["landed"], 8);
}

TEST_F(AnyWindow, EachPartOfNPlusTwoIsAnOpening) {
  const std::string fight = test::write_file(folder / "two.json", R"({
    "tuning": {"critical.chance": 0, "n_plus_two.enabled": true, "weapons.dagger.stun": 1,
               "n_plus_two.first": 0.25, "n_plus_two.second": 0.75},
    "player": {"weapon": "dagger"},
    "steps": [{"press": "attack"}, {"press": "attack"}, {"press": "attack"}, {"press": "attack"},
              {"press": "attack", "after_hit": 0.25}, {"press": "attack", "after_hit": 0.8}]})");
  const std::string recording = recorded(fight, "--set weapons.dagger.hits=4");
  const Json two = json("stats --window n_plus_two", {recording});
  EXPECT_EQ(two["attempts"], 2);
  EXPECT_EQ(two["landed"], 1);
  EXPECT_EQ(two["late"], 1);
  EXPECT_EQ(json("stats --window n_plus_two --set n_plus_two.second=0.8", {recording})["landed"],
            2);
}

TEST_F(AnyWindow, TheBotIsFittedToTheKeysAndNotToTheirLag) {
  const std::string fight = guards({-110, -100, -90, -80, -70});
  const auto bias = [&](const std::string& sets) -> double {
    return json("simulate --drill --runs 1 --player-from",
                {recorded(fight, sets)})["bot"]["bias_ms"];
  };
  // Five presses lean a little towards the usual person, who has no bias.
  EXPECT_NEAR(bias(""), -29, 1);
  // Someone who has learnt this lag would aim 20 ms sooner.
  EXPECT_NEAR(bias("--set target.lag=0.02"), -9.5, 0.5);
}

TEST_F(AnyWindow, ADrillOfEachExampleFollowsTheNormalLaw) {
  struct Row {
    std::string file, window;
    double width_ms{};
  };
  constexpr double kRuns = 300;
  for (const Row& row : std::vector<Row>{{"parry", "parry", 120},
                                         {"dodge", "dodge", 200},
                                         {"break_out", "break_out", 200},
                                         {"timed_release", "timed_release", 150},
                                         {"one_frame_link", "link", 1000.0 / 60}}) {
    SCOPED_TRACE(row.file);
    const Json drill = json(fmt::format("simulate --drill --window {} --runs {} --timing-sd {}",
                                        row.window, kRuns, row.width_ms / 2),
                            example(row.file));
    const double chance = std::erf(1 / std::sqrt(2.0));
    const double margin = 4 * std::sqrt(chance * (1 - chance) / kRuns);
    EXPECT_NEAR(drill["win_rate"]["mean"], chance, margin);
    EXPECT_EQ(drill["window_rate"], drill["win_rate"]);
    EXPECT_EQ(drill["counts"]["wins"].get<int>() + drill["failures"]["early"]["count"].get<int>() +
                  drill["failures"]["late"]["count"].get<int>(),
              kRuns);
  }
}

TEST_F(AnyWindow, ADrillSetsUpWhateverItsWindowNeeds) {
  const auto windows = content(R"("windows": {
    "rise": {"anchor": "fall", "measure": "share", "start": 0.2, "end": 0.25, "press": "attack"},
    "encore": {"anchor": "own_hit", "after": "n_plus_one", "start": 1.2, "end": 1.4,
               "press": "attack"},
    "brace": {"anchor": "incoming", "on": "smash", "start": -0.3, "end": -0.2, "press": "defense",
              "needs_charge": true},
    "shove": {"anchor": "incoming", "after": "brace", "start": -0.1, "end": 0, "press": "attack"},
    "cancel": {"anchor": "own_hit", "on": "smash", "start": 0.1, "end": 0.2, "press": "skill",
               "who": "knight"}})");
  for (const char* name : {"rise", "encore", "brace", "shove", "cancel"}) {
    SCOPED_TRACE(name);
    const std::string drill =
        fmt::format("simulate --drill --runs 3 --timing-sd 0 --window {}", name);
    EXPECT_EQ(json(drill, windows)["counts"]["wins"], 3);
    EXPECT_EQ(json(drill + " --timing-bias 190", windows)["failures"]["late"]["count"], 3);
  }
  for (const auto& [flags, cause] : std::vector<std::pair<std::string, std::string>>{
           {"cancel --unit hero", "leaves out the player's unit"},
           {"shove --set windows.brace.enabled=false", "is off"},
           {"encore --set units.dummy.focus=30", "could not be hit"},
           {"rise --set windows.rise.anchor=hit_taken --set units.hero.focus=30",
            "did not stun"}}) {
    EXPECT_THAT(run("simulate --drill --runs 1 --window " + flags, windows).err, HasSubstr(cause));
  }
}

TEST_F(AnyWindow, ASolveFindsAnEdgeThatWasUnset) {
  // The bot aims at the middle, so two deviations of width give it 68%.
  for (const char* key : {"windows.parry.start", "weapons.sword.windows.parry.start"}) {
    const Json solved = json(
        fmt::format(
            "simulate --drill --window parry --runs 100 --timing-sd 30 --target 68% --solve {}",
            key),
        example("parry"));
    EXPECT_NEAR(solved["solution"]["value"], -0.06, 0.02) << key;
  }
}

TEST_F(AnyWindow, ASweepComparesWithWhatAnUnsetKeyFallsBackOn) {
  const Json swept = json("simulate --drill --runs 2 --sweep weapons.sword.hit3.stun=0.5,1,2");
  EXPECT_EQ(swept["cells"][0]["change"]["baseline"], 2);
  EXPECT_THAT(run("simulate --drill --runs 1 --set weapons.sword.windows.n_plus_one.start=0.5 "
                  "--sweep n_plus_one.start=0.6,0.7")
                  .err,
              HasSubstr("n_plus_one.start has no effect: the weapon's own edge"));
}

TEST_F(AnyWindow, AFightGivesItsRateAlsoThroughShards) {
  const std::string duel = "simulate --against militia --window parry --runs 4";
  const Json whole = json(duel, example("parry"));
  EXPECT_GT(whole["counts"]["window_tries"], 0);
  const std::string shards = test::write_file(folder / "shards.jsonl",
                                              run(duel + " --shard 1/2", example("parry")).out +
                                                  run(duel + " --shard 2/2", example("parry")).out);
  EXPECT_EQ(json("simulate --merge", {shards}), whole);
}

TEST_F(AnyWindow, TheTableCountsFrames) {
  const auto row_of = [](const Json& table, const char* weapon) {
    return *std::ranges::find(table, weapon, [](const Json& row) { return row["weapon"]; });
  };
  const Json sword = row_of(json("tables windows --set target.fps=30"), "sword");
  EXPECT_EQ(sword["first_frame"], 21);
  EXPECT_EQ(sword["last_frame"], 28);
  EXPECT_EQ(sword["frames"], 8);
  const Json knuckles =
      row_of(json("tables windows --window n_plus_two --set target.fps=60"), "knuckles");
  EXPECT_EQ(knuckles["open"], 0.12);
  EXPECT_EQ(knuckles["frames"], 0);

  const Json parry = json(
      "tables windows --window parry --set target.fps=30 --set "
      "weapons.mace.windows.parry.start=-0.2",
      example("parry"));
  EXPECT_EQ(keys_of(parry[0]), keys_of(sword));
  EXPECT_EQ(parry.size(), json("tables windows --focus 0").size());
  EXPECT_EQ(row_of(parry, "sword")["first_frame"], -3);
  EXPECT_EQ(row_of(parry, "mace")["open"], -0.2);
}

TEST_F(AnyWindow, TheTableHasARowForEachStunOfAnUnevenChain) {
  const Json table = json("tables windows --window jab --focus 0", content(R"(
    "weapons.sword.hit2.stun": 2,
    "windows": {"jab": {"anchor": "own_hit", "measure": "share", "start": 0.5, "end": 0.6,
                        "press": "attack"}})"));
  std::vector<double> opens;
  for (const Json& row : table) {
    if (row["weapon"] == "sword") opens.push_back(row["open"]);
  }
  EXPECT_THAT(opens, testing::ElementsAre(0.5, 1));
}

}  // namespace
}  // namespace plusone
