// Skills, chains and windows as a designer writes them, to the microsecond.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "io/scenario/result.hpp"
#include "io/tuning/tuning_files.hpp"
#include "os/files.hpp"
#include "replay/rerun.hpp"
#include "replay/scenario_runner.hpp"
#include "support/file_helpers.hpp"
#include "support/shipped.hpp"

namespace plusone::io {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// A sword's hits land 0.18, 0.63 and 1.08 s after the first press, and each stuns for 1 s.
constexpr std::string_view kOwnChain =
    R"({"press": "attack"}, {"press": "attack"}, {"press": "attack"})";
constexpr std::string_view kSwordsman =
    R"("enemies": [{"unit": "militia", "ai": "none", "weapon": "sword"}])";
constexpr std::string_view kSureHit =
    R"("force": {"defense_roll": 100, "damage": 6, "location": "torso", "critical": false})";
constexpr std::string_view kParry =
    R"("windows.parry": {"anchor": "incoming", "start": -0.12, "end": 0, "press": "defense", "stops_blow": true})";

// The enemy's attack, which lands 0.18 s later.
std::string blow_at(double seconds, std::string_view move = "attack") {
  return fmt::format(R"({{"by": "enemy1", "press": "{}", "at": {}, {}}})", move, seconds, kSureHit);
}

std::string key_at(std::string_view move, double seconds) {
  return fmt::format(R"({{"press": "{}", "at": {}, {}}})", move, seconds, kSureHit);
}

Scenario designed(std::string_view content, std::string_view rest) {
  const std::string text =
      fmt::format(R"({{"tuning": {{"format": "plusone-content", "critical.chance": 0, {}}}, {}}})",
                  content, rest);
  return read_scenario(std::make_shared<const Document>(Source{"s.json", text}),
                       *test::shipped_tuning(), {});
}

// Plays the steps, and lists what differs from `expect` or from the recording of that run.
std::vector<std::string> faults(std::string_view content, std::string_view cast,
                                const std::vector<std::string>& steps, std::string_view expect) {
  const Scenario scenario =
      designed(content, fmt::format(R"({}{} "steps": [{}], "expect": {{{}}})", cast,
                                    cast.empty() ? "" : ",", fmt::join(steps, ","), expect));
  const test::ScratchDir dir;
  replay::ScenarioRunner runner({.recording = dir / "run.jsonl"});
  const Json result = runner.run(scenario);
  runner.finish();
  const replay::Verification verified = replay::verify_recording(dir / "run.jsonl");
  std::vector<std::string> found = verified.warnings;
  if (verified.difference) found.push_back(*verified.difference);
  for (const Mismatch& each : find_mismatches(scenario.expect, result)) {
    found.push_back(fmt::format("{}: wanted {}, got {}", each.path, each.wanted, each.actual));
  }
  return found;
}

std::string refusal_of_content(std::string_view content) {
  try {
    designed(content, R"("seconds": 1)");
  } catch (const Error& error) {
    return error.what();
  }
  return "accepted";
}

TEST(IncomingWindows, HoldBothEdgesAndTheGraceToTheMicrosecond) {
  const std::vector<std::pair<double, std::string_view>> verdicts{
      {0.759999, "no_press"}, {0.76, "early"},    {1.059999, "early"}, {1.06, "hit"},
      {1.18, "hit"},          {1.180001, "late"}, {1.48, "late"},      {1.480001, "no_press"}};
  for (const auto& [at, verdict] : verdicts) {
    std::vector steps{blow_at(1), key_at("defense", at)};
    if (at < 1) std::swap(steps[0], steps[1]);
    EXPECT_THAT(
        faults(
            kParry, kSwordsman, steps,
            fmt::format(
                R"("timings": {{"parry": [{{"verdict": "{}"}}]}}, "hits": [{{"outcome": "{}"}}])",
                verdict, verdict == "hit" ? "guarded" : "landed")),
        IsEmpty())
        << at;
  }
}

TEST(IncomingWindows, APressSettlesOneOpeningAndDoesItsOrdinaryJobToo) {
  constexpr std::string_view kTwo =
      R"("enemies": [{"unit": "militia", "ai": "none", "weapon": "sword"}, {"unit": "militia", "ai": "none", "weapon": "sword"}])";
  EXPECT_THAT(
      faults(kParry, kTwo,
             {blow_at(1),
              R"({"by": "enemy2", "press": "attack", "at": 1.02, "force": {"defense_roll": 100}})",
              key_at("defense", 1.15)},
             R"("timings": {"parry": [{"verdict": "hit"}, {"verdict": "no_press"}]},
                        "fighters": {"player": {"charged": "defense"}})"),
      IsEmpty());
}

TEST(IncomingWindows, APressWhileStunnedCountsOnlyAsLate) {
  EXPECT_THAT(
      faults(
          kParry, kSwordsman, {blow_at(1), blow_at(1.45), key_at("defense", 1.6)},
          R"("timings": {"parry": [{"verdict": "no_press"}, {"t": 1.63, "verdict": "no_press"}]})"),
      IsEmpty());
}

TEST(IncomingWindows, OpenOnlyForTheBlowsAndFightersThatTheyName) {
  EXPECT_THAT(
      faults(fmt::format(R"({}, "windows.parry.on": "finisher")", kParry), kSwordsman,
             {blow_at(1), blow_at(1.45), blow_at(1.9)}, R"("timings": {"parry": [{"t": 2.08}]})"),
      IsEmpty());
  EXPECT_THAT(faults(fmt::format(R"({}, "windows.parry.who": "militia")", kParry), kSwordsman,
                     {blow_at(1), key_at("attack", 4),
                      R"({"by": "enemy1", "press": "defense", "at": 4.1})"},
                     R"("timings": {"parry": [{"by": "enemy1", "t": 4.18, "verdict": "hit"}]})"),
              IsEmpty());
  EXPECT_THAT(faults(fmt::format(R"({}, "windows.parry.enabled": false)", kParry), kSwordsman,
                     {blow_at(1)}, R"("timings": {"parry": []})"),
              IsEmpty());
}

TEST(IncomingWindows, MeetAShotWhenItArrives) {
  EXPECT_THAT(
      faults(
          kParry,
          R"("enemies": [{"unit": "militia", "ai": "none", "weapon": "bow", "position": [6, 0]}])",
          {blow_at(1), key_at("defense", 1.5)},
          R"("timings": {"parry": [{"t": 1.58, "press": -0.08, "verdict": "hit"}]})"),
      IsEmpty());
}

TEST(IncomingWindows, CanStunTheAttackerAndStrikeBackAtOnce) {
  EXPECT_THAT(
      faults(R"("windows.riposte": {"anchor": "incoming", "start": -0.1, "end": 0, "press": "smash",
                        "stops_blow": true, "stuns_attacker": 0.5, "makes_move": "at_once", "damage": 2, "stamina": 3})",
             kSwordsman, {blow_at(1), blow_at(1.05), key_at("smash", 1.1)},
             R"("hits": [{"outcome": "guarded"}, {"t": 1.18, "by": "player", "raw": 36}],
                        "fighters": {"player": {"stamina_spent": 8}})"),
      IsEmpty());
}

