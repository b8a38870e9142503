// Files and links that come in and go out, on the desktop and with a web page standing in.
#include <gmock/gmock.h>

#include "client/game_rig.hpp"
#include "client/input/rebinding.hpp"
#include "client/stand_in_page.hpp"
#include "client/stores/exports.hpp"
#include "client/tools/tuning_link.hpp"
#include "support/file_helpers.hpp"

namespace plusone::client {
namespace {

namespace fs = std::filesystem;
using platform::Dropped;
using test::StandInPage;
using testing::StartsWith;

class Dropping : public testing::Test {
 protected:
  void add(const std::string& name, const std::string& text) {
    write_file(elsewhere / name, text);
    rig.director.drop({Dropped::Kind::file, (elsewhere / name).string()});
  }
  // Returns what the game says of it.
  std::string drop(const std::string& name, const std::string& text) {
    add(name, text);
    rig.frames(4);
    return rig.game.notices.text_on("file " + name);
  }
  std::string paste(const std::string& text) {
    rig.director.drop({Dropped::Kind::text, text});
    rig.frames(2);
    return rig.game.notices.text_on("tuning");
  }
  void taps(std::initializer_list<platform::Key> keys) {
    for (const platform::Key key : keys) rig.tap_and_settle(key);
  }
  std::string save_with_gold(int gold) const {
    const io::SaveFile file(elsewhere / "made.json");
    file.update([gold](Progress& progress) { progress.gold = gold; });
    return file_bytes(file.path());
  }
  static std::string recording() {
    return file_bytes(test::source_dir() / "tests/recordings/version_1.jsonl");
  }
  std::vector<fs::path> recordings() const { return os::files_in(dir / "recordings", ".jsonl"); }
  double start() const { return rig.game.live.tuning().n_plus_one.start; }
  // Only the viewer keeps the live fight from moving.
  bool in_viewer() {
    const Instant before = rig.fight().now;
    rig.wait(std::chrono::milliseconds(10));
    return rig.fight().now == before;
  }
  void finish_jobs() {
    while (queue.run_slices(std::chrono::milliseconds(1))) {
    }
    rig.frames(3);
  }

  os::JobQueue queue{os::JobQueue::Runs::in_slices};
  ScratchDir dir;
  ScratchDir elsewhere;
  test::GameRig rig{dir.path()};
};

// As a base, the page is there before the game.
class InAPage : protected StandInPage, public Dropping {};

TEST_F(Dropping, ATuningTakesEffectWhateverItsNameAndCanBeUndone) {
  EXPECT_THAT(drop("notes.txt", R"({"n_plus_one.start": 0.5})"), HasSubstr("1 value of notes.txt"));
  EXPECT_EQ(start(), 0.5);
  EXPECT_FALSE(fs::exists(dir / "tuning.json"));
  rig.tap(SDL_SCANCODE_Z);
  EXPECT_EQ(start(), 0.7);
}

TEST_F(Dropping, AScenarioPlaysWithTheContentThatCameWithIt) {
  add("duel.json",
      R"({"name": "Duel", "player": {"weapon": "spoon"}, "enemies": [{"unit": "knight"}],
                       "tuning": {"n_plus_one.start": 0.4}})");
  io::Json content{{"format", "plusone-content"}};
  for (const Assignment& each : Tunables(*shipped_tuning()).values()) {
    const std::string_view sword = "weapons.sword.";
    if (!each.key.starts_with(sword)) continue;
    content["weapons.spoon." + each.key.substr(sword.size())] = io::value_json(each.value);
  }
  drop("spoon.json", content.dump());
  EXPECT_EQ(rig.game.notices.text_on("scenario"), "Duel");
  EXPECT_EQ(rig.fight().weapon(rig.fight().player()).name, "spoon");
  EXPECT_EQ(start(), 0.4);
}

TEST_F(Dropping, ARecordingOpensAndIsListedOnce) {
  for (int time = 0; time < 2; ++time) {
    drop("theirs.txt", recording());
    finish_jobs();
    EXPECT_TRUE(in_viewer());
    EXPECT_THAT(recordings(), ElementsAre(dir / "recordings" / "theirs.jsonl"));
  }
  EXPECT_EQ(file_bytes(recordings().at(0)), recording());
}

TEST_F(Dropping, ADamagedRecordingIsNamedAndNotKept) {
  std::string damaged = recording();
  damaged.insert(damaged.find('\n') + 1, "nonsense\n");
  drop("torn.txt", damaged);
  finish_jobs();
  EXPECT_THAT(rig.game.notices.text_on("file torn.txt"), StartsWith("torn.txt:2"));
  EXPECT_THAT(recordings(), IsEmpty());
  EXPECT_FALSE(in_viewer());
}

TEST_F(Dropping, ASaveKeepsEachOneThatItReplaces) {
  rig.game.save.change([](Progress& progress) { progress.gold = 1; });
  EXPECT_THAT(drop("two.json", save_with_gold(2)), HasSubstr("save.replaced.json"));
  drop("three.json", save_with_gold(3));
  EXPECT_EQ(rig.game.save.progress().gold, 3);
  EXPECT_EQ(io::SaveFile(dir / "saves/save.replaced.json").load().gold, 1);
  EXPECT_EQ(io::SaveFile(dir / "saves/save.replaced-2.json").load().gold, 2);
}

TEST_F(Dropping, SettingsAndADiaryTakeEffectAndKeepTheOldOnes) {
  rig.game.settings.change([](io::Settings& settings) { settings.volume = 0.3; });
  rig.game.diary.change([](training::Diary& diary) { diary.bookmark = "mine"; });
  add("a.json", R"({"volume": 0.6, "width": 4000, "keys": {"attack": "M"}})");
  drop("b.json", R"({"format": "plusone-training", "version": 1, "offer_closed": true,
                     "bookmark": "theirs", "passed": [], "bests": []})");
  EXPECT_EQ(rig.game.settings->volume, 0.6);
  EXPECT_EQ(rig.game.settings->width, 1280);
  EXPECT_EQ(rig.game.bindings.control_at(SDL_SCANCODE_M), ui::Control::attack);
  EXPECT_EQ(rig.game.diary->bookmark, "theirs");
  EXPECT_EQ(io::SettingsFile(dir / "settings.replaced.json").load().settings.volume, 0.3);
  EXPECT_THAT(file_bytes(dir / "saves/training.replaced.json"), HasSubstr("mine"));
}

