#include <gmock/gmock.h>

#include <map>

#include "analysis/stats/timing_model.hpp"
#include "analysis/study/rehearsal.hpp"
#include "analysis/study/study_plan.hpp"
#include "analysis/study/study_report.hpp"
#include "io/study/study_page.hpp"
#include "io/training/examples.hpp"
#include "meta/study/study_run.hpp"
#include "replay/rerun.hpp"
#include "support/file_helpers.hpp"
#include "support/studies.hpp"

namespace plusone::analysis {
namespace {

using namespace std::chrono_literals;
using test::study_of;

TEST(StudyOrder, EachConditionComesEquallyOftenInEachPlaceAndAfterEachOther) {
  for (std::size_t count = 2; count <= 6; ++count) {
    std::map<std::pair<std::size_t, std::size_t>, int> in_place;
    std::map<std::pair<std::size_t, std::size_t>, int> after;
    for (std::uint64_t tester = 7; tester < 7 + 2 * count; ++tester) {
      const std::vector<std::size_t> order = study::balanced_order(count, tester);
      for (std::size_t place = 0; place < count; ++place) {
        ++in_place[{order[place], place}];
        if (place > 0) ++after[{order[place], order[place - 1]}];
      }
    }
    EXPECT_THAT(in_place,
                AllOf(testing::SizeIs(count * count), testing::Each(testing::Pair(testing::_, 2))));
    EXPECT_THAT(after, AllOf(testing::SizeIs(count * (count - 1)),
                             testing::Each(testing::Pair(testing::_, 2))));
  }
}

TEST(StudyFile, AFaultNamesItsPlaceAndCause) {
  const auto fault_in = [](std::string_view keys) {
    return refusal([&] { study_warnings(*study_of(fmt::format("{{{}}}", keys)), "study.json"); });
  };
  const std::string two = R"("conditions": {"a": {}, "b": {}}, )";
  const std::string knight = R"("task": {"enemies": [{"unit": "knight", "ai": "expert"}]}, )";
  for (const auto& [keys, cause] : std::vector<std::pair<std::string, std::string>>{
           {R"("conditions": {"a": {}}, "attempts": 5)", "2 to 6 conditions, not 1"},
           {R"("conditions": {"a": {}, "b": {"n_plus_one.strat": 0.5}}, "attempts": 5)",
            "n_plus_one.start"},
           {two + R"("attempts": 0)", "attempts"},
           {two + R"("warm_up": 1)", R"(needs "attempts")"},
           {two + R"("attempts": 5, "fights": 1)", "not both"},
           {two + R"("attempts": 5, "window": "pary")", "unknown window"},
           {two + R"("attempts": 5, "task": {"playr": {}})", "player"},
           {two + knight + R"("attempts": 5)", R"(counts "fights")"},
           {two + R"("task": {}, "fights": 5)", "a dummy cannot be beaten"},
           {two + R"("attempts": 5, "window": "n_plus_two")", "N+2 needs a fast weapon"},
           {two + R"("attempts": 5, "task": {"enemies": [{"position": [9, 0]}]})",
            "did not land"}}) {
    EXPECT_THAT(fault_in(keys), AllOf(HasSubstr("study.json:"), HasSubstr(cause))) << keys;
  }
}

TEST(StudyFile, ItsFingerprintFollowsWhatItSaysAndNotHow) {
  const auto print_of = [](const std::string& text) { return study_of(text)->fingerprint; };
  const std::string usual =
      print_of(R"({"attempts": 5, "conditions": {"a": {}, "b": {"critical.chance": 0}}})");
  EXPECT_EQ(usual, print_of(R"({"format": "plusone-study",  // a comment
      "conditions": {"a": {}, "b": {"critical": {"chance": 0.0}}}, "attempts": 5})"));
  EXPECT_NE(usual,
            print_of(R"({"attempts": 6, "conditions": {"a": {}, "b": {"critical.chance": 0}}})"));
  EXPECT_NE(usual,
            print_of(R"({"attempts": 5, "conditions": {"b": {"critical.chance": 0}, "a": {}}})"));
}

TEST(StudyFile, NobodyCanDieBeforeTheAttemptsAreMade) {
  const io::SharedStudy file = study_of(R"({"attempts": 30, "conditions": {"a": {}, "b": {}},
      "task": {"enemies": [{"unit": "knight", "assists": {"revives": false}}]}})");
  for (const FighterSetup& fighter : file->study.conditions[0].drill.fighters)
    EXPECT_TRUE(fighter.assists.revives);
}

TEST(StudyPage, NoTextOfTheStudyCanEndItsScript) {
  const std::string place = R"(<script id="study" type="application/json">)";
  const io::SharedStudy study =
      study_of(test::study_text(R"("attempts": 1, "intro": "</script><!--")"));
  const std::string text = io::study_page(place, *study).substr(place.size());
  EXPECT_THAT(text, testing::Not(HasSubstr("<")));
  EXPECT_EQ(study_of(text)->study.intro, "</script><!--");
  EXPECT_EQ(study_of(text)->fingerprint, study->fingerprint);
}

class Rehearsing : public testing::Test {
 protected:
  const StudyReport& report_on(const std::string& text, const BotProfile& hands,
                               std::uint64_t testers) {
    results.emplace(study_of(text));
    for (std::uint64_t tester = 0; tester < testers; ++tester) {
      last = {results->study(), rehearse_study(results->study()->study, hands, tester, tester)};
      results->add(write_file(folder / "result.json", replay::result_text(last)));
    }
    EXPECT_EQ(results->testers().size(), testers);
    return report.emplace(make_study_report(*results));
  }