TEST(IncomingWindows, AreJudgedOnTheTargetsNextFrame) {
  EXPECT_THAT(faults(fmt::format(R"({}, "target.fps": 30, "target.lag": 0.05)", kParry), kSwordsman,
                     {blow_at(1), key_at("defense", 1.14)},
                     R"("timings": {"parry": [{"press": 0.033333, "verdict": "late"}]})"),
              IsEmpty());
}

TEST(Windows, APressInTimeThatCannotBeUsedSaysWhy) {
  constexpr std::string_view kOwn =
      R"("n_plus_one.enabled": false, "windows.own": {"like": "n_plus_one", "who": "player", "stamina": 4})";
  const auto verdict_is = [&](std::string_view cast, std::string_view move,
                              std::string_view verdict) {
    return faults(
        kOwn, cast, {std::string(kOwnChain), key_at(move, 1.9)},
        fmt::format(R"("timings": {{"own": [{{"open": 0.7, "close": 0.95, "verdict": "{}"}}]}})",
                    verdict));
  };
  EXPECT_THAT(verdict_is(R"("player": {"charged": "smash"})", "smash", "hit"), IsEmpty());
  EXPECT_THAT(verdict_is("", "smash", "not_charged"), IsEmpty());
  EXPECT_THAT(verdict_is(R"("player": {"charged": "smash", "stamina": 11})", "smash", "no_stamina"),
              IsEmpty());
  EXPECT_THAT(faults(fmt::format(R"({}, "skills.windmill.range": 1.1)", kOwn),
                     R"("player": {"charged": "windmill"}, "enemies": [{"position": [1.5, 0]}])",
                     {std::string(kOwnChain), key_at("windmill", 1.9)},
                     R"("timings": {"own": [{"verdict": "out_of_range"}]})"),
              IsEmpty());
  EXPECT_THAT(faults(R"("skills.jab": {"instant": true, "stun": 1},
                        "windows.again": {"anchor": "own_hit", "on": "jab", "start": 0.5, "end": 0.6, "press": "jab"})",
                     "", {key_at("jab", 0), key_at("jab", 0.65)},
                     R"("timings": {"again": [{"verdict": "cooldown"}]})"),
              IsEmpty());
}