TEST_F(Dropping, ABadFileIsRefusedByItsOwnNameAndChangesNothing) {
  rig.game.save.change([](Progress& progress) { progress.gold = 1; });
  const std::vector<std::pair<std::string, std::string>> files{
      {"", "is empty"},
      {"\x89PNG\r\n", "not valid JSON"},
      {"[1]", "expected an object"},
      {R"({"n_plus_one.start": 0.5, "n_plus_one.ned": 1})", "did you mean"},
      {R"({"volume": 9})", "volume"},
      {R"({"format": "plusone-save", "version": 1})", "weapons"},
      {R"({"format": "plusone-lesson"})", "is a lesson"},
      {R"({"enemies": [{"unit": "nobody"}], "name": "x"})", "nobody"},
      {std::string(os::kMaxFileBytes + 1, '\n').insert(0, "{}"), "limit"}};
  for (const auto& [text, cause] : files) {
    EXPECT_THAT(drop("bad.json", text), AllOf(StartsWith("bad.json:"), HasSubstr(cause)));
  }
  EXPECT_EQ(start(), 0.7);
  EXPECT_EQ(io::SaveFile(dir / "saves/save.json").load().gold, 1);
  EXPECT_FALSE(rig.game.tools.tuning().editor().can_undo());
}

TEST_F(Dropping, ALessonKeepsItsOwnValues) {
  rig.game.tools.set_tuning_aside(false);
  EXPECT_THAT(drop("t.json", R"({"n_plus_one.start": 0.5})"), StartsWith("t.json: Lessons"));
  EXPECT_EQ(start(), 0.7);
}

TEST_F(Dropping, ALinkOfAnyLengthGivesExactlyItsValues) {
  rig.game.tools.tuning().editor().set({{"n_plus_one.end", 0.9}});
  for (const double value : {0.5, 0.55, 0.555}) {
    const SharedTuning sent = test::shipped_with({{"n_plus_one.start", value}});
    const std::string link = tuning_link("plusone.html", *shipped_tuning(), *sent);
    EXPECT_LT(link.size(), 80U);
    EXPECT_THAT(paste("Try <" + link + ">.\n"), HasSubstr("1 change from the defaults"));
    EXPECT_THAT(differences(*sent, rig.game.live.tuning()), IsEmpty());
  }
  EXPECT_FALSE(fs::exists(dir / "tuning.json"));
}

