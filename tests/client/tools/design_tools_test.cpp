// A designer's values and content outlast everything that lays other values over them.
#include <gmock/gmock.h>

#include "client/game_rig.hpp"
#include "client/modes/replay/replay_mode.hpp"
#include "desktop/child.hpp"
#include "support/program.hpp"

namespace plusone::client {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view kRapierAndQueen = R"({"format": "plusone-content",
  "weapons": {"rapier": {"look": "sword", "playable": true, "stun": 0.5}},
  "units": {"queen": {"look": "beetle_lord", "boss": true, "weapon": "rapier", "hp": 220}},
  "routes": {"pine_vale": {"boss": "queen"}}})";

class OwnContent : public testing::Test {
 protected:
  void edit(const Assignments& values) {
    ASSERT_TRUE(tool.editor().set(values));
    rig.frames();
  }

  void take_over_a_recording(std::string_view scenario = R"({"seconds": 1})") {
    const std::filesystem::path recording = dir / "other.jsonl";
    ASSERT_EQ(test::run_plusone({"run", test::write_file(dir / "scenario.json", scenario).string(),
                                 "--record", recording.string()})
                  .status,
              0);
    rig.director.go_to(
        mode_for(ToReplay{std::make_shared<replay::Playback>(recording), recording}));
    rig.frames();
    rig.tap(SDL_SCANCODE_T);
    rig.frames();
  }

  void write_preset(const char* name, std::string_view text) const {
    std::filesystem::create_directories(rig.game.options.user_dirs.presets());
    test::write_file(rig.game.options.user_dirs.presets() / name, text);
  }

  void finish_saving() {
    ASSERT_TRUE(test::eventually([this] {
      rig.game.tools.update();
      return !tool.is_saving();
    }));
  }

  SharedTuning saved() {
    tool.save();
    finish_saving();
    return io::TuningFiles({.file = file}).tuning();
  }

  SharedTuning live() {
    rig.game.tools.update();
    return rig.game.live.session().tuning();
  }

  static std::string boss_in(const SharedTuning& tuning) {
    return to_text(Tunables(*tuning).get("routes.pine_vale.boss"));
  }

  test::ScratchDir dir;
  std::filesystem::path file = test::write_file(dir / "mine.json", kRapierAndQueen);
  test::GameRig rig{dir / "data", {.file = file}};
  TuningTool& tool = rig.game.tools.tuning();
};

TEST_F(OwnContent, UndoAfterATakeOverBringsBackValuesAndEntries) {
  edit({{"n_plus_one.start", 0.6}, {"weapons.rapier.stun", 0.8}});
  const SharedTuning mine = live();
  take_over_a_recording();
  EXPECT_EQ(live()->n_plus_one.start, 0.7);
  EXPECT_EQ(boss_in(live()), "beetle_lord");
  EXPECT_THAT(rig.game.notices.text_on("replay"), HasSubstr("Z brings yours back"));

  rig.tap(SDL_SCANCODE_Z);
  EXPECT_THAT(differences(*live(), *mine), IsEmpty());
  rig.tap(SDL_SCANCODE_Z);
  EXPECT_EQ(live()->n_plus_one.start, 0.7);
  EXPECT_EQ(boss_in(live()), "queen");
  tool.editor().redo();
  EXPECT_THAT(differences(*saved(), *mine), IsEmpty());
}

TEST_F(OwnContent, ARecordingsOwnEntriesDisplaceNoneAndAreNotSaved) {
  rig.game.dojo.weapon = live()->weapons.find("rapier");
  const SharedTuning mine = live();
  take_over_a_recording(R"({"tuning": {"format": "plusone-content", "weapons.whip.stun": 0.7},
                            "player": {"weapon": "whip"}, "seconds": 1})");
  EXPECT_EQ(rig.fight().weapon(rig.fight().player()).name, "whip");
  EXPECT_EQ(live()->weapons[rig.game.dojo.weapon.value()].name, "rapier");
  rig.tap(SDL_SCANCODE_Z);
  const SharedTuning written = saved();
  EXPECT_THAT(differences(*written, *mine), IsEmpty());
  EXPECT_FALSE(written->weapons.find("whip"));

  edit({{"weapons.whip.stun", 0.9}});
  EXPECT_TRUE(saved()->weapons.find("whip"));
}

TEST_F(OwnContent, SavingUnderARecordingsValuesKeepsACopyOfTheContent) {
  take_over_a_recording();
  EXPECT_TRUE(saved()->weapons.find("rapier"));
  EXPECT_EQ(test::file_bytes(dir / "mine.bak"), kRapierAndQueen);
}

