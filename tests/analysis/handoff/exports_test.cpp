#include "analysis/handoff/exports.hpp"

#include <gmock/gmock.h>
#include <map>
#include <set>

#include "analysis/handoff/vectors.hpp"
#include "io/study/study_file.hpp"
#include "io/tuning/tuning_files.hpp"
#include "replay/output_file.hpp"
#include "sim/combat/referee.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/shipped.hpp"

namespace plusone::analysis {
namespace {

TEST(ResolvedValues, TheyLoadBackAsTheSameTuning) {
  const Tuning& shipped = *test::shipped_tuning();
  const SharedTuning own =
      io::apply_layers(shipped, std::array{io::layer_from_json(io::Json::parse(R"({
    "format": "plusone-content", "target.fps": 29.97,
    "weapons.sword.windows.timed_guard.start": null, "units.hero.more_skills": "",
    "weapons.2": {"like": "dagger", "hit_to_hit": 1, "hit2.stun": 0.333333},
    "windows.again": {"like": "n_plus_one"}})"))});
  for (const Tuning* tuning : {&shipped, own.get()}) {
    const io::Json values = io::Json::parse(resolved_values(shipped, *tuning, "x.schema.json"));
    const SharedTuning loaded = io::apply_layers(shipped, std::array{io::layer_from_json(values)});
    EXPECT_EQ(entry_names(*loaded), entry_names(*tuning));
    EXPECT_EQ(Tunables(*loaded).values(), Tunables(*tuning).values());
  }
  const io::Json values = io::Json::parse(resolved_values(shipped, *own, ""));
  EXPECT_EQ(values["weapons"]["2"]["dice"], values["weapons"]["dagger"]["dice"]);
  const io::Json second = values["derived"]["weapons"]["2"]["chain"][1];
  EXPECT_EQ(second["stun"], 0.333333);
  EXPECT_EQ(second["startup"], shipped.combo.startup_share);
}

TEST(ResolvedValues, AnExportReplacesOnlyAnEarlierOne) {
  const test::ScratchDir folder;
  const Tuning& shipped = *test::shipped_tuning();
  const std::array<std::pair<replay::OutputKind, std::string>, 3> exports{
      {{replay::OutputKind::values, resolved_values(shipped, shipped, "a.schema.json")},
       {replay::OutputKind::schema, content_schema(shipped)},
       {replay::OutputKind::vectors, test_vectors(shipped)}}};
  const auto own = test::write_file(folder / "own.json", R"({"format": "plusone-content"})");
  for (const auto& [kind, text] : exports) {
    EXPECT_THROW(replay::check_output(own, kind), Error);
    const auto earlier = test::write_file(folder / "earlier.json", text);
    EXPECT_NO_THROW(replay::check_output(earlier, kind));
    EXPECT_THROW(replay::check_output(earlier, replay::OutputKind::recording), Error);
  }
}

TEST(SchemaKey, SavingATuningKeepsIt) {
  const test::ScratchDir folder;
  const auto file = test::write_file(folder / "mine.json", R"({"$schema": "../Tuning.json"})");
  io::save_tuning(file, *test::shipped_tuning(), *test::shipped_with({{"target.fps", 30.0}}));
  EXPECT_EQ(io::Json::parse(test::file_bytes(file)),
            io::Json::parse(R"({"$schema": "../Tuning.json", "target.fps": 30})"));
}

TEST(SchemaKey, ItDoesNotMakeAStudyAnother) {
  const test::ScratchDir folder;
  const auto fingerprint = [&](const std::string& start) {
    const auto file = test::write_file(
        folder / "study.json", start + R"("attempts": 5, "conditions": {"a": {}, "b": {}}})");
    return io::load_study(file, test::shipped_tuning())->fingerprint;
  };
  EXPECT_EQ(fingerprint(R"({"$schema": "study.schema.json", )"), fingerprint("{"));
}

// The hero's sword chain, and then a Smash at the vector's time.
Attempt n_plus_one_in_a_fight(const SharedTuning& tuning, const io::Json& vector) {
  const std::array fighters{
      FighterSetup{.unit = test::unit_named("hero"),
                   .side = Side::player,
                   .weapon = test::weapon_named("sword"),
                   .ranks = all_ranks(*tuning, vector["rank"].get<int>()),
                   .mastery = vector["mastery"].get<int>(),
                   .assists = {.skills_ready = true}},
      FighterSetup{.unit = test::unit_named("dummy"), .focus = vector["focus"].get<double>()}};
  Fight fight(tuning, fighters, 1);
  Events events;
  for (int hit = 0; hit < 3; ++hit)
    give(fight, {kPlayer, Press{Move::attack, {.critical = vector["critical"].get<bool>()}}},
         events);
  while (!fight.player().attempt) advance_to(fight, fight.next_moment, events);
  advance_to(fight, fight.now + Duration(vector["press_us"].get<std::int64_t>()), events);
  give(fight, {kPlayer, Press{tuning->skills.find("smash").value()}}, events);
  conclude(fight, events);
  return *attempt_settled_by(*std::ranges::find_if(events, attempt_settled_by));
}

TEST(TestVectors, ARealFightGivesTheirVerdicts) {
  for (const Assignments& values :
       {Assignments{}, Assignments{{"target.fps", 29.97}, {"target.lag", 0.047}}}) {
    const SharedTuning tuning = test::shipped_with(values);
    const io::Json file = io::Json::parse(test_vectors(*tuning));
    std::set<std::string> seen;
    for (const io::Json& vector : file["vectors"]) {
      if (vector["window"] != "n_plus_one" || vector["weapon"] != "sword") continue;
      const Attempt attempt = n_plus_one_in_a_fight(tuning, vector);
      EXPECT_EQ(vector["verdict"], std::string(timing_name(attempt.verdict))) << vector;
      EXPECT_EQ(vector["perfect"], attempt.perfect) << vector;
      seen.insert(attempt.perfect ? "perfect" : vector["verdict"].get<std::string>());
    }
    EXPECT_THAT(seen, testing::ElementsAre("early", "hit", "late", "no_press", "perfect"));
  }
}

// At 50 fps the window from -110 to -30 ms holds the frames at -100 to -40. With 10 ms of lag those
// are reached by presses after -130 ms, up to -50 ms.
TEST(TestVectors, TheyLieOnBothSidesOfWhereFramesAndLagChangeTheVerdict) {
  const io::Json file =
      io::Json::parse(test_vectors(*test::shipped_with({{"target.fps", 50.0},
                                                        {"target.lag", 0.01},
                                                        {"windows.timed_dodge.start", -0.11},
                                                        {"windows.timed_dodge.end", -0.03}})));
  std::map<std::int64_t, std::string> verdicts;
  for (const io::Json& vector : file["vectors"]) {
    if (vector["window"] == "timed_dodge")
      verdicts[vector["press_us"].get<std::int64_t>()] = vector["verdict"].get<std::string>();
  }
  EXPECT_EQ(verdicts[-130'000], "early");
  EXPECT_EQ(verdicts[-129'999], "hit");
  EXPECT_EQ(verdicts[-50'000], "hit");
  EXPECT_EQ(verdicts[-49'999], "late");
}

}  // namespace
}  // namespace plusone::analysis