TEST_F(Dropping, ADamagedOrOverlongLinkIsRefused) {
  const std::string link =
      tuning_link("", *shipped_tuning(), *test::shipped_with({{"n_plus_one.start", 0.5}}));
  for (std::size_t at = std::string_view("#tuning=").size(); at < link.size(); ++at) {
    EXPECT_THAT(refusal([&] { read_tuning_link(link.substr(0, at)); }), HasSubstr("cut short"));
  }
  EXPECT_THAT(paste(std::string(link).replace(12, 1, "/")), HasSubstr("damaged"));
  EXPECT_THAT(paste("#tuning=" + std::string(kLongestLink + 1, 'A')), HasSubstr("limit"));
  EXPECT_THAT(paste("hello"), HasSubstr("no link"));
  EXPECT_EQ(start(), 0.7);
}

TEST_F(Dropping, ARecordingIsDeletedOnlyAfterASecondButton) {
  fs::create_directories(dir / "recordings");
  write_file(dir / "recordings" / "old.jsonl", recording());
  rig.tap_and_settle(SDL_SCANCODE_F7);
  finish_jobs();
  taps({SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN, SDL_SCANCODE_SPACE, SDL_SCANCODE_SPACE,
        SDL_SCANCODE_SPACE});
  EXPECT_EQ(recordings().size(), 1U);
  taps({SDL_SCANCODE_UP, SDL_SCANCODE_SPACE});
  EXPECT_THAT(recordings(), IsEmpty());
}

TEST_F(Dropping, TheMenuDoesWhatTheFunctionKeysDo) {
  const auto choose_from_the_end = [this](int place) {
    rig.tap_each(test::keys_to_panels());
    for (int row = 0; row < place; ++row) rig.tap(SDL_SCANCODE_UP);
    rig.tap_and_settle(SDL_SCANCODE_RETURN);
  };
  choose_from_the_end(1);
  EXPECT_EQ(rig.director.take_window_control(), ui::Control::full_screen);
  choose_from_the_end(2);
  EXPECT_EQ(rig.director.take_window_control(), ui::Control::screenshot);
  choose_from_the_end(3);
  EXPECT_TRUE(rig.game.live.recording().running());
}

TEST_F(Dropping, TheMouseAloneOpensTheMenu) {
  rig.frames(2);
  for (const SDL_EventType type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
    SDL_Event event{};
    event.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = 50, .y = rig.size.height - 64};
    rig.gui.queue(event);
  }
  rig.frames(4);
  taps({SDL_SCANCODE_LEFT, SDL_SCANCODE_RETURN});
  EXPECT_TRUE(rig.director.has_quit());
}

TEST_F(InAPage, EveryControlHasAFirstKeyThatIsNoFunctionKey) {
  for (const ui::ControlSpec& spec : ui::control_specs()) {
    const auto keys = rig.game.bindings.keys_of(spec.control, platform::Device::keyboard);
    EXPECT_TRUE(keys.at(0) < SDL_SCANCODE_F1 || keys.at(0) > SDL_SCANCODE_F12) << spec.name;
    EXPECT_LE(keys.size(), kSlotsAControl);
  }
  EXPECT_THAT(binding_problems({}), IsEmpty());
  taps({SDL_SCANCODE_5, SDL_SCANCODE_F3, SDL_SCANCODE_F});
  EXPECT_TRUE(rig.game.dock.shows(ui::Control::log_panel));
  EXPECT_TRUE(rig.game.dock.shows(ui::Control::tuning_panel));
  EXPECT_TRUE(full_screen);
}

TEST_F(InAPage, TheBrowsersKeysCannotBeBoundAndStoredBindingsStillWork) {
  io::Settings settings{.keys = {{"attack", {"3"}}, {"pause", {"F5"}}}};
  bind_key(settings, {ui::Control::smash, platform::Device::keyboard}, SDL_SCANCODE_F12);
  EXPECT_FALSE(settings.keys.contains("smash"));
  EXPECT_THAT(binding_problems(settings), IsEmpty());
  rig.game.bindings.follow(settings);
  EXPECT_EQ(rig.game.bindings.control_at(SDL_SCANCODE_3), ui::Control::attack);
  EXPECT_EQ(rig.game.bindings.control_at(SDL_SCANCODE_F3), ui::Control::tuning_panel);
  EXPECT_EQ(rig.game.bindings.control_at(SDL_SCANCODE_P), ui::Control::pause);
}

