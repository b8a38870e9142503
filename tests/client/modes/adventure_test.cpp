#include <gmock/gmock.h>

#include "client/game_rig.hpp"
#include "client/modes/adventure/forecast_job.hpp"
#include "desktop/child.hpp"
#include "replay/rerun.hpp"
#include "support/program.hpp"
#include "support/shipped.hpp"

namespace plusone::client {
namespace {

// A hero who cannot lose and need not walk, against foes that fall to one blow.
io::TuningSources easy_meadow() {
  return {.sets = {"units.hero.hp=5000", "units.slime.hp=1", "units.giant_slime.hp=1",
                   "weapons.sword.reach=4"}};
}

// Attacks and marches until `done`, or for ten minutes.
void fight_until(test::GameRig& rig, const auto& done) {
  for (int step = 0; step < 2400 && !done(); ++step) {
    rig.tap(march_destination(rig.fight()) ? SDL_SCANCODE_RETURN : SDL_SCANCODE_J);
    rig.wait(std::chrono::milliseconds(250));
  }
}

void fight_to_the_end(test::GameRig& rig) {
  fight_until(rig, [&] { return rig.fight().winner.has_value(); });
  rig.wait(std::chrono::seconds(3));
  rig.frames();
}

void confirm_times(test::GameRig& rig, int times) {
  for (int i = 0; i < times; ++i) rig.tap_and_settle(SDL_SCANCODE_RETURN);
}

class Adventure : public testing::Test {
 protected:
  test::ScratchDir dir;
  io::SaveFile save{os::user_dirs(dir.path()).save()};
};

TEST_F(Adventure, AWinIsSavedOnceAndItsRecordingVerifiesWithMarchesAndARetune) {
  test::GameRig rig(dir.path(), easy_meadow(), mode_named("adventure"));
  rig.game.live.recording().start(dir / "run.jsonl", rig.game.live.session());
  confirm_times(rig, 2);
  fight_until(rig, [&] { return rig.fight().waves.value().number == 2; });
  EXPECT_GE(rig.fight().now - kStart, std::chrono::seconds(30));
  auto edited = std::make_shared<Tuning>(rig.game.live.tuning());
  edited->routes.entries.front().gold[Length::short_route] = 40;
  rig.game.live.apply(Retune{edited});
  rig.tap(SDL_SCANCODE_C);
  fight_to_the_end(rig);
  const Progress won = save.load();
  EXPECT_EQ(won.gold, 40 + edited->routes.entries.front().bounty);

  rig.tap(SDL_SCANCODE_V);
  EXPECT_FALSE(rig.fight().winner);
  fight_to_the_end(rig);
  EXPECT_EQ(rig.fight().winner, Side::player);
  EXPECT_EQ(save.load(), won);

  rig.tap(SDL_SCANCODE_DOWN);
  confirm_times(rig, 1);
  EXPECT_EQ(save.load().worn, won.inventory.at(1));

  rig.game.live.recording().stop(rig.fight().now);
  ASSERT_TRUE(test::eventually(
      [&] { return test::file_bytes(dir / "run.jsonl").find("length_us") != std::string::npos; }));
  const replay::Verification verified = replay::verify_recording(dir / "run.jsonl");
  EXPECT_EQ(verified.difference, std::nullopt);
  EXPECT_GT(verified.length, std::chrono::seconds(90));
}

TEST_F(Adventure, TheDemoMarchesAndMovesOnByItselfAndLeavesTheSaveAlone) {
  test::GameRig rig(dir.path(), easy_meadow(), mode_named("adventure"), true);
  for (int second = 0; second < 80 && rig.game.save.progress().runs == 0; ++second) {
    rig.wait(std::chrono::seconds(1));
  }
  EXPECT_EQ(rig.game.save.progress().gold,
            25 + rig.game.live.tuning().routes.entries.front().bounty);
  rig.wait(std::chrono::seconds(8));
  EXPECT_EQ(rig.game.live.session().setup().journey.value().route, RouteId{1});
  EXPECT_FALSE(std::filesystem::exists(save.path().parent_path()));
}

TEST_F(Adventure, ALockedRouteDoesNotStart) {
  test::GameRig rig(dir.path(), {}, mode_named("adventure"));
  rig.tap(SDL_SCANCODE_DOWN);
  confirm_times(rig, 2);
  EXPECT_FALSE(rig.fight().waves);
}

TEST_F(Adventure, AJumpLeavesTheSaveAlone) {
  test::GameRig rig(dir.path(), easy_meadow(), mode_named("adventure"));
  for (const auto key : {SDL_SCANCODE_TAB, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT,
                         SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN}) {
    rig.tap_and_settle(key);
  }
  EXPECT_TRUE(rig.fight().waves.value().is_boss());
  fight_to_the_end(rig);
  EXPECT_EQ(rig.fight().winner, Side::player);
  EXPECT_EQ(rig.game.save.progress(), Progress{});
  EXPECT_FALSE(std::filesystem::exists(save.path().parent_path()));
}

TEST_F(Adventure, ADamagedSaveWaitsForThePlayerToRestoreTheBackup) {
  for (int i = 0; i < 2; ++i) save.update([](Progress& progress) { progress.gold += 7; });
  test::write_file(save.path(), "{\"format\": ");
  test::GameRig rig(dir.path(), {}, mode_named("adventure"));
  rig.frames();
  EXPECT_EQ(test::file_bytes(save.path()), "{\"format\": ");
  confirm_times(rig, 1);
  EXPECT_EQ(rig.game.save.progress().gold, 7);
}

TEST_F(Adventure, SpoilsThatCouldNotBeSavedAreSavedLater) {
  test::GameRig rig(dir.path(), {}, mode_named("adventure"));
  const auto earn = [](Progress& progress) { progress.gold += 5; };
  rig.game.save.change(earn);
  const std::string sound = test::file_bytes(save.path());
  test::write_file(save.path(), "?");
  rig.game.save.change(earn);
  EXPECT_THAT(rig.game.notices.text_on("save"), testing::HasSubstr("Not saved"));
  test::write_file(save.path(), sound);
  rig.game.save.refresh();
  EXPECT_EQ(save.load().gold, 10);
}

// A saved run of the first route under the shipped tuning, by a hero too strong to lose it.
class SavedRun : public Adventure {
 protected:
  SavedRun() {
    save.update([](Progress& hero) {
      hero.xp = kLargestTotal;
      hero.weapons = {"wand", "bow"};
      hero.camp.weapon_levels["wand"] = 10;
    });
    rig.game.live.apply(Retune{rig.game.tools.files().defaults()});
    set_out();
  }