TEST(Windows, OneOpensOnlyAfterTheOneThatItFollowsIsHit) {
  constexpr std::string_view kPair = R"("windows": {
      "one": {"anchor": "own_hit", "on": "finisher", "start": 0.2, "end": 0.3, "press": "attack", "makes_move": "at_once"},
      "two": {"like": "one", "after": "one", "start": 0.4, "end": 0.5, "damage": 3}})";
  EXPECT_THAT(
      faults(
          kPair, "", {std::string(kOwnChain), key_at("attack", 1.33), key_at("attack", 1.53)},
          R"("timings": {"one": [{"verdict": "hit"}], "two": [{"t": 1.08, "press": 0.45, "verdict": "hit"}]},
                        "hits": [{}, {}, {}, {"t": 1.33, "raw": 6}, {"t": 1.53, "raw": 18}])"),
      IsEmpty());
  EXPECT_THAT(
      faults(kPair, "", {std::string(kOwnChain), key_at("attack", 1.2), key_at("attack", 1.53)},
             R"("timings": {"one": [{"verdict": "early"}], "two": []}, "hits": [{}, {}, {}])"),
      IsEmpty());
}

TEST(Windows, OneInsideNPlusOneAddsItsRewardToASingleExtension) {
  EXPECT_THAT(
      faults(R"("windows.sweet": {"like": "n_plus_one", "start": 0.9, "end": 0.95, "damage": 2})",
             R"("player": {"charged": "smash"})", {std::string(kOwnChain), key_at("smash", 2)},
             R"("attempts": [{"verdict": "extended"}], "hits": [{}, {}, {}, {"raw": 36}],
                        "timings": {"sweet": [{"verdict": "hit"}], "n_plus_one": [{"verdict": "hit", "press": 0.92}]})"),
      IsEmpty());
}

TEST(Windows, AFallCanBeCutShort) {
  EXPECT_THAT(
      faults(
          R"("knockdown.limit": 1, "knockdown.throw_distance": 0, "windows.tech": {"anchor": "fall",
                        "measure": "share", "start": 0.1, "end": 0.2, "press": "lunge", "frees": true, "stamina": 6})",
          kSwordsman, {blow_at(1), key_at("lunge", 1.5), key_at("attack", 1.6)},
          R"("timings": {"tech": [{"t": 1.18, "open": 0.2, "close": 0.4, "verdict": "hit"}]},
                        "hits": [{"knockdown": true}, {"t": 1.78, "by": "player"}],
                        "fighters": {"player": {"stamina_spent": 8, "charging": null, "charged": null}})"),
      IsEmpty());
}