TEST_F(InAPage, TheMenuPicksAndDownloadsFilesAndHasNoQuit) {
  rig.game.save.change([](Progress& progress) { progress.gold = 7; });
  taps({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN,
        SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
  EXPECT_EQ(pickers, 1);
  EXPECT_EQ(downloads.at("save.json"), file_bytes(dir / "saves/save.json"));
}

TEST_F(InAPage, AnExportIsDownloadedAndTakesNoRoom) {
  write_file(dir / "timing.csv", "a,b\n");
  EXPECT_EQ(hand_over(dir / "timing.csv", "Wrote"), "Downloaded timing.csv");
  EXPECT_EQ(downloads.at("timing.csv"), "a,b\n");
  EXPECT_FALSE(fs::exists(dir / "timing.csv"));
}

TEST_F(Dropping, TablesThatComeTogetherAreOneStepAndABadOneChangesNothing) {
  add("units.csv", "name,weapon\nknight,katana\n");
  add("windows.csv", "name;start\nn_plus_one;50%\n");
  drop("weapons.csv", "name,like\nkatana,sword\n");
  EXPECT_THAT(rig.game.notices.text_on("file 3 tables"), HasSubstr("3 new values"));
  EXPECT_EQ(start(), 0.5);
  EXPECT_THAT(drop("windows.csv", "name,start,end\nn_plus_one,0.6,soon\n"),
              StartsWith("windows.csv: row 2, column C"));
  EXPECT_EQ(start(), 0.5);
  rig.tap(SDL_SCANCODE_Z);
  EXPECT_EQ(start(), 0.7);
}

TEST_F(InAPage, TheSharePageDownloadsTablesAndSaysWhatDiffers) {
  TuningTool& tool = rig.game.tools.tuning();
  tool.carry_out({ui::EditValue{{"n_plus_one.start", 0.6}}, ui::TuningAction::export_files,
                  ui::TuningAction::show_diff});
  finish_jobs();
  tool.carry_out({ui::TuningAction::show_diff});
  EXPECT_EQ(downloads.size(), io::sheet_names().size());
  EXPECT_THAT(os::files_in(dir / "exports", ".csv"), IsEmpty());
  ASSERT_NE(tool.view().diff, nullptr);
  // The other is the rig's critical.chance.
  EXPECT_EQ(tool.view().diff->summary.words, "2 changed values.");
  EXPECT_EQ(tool.view().diff->rows.at(0).b, Value(0.6));
  rig.tap(SDL_SCANCODE_Z);
  drop("windows.csv", downloads.at("windows.csv"));
  EXPECT_EQ(start(), 0.6);
}

TEST_F(InAPage, LeavingAsksUntilEditsAreDownloaded) {
  EXPECT_FALSE(listener->would_lose_work());
  TuningTool& tool = rig.game.tools.tuning();
  tool.carry_out({ui::EditValue{{"n_plus_one.start", 0.6}}, ui::TuningAction::copy_link});
  EXPECT_THAT(clipboard, StartsWith("https://example.org/plusone.html#tuning="));
  EXPECT_TRUE(listener->would_lose_work());
  tool.carry_out({ui::TuningAction::download});
  EXPECT_EQ(io::Json::parse(downloads.at("tuning.json")).at("n_plus_one.start"), 0.6);
  EXPECT_FALSE(listener->would_lose_work());
}

TEST_F(InAPage, ClosingEndsTheRunningRecordingInGoodOrder) {
  rig.tap(SDL_SCANCODE_9);
  rig.wait(std::chrono::seconds(1));
  listener->page_closes();
  EXPECT_TRUE(replay::list_recordings(dir / "recordings").at(0).totals);
}

TEST_F(InAPage, FailingStorageIsToldOfOnceAndSoIsItsReturn) {
  ui::Notices& notices = rig.game.notices;
  state = platform::Storage::full;
  rig.frames();
  EXPECT_THAT(notices.text_on("storage"), AllOf(HasSubstr("full"), HasSubstr("download")));
  notices.clear("storage");
  rig.frames();
  EXPECT_EQ(notices.text_on("storage"), "");
  state = platform::Storage::works;
  rig.frames();
  EXPECT_THAT(notices.text_on("storage"), HasSubstr("stored again"));
}

}  // namespace
}  // namespace plusone::client