  void set_out() {
    rig.director.go_to(mode_named("adventure"));
    rig.frames();
    rig.director.go_to(mode_for(ToRun{}));
    rig.frames();
    rig.wait(std::chrono::seconds(1));
  }

  void tap_all(std::initializer_list<platform::Key> keys) {
    for (const platform::Key key : keys) {
      rig.tap(key);
      rig.wait(std::chrono::milliseconds(10));
    }
  }

  bool run_goes_on() {
    const Instant before = rig.fight().now;
    rig.wait(std::chrono::milliseconds(10));
    return rig.fight().waves && before > kStart && rig.fight().now > before;
  }

  bool wins_assisted() {
    const Progress before = save.load();
    fight_to_the_end(rig);
    const Progress after = save.load();
    EXPECT_EQ(count_of(after.wins, "meadow_path"), count_of(before.wins, "meadow_path") + 1);
    return after.assisted_wins != before.assisted_wins;
  }

  test::GameRig rig{dir.path()};
};

TEST_F(SavedRun, EveryModeOfTheMenuAsksFirstAndTheFirstAnswerKeepsTheRun) {
  for (std::size_t entry = 0; entry < kModeEntries.size(); ++entry) {
    rig.tap_each(test::keys_to_mode(kModeEntries[entry].id));
    rig.frames();
    EXPECT_FALSE(run_goes_on());
    rig.tap(entry % 2 == 0 ? SDL_SCANCODE_RETURN : SDL_SCANCODE_ESCAPE);
    EXPECT_TRUE(run_goes_on()) << kModeEntries[entry].name;
  }
  rig.tap_each(test::keys_to_mode(ModeId::dojo));
  tap_all({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
  EXPECT_EQ(rig.game.live.session().setup().venue, Venue::dojo);
}

TEST_F(SavedRun, QuitAsksFirst) {
  tap_all({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_LEFT, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
  EXPECT_FALSE(rig.director.has_quit());
  EXPECT_TRUE(run_goes_on());
  rig.director.request_quit();
  EXPECT_FALSE(rig.director.has_quit());
  tap_all({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
  EXPECT_TRUE(rig.director.has_quit());
}

TEST_F(SavedRun, AnotherOpenQuestionIsNoAnswerToQuitting) {
  rig.director.go_to(mode_named("camp"));
  rig.frames();
  rig.director.request_quit();
  EXPECT_FALSE(rig.director.has_quit());
  rig.director.request_quit();
  EXPECT_TRUE(rig.director.has_quit());
}

TEST_F(SavedRun, WaitsBehindARecordingAndAsksBeforeThatIsTakenOver) {
  const auto folder = rig.game.options.user_dirs.recordings();
  std::filesystem::create_directories(folder);
  rig.game.live.recording().start(
      folder / "a.jsonl",
      Session(rig.game.live.session().tuning(), dojo_setup(rig.game.live.tuning(), {}, 1)));
  rig.game.live.recording().close(kStart + std::chrono::seconds(1));
  rig.tap(SDL_SCANCODE_F7);
  ASSERT_TRUE(test::eventually([this] {
    rig.frames(5);
    if (!rig.game.dock.shows(ui::Control::recordings_panel)) return true;
    if (rig.game.notices.text_on("opening").empty()) rig.tap(SDL_SCANCODE_RETURN);
    return false;
  }));
  EXPECT_FALSE(run_goes_on());
  tap_all({SDL_SCANCODE_T, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE});
  EXPECT_TRUE(run_goes_on());
}

TEST_F(SavedRun, NothingIsAskedAfterRTwiceOrOnceItIsDecided) {
  tap_all({SDL_SCANCODE_R, SDL_SCANCODE_R});
  EXPECT_EQ(rig.fight().now, kStart + std::chrono::milliseconds(10));
  fight_to_the_end(rig);
  rig.tap_each(test::keys_to_mode(ModeId::dojo));
  EXPECT_EQ(rig.game.live.session().setup().venue, Venue::dojo);
}

TEST_F(SavedRun, PausingHurryingAndSavingAStateAreNoAssists) {
  tap_all({SDL_SCANCODE_C, SDL_SCANCODE_SPACE, SDL_SCANCODE_MINUS, SDL_SCANCODE_0,
           SDL_SCANCODE_SPACE, SDL_SCANCODE_EQUALS, SDL_SCANCODE_0});
  EXPECT_FALSE(wins_assisted());
  EXPECT_THAT(test::file_bytes(save.path()), testing::Not(testing::HasSubstr("assisted")));
}

TEST_F(SavedRun, ARestoredStateMarksThatWinAndNotTheNext) {
  tap_all({SDL_SCANCODE_C, SDL_SCANCODE_V});
  EXPECT_TRUE(wins_assisted());
  set_out();
  EXPECT_FALSE(wins_assisted());
  EXPECT_EQ(save.load().assisted_wins, (Counts{{"meadow_path", 1}}));
}

TEST_F(SavedRun, SlowMotionMarksTheWin) {
  tap_all({SDL_SCANCODE_MINUS, SDL_SCANCODE_0});
  EXPECT_TRUE(wins_assisted());
}

TEST_F(SavedRun, SteppingMarksTheWin) {
  tap_all({SDL_SCANCODE_PERIOD, SDL_SCANCODE_SPACE});
  EXPECT_TRUE(wins_assisted());
}

TEST_F(SavedRun, AnotherTuningMarksTheWinFromTheStartOrForAMoment) {
  const SharedTuning shipped = rig.game.live.session().tuning();
  const SharedTuning edited = with_values(*shipped, {{"critical.chance", 0.5}});
  rig.game.live.apply(Retune{edited});
  rig.game.live.apply(Retune{shipped});
  EXPECT_TRUE(wins_assisted());
  rig.game.live.apply(Retune{edited});
  set_out();
  EXPECT_TRUE(wins_assisted());
}

TEST_F(Adventure, ADefeatOffersASlowerTryAndTheNextOneTheWayBack) {
  test::GameRig rig(dir.path(), {.sets = {"units.hero.hp=1"}}, mode_for(ToRun{}));
  const auto lose_and_press = [&](const test::Keys& keys) {
    for (int second = 0; second < 600 && !rig.fight().winner; ++second)
      rig.wait(std::chrono::seconds(1));
    ASSERT_EQ(rig.fight().winner, Side::enemy);
    rig.wait(std::chrono::seconds(3));
    rig.frames();
    rig.tap_each(keys);
    EXPECT_FALSE(rig.fight().winner);
  };
  lose_and_press({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
  EXPECT_EQ(rig.game.live.time().speed(), 0.75);
  lose_and_press({SDL_SCANCODE_RETURN});
  EXPECT_EQ(rig.game.live.time().speed(), 0.75);
  lose_and_press({SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT, SDL_SCANCODE_RETURN});
  EXPECT_EQ(rig.game.settings->game_speed, 1);
  EXPECT_EQ(save.load().timing.runs, 3);
}

TEST_F(Adventure, TheFirstWinOverTheLastBossLeadsToTheEndingAndTheRunIsInTheRecord) {
  const auto last = static_cast<RouteId>(test::shipped_tuning()->routes.entries.size() - 1);
  io::TuningSources easy = easy_meadow();
  easy.sets.emplace_back("units.lava_titan.hp=1");
  test::GameRig rig(dir.path(), easy, mode_for(ToRun{{{last, Length::short_route, 100}}}));
  fight_to_the_end(rig);
  const Progress won = save.load();
  EXPECT_EQ(won.timing.runs, 1);
  EXPECT_GE(won.timing.longest_combo, 1);
  EXPECT_GT(won.timing.played, std::chrono::seconds(0));
  EXPECT_EQ(rig.game.goal().value().kind, GoalKind::ending);
  confirm_times(rig, 1);
  EXPECT_TRUE(save.load().ending_seen);
  EXPECT_EQ(rig.game.goal().value().kind, GoalKind::gauntlet);
}

// A hero who needs no skill, against foes that fall to one blow.
class Gauntlet : public Adventure {
 protected:
  static io::TuningSources easy() {
    io::TuningSources sources{.sets = {"weapons.sword.reach=4"}};
    for (const UnitSpec& unit : test::shipped_tuning()->units.entries) {
      if (unit.xp > 0) sources.sets.push_back("units." + unit.name + ".hp=1");
    }
    sources.sets.emplace_back("units.hero.hp=5000");
    return sources;
  }

  void win_a_stage() {
    confirm_times(rig, 1);
    fight_to_the_end(rig);
    ASSERT_EQ(rig.fight().winner, Side::player);
  }

  test::GameRig rig{dir.path(), easy(), mode_for(ToGauntlet{7})};
};

TEST_F(Gauntlet, AClearedRunSavesOneMarkedScoreAndLeavesTheHeroAlone) {
  const std::size_t stages = rig.game.live.tuning().routes.entries.size();
  for (std::size_t stage = 0; stage < stages; ++stage) ASSERT_NO_FATAL_FAILURE(win_a_stage());
  Progress saved = save.load();
  ASSERT_EQ(saved.gauntlet_bests.size(), 1U);
  EXPECT_THAT(saved.gauntlet_bests.front(),
              testing::FieldsAre(7, testing::Gt(0), static_cast<std::int64_t>(stages), true));
  saved.gauntlet_bests.clear();
  saved.timing = {};
  EXPECT_EQ(saved, Progress{});
}

TEST_F(Gauntlet, LeavingAsksFirstAndKeepsTheStagesThatWereWon) {
  win_a_stage();
  rig.director.request_quit();
  EXPECT_FALSE(rig.director.has_quit());
  EXPECT_EQ(save.load().gauntlet_bests.at(0).stages, 1);
}

TEST_F(Gauntlet, RefusesSavedStates) {
  rig.tap_each({SDL_SCANCODE_RETURN, SDL_SCANCODE_C});
  rig.wait(std::chrono::seconds(1));
  rig.tap(SDL_SCANCODE_V);
  EXPECT_EQ(rig.fight().now, kStart + std::chrono::seconds(1));
}

TEST_F(Adventure, QuitAsksWhileSpoilsCannotBeSavedAndSavesThemIfItCan) {
  test::GameRig rig(dir.path(), {}, mode_named("adventure"));
  std::filesystem::create_directories(save.path().parent_path());
  test::write_file(save.path(), "?");
  rig.game.save.change([](Progress& progress) { progress.gold += 5; });
  rig.director.request_quit();
  EXPECT_FALSE(rig.director.has_quit());
  rig.tap(SDL_SCANCODE_ESCAPE);
  std::filesystem::remove(save.path());
  rig.director.request_quit();
  EXPECT_TRUE(rig.director.has_quit());
  EXPECT_EQ(save.load().gold, 5);
}

TEST(ForecastJob, GivesTheForecastFromAQueueWithoutThreads) {
  os::JobQueue queue(os::JobQueue::Runs::in_slices);
  const SharedTuning tuning = test::shipped_tuning();
  const Loadout loadout = loadout_of(*tuning, Progress{});
  const ForecastJob job(tuning, {}, loadout);
  EXPECT_TRUE(queue.run_slices({}));
  EXPECT_FALSE(job.result());
  while (queue.run_slices({})) {
  }
  EXPECT_EQ(job.runs_played(), analysis::kForecastRuns);
  EXPECT_EQ(job.result().value().hp_lost.mean,
            analysis::forecast(tuning, {}, loadout).hp_lost.mean);
}

TEST(AdventureTables, GiveTheRoutesAndAForecastForALoadout) {
  const auto first_row = [](const std::vector<std::string>& arguments) {
    return io::Json::parse(test::run_plusone(arguments).out).at(0);
  };
  const io::Json meadow = first_row({"tables", "routes", "--json"});
  EXPECT_EQ(meadow.at("waves").dump(), "[3,5,8]");
  EXPECT_EQ(meadow.at("drops").dump(), "[0.5,0.3,0.15,0.05,0.0]");
  EXPECT_THAT(test::run_plusone({"tables", "routes", "--csv"}).out,
              testing::HasSubstr("\nmeadow_path,3,5,8,1,2,25,75,150,0.5,"));
  const io::Json ahead =
      first_row({"tables", "forecast", "--json", "--route", "Pine_Vale", "--weapon", "mace",
                 "--effect", "gold_magnet", "--length", "short"});
  EXPECT_EQ(ahead.at("answered"), false);
  EXPECT_EQ(ahead.at("gold"), 75);
}

TEST(AdventureTables, TheForecastAddsABotsWinRateToItsColumnsAndTakesGnomes) {
  const std::vector<std::string> trip{"tables",        "forecast", "--route",
                                      "frozen_tundra", "--length", "short"};
  const auto with = [&](std::vector<std::string> more) {
    more.insert(more.begin(), trip.begin(), trip.end());
    return test::run_plusone(more).out;
  };
  EXPECT_THAT(with({"--csv"}),
              testing::StartsWith(
                  "route,length,boss,quirk,answered,wave_seconds,boss_seconds,wave_hp_lost,"
                  "boss_hp_lost,max_hp,outlook,gold,bot_runs,bot_win_rate,bot_win_rate_low,"));
  const auto alone = io::Json::parse(with({"--json"})).at(0);
  const auto helped = io::Json::parse(with({"--json", "--gnome", "fighter:5"})).at(0);
  EXPECT_GT(helped.at("bot_win_rate_low"), alone.at("bot_win_rate_high"));
}

}  // namespace
}  // namespace plusone::client