TEST(Windows, AWeaponCanHaveItsOwnEdges) {
  EXPECT_THAT(
      faults(R"("weapons.sword.windows.n_plus_one.start": 0.5)",
             R"("player": {"charged": "smash"})", {std::string(kOwnChain), key_at("smash", 1.58)},
             R"("attempts": [{"window": [0.5, 0.95], "verdict": "extended"}])"),
      IsEmpty());
  EXPECT_THAT(faults(fmt::format(R"({}, "weapons.sword.windows.parry.start": -0.2)", kParry),
                     kSwordsman, {blow_at(1), key_at("defense", 1)},
                     R"("timings": {"parry": [{"open": -0.2, "verdict": "hit"}]})"),
              IsEmpty());
}

TEST(Windows, NPlusTwoIsReportedAsItsTwoParts) {
  EXPECT_THAT(
      faults(R"("n_plus_two.enabled": true)", R"("player": {"weapon": "dagger"})",
             {std::string(kOwnChain), key_at("attack", 0.8), key_at("attack", 0.99)},
             R"("timings": {"n_plus_two": [{"open": 0.192, "close": 0.208, "verdict": "hit"},
                                                   {"open": 0.352, "press": 0.39, "verdict": "late"}]})"),
      IsEmpty());
}

TEST(Windows, TheBotAndEnemiesGoForThemByThemselves) {
  const auto hits_by = [](std::string_view who, std::string_view window, std::string_view content) {
    const Json result = replay::ScenarioRunner().run(designed(
        content,
        R"("player": {"hp": 5000}, "enemies": [{"unit": "militia", "ai": "expert", "hp": 5000}],
                    "bot": {"bias": 0, "spread": 0.005}, "seconds": 120)"));
    return std::ranges::count_if(
        result["timings"].value(window, Json::array()),
        [&](const Json& each) { return each["by"] == who && each["verdict"] == "hit"; });
  };
  const std::string shared = fmt::format(R"({}, "windows.parry.who": "everyone")", kParry);
  EXPECT_GT(hits_by("player", "parry", shared), 5);
  EXPECT_GT(hits_by("enemy1", "parry", shared), 5);
  EXPECT_GT(
      hits_by("player", "own", R"("n_plus_one.enabled": false, "windows.own.like": "n_plus_one")"),
      2);
  EXPECT_GT(
      hits_by("player", "out", R"("windows.out": {"anchor": "hit_taken", "start": 0.2, "end": 0.3,
                                        "press": "counter", "frees": true}, "units.hero.more_skills": "")"),
      2);
}

TEST(Skills, EachShapeStrikesWhoeverStandsInIt) {
  constexpr std::string_view kCrowd =
      R"("enemies": [{"position": [2, 0]}, {"position": [4, 0.4]}, {"position": [2, 2]}, {"position": [-2.5, 0]}])";
  const auto struck = [&](std::string_view parts) {
    const Json result = replay::ScenarioRunner().run(
        designed(fmt::format(R"("skills.new": {{"instant": true, {}}})", parts),
                 fmt::format(R"({}, "steps": [{{"press": "new"}}])", kCrowd)));
    std::vector<std::string> names;
    for (const Json& hit : result["hits"]) names.push_back(hit["target"]);
    return names;
  };
  EXPECT_THAT(struck(R"("range": 0)"), IsEmpty());
  EXPECT_THAT(struck(R"("range": 5)"), ElementsAre("enemy1"));
  EXPECT_THAT(struck(R"("shape": "shot", "range": 5)"), ElementsAre("enemy1"));
  EXPECT_THAT(struck(R"("shape": "dash", "range": 5)"), ElementsAre("enemy1"));
  EXPECT_THAT(struck(R"("shape": "circle", "range": 3)"),
              ElementsAre("enemy1", "enemy3", "enemy4"));
  EXPECT_THAT(struck(R"("shape": "cone", "range": 3, "angle": 90)"),
              ElementsAre("enemy1", "enemy3"));
  EXPECT_THAT(struck(R"("shape": "cone", "range": 3, "angle": 89)"), ElementsAre("enemy1"));
  EXPECT_THAT(struck(R"("shape": "line", "range": 5, "width": 1)"),
              ElementsAre("enemy1", "enemy2"));
  EXPECT_THAT(struck(R"("shape": "mark", "range": 5, "width": 4)"),
              ElementsAre("enemy1", "enemy3"));
}