  ScratchDir folder;
  replay::ResultFile last;
  std::optional<StudyResults> results;
  std::optional<StudyReport> report;
};

TEST_F(Rehearsing, TheReportFindsTheRatesThatTheHandsHave) {
  const BotProfile hands{.bias = 30ms, .spread = 150ms, .human = HumanTraits{825ms, 0, 0, 5, 0.1}};
  const StudyReport& found = report_on(test::study_text(R"("attempts": 100)"), hands, 12);
  EXPECT_EQ(found.conditions[0].attempts, 1200U);
  EXPECT_NEAR(found.conditions[0].figures.success_rate.value().mean,
              hit_rate(hands, 825ms, {-125ms, 125ms}), 0.04);
  EXPECT_NEAR(found.conditions[1].figures.success_rate.value().mean,
              hit_rate(hands, 750ms, {-200ms, 200ms}), 0.04);
  EXPECT_THAT(found.conditions[0].by_round, ElementsAre(6, 6));
  EXPECT_THAT(found.summary,
              AllOf(HasSubstr(R"(From 12 bots, the data support that "Wider" is hit more often)"),
                    HasSubstr("bots are not people")));
}

TEST_F(Rehearsing, AnyWindowCanBeStudied) {
  std::vector<std::string> tasks{
      R"("window": "n_plus_two", "task": {"player": {"weapon": "dagger"}})",
      R"("task": {"player": {"assists": {"skills_ready": false}}})"};
  for (const io::Example& example : io::list_examples(os::assets_dir())) {
    const io::TuningFiles files({.file = example.file});
    const WindowId window =
        io::window_named_in(io::layer_from_file(example.file), *files.tuning()).value();
    tasks.push_back(fmt::format(R"("window": "{}", "task": {{"tuning": {}}})",
                                files.tuning()->windows[window].name, file_bytes(example.file)));
  }
  for (const std::string& task : tasks) {
    SCOPED_TRACE(task);
    const std::string text =
        fmt::format(R"({{"conditions": {{"a": {{}}, "b": {{}}}}, "attempts": 4, {}}})", task);
    EXPECT_EQ(report_on(text, {}, 1).conditions[1].figures.success_rate.value().mean, 1);
    EXPECT_EQ(report_on(text, {.bias = 300ms}, 1).conditions[1].figures.success_rate.value().mean,
              0);
  }
}

TEST_F(Rehearsing, FightsGiveWinsAndHpLeft) {
  const StudyReport& found = report_on(R"({"task": {"enemies": [{"unit": "militia"}]}, "fights": 3,
      "conditions": {"usual": {}, "frail": {"units.hero.hp": 1, "units.militia.hp": 5000}}})",
                                       default_bot(*shipped_tuning()), 4);
  EXPECT_EQ(found.conditions[0].fights, 12U);
  EXPECT_GT(found.conditions[0].figures.hp_left.value().mean, 30);
  EXPECT_EQ(found.conditions[1].figures.win_rate.value().mean, 0);
  EXPECT_THAT(found.summary, HasSubstr(R"("frail" is won less often)"));

  replay::record_round(last, 1, folder / "round.jsonl");
  EXPECT_EQ(replay::verify_recording(folder / "round.jsonl").difference, std::nullopt);
}

TEST_F(Rehearsing, AnInputThatNoTesterCanGiveIsRefusedEvenUnderAGoodSeal) {
  report_on(test::study_text(), {}, 1);
  study::Part& part = last.result.rounds[1].parts[0];
  part.inputs.add(part.until, SetSpeed{0.25});
  results->add(write_file(folder / "slow.json", replay::result_text(last)));
  EXPECT_THAT(results->left_out().at(0).why, HasSubstr("no tester can give this input"));
}

TEST_F(Rehearsing, AnAttemptThatAPauseBreaksIsMadeAgain) {
  report_on(test::study_text(), {}, 1);
  study::Part& part = last.result.rounds[1].parts[0];
  InputLog paused;
  for (const TimedInput& input : part.inputs) {
    if (paused.size() + 1 == part.inputs.size()) {
      paused.add(input.at, SetSpeed{0});
      paused.add(input.at, SetSpeed{1});
    }
    paused.add(input.at, input.input);
  }
  part.inputs = paused;
  const study::StudyRun run(last.study->study, last.result);
  EXPECT_EQ(run.round(), 1U);
  EXPECT_EQ(run.tally().done(), 1U);
}

TEST(StudyPlan, ALargerDifferenceTakesFewerTestersAndNoneGetsNoAdvice) {
  const io::SharedStudy study = study_of(R"({"attempts": 20, "conditions": {"now": {}, "same": {},
      "slightly": {"n_plus_one.start": 0.66}, "much": {"n_plus_one.start": 0.5}}})");
  const auto plans = plan_study(study->study, std::array{BotProfile{.spread = 150ms}}, 1);
  EXPECT_THAT(plans[0].sizes, IsEmpty());
  // From 60% to 87%, which 20 attempts each show with a power of 80% from about 5 testers.
  EXPECT_NEAR(plans[2].expected.mean, 0.27, 0.03);
  EXPECT_EQ(plans[2].sizes.at(1).testers, 5);
  EXPECT_GE(plans[1].sizes.at(1).testers, 30);
}

}  // namespace
}  // namespace plusone::analysis
