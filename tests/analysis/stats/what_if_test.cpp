#include <gmock/gmock.h>

#include <random>

#include "analysis/stats/practice.hpp"
#include "analysis/stats/summary_text.hpp"
#include "support/standard_skills.hpp"

namespace plusone::analysis {
namespace {

using namespace std::chrono_literals;
using enum Verdict;
using test::Practice;
using test::report_on;
using test::verdicts_in;
using test::what_if;
using testing::ElementsAre;
using testing::IsEmpty;

// Presses at 625, 675, 825, 925 and 975 ms.
const SessionStats& five_presses() {
  static const SessionStats session = Practice().errors({-200, -150, 0, 100, 150}).finish();
  return session;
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
  const SessionStats session =
      Practice({{"skills.smash.stamina", 99.0}}, {.endless_stamina = false})
          .errors({-150})
          .finish();
  EXPECT_THAT(verdicts_in(report_on(session)), ElementsAre(early));
  EXPECT_THAT(verdicts_in(report_on(session, what_if({{"n_plus_one.start", 0.6}}))),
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
  const Report halved = report_on(five_presses(), what_if({{"units.dummy.focus", 15.0}}));
  EXPECT_THAT(verdicts_in(halved), ElementsAre(late, late, no_press, no_press, no_press));
  EXPECT_THAT(report_text(halved), testing::ContainsRegex("Now far too late +3"));
}

TEST(WhatIf, AFightersOwnFocusIgnoresItsUnits) {
  const SessionStats session = Practice({}, {.focus = 15}).errors({0}).finish();
  EXPECT_EQ(report_on(session, what_if({{"units.dummy.focus", 29.0}})).overall.extended(), 1);
  // The stun becomes 750 ms, and the press is at 412.5.
  EXPECT_THAT(verdicts_in(report_on(session, what_if({{"stun.focus_cap", 60.0}}))),
              ElementsAre(early));
}

TEST(WhatIf, ChangesLieOnTopOfEachAttemptsOwnValues) {
  Practice practice({{"n_plus_one.start", 0.5}});
  practice.chain_then(kSmash, 600ms);
  practice.retune({{"n_plus_one.start", 0.8}});
  practice.chain_then(kSmash, 750ms);
  practice.chain();
  practice.retune({{"n_plus_one.start", 0.2}});
  practice.wait(300ms);
  practice.press(kSmash);
  const SessionStats session = practice.finish();

  for (const Assumption assumption : every<Assumption>()) {
    const Report same = report_on(session, what_if({{"n_plus_one.end", 0.95}}, assumption));
    for (std::size_t index = 0; index < 3; ++index) {
      EXPECT_EQ(same.records.at(index).attempt, session.records.at(index).attempt);
    }
  }
  EXPECT_THAT(verdicts_in(report_on(session, what_if({{"n_plus_one.end", 0.99}}))),
              ElementsAre(extended, early, extended));
  EXPECT_THROW(report_on(session, what_if({{"n_plus_one.end", 0.75}})), TuningError);
}

TEST(WhatIf, AnUnchargedSkillLandsInNoWindow) {
  Practice practice({}, {.skills_ready = false});
  practice.chain_then(kSmash, 750ms);
  const SessionStats session = practice.finish();
  EXPECT_THAT(verdicts_in(report_on(session, what_if({{"n_plus_one.start", 0.5}}))),
              ElementsAre(not_charged));
  const Report outside = report_on(session, what_if({{"n_plus_one.start", 0.8}}));
  EXPECT_THAT(verdicts_in(outside), ElementsAre(no_press));
  EXPECT_EQ(outside.overall.beyond_grace, 0);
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
      recorded.chain_then(kSmash, after);
      again.chain_then(kSmash, after);
    }
    const AttemptRecords judged = report_on(recorded.finish(), what_if(assignments)).records;
    const AttemptRecords real = again.finish().records;
    ASSERT_EQ(judged.size(), 8);
    for (std::size_t index = 0; index < judged.size(); ++index) {
      const auto outcome = [index](const AttemptRecords& records) {
        const Attempt& attempt = records.at(index).attempt;
        return std::tuple(attempt.verdict, attempt.perfect, attempt.stun, attempt.window,
                          attempt.centre, attempt.cue);
      };
      EXPECT_EQ(outcome(judged), outcome(real)) << "round " << round << ", press " << index;
    }
  }
}

TEST(WhatIf, JudgesPressesBeyondTheGrace) {
  Practice practice;
  practice.errors({0, 10, -10, -200, -210, -220, 200, 210, 220, 230});
  practice.chain_then(kSmash, 1500ms);
  practice.chain_then(kSmash, 1700ms);
  const SessionStats session = practice.finish();
  const Report recorded = report_on(session);
  EXPECT_EQ(tally_in_words(recorded.overall), "3 of 10, and 2 beyond the grace");
  EXPECT_EQ(press_beyond_grace(recorded.records.back()), 1700ms);
  EXPECT_THAT(report_text(recorded), testing::Not(testing::HasSubstr("No press")));

  // The window is now 1400 to 1900 ms.
  const Report longer = report_on(session, what_if({{"weapons.sword.stun", 2.0}}));
  EXPECT_EQ(tally_in_words(longer.overall), "2 of 12");
  EXPECT_EQ(what_if_in_words(longer.as_recorded, longer.overall, longer.hands),
            "At these values 2 of your 12 attempts would land, not 3 of 10.");
  const Report lenient = report_on(session, what_if({{"n_plus_one.late_grace", 0.6}}));
  EXPECT_EQ(tally_in_words(lenient.overall), "3 of 11, and 1 beyond the grace");
  EXPECT_EQ(lenient.records.at(10).attempt.verdict, late);
}

TEST(WhatIf, AChargeALaterMoveAndTheNextChainAreNoLatePresses) {
  Practice uncharged({}, {.skills_ready = false});
  uncharged.chain_then(kSmash, 1500ms);
  EXPECT_EQ(report_on(uncharged.finish()).overall.beyond_grace, 0);

  Practice practice;
  practice.chain_then(kSmash, 4s);
  practice.chain();
  practice.wait(1400ms);
  practice.press(Move::attack);
  practice.wait(200ms);
  practice.press(kSmash);
  const Summary summary = report_on(practice.finish()).overall;
  EXPECT_EQ(summary.finishers, 2);
  EXPECT_EQ(summary.beyond_grace, 0);
}

struct TimedPress {
  Duration after;
  Move move;
};

struct Change {
  Assignments recorded;
  Assignments tried;
  DojoOptions options;
  std::vector<TimedPress> presses;
  Verdict expected;
};

SessionStats one_finisher(const Assignments& values, const Change& change) {
  Practice practice(values, change.options);
  practice.chain();
  Duration now{};
  for (const auto& [after, move] : change.presses) {
    practice.wait(after - std::exchange(now, after));
    practice.press(move);
  }
  practice.wait(9s);
  return practice.finish();
}

TEST(WhatIf, JudgesWhatTheFightTookNoNoteOfAsTheFightWould) {
  const DojoOptions dagger{.weapon = test::weapon_named("dagger")};
  const std::vector<TimedPress> smash{{800ms, kSmash}};
  const std::vector<TimedPress> two_hits{{200ms, Move::attack}, {360ms, Move::attack}};
  const Assignment n_plus_two_on{"n_plus_two.enabled", true};
  const std::vector<Change> changes{
      {{{"n_plus_one.enabled", false}}, {{"n_plus_one.enabled", true}}, {}, smash, extended},
      {{{"units.dummy.focus", 30.0}}, {{"units.dummy.focus", 0.0}}, {}, smash, extended},
      {{{"n_plus_one.enabled", false}},
       {{"n_plus_one.enabled", true}},
       {.skills_ready = false},
       smash,
       not_charged},
      {{{"n_plus_one.start", 0.9}},
       {{"n_plus_one.start", 0.7}},
       {.skills_ready = false},
       smash,
       not_charged},
      {{{"skills.smash.stamina", 99.0}},
       {{"weapons.sword.stun", 2.0}},
       {.endless_stamina = false},
       {{1500ms, kSmash}},
       no_stamina},
      {{}, {n_plus_two_on}, dagger, two_hits, n_plus_two},
      {{n_plus_two_on, {"n_plus_two.first", 0.1}},
       {{"n_plus_two.first", 0.5}},
       dagger,
       two_hits,
       n_plus_two},
      {{n_plus_two_on},
       {{"n_plus_two.enabled", false}},
       dagger,
       {{200ms, Move::attack}, {330ms, kSmash}},
       extended},
      {{}, {{"units.hero.weapon", "dagger"}}, {}, {{330ms, kSmash}}, extended}};
  for (const Change& change : changes) {
    SCOPED_TRACE(&change - changes.data());
    const SessionStats session = one_finisher(change.recorded, change);
    EXPECT_NE(session.records.at(0).attempt.verdict, change.expected);
    Assignments both = change.recorded;
    both.insert(both.end(), change.tried.begin(), change.tried.end());
    const auto outcome = [](const AttemptRecord& record) {
      const Attempt& attempt = record.attempt;
      return std::tuple(record.weapon, attempt.verdict, attempt.stun, attempt.window, attempt.press,
                        attempt.first_attack, attempt.second_attack);
    };
    const AttemptRecord judged = report_on(session, what_if(change.tried)).records.at(0);
    EXPECT_EQ(judged.attempt.verdict, change.expected);
    EXPECT_EQ(outcome(judged), outcome(one_finisher(both, change).records.at(0)));
  }
}

// Three blows to the head of a foe who stands still, and a Smash 800 ms after the last.
SessionStats head_blows(const Assignments& values) {
  const SharedTuning tuning = with_values(
      *test::shipped_with({{"critical.chance", 0.0}, {"units.knight.focus", 12.0}}), values);
  Setup setup = dojo_setup(*tuning, {.dummy = test::unit_named("knight")}, 1);
  setup.fighters.back().armor = EnumArray<Location, std::optional<int>>::filled(0);
  const Forced forced{
      .damage = 1, .location = Location::head, .defense_roll = 100, .wound_roll = 1};
  setup.steps.assign(3, {.press = {Move::attack, forced}});
  setup.steps.push_back({.press = {kSmash}, .after_hit = 500ms});
  AttemptLog log;
  log.start(tuning, setup);
  Events events;
  Match(tuning, setup).advance_to(kStart + 9s, events);
  for (const Event& event : events) log.add(event);
  return session_stats_of(log, "head blows");
}

TEST(WhatIf, FollowsWoundsAndTheLongestStunAsTheFightDoes) {
  const SessionStats session = head_blows({});
  const Attempt& was = session.records.at(0).attempt;
  EXPECT_EQ(was.focus, 10);
  for (const Assignment& change : Assignments{
           {"wounds.minor.focus", -9.0}, {"stun.longest", 1.4}, {"weapons.sword.stun", 9.0}}) {
    const Attempt judged = report_on(session, what_if({change})).records.at(0).attempt;
    const Attempt real = head_blows({change}).records.at(0).attempt;
    EXPECT_NE(judged.stun, was.stun) << change.key;
    EXPECT_EQ(std::tuple(judged.focus, judged.stun, judged.window, judged.verdict),
              std::tuple(real.focus, real.stun, real.window, real.verdict))
        << change.key;
  }
}

TEST(WhatIf, KnowsWhoArrivedEvenBeforeTheRecordingBegan) {
  const SharedTuning tuning = test::shipped_with({{"routes.pine_vale.waves.short", 1.0}});
  FighterSetup hero = default_player(*tuning);
  hero.assists = {.endless_stamina = true, .skills_ready = true, .revives = true};
  plusone::Setup setup =
      adventure_setup(hero, {.route = tuning->routes.find("pine_vale").value()}, 1);
  setup.bot = default_bot(*tuning);
  const UnitId lord = test::unit_named("beetle_lord");

  for (const bool from_the_start : {true, false}) {
    const test::ScratchDir folder;
    test::RecordedPlay play(tuning, setup);
    const Fight& fight = play.session().fight();
    if (from_the_start) play.record_to(folder / "lord.jsonl");
    while (fight.fighters.back().setup.unit != lord && fight.now < kStart + 5min) play.wait(100ms);
    const FighterId boss = fight.fighters.back().id;
    if (!from_the_start) play.record_to(folder / "lord.jsonl");
    play.wait(40s);
    play.stop_recording();

    const SessionStats session = read_session_stats(folder / "lord.jsonl");
    const Report report = report_on(session, what_if({{"units.beetle_lord.focus", 29.0}}));
    EXPECT_LT(report.overall.extended(), report.as_recorded.extended());
    std::size_t index = 0;
    for (const AttemptRecord& record : session.records) {
      const Attempt& was = record.attempt;
      if (was.id != kNPlusOneWindow) continue;
      const Attempt& now = report.records.at(index++).attempt;
      // The beetle lord's own Focus is 3.
      if (was.target == boss && was.focus > 0) {
        EXPECT_EQ(now.focus, was.focus + 26);
      } else if (was.target != boss || record.blow->exposed) {
        EXPECT_EQ(now, was);
      }
    }
  }
}

TEST(WhatIf, FindsWhichValuesMoveAWindow) {
  const Assignments together{{"n_plus_two.enabled", true}, {"weapons.sword.speed_class", "fast"}};
  Assignments values = together;
  values.insert(
      values.end(),
      {{"n_plus_one.end", 0.95}, {"weapons.dagger.stun", 0.9}, {"skills.smash.stamina", 9.0}});
  const Effects effects = effects_of(Changes(values), std::span(&five_presses(), 1));
  EXPECT_EQ(effects.followed, together);
  EXPECT_THAT(effects.not_followed, ElementsAre("weapons.dagger.stun", "skills.smash.stamina"));

  const Changes wound(Assignments{{"wounds.minor.focus", -9.0}});
  EXPECT_THAT(effects_of(wound, std::vector{head_blows({})}).not_followed, IsEmpty());
}

TEST(WhatIf, AWholeTuningFindsAWeaponByItsName) {
  Tuning reordered = *test::shipped_with({{"weapons.sword.stun", 2.0}});
  const auto sword = static_cast<std::size_t>(test::weapon_named("sword"));
  const auto dagger = static_cast<std::size_t>(test::weapon_named("dagger"));
  std::swap(reordered.weapons.entries[sword], reordered.weapons.entries[dagger]);
  const SessionStats session =
      Practice({}, {.weapon = test::weapon_named("sword")}).errors({0}).finish();
  const Changes changes(std::make_shared<const Tuning>(reordered));
  EXPECT_EQ(rejudge(session.records, changes, Assumption::same_times).at(0).attempt.stun, 2s);
}

TEST(WhatIf, AChangeThatRoundsAwayIsNotCalledAsBefore) {
  Summary recorded{.attempts = 1000};
  recorded.verdicts[extended] = 500;
  Summary judged = recorded;
  judged.verdicts[extended] = 503;
  EXPECT_EQ(what_if_in_words(recorded, judged, std::vector{PlayedBy::bot}),
            "At these values 503 of the bot's 1000 attempts would land, not 500 of 1000.");
}

}  // namespace
}  // namespace plusone::analysis