TEST(Skills, AStepCannotBeHitForExactlyItsTime) {
  constexpr std::string_view kSway =
      R"("skills.sway": {"instant": true, "invulnerable_from": 0.05, "invulnerable_until": 0.15})";
  for (const auto& [at, outcome] : std::vector<std::pair<double, std::string_view>>{
           {1.029999, "landed"}, {1.03, "dodge"}, {1.13, "dodge"}, {1.130001, "landed"}}) {
    EXPECT_THAT(faults(kSway, kSwordsman, {blow_at(1), key_at("sway", at)},
                       fmt::format(R"("hits": [{{"outcome": "{}"}}])", outcome)),
                IsEmpty())
        << at;
  }
  EXPECT_THAT(faults(R"("skills.hop": {"instant": true, "step": 3, "step_time": 0.1})",
                     fmt::format(R"("player": {{"charged": "smash"}}, {})", kSwordsman),
                     {blow_at(1), key_at("hop", 1.05)},
                     R"("hits": [], "fighters": {"player": {"charged": "smash"}})"),
              IsEmpty());
}

TEST(Skills, AStanceAnswersEachClassOfBlowAsItsTableSays) {
  EXPECT_THAT(
      faults(R"("skills.defense.against.light": "countered")",
             fmt::format(R"("player": {{"charged": "defense"}}, {})", kSwordsman),
             {key_at("defense", 0), blow_at(1)},
             R"("hits": [{"outcome": "countered"}, {"move": "defense", "knockdown": true}])"),
      IsEmpty());
}

TEST(Skills, OneCanHealItsUser) {
  EXPECT_THAT(faults(R"("skills.mend": {"instant": true, "heals": "self", "heal": 15})",
                     R"("player": {"hp": 50})", {key_at("mend", 0)},
                     R"("hits": [], "fighters": {"player": {"hp": 65}})"),
              IsEmpty());
}

TEST(Skills, AUnitHasThoseOfItsListOrElseTheUsualOnes) {
  const auto names = [](std::string_view content, std::string_view unit) {
    const SharedTuning tuning = designed(content, R"("seconds": 1)").tuning;
    std::string text;
    for (const Move skill : skills_of(*tuning, tuning->units[*tuning->units.find(unit)])) {
      text += tuning->skills[skill].name + " ";
    }
    return text;
  };
  constexpr std::string_view kCleave = R"("skills.cleave.like": "smash")";
  EXPECT_EQ(names(kCleave, "hero"),
            "smash windmill lunge defense counter guard dodge break_out cleave ");
  EXPECT_EQ(names(kCleave, "goblin"), "smash windmill lunge defense counter ");
  const std::string listed =
      fmt::format(R"({}, "units.militia.skills": ["cleave", "defense"])", kCleave);
  EXPECT_EQ(names(listed, "militia"), "cleave defense guard dodge break_out ");
  EXPECT_EQ(names(listed, "hero"), "smash windmill lunge defense counter guard dodge break_out ");
}

TEST(Chains, EachHitCanHaveItsOwnReachAndCost) {
  EXPECT_THAT(
      faults(R"("weapons.sword.hit1": {"reach": 3, "stamina": 9, "knockdown_rate": 2})",
             R"("enemies": [{"position": [2.5, 0]}])", {key_at("attack", 0), key_at("attack", 0.5)},
             R"("hits": [{"buildup": 54}], "fighters": {"player": {"stamina_spent": 11}})"),
      IsEmpty());
}

