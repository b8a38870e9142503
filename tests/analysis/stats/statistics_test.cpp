#include <gmock/gmock.h>

#include "analysis/stats/practice.hpp"
#include "analysis/stats/summary_text.hpp"
#include "io/json/json.hpp"
#include "replay/playback.hpp"
#include "support/patterns.hpp"
#include "support/standard_skills.hpp"

namespace plusone::analysis {
namespace {

using namespace std::chrono_literals;
using io::Json;
using test::Practice;
using test::report_on;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST(Sample, MeanMedianAndSampleDeviation) {
  // The squares about the mean of 5 add up to 32.
  const Spread spread = spread_of({9, 2, 4, 5, 4, 7, 4, 5});
  EXPECT_EQ(spread.mean, 5);
  EXPECT_EQ(spread.median, 4.5);
  EXPECT_DOUBLE_EQ(*spread.sd, std::sqrt(32.0 / 7));
  EXPECT_EQ(spread_of({3, -1, 100}).median, 3);
}

TEST(Sample, WilsonIntervals) {
  // Worked from the roots of (p - 0.8)^2 = 1.96^2 p (1 - p) / 10; for none of n it is z^2/(n+z^2).
  EXPECT_NEAR(rate(8, 10)->low, 0.4902, 1e-4);
  EXPECT_NEAR(rate(8, 10)->high, 0.9433, 1e-4);
  EXPECT_EQ(rate(0, 20)->low, 0);
  EXPECT_NEAR(rate(0, 20)->high, 0.1611, 1e-4);
  EXPECT_FALSE(rate(0, 0));
}

TEST(Sample, TheMeansIntervalIsStudents) {
  EXPECT_NEAR(student_95(2), 12.7062047, 1e-7);
  EXPECT_NEAR(student_95(7), 2.4469119, 1e-7);
  EXPECT_NEAR(student_95(31), 2.0422725, 1e-7);
  EXPECT_EQ(mean_in_words(spread_of({10, 20, 30})), "+20.0 ms (95% interval -4.8 to +44.8)");
  EXPECT_EQ(mean_in_words(spread_of({10})), "+10.0 ms");
}

TEST(Sample, TicksAreRoundNumbers) {
  EXPECT_THAT(round_ticks(-130, 210, 4), ElementsAre(-100, 0, 100, 200));
  EXPECT_THAT(round_ticks(0, 2.2, 10, 1), ElementsAre(0, 1, 2));
}

TEST(Wording, OnlyNoneAndAllAreRoundedToTheEnds) {
  EXPECT_EQ(percent(0.001), "<1%");
  EXPECT_EQ(percent(0.999), ">99%");
  EXPECT_EQ(percent(1.0), "100%");
  EXPECT_EQ(interval(rate(2000, 2000)), "99-100%");
  EXPECT_EQ(interval(rate(0, 2000)), "0-1%");
  EXPECT_EQ(signed_millis(-0.01), "+0.0 ms");
}

TEST(Summary, OfEightPressesAndOneFinisherWithout) {
  Practice practice;
  practice.errors({0, 20, -125, -145, 125, 30, 165, -30});
  practice.chain();
  practice.wait(5s);
  const Summary summary = report_on(practice.finish()).overall;

  EXPECT_EQ(summary.finishers, 9);
  EXPECT_EQ(summary.attempts, 8);
  EXPECT_EQ(summary.extended(), 6);
  EXPECT_EQ(summary.perfect, 2);
  EXPECT_EQ(summary.verdicts[Verdict::no_press], 1);
  EXPECT_EQ(summary.longest_streak, 3);
  EXPECT_EQ(summary.current_streak, 1);
  // The errors add up to 40 and their squares to 81,700.
  EXPECT_EQ(summary.error_ms.mean, 5);
  EXPECT_EQ(summary.error_ms.median, 10);
  EXPECT_DOUBLE_EQ(*summary.error_ms.sd, std::sqrt((81'700 - 8 * 25) / 7.0));
  EXPECT_EQ(summary.early_by_ms.mean, 20);
  EXPECT_EQ(summary.late_by_ms.mean, 40);
  EXPECT_EQ(summary.median_window_ms, 250);
}

TEST(Summary, ByWeaponAndByWidth) {
  Practice practice;
  practice.errors({0, 200});
  FighterSetup player = practice.session().setup().fighters.front();
  player.weapon = test::weapon_named("dagger");
  practice.apply(Refit{kPlayer, player});
  const Report report = report_on(practice.errors({10, -60, 50}).finish());

  ASSERT_EQ(report.weapons.size(), 2);
  EXPECT_EQ(report.weapons[0].name, "sword");
  EXPECT_EQ(report.weapons[0].summary.success_share(), 0.5);
  EXPECT_EQ(report.weapons[1].name, "dagger");
  EXPECT_EQ(report.weapons[1].summary.extended(), 2);
  ASSERT_EQ(report.widths.size(), 2);
  EXPECT_EQ(report.widths[0].name, "100-149 ms");
  EXPECT_EQ(report.widths[0].summary.attempts, 3);
  EXPECT_EQ(report.widths[1].name, "200-299 ms");
  EXPECT_EQ(report.windows.value().inner.width(), 100ms);
  EXPECT_EQ(report.windows.value().outer.width(), 250ms);
  EXPECT_THAT(report_html(report), HasSubstr("The windows differ"));
}

TEST(Summary, TheHistogramSetsWildPressesAside) {
  const Histogram histogram =
      report_on(Practice().errors({-10, -1, 0, 9, 10, 5, -5, -800}).finish()).histogram;
  EXPECT_EQ(histogram.bin_ms, 10);
  EXPECT_EQ(histogram.from_ms, -130);
  EXPECT_EQ(histogram.to_ms(), 130);
  EXPECT_EQ(histogram.count(12), 3);
  EXPECT_EQ(histogram.count(13), 3);
  EXPECT_EQ(histogram.count(14), 1);
  EXPECT_EQ(histogram.below, 1);
}

TEST(Summary, NPlusTwoIsCountedApart) {
  Practice practice({{"n_plus_two.enabled", true}}, {.weapon = test::weapon_named("dagger")});
  for (const auto& [first, second] : {std::pair(200ms, 360ms), {200ms, 300ms}, {100ms, 360ms}}) {
    practice.chain();
    practice.wait(first);
    practice.press(Move::attack);
    practice.wait(second - first);
    practice.press(Move::attack);
    practice.wait(5s);
  }
  const SessionStats session = practice.finish();
  const Summary summary = report_on(session).overall;
  EXPECT_EQ(summary.attempts, 0);
  EXPECT_EQ(n_plus_two_in_words(summary.n_plus_two),
            "1 of 3 landed both hits, 1 only the first, 1 neither.");

  using enum Verdict;
  const Assignments moved{{"n_plus_two.second", 0.75}};
  EXPECT_THAT(test::verdicts_in(report_on(session, test::what_if(moved))),
              ElementsAre(n_plus_two_half, n_plus_two, no_press));
  EXPECT_THAT(test::verdicts_in(report_on(session, test::what_if(moved, Assumption::follow))),
              ElementsAre(n_plus_two, n_plus_two_half, no_press));
  EXPECT_THAT(test::verdicts_in(report_on(session, test::what_if({{"n_plus_two.enabled", false}}))),
              ElementsAre(no_press, no_press, no_press));
}

TEST(Summary, AttemptsAtOtherSpeedsAreKeptApart) {
  Practice practice;
  practice.errors({10});
  practice.apply(SetSpeed{0.5});
  practice.errors({0, 200});
  practice.apply(SetSpeed{1});

  practice.chain();
  practice.wait(400ms);
  practice.apply(SetSpeed{0});
  practice.apply(SetSpeed{1});
  practice.apply(SaveState{});
  for (int run = 0; run < 2; ++run) {
    if (run == 1) practice.apply(RestoreState{});
    practice.wait(400ms);
    practice.press(kSmash);
    practice.wait(5s);
  }
  const Report report = report_on(practice.errors({30}).finish());

  EXPECT_EQ(report.overall.attempts, 2);
  EXPECT_EQ(report.overall.error_ms.mean, 20);
  ASSERT_EQ(report.other_speeds.size(), 2);
  EXPECT_EQ(report.other_speeds[0].name, "0.5x");
  EXPECT_EQ(report.other_speeds[0].summary.success_share(), 0.5);
  EXPECT_EQ(report.other_speeds[1].name, "changed or paused");
  EXPECT_EQ(report.other_speeds[1].summary.extended(), 2);
}

TEST(Summary, ARecordingBegunInSlowMotionKnowsItsSpeed) {
  const test::ScratchDir folder;
  test::RecordedPlay play(test::shipped_tuning());
  play.apply(SetSpeed{0.25});
  play.record_to(folder / "slow.jsonl");
  play.attempt(0ms);
  play.stop_recording();
  EXPECT_EQ(read_session_stats(folder / "slow.jsonl").records.at(0).speed, 0.25);
}

TEST(Report, EachRowHasItsTimeInTheReplay) {
  const test::ScratchDir folder;
  test::RecordedPlay play(test::shipped_tuning());
  play.wait(7s);
  play.record_to(folder / "resets.jsonl");
  play.attempt(0ms);
  play.apply(Reset{play.session().setup()});
  play.apply(SaveState{});
  play.attempt(0ms);
  play.apply(RestoreState{});
  play.attempt(0ms);
  play.stop_recording();

  const Report report = report_on(read_session_stats(folder / "resets.jsonl"));
  const replay::Playback playback(folder / "resets.jsonl");
  ASSERT_EQ(report.records.size(), 3);
  for (std::size_t index = 0; index < 3; ++index) {
    EXPECT_EQ(report.records[index].position, playback.marks()[index].position);
  }
  const AttemptRecord& last = report.records.back();
  EXPECT_EQ(last.attempt.began, report.records[1].attempt.began);
  EXPECT_THAT(report_csv(report), HasSubstr(",audio_lag_ms,replay_t,beyond_grace_ms"));
  EXPECT_THAT(report_csv(report),
              HasSubstr("," + Json(to_seconds(last.position.value())).dump() + ","));
}

TEST(AttemptLog, TakesOnlyThePlayersAttemptsAndKnowsWhoPressed) {
  const SharedTuning tuning = test::shipped_tuning();
  plusone::Setup setup = dojo_setup(*tuning, {}, 1);
  setup.bot = default_bot(*tuning);
  AttemptLog log;
  log.start(tuning, setup);
  const Order press{kPlayer, Press{kSmash}};
  log.add(Event{kStart, AttemptSettled{{.by = kDojoDummy}}});
  log.add(Event{kStart, press});
  log.add(Event{kStart, AttemptSettled{{.by = kPlayer}}});
  log.add(Input(press));
  log.add(Event{kStart, AttemptSettled{{.by = kPlayer}}});

  ASSERT_EQ(log.records().size(), 2);
  EXPECT_EQ(log.records()[0].hand, PlayedBy::bot);
  EXPECT_EQ(log.records()[1].hand, PlayedBy::person);
  const SessionStats session = session_stats_of(log, "demo");
  EXPECT_EQ(session.hand, PlayedBy::bot);
  EXPECT_THAT(report_text(report_on(session)), HasSubstr("played by a person and a bot"));
}

TEST(AttemptLog, OneWithALimitKeepsTheNewest) {
  const SharedTuning tuning = test::shipped_tuning();
  AttemptLog log(3);
  log.start(tuning, dojo_setup(*tuning, {}, 1));
  for (int hits = 1; hits <= 5; ++hits) {
    EXPECT_EQ(log.is_full(), hits > 3);
    const std::size_t revision = log.revision();
    log.add(Event{kStart, AttemptSettled{{.by = kPlayer, .hits = hits}}});
    EXPECT_NE(log.revision(), revision);
  }
  ASSERT_EQ(log.records().size(), 3);
  EXPECT_EQ(log.records().front().attempt.hits, 3);
  EXPECT_EQ(log.records().back().attempt.hits, 5);
}

TEST(Report, EachRecordingHasItsRowAndItsOwnStreak) {
  const std::vector sessions{Practice().errors({200, 0, 0}).finish(),
                             Practice().errors({0, 0}).finish()};
  const Report report = make_report(sessions, {});
  EXPECT_EQ(report.overall.extended(), 4);
  EXPECT_EQ(report.overall.longest_streak, 2);
  EXPECT_EQ(report.sessions.at(0).summary.attempts, 3);
  EXPECT_EQ(report.sessions.at(1).summary.success_share(), 1);
}

TEST(Report, TooFewAttemptsGiveNullsInEveryForm) {
  const Report none = report_on(Practice().finish(), test::what_if({{"n_plus_one.start", 0.5}}));
  const Report one = report_on(Practice().errors({12}).finish());
  const Json of_none = Json::parse(report_json(none));
  EXPECT_EQ(of_none["attempts"], 0);
  for (const char* key : {"mean_ms", "sd_ms", "success_rate", "target_window"}) {
    EXPECT_TRUE(of_none.at(key).is_null()) << key;
  }
  EXPECT_EQ(Json::parse(report_json(one))["mean_ms"], 12);
  EXPECT_TRUE(Json::parse(report_json(one)).at("sd_ms").is_null());
  for (const auto write : {report_text, report_csv, report_html}) {
    EXPECT_THAT(write(none) + write(one), Not(test::has_pattern("[^a-z](nan|inf)[^a-z]")));
  }
}

TEST(Report, NamesStayText) {
  SessionStats session = Practice().errors({0, 10}).finish();
  session.name = "=1+1<img src=x onerror=\"a()\">&\x1b[2J\xff";
  const std::string title = "</code><script>";
  Question question = test::what_if({});
  question.what_if->assignments = {{"weapons.sword.title", title}};
  const Report report = make_report(std::vector{session, session}, question);

  const std::string html = report_html(report);
  EXPECT_THAT(html, HasSubstr("=1+1&lt;img src=x onerror=&quot;a()&quot;&gt;&amp;"));
  for (const char* unwanted : {"<img", "<script", "\xff", "http", "<link"}) {
    EXPECT_THAT(html, Not(HasSubstr(unwanted)));
  }
  EXPECT_THAT(report_csv(report), HasSubstr("\n\"'=1+1<img"));
  EXPECT_THAT(report_text(report), Not(HasSubstr("\x1b")));
  EXPECT_TRUE(Json::accept(report_json(report)));
}

}  // namespace
}  // namespace plusone::analysis
