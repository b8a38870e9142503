#include <gmock/gmock.h>

#include <random>

#include "analysis/practice.hpp"
#include "analysis/wording.hpp"

namespace plusone::analysis {
namespace {

using namespace std::chrono_literals;
using enum Verdict;
using test::Practice;
using test::report_on;
using test::verdicts_in;
using test::what_if;
using testing::ElementsAre;

// Presses at 625, 675, 825, 925 and 975 ms.
const Sitting& five_presses() {
  static const Sitting sitting = Practice().errors({-200, -150, 0, 100, 150}).finish();
  return sitting;
}

TEST(WhatIf, AtTheSameTimes) {
  const Report report = report_on(five_presses(), what_if({{"n_plus_one.start", 0.625}}));
  EXPECT_THAT(verdicts_in(report), ElementsAre(extended, extended, extended, extended, late));
  // The centre moves from 825 to 787.5 ms.
  EXPECT_EQ(report.overall.error_ms.mean, 17.5);
  EXPECT_EQ(report.overall.perfect, 0);
  EXPECT_EQ(what_if_in_words(report.as_recorded, report.overall, report.hands),
            "At these values 80% of your 5 attempts would land, not 40%.");
}

TEST(WhatIf, AWiderWindowDoesNotPayForTheSkill) {
  const Sitting sitting = Practice({{"skills.smash.stamina", 99.0}}, {.endless_stamina = false})
                              .errors({-150})
                              .finish();
  EXPECT_THAT(verdicts_in(report_on(sitting)), ElementsAre(early));
  EXPECT_THAT(verdicts_in(report_on(sitting, what_if({{"n_plus_one.start", 0.6}}))),
              ElementsAre(no_stamina));
}

TEST(WhatIf, FollowingKeepsEachError) {
  // The window is now 1120 to 1520 ms, so 200 either way.
  const Assignments longer{{"weapons.sword.stun", 1.6}};
  EXPECT_EQ(report_on(five_presses(), what_if(longer)).overall.verdicts[early], 5);
  const Report report = report_on(five_presses(), what_if(longer, Assumption::follow));
  EXPECT_EQ(report.overall.extended(), 5);
  EXPECT_EQ(report.overall.perfect, 1);
  EXPECT_EQ(report.overall.error_ms.mean, -20);
}

TEST(WhatIf, ThePressesStayCountedWithoutAWindowOrFarPastIt) {
  const Report off = report_on(five_presses(), what_if({{"n_plus_one.enabled", false}}));
  EXPECT_EQ(off.overall.attempts, 5);
  EXPECT_EQ(off.overall.verdicts[no_window], 5);
  EXPECT_FALSE(off.overall.error_ms.mean);
  // Half the stun: late lasts until 800 ms.
  EXPECT_THAT(verdicts_in(report_on(five_presses(), what_if({{"units.dummy.focus", 15.0}}))),
              ElementsAre(late, late, no_press, no_press, no_press));
}

TEST(WhatIf, AFightersOwnFocusIgnoresItsUnits) {
  const Sitting sitting = Practice({}, {.focus = 15}).errors({0}).finish();
  EXPECT_EQ(report_on(sitting, what_if({{"units.dummy.focus", 29.0}})).overall.extended(), 1);
  // The stun becomes 750 ms, and the press is at 412.5.
  EXPECT_THAT(verdicts_in(report_on(sitting, what_if({{"stun.focus_cap", 60.0}}))),
              ElementsAre(early));
}

TEST(WhatIf, ChangesLieOnTopOfEachAttemptsOwnValues) {
  Practice practice({{"n_plus_one.start", 0.5}});
  practice.chain_then(Move::smash, 600ms);
  practice.retune({{"n_plus_one.start", 0.8}});
  practice.chain_then(Move::smash, 750ms);
  practice.chain();
  practice.retune({{"n_plus_one.start", 0.2}});
  practice.wait(300ms);
  practice.press(Move::smash);
  const Sitting sitting = practice.finish();

  for (const Assumption assumption : every<Assumption>()) {
    const Report same = report_on(sitting, what_if({{"n_plus_one.end", 0.95}}, assumption));
    for (std::size_t index = 0; index < 3; ++index) {
      EXPECT_EQ(same.trials.at(index).attempt, sitting.trials.at(index).attempt);
    }
  }
  EXPECT_THAT(verdicts_in(report_on(sitting, what_if({{"n_plus_one.end", 0.99}}))),
              ElementsAre(extended, early, extended));
  EXPECT_THROW(report_on(sitting, what_if({{"n_plus_one.end", 0.75}})), TuningError);
}

TEST(WhatIf, AnUnchargedSkillLandsInNoWindow) {
  Practice practice({}, {.skills_ready = false});
  practice.chain_then(Move::smash, 750ms);
  const Sitting sitting = practice.finish();
  EXPECT_THAT(verdicts_in(report_on(sitting, what_if({{"n_plus_one.start", 0.5}}))),
              ElementsAre(not_charged));
  const Report outside = report_on(sitting, what_if({{"n_plus_one.start", 0.8}}));
  EXPECT_THAT(verdicts_in(outside), ElementsAre(no_press));
  EXPECT_FALSE(outside.fit);
}

TEST(WhatIf, AgreesWithTheFightPlayedAgain) {
  std::mt19937 random(7);
  const auto between = [&random](int low, int high) {
    return low + static_cast<int>(random() % static_cast<unsigned>(high - low));
  };
  for (int round = 0; round < 12; ++round) {
    const DojoOptions options{.focus = between(0, 8),
                              .rank = between(1, 10),
                              .mastery = between(1, 10),
                              .forced_criticals = round % 2 == 0};
    const Assignments assignments{{"n_plus_one.start", between(40, 75) / 100.0},
                                  {"n_plus_one.end", between(75, 100) / 100.0},
                                  {"n_plus_one.perfect_tolerance", between(1, 15) / 100.0},
                                  {"n_plus_one.rank_bonus", between(0, 20) / 100.0},
                                  {"critical.stun", between(100, 150) / 100.0},
                                  {"weapons.sword.stun", between(95, 130) / 100.0}};
    Practice recorded({}, options);
    Practice again(assignments, options);
    for (int press = 0; press < 8; ++press) {
      const Duration after(between(300'000, 1'000'000));
      recorded.chain_then(Move::smash, after);
      again.chain_then(Move::smash, after);
    }
    const Trials judged = report_on(recorded.finish(), what_if(assignments)).trials;
    const Trials real = again.finish().trials;
    ASSERT_EQ(judged.size(), 8);
    for (std::size_t index = 0; index < judged.size(); ++index) {
      const auto outcome = [index](const Trials& trials) {
        const Attempt& attempt = trials.at(index).attempt;
        return std::tuple(attempt.verdict, attempt.perfect, attempt.stun, attempt.window,
                          attempt.centre, attempt.cue);
      };
      EXPECT_EQ(outcome(judged), outcome(real)) << "round " << round << ", press " << index;
    }
  }
}

// All that the rules of timing say of a critical dagger on a dummy of some Focus.
auto timing_under(const Tuning& tuning) {
  const WeaponSpec& dagger = tuning.weapons[test::weapon_named("dagger")];
  const Duration stun =
      stun_time(tuning, dagger.stun, tuning.units[test::unit_named("dummy")].focus, true);
  const auto window = n_plus_one_window(tuning, stun, {1, 1});
  return std::tuple(stun, window, perfect_window(tuning, stun), allows_n_plus_two(tuning, dagger),
                    n_plus_two_window(tuning, stun, NPlusTwoHit::first),
                    n_plus_two_window(tuning, stun, NPlusTwoHit::second),
                    judge_timing(tuning, stun, {}, stun + 290ms), cue_for(tuning, {0ms, 145ms}),
                    cue_for(tuning, {0ms, 295ms}));
}

TEST(WhatIf, KnowsEveryTunableThatTimingDependsOn) {
  const SharedTuning base =
      test::shipped_with({{"units.dummy.focus", 10.0}, {"n_plus_two.enabled", true}});
  const std::vector<std::string> known = Changes::timing_keys(*base);
  Tunables tunables(*base);
  for (const std::string& key : known) EXPECT_NE(tunables.find(key), nullptr) << key;

  std::size_t found = 0;
  for (const Tunable& tunable : tunables.all()) {
    const Value old = tunables.get(tunable.key);
    if (tunable.kind == ValueKind::text || tunable.kind == ValueKind::dice) continue;
    Value other = tunable.low;
    if (tunable.kind == ValueKind::flag) other = !std::get<bool>(old);
    if (tunable.kind == ValueKind::choice) other = tunable.choices.front();
    tunables.set(tunable.key, other);
    if (timing_under(tunables.draft()) != timing_under(*base)) {
      ++found;
      EXPECT_THAT(known, testing::Contains(tunable.key));
    }
    tunables.set(tunable.key, old);
  }
  EXPECT_GE(found, 18);
}

TEST(WindowFit, AtTheSameTimesItIsTheNarrowestThatHoldsEnough) {
  const Selection trials = at_full_speed(five_presses().trials);
  const WindowFit three = *fit_window(trials, 0.6, Assumption::same_times);
  EXPECT_EQ(three.start, 0.825);
  EXPECT_EQ(three.end, 0.975);
  EXPECT_EQ(three.width_ms, 150);
  EXPECT_EQ(three.success, 0.6);
  EXPECT_EQ(fit_in_words(fit_window(trials, 0.81, Assumption::same_times), 0.81),
            "A window of 350 ms, from 62.5% to 97.5% of the stun, would land 100%.");
}

TEST(WindowFit, FollowingItKeepsItsCentreUnlessItWouldLeaveTheStun) {
  const Selection trials = at_full_speed(five_presses().trials);
  const WindowFit four = *fit_window(trials, 0.8, Assumption::follow);
  EXPECT_EQ(std::pair(four.start, four.end), std::pair(0.675, 0.975));
  const WindowFit five = *fit_window(trials, 1, Assumption::follow);
  EXPECT_EQ(std::pair(five.start, five.end), std::pair(0.6, 1.0));
  EXPECT_EQ(five.success, 1);
}

TEST(WindowFit, CountsTheRanksBonusAndSaysWhenNoWindowWillDo) {
  // Presses at 625, 825 and, after the stun, 1025 ms. Rank 1 opens the window 100 ms sooner.
  const Sitting sitting = Practice({}, {.rank = 1}).errors({-200, 0, 200}).finish();
  const WindowFit fit = *fit_window(at_full_speed(sitting.trials), 0.9, Assumption::same_times);
  EXPECT_EQ(fit.start, 0.725);
  EXPECT_EQ(fit_in_words(fit, 0.9),
            "No window would land 90%. At best, a window of 200 ms, from 72.5% to 82.5% of the "
            "stun, would land 67%.");
}

}  // namespace
}  // namespace plusone::analysis