TEST(Like, CopiesThroughSeveralEntriesInAnyOrderButNotTheTitle) {
  const Tunables tunables(
      *designed(R"("weapons": {"c": {"like": "b", "hits": 2}, "b": {"stun": 3, "like": "Mace"}},
                                       "weapons.mace.hit1.stun": 0.5, "units.x": {"like": "knight", "weapon": "c"})",
                R"("seconds": 1)")
           .tuning);
  EXPECT_EQ(tunables.get("weapons.c.stun"), Value(3.0));
  EXPECT_EQ(tunables.get("weapons.c.hits"), Value(2.0));
  EXPECT_EQ(tunables.get("weapons.c.hit1.stun"), Value(0.5));
  EXPECT_EQ(tunables.get("weapons.c.look"), Value(std::string("mace")));
  EXPECT_EQ(tunables.get("weapons.c.title"), Value(std::string("c")));
  EXPECT_EQ(tunables.get("units.x.hp"), tunables.get("units.knight.hp"));
}

TEST(Contradictions, AreRefusedWithTheirLineAndKey) {
  const auto with = [](std::string_view more) { return fmt::format("{},\n{}", kParry, more); };
  constexpr std::string_view kFall =
      R"("windows.w": {"anchor": "fall", "start": 0, "end": 1, "press": "skill"},)";
  const std::vector<std::pair<std::string, std::string_view>> refused{
      {with(R"("windows.parry.measure": "share")"), "windows.parry.measure"},
      {with(R"("windows.parry.frees": true)"), "windows.parry.frees"},
      {with(R"("windows.parry.after": "parry")"), "windows.parry.after"},
      {with(R"("windows.parry.after": "n_plus_one")"), "windows.parry.after"},
      {with(R"("windows.parry.who": "nobody")"), "nobody"},
      {with(R"("windows.parry.on": "kick")"), "kick"},
      {with(R"("weapons.mace.windows.parry.end": 0.1)"), "weapons.mace.windows.parry.end"},
      {with(R"("weapons.mace.windows.n_plus_one.start": 0.99)"), "ends before it starts"},
      {with(R"("windows.w": {"anchor": "fall", "start": 0, "press": "skill"})"), "windows.w.end"},
      {fmt::format("{}\n{}", kFall, R"("windows.w.stops_blow": true)"), "windows.w.stops_blow"},
      {with(R"("weapons.a.like": "b", "weapons.b.like": "a")"), "a is like b is like a"},
      {with(R"("skills.a.like": "smosh")"), "smash"},
      {with(R"("skills.any.damage": 2)"), "skills.any"},
      {with(R"("weapons.mace.hit2": {"startup": 0, "recovery": 0})"), "weapons.mace.hit2.recovery"},
      {with(R"("units.hero.skills": ["smash", "kick"])"), "kick"}};
  for (const auto& [content, named] : refused) {
    EXPECT_THAT(refusal_of_content(content),
                testing::AllOf(HasSubstr("s.json:2"), HasSubstr(std::string(named))));
  }
}

TEST(Reloading, UnsetsAHitsFigureAndTurnsOffAWindowThatHasLeftTheFile) {
  const test::ScratchDir dir;
  const auto write = [&](std::string_view content) {
    os::write_atomically(dir / "c.json",
                         fmt::format(R"({{"format": "plusone-content", {}}})", content));
  };
  write(fmt::format(R"({}, "weapons.sword.hit3.stun": 2)", kParry));
  TuningFiles files({.file = dir / "c.json"});
  const SharedTuning before = files.tuning();
  write(R"("critical.chance": 0.1)");
  EXPECT_THAT(differences(*before, *files.reload(*before)),
              ElementsAre(Assignment{"weapons.sword.hit3.stun", unset_value()},
                          Assignment{"windows.parry.enabled", false}));
}

}  // namespace
}  // namespace plusone::io
