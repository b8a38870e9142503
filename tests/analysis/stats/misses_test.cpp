// The worst misses, their retries, and the journal that lets a live session have them.
#include <gmock/gmock.h>
#include <set>

#include "analysis/stats/practice.hpp"
#include "analysis/stats/retry.hpp"
#include "replay/journal.hpp"
#include "replay/rerun.hpp"
#include "support/duels.hpp"
#include "support/program.hpp"

namespace plusone::analysis {
namespace {

using namespace std::chrono_literals;

std::vector<Miss> misses_in(const SessionStats& session) {
  return worst_misses(std::span(&session, 1));
}

// What a press in the middle of the window gets, from where the plan hands over.
std::optional<Verdict> retried_on_time(const Miss& miss) {
  replay::Playback playback(miss.recording);
  RetryPlan plan = plan_retry(playback, miss);
  EXPECT_LE(plan.from, plan.hand_over);
  EXPECT_LT(plan.hand_over, miss.pressed_at());
  Events events;
  plan.session.apply(TakeOver{}, events);
  plan.session.advance_to(miss.attempt.began + miss.attempt.window->middle(), events);
  const Tuning& tuning = *plan.session.tuning();
  plan.session.apply(Order{kPlayer, Press{tuning.skills.find(miss.move).value()}}, events);
  plan.session.advance_to(plan.opening.deadline(), events);
  for (const Event& event : events) {
    if (const auto settled = plan.opening.settled_by(event, tuning)) return settled->verdict;
  }
  return std::nullopt;
}

TEST(WorstMisses, AreRankedByHowFarOutsideTheWindowTheyFell) {
  test::Practice practice;
  const SessionStats session = practice.errors({-150, 0, 200, -400, 100}).finish();
  const std::vector<Miss> misses = misses_in(session);
  ASSERT_EQ(misses.size(), 3);
  EXPECT_EQ(misses[0].by(), -275ms);
  EXPECT_EQ(misses[1].by(), 75ms);
  EXPECT_EQ(misses[2].by(), -25ms);
  EXPECT_EQ(misses[0].pressed_at(), *session.records[3].position + 425ms);
  EXPECT_EQ(misses[2].replay_from(), 0s);
  for (const Miss& miss : misses) EXPECT_EQ(retried_on_time(miss), Verdict::extended);
  // Under a what-if they are its misses.
  EXPECT_EQ(
      test::report_on(session, test::what_if({{"n_plus_one.start", 0.6}})).worst_misses.size(), 2);
}

TEST(WorstMisses, AreTenAtMostAndNoneOfThemPaused) {
  test::Practice practice;
  for (int error = 130; error < 142; ++error) practice.errors({error});
  practice.chain();
  practice.apply(SetSpeed{0});
  practice.press(kSmash);
  const std::vector<Miss> misses = misses_in(practice.finish());
  ASSERT_EQ(misses.size(), kMostMisses);
  EXPECT_EQ(misses.front().by(), 16ms);
}

TEST(Retry, HandsOverTheSecondPartOfNPlusTwoWithTheFirstLanded) {
  test::Practice practice({{"n_plus_two.enabled", true}}, {.weapon = test::weapon_named("dagger")});
  practice.chain();
  const Attempt open = practice.session().fight().player().attempt.value();
  const Tuning& tuning = *practice.session().tuning();
  const auto mark = [&](NPlusTwoHit hit) {
    return n_plus_two_window(tuning, tuning.weapons[open.weapon], open.stun, hit);
  };
  practice.wait(mark(NPlusTwoHit::first).middle());
  practice.press(Move::attack);
  practice.wait(open.began + mark(NPlusTwoHit::second).close + 30ms - practice.session().now());
  practice.press(Move::attack);
  practice.wait(3s);
  const std::vector<Miss> misses = misses_in(practice.finish());
  ASSERT_EQ(misses.size(), 1);
  EXPECT_EQ(misses[0].window, "n_plus_two");
  EXPECT_EQ(misses[0].by(), 30ms);
  EXPECT_EQ(retried_on_time(misses[0]), Verdict::extended);
}

TEST(Retry, WorksForADesignersOwnWindows) {
  for (const char* scenario : {"guard_late.json", "escape_late.json"}) {
    SCOPED_TRACE(scenario);
    const test::ScratchDir dir;
    test::run_plusone({"run", (test::source_dir() / "tests/scenarios/windows" / scenario).string(),
                       "--record", (dir / "run.jsonl").string()});
    const std::vector<Miss> misses = misses_in(read_session_stats(dir / "run.jsonl"));
    ASSERT_FALSE(misses.empty());
    EXPECT_TRUE(is_declared(misses[0].attempt.id));
    EXPECT_EQ(retried_on_time(misses[0]), Verdict::extended);
  }
}

TEST(Retry, FindsAMomentToHandOverForEachMissOfABotInRealFights) {
  std::set<std::string> windows;
  for (std::uint64_t seed = 1; seed <= 6; ++seed) {
    const test::ScratchDir dir;
    plusone::Setup setup =
        test::duel(*test::shipped_tuning(),
                   {test::fighter("hero", Side::player), test::fighter("knight", Side::enemy)});
    setup.seed = seed;
    setup.bot->spread = 200ms;
    test::RecordedPlay play(test::shipped_tuning(), setup);
    play.record_to(dir / "bot.jsonl");
    play.wait(40s);
    play.stop_recording();
    replay::Playback playback(dir / "bot.jsonl");
    for (const Miss& miss : misses_in(read_session_stats(dir / "bot.jsonl"))) {
      windows.insert(miss.window);
      EXPECT_NO_THROW(plan_retry(playback, miss))
          << seed << ": " << miss.window << " at " << to_seconds(miss.position);
    }
  }
  EXPECT_GE(windows.size(), 2);
}

TEST(Journal, RecordsAnyPartOfASessionAfterwards) {
  const SharedTuning tuning = test::shipped_tuning();
  Session session(tuning, dojo_setup(*tuning, {}, 1));
  replay::Journal journal;
  journal.join(session);
  Events events;
  const auto after = [&](Duration wait, const Input& input) {
    session.advance_to(session.now() + wait, events);
    const TimedInput timed{session.now(), input};
    session.apply(input, events);
    journal.add(timed, session);
  };
  const Order attack{kPlayer, Press{Move::attack}};
  after(1s, attack);
  after(2s, SaveState{});
  after(1s, attack);
  after(1s, RestoreState{});
  events.clear();
  after(2s, attack);
  after(1s, attack);
  after(2s, SetSpeed{0.5});
  EXPECT_EQ(journal.position_of(session.now()), 10s);

  const test::ScratchDir dir;
  EXPECT_EQ(replay::record_part(*journal.stretch_at(7s), 2s, 1min, dir / "all.jsonl"), 5s);
  const replay::Verification whole = replay::verify_recording(dir / "all.jsonl");
  EXPECT_EQ(whole.difference, std::nullopt);
  Digest played;
  played.add(events);
  played.add(session.fight());
  EXPECT_EQ(whole.digest, played);

  EXPECT_EQ(replay::record_part(*journal.stretch_at(7s), 7100ms, 9s, dir / "part.jsonl"), 7100ms);
  const replay::Verification part = replay::verify_recording(dir / "part.jsonl");
  EXPECT_EQ(part.difference, std::nullopt);
  EXPECT_EQ(part.length, 1900ms);
  EXPECT_EQ(part.inputs, 1);
}

TEST(Journal, ForgetsItsOldestPartRatherThanGrow) {
  const SharedTuning tuning = test::shipped_tuning();
  const Session session(tuning, dojo_setup(*tuning, {}, 1));
  replay::Journal journal;
  journal.join(session);
  for (int reset = 0; reset < 3000; ++reset)
    journal.add({kStart + 1s, Reset{session.setup()}}, session);
  EXPECT_EQ(journal.stretch_at(5s), nullptr);
  EXPECT_NE(journal.stretch_at(2990s), nullptr);
}

}  // namespace
}  // namespace plusone::analysis