TEST_F(OwnContent, ATakeOverReachesOnlyTheSideOfAComparisonThatIsInForce) {
  edit({{"n_plus_one.start", 0.6}});
  const SharedTuning mine = live();
  tool.start_comparison();
  take_over_a_recording();
  tool.flip();
  EXPECT_EQ(boss_in(live()), "queen");
  tool.comparison().cancel();
  EXPECT_THAT(differences(*live(), *mine), IsEmpty());
}

TEST_F(OwnContent, AReloadAfterATakeOverChangesOnlyWhatTheFileDoes) {
  const SharedTuning mine = live();
  take_over_a_recording();
  rig.tap(SDL_SCANCODE_Z);
  io::TuningFiles files({.file = file});
  std::string text(kRapierAndQueen);
  test::write_file(file, text.replace(text.find("220"), 3, "300"));
  EXPECT_THAT(differences(*mine, *files.reload(*live())),
              ElementsAre(Assignment{"units.queen.hp", 300.0}));
}

TEST_F(OwnContent, ALessonAfterATakeOverGivesTheHistoryBack) {
  edit({{"n_plus_one.start", 0.6}});
  const SharedTuning mine = live();
  take_over_a_recording();
  for (const char* mode : {"tutorial", "drills", "dojo"}) {
    rig.director.go_to(mode_named(mode));
    rig.frames(2);
  }
  rig.tap(SDL_SCANCODE_Z);
  EXPECT_THAT(differences(*live(), *mine), IsEmpty());
}

TEST_F(OwnContent, AnExercisesOwnWeaponLeavesWithIt) {
  const SharedTuning mine = live();
  const SharedTuning lent = with_values(*mine, {{"weapons.whip.stun", 0.7}});
  rig.game.tools.set_tuning_aside(false);
  rig.game.live.apply(Retune{lent});
  rig.game.live.begin(dojo_setup(*lent, {.weapon = lent->weapons.find("whip")}, 1));
  rig.game.tools.bring_tuning_back();
  EXPECT_EQ(live(), mine);
  EXPECT_EQ(rig.fight().weapon_id(rig.fight().player()), mine->weapons.find("sword"));
}

TEST_F(OwnContent, APresetAResetAndAComparisonLeaveItInPlace) {
  write_preset("wide.json", R"({"n_plus_one.start": 0.5})");
  const SharedTuning content = io::TuningFiles({.file = file}).tuning();
  tool.editor().reset_all();
  EXPECT_THAT(differences(*content, *live()), IsEmpty());

  edit({{"n_plus_one.start", 0.6}});
  tool.flip();
  tool.comparison().keep();
  EXPECT_THAT(differences(*content, *live()), IsEmpty());

  tool.load_preset("wide");
  EXPECT_THAT(differences(*content, *saved()), ElementsAre(Assignment{"n_plus_one.start", 0.5}));
  EXPECT_FALSE(std::filesystem::exists(dir / "mine.bak"));
}

TEST_F(OwnContent, APresetGivesBackWhatWasSavedInIt) {
  edit({{"routes.pine_vale.boss", "beetle_lord"s}, {"weapons.rapier.stun", 0.8}});
  const SharedTuning kept = live();
  tool.save_preset("old boss");
  finish_saving();
  tool.editor().reset_all();
  tool.load_preset("old boss");
  EXPECT_THAT(differences(*kept, *live()), IsEmpty());
}

TEST_F(OwnContent, APresetMayBringEntriesOfItsOwn) {
  write_preset("whip.json",
               R"({"format": "plusone-content", "weapons.whip.stun": 0.7,
                       "units.hero.weapon": "whip", "weapons.rapier.hits": 2})");
  tool.load_preset("whip");
  EXPECT_EQ(live()->weapons[live()->weapons.find("rapier").value()].hits, 2);
  EXPECT_EQ(rig.fight().weapon(rig.fight().player()).name, "whip");
}

TEST_F(OwnContent, ABlindTestPlaysWithTheDesignersEntriesAndLeavesTheirValuesAsTheyWere) {
  edit({{"n_plus_one.start", 0.6}});
  const SharedTuning mine = live();
  tool.carry_out({ui::TuningAction::start_blind_test});
  rig.frames(3);
  const study::Study& study = rig.game.studies.study()->study;
  EXPECT_EQ(study.conditions[0].tuning->n_plus_one.start, 0.6);
  EXPECT_EQ(study.conditions[1].tuning->n_plus_one.start, 0.7);
  EXPECT_TRUE(study.conditions[1].tuning->weapons.find("rapier"));
  EXPECT_TRUE(rig.game.tools.blind());

  rig.tap(SDL_SCANCODE_UP);
  rig.tap_and_settle(SDL_SCANCODE_RETURN);
  EXPECT_FALSE(rig.game.tools.blind());
  EXPECT_EQ(live(), mine);
  rig.tap(SDL_SCANCODE_Z);
  EXPECT_EQ(live()->n_plus_one.start, 0.7);
}

TEST_F(OwnContent, EditsAreUnsavedUntilAFileHoldsThem) {
  const DesignTools& tools = rig.game.tools;
  EXPECT_FALSE(tools.has_unsaved_edits());
  edit({{"n_plus_one.start", 0.6}});
  EXPECT_TRUE(tools.has_unsaved_edits());
  // They are only set aside while the defaults are in force.
  tool.flip();
  EXPECT_TRUE(tools.has_unsaved_edits());
  tool.comparison().cancel();
  saved();
  EXPECT_FALSE(tools.has_unsaved_edits());
  tool.flip();
  EXPECT_FALSE(tools.has_unsaved_edits());
  tool.comparison().cancel();
  tool.editor().undo();
  EXPECT_TRUE(tools.has_unsaved_edits());
  tool.save_preset("as it was");
  finish_saving();
  EXPECT_FALSE(tools.has_unsaved_edits());
}

TEST_F(OwnContent, QuitAsksWhileEditsAreUnsaved) {
  edit({{"n_plus_one.start", 0.6}});
  rig.director.request_quit();
  EXPECT_FALSE(rig.director.has_quit());
  rig.tap(SDL_SCANCODE_RETURN);
  EXPECT_FALSE(rig.director.has_quit());
  saved();
  rig.director.request_quit();
  EXPECT_TRUE(rig.director.has_quit());
}

TEST_F(OwnContent, ASaveIsNoReloadButTheNextChangeOnDiskIs) {
  const ui::Notices& notices = rig.game.notices;
  const auto has_read = [this](double start) {
    return test::eventually([&] {
      rig.game.tools.update();
      return rig.game.tools.files().tuning()->n_plus_one.start == start;
    });
  };
  edit({{"n_plus_one.start", 0.6}, {"weapons.sword.hits", 6.0}});
  saved();
  tool.editor().set({{"n_plus_one.start", 0.5}});
  ASSERT_TRUE(has_read(0.6));
  EXPECT_EQ(notices.text_on("reload") + notices.text_on("tuning warnings"), "");
  EXPECT_EQ(live()->n_plus_one.start, 0.5);

  io::Json values = io::Json::parse(test::file_bytes(file));
  values["n_plus_one.start"] = 0.4;
  test::write_file(file, values.dump());
  ASSERT_TRUE(has_read(0.4));
  EXPECT_EQ(notices.text_on("reload"), "Values reloaded from disk");
  EXPECT_THAT(notices.text_on("tuning warnings"), HasSubstr("weapons.sword.hits"));
  EXPECT_EQ(live()->n_plus_one.start, 0.4);
  EXPECT_FALSE(rig.game.tools.has_unsaved_edits());
}

TEST(WatchedTables, ReloadAsOneStepOverOtherEditsAndAreNeverSavedOver) {
  const test::ScratchDir dir;
  const std::filesystem::path table = dir / "tables/windows.csv";
  std::filesystem::create_directories(table.parent_path());
  test::write_file(table, "name,start\nn_plus_one,0.6\n");
  test::GameRig rig(dir / "data", {.file = dir / "tables/"});
  TuningTool& tool = rig.game.tools.tuning();
  const auto comes_true = [&](const std::function<bool()>& holds) {
    return test::eventually([&] {
      rig.game.tools.update();
      return holds();
    });
  };
  tool.editor().set({{"n_plus_one.end", 0.9}});

  test::write_file(table, "name,start\nn_plus_one,soon\n");
  ASSERT_TRUE(comes_true([&] { return !rig.game.notices.text_on("reload").empty(); }));
  EXPECT_THAT(rig.game.notices.text_on("reload"), HasSubstr("row 2, column B"));
  test::write_file(table, "name,like,start\nn_plus_one,,50%\nparry,timed_guard,\n");
  ASSERT_TRUE(comes_true([&] { return rig.game.live.tuning().n_plus_one.start == 0.5; }));
  EXPECT_EQ(tool.editor().tuning(), rig.game.live.session().tuning());
  EXPECT_TRUE(tool.editor().state().index_of("windows.parry.start"));
  EXPECT_EQ(tool.editor().state().changed_count(), 3U);  // with the rig's critical.chance

  rig.tap(SDL_SCANCODE_Z);
  EXPECT_EQ(rig.game.live.tuning().n_plus_one.start, 0.6);
  EXPECT_EQ(rig.game.live.tuning().n_plus_one.end, 0.9);
  tool.save();
  ASSERT_TRUE(comes_true([&] { return !tool.is_saving(); }));
  EXPECT_THAT(test::file_bytes(dir / "tables.saved.json"), HasSubstr("n_plus_one.end"));
}

TEST(ToolsWithoutThreads, SaveAPresetAndGiveStatisticsAndLabFigures) {
  using namespace std::chrono_literals;
  os::JobQueue queue(os::JobQueue::Runs::in_slices);
  const test::ScratchDir dir;
  const os::UserDirs dirs{dir.path(), dir.path()};
  const io::TuningFiles files({});
  TuningTool tuning(files, dirs, dir / "tuning.json");
  tuning.carry_out({ui::EditValue{{"n_plus_one.start", 0.6}},
                    ui::PresetAction{ui::PresetAction::Kind::save, "wide"}});
  EXPECT_FALSE(std::filesystem::exists(dirs.presets() / "wide.json"));
  queue.run_slices({});
  tuning.finish_saving();
  EXPECT_EQ(tuning.view().choices.back(), "wide");
  EXPECT_THAT(test::file_bytes(dirs.presets() / "wide.json"), HasSubstr("0.6"));

  const Session session(files.tuning(), dojo_setup(*files.tuning(), {}, 1));
  StatsTool stats(tuning.editor(), dirs);
  stats.follow(session);
  stats.observe(Event{kStart, AttemptSettled{{.window = Window{700ms, 900ms},
                                              .centre = 800ms,
                                              .verdict = Verdict::extended,
                                              .press = 810ms}}});
  EXPECT_EQ(stats.refreshed_view().report, nullptr);
  queue.run_slices({});
  ASSERT_NE(stats.refreshed_view().report, nullptr);
  EXPECT_EQ(stats.refreshed_view().report->overall.extended(), 1);

  LabTool lab(files.tuning(), dir / "lab");
  EXPECT_EQ(lab.refreshed_view(session, {}).findings, nullptr);
  while (queue.run_slices({})) {
  }
  const ui::LabFindings* found = lab.refreshed_view(session, {}).findings;
  ASSERT_NE(found, nullptr);
  EXPECT_GT(found->figures.at(0).now.value().mean, 0);
}

TEST(StatsTool, ShowsTheWindowLastPlayedUntilAnotherIsPicked) {
  const test::ScratchDir dir;
  const os::UserDirs dirs = os::user_dirs(dir.path());
  os::JobQueue queue(os::JobQueue::Runs::in_slices);
  const io::TuningFiles files({.file = test::source_dir() / "assets/examples/parry.json"});
  TuningTool tuning(files, dirs, dir / "tuning.json");
  StatsTool stats(tuning.editor(), dirs);
  stats.follow(Session(files.tuning(), dojo_setup(*files.tuning(), {}, 1)));
  const auto shown = [&] {
    stats.refreshed_view();
    queue.run_slices({});
    return stats.refreshed_view().report->question.window;
  };
  Attempt hit{.window = Window{-200ms, 0ms}, .verdict = Verdict::extended, .press = -10ms};
  stats.observe(Event{kStart, AttemptSettled{hit}});
  EXPECT_EQ(shown(), "n_plus_one");
  hit.id = files.tuning()->windows.find("parry").value();
  stats.observe(Event{kStart, WindowSettled{hit}});
  EXPECT_EQ(shown(), "parry");
  EXPECT_EQ(stats.strip().ticks.size(), 1);
  hit.id = files.tuning()->windows.find("timed_guard").value();
  stats.observe(Event{kStart, WindowSettled{hit}});
  EXPECT_EQ(shown(), "parry");
  EXPECT_TRUE(stats.strip("timed_guard").tally.starts_with("Guard"));
  stats.carry_out({.options = {.window = "n_plus_one"}});
  EXPECT_EQ(shown(), "n_plus_one");
}

TEST(TuningWarnings, AreSaidWhenTheGameOpens) {
  const test::ScratchDir dir;
  test::GameRig rig(dir.path(), {.sets = {"weapons.sword.hits=6"}});
  EXPECT_THAT(rig.game.notices.text_on("tuning warnings"), HasSubstr("weapons.sword.hits: hit 6"));
}

TEST_F(OwnContent, TakingOverFromAPlayersAiLeavesTheKeysToThePersonAlsoAfterAReset) {
  take_over_a_recording(R"({"player": {"ai": "expert"}, "seconds": 1})");
  for (int round = 0; round < 2; ++round) {
    rig.wait(std::chrono::seconds(3));
    EXPECT_GT(rig.fight().now, kStart + std::chrono::seconds(2));
    EXPECT_EQ(rig.fight().player().stamina_spent, 0);
    rig.tap(SDL_SCANCODE_R);
  }
}

}  // namespace
}  // namespace plusone::client
