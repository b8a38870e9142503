// Making weapons, skills and windows in the game, and keeping them.
#include <gmock/gmock.h>

#include "client/game_rig.hpp"
#include "client/tools/tuning_link.hpp"
#include "desktop/child.hpp"
#include "sim/match/window_drill.hpp"
#include "sim/timing/reachable.hpp"
#include "sim/timing/target_platform.hpp"
#include "support/file_helpers.hpp"
#include "ui/kit/imgui_versions.hpp"
#include "ui/kit/move_keys.hpp"

namespace plusone::client {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;
using ui::MoveTable;

class MoveEditing : public testing::Test {
 protected:
  void add(MoveTable table, std::string title, std::optional<std::string> original = {}) {
    tool.carry_out({ui::AddEntry{table, std::move(title), std::move(original)}});
  }
  void edit(std::string key, Value value) {
    tool.carry_out({ui::EditValue{{std::move(key), std::move(value)}}});
  }
  Value value(std::string_view key) { return editor.state().tunables.get(key); }
  const Tunables& tunables() { return editor.state().tunables; }
  const Tuning& tuning() { return *editor.tuning(); }

  void finish_saving() {
    ASSERT_TRUE(test::eventually([this] {
      tool.finish_saving();
      return !tool.is_saving();
    }));
  }
  io::Json saved() {
    tool.save();
    finish_saving();
    return io::Json::parse(file_bytes(file));
  }

  static ui::Grip grip_in(const ui::MoveTimeline& timeline, std::string_view label,
                          bool whole_bar = false) {
    for (const ui::Lane& lane : timeline.lanes) {
      for (const ui::Grip& grip : lane.grips) {
        if (grip.label == label && grip.body.has_value() == whole_bar) return grip;
      }
    }
    throw std::out_of_range(std::string(label));
  }
  void drag(const ui::Grip& grip, std::initializer_list<Duration> path) {
    for (const Duration time : path)
      tool.carry_out({ui::EditValues{grip.moved_to(time, tuning().target), true}});
    tool.carry_out({ui::TuningAction::end_drag});
  }
  const WeaponSpec& weapon(std::string_view name) {
    return tuning().weapons[tuning().weapons.find(name).value()];
  }
  ui::MoveTimeline window_timeline(std::string_view name) {
    return ui::window_timeline(tunables(), tuning().windows.find(name).value(), weapon("sword"));
  }

  ScratchDir dir;
  std::filesystem::path file = write_file(dir / "mine.json", "{}");
  io::TuningFiles files{{.file = file}};
  TuningTool tool{files, {dir.path(), dir.path()}, file};
  TuningEditor& editor = tool.editor();
};

TEST_F(MoveEditing, SaveWritesCopiesAsTheirDifferencesAndLoadsTheSame) {
  edit("weapons.sword.hit1.stun", 0.8);
  add(MoveTable::weapons, "Long Katana!", "sword");
  edit("weapons.long_katana.hit1.stun", unset_value());
  edit("weapons.long_katana.hit3.damage", 2.0);
  add(MoveTable::windows, "Wide", "n_plus_one");
  edit("windows.wide.start", 0.5);
  add(MoveTable::skills, "2");
  EXPECT_TRUE(tool.has_unsaved_edits());

  EXPECT_EQ(nlohmann::json(saved()), nlohmann::json::parse(R"({"format": "plusone-content",
    "weapons": {"sword": {"hit1": {"stun": 0.8}}, "long_katana": {"like": "sword",
      "title": "Long Katana!", "hit1": {"stun": null}, "hit3": {"damage": 2}}},
    "skills": {"2": {"instant": true, "startup": 0.25, "cooldown": 1, "damage": 1.5}},
    "windows": {"wide": {"like": "n_plus_one", "title": "Wide", "start": 0.5}}})"));
  EXPECT_THAT(differences(*io::TuningFiles({.file = file}).tuning(), tuning()), IsEmpty());
  EXPECT_FALSE(tool.has_unsaved_edits());
}

TEST_F(MoveEditing, AFileWithLikeIsSavedInPlaceAndKeepsIt) {
  const std::string text = R"({"format": "plusone-content",
    "weapons": {"katana": {"like": "sword", "stun": 1.2, "hits": 3}}})";
  const io::TuningFiles own({.file = write_file(file, text)});
  TuningTool later(own, {dir.path(), dir.path()}, file);
  later.editor().set({{"weapons.katana.stun", 1.4}});
  later.save();
  ASSERT_TRUE(test::eventually([&] { return later.finish_saving().has_value(); }));
  EXPECT_EQ(io::Json::parse(file_bytes(file))["weapons"].dump(),
            R"({"katana":{"like":"sword","stun":1.4}})");
  EXPECT_FALSE(exists(dir / "mine.bak"));
}

TEST_F(MoveEditing, AnUndoneEntryIsOutOfPlayAndOutOfTheFile) {
  const std::size_t keys = ui::MoveKeys(tuning(), hero_of(tuning())).slots().size();
  const std::vector<WindowId> windows =
      windows_of_player(tuning(), *tuning().units.find(kHeroUnit));
  add(MoveTable::weapons, "Katana", "sword");
  add(MoveTable::skills, "Jab", "smash");
  add(MoveTable::windows, "Guard");
  EXPECT_EQ(ui::MoveKeys(tuning(), hero_of(tuning())).slots().size(), keys + 1);
  const io::Json with_all = saved();

  while (editor.can_undo()) editor.undo();
  editor.reset_all();
  EXPECT_FALSE(weapon("katana").playable);
  EXPECT_EQ(ui::MoveKeys(tuning(), hero_of(tuning())).slots().size(), keys);
  EXPECT_EQ(windows_of_player(tuning(), *tuning().units.find(kHeroUnit)), windows);
  EXPECT_EQ(saved(), io::Json::object());
  EXPECT_EQ(io::Json::parse(file_bytes(dir / "mine.bak")), with_all);

  while (editor.can_redo()) editor.redo();
  EXPECT_EQ(saved(), with_all);
}

TEST_F(MoveEditing, ANameMustBeFreeAndAnUndoneOneIs) {
  for (const char* title : {"Sword", "?!"}) {
    add(MoveTable::weapons, title, "mace");
    EXPECT_TRUE(tool.view().status.is_error) << title;
  }
  add(MoveTable::skills, "Finisher");
  EXPECT_THAT(tool.view().status.words, HasSubstr("a kind of move"));
  EXPECT_FALSE(editor.can_undo());

  add(MoveTable::weapons, "Club", "mace");
  editor.undo();
  EXPECT_FALSE(tool.has_unsaved_edits());
  add(MoveTable::weapons, "Club", "dagger");
  EXPECT_EQ(saved()["weapons"].dump(), R"({"club":{"like":"dagger","title":"Club"}})");
}

TEST_F(MoveEditing, ANewSkillJoinsAHeroWhoListsTheirs) {
  edit("units.hero.skills", "smash"s);
  add(MoveTable::skills, "Jab");
  EXPECT_EQ(value("units.hero.skills"), Value("smash jab"s));
  editor.undo();
  EXPECT_EQ(value("units.hero.skills"), Value("smash"s));
}

TEST_F(MoveEditing, APresetALinkAndAComparisonCarryWhatIsUnset) {
  add(MoveTable::weapons, "Katana", "sword");
  add(MoveTable::windows, "Guard");
  const SharedTuning plain = editor.tuning();
  const io::TuningLayer link = read_tuning_link(tuning_link("", *files.defaults(), *plain));
  EXPECT_THAT(differences(*io::apply_layers(*files.defaults(), std::array{link}), *plain),
              IsEmpty());
  tool.save_preset("plain");
  finish_saving();

  edit("weapons.katana.hit2.stun", 2.0);
  edit("weapons.sword.windows.guard.start", -0.5);
  EXPECT_THAT(differences(*io::apply_layers(tuning(), std::array{link}), *plain), IsEmpty());
  tool.load_preset("plain");
  EXPECT_THAT(differences(tuning(), *plain), IsEmpty());

  edit("weapons.sword.hit1.startup", 0.3);
  tool.flip();
  EXPECT_EQ(value("weapons.sword.hit1.startup"), unset_value());
  tool.flip();
  EXPECT_EQ(value("weapons.sword.hit1.startup"), Value(0.3));
}

TEST_F(MoveEditing, EveryChangeOfAnchorIsTakenAsOneStep) {
  add(MoveTable::windows, "Guard");
  edit("weapons.mace.windows.guard.start", -0.4);
  add(MoveTable::windows, "Link", "n_plus_one");
  add(MoveTable::windows, "Second", "link");
  edit("windows.second.after", "link"s);
  for (const std::string key : {"windows.guard.anchor", "windows.link.anchor"}) {
    for (const std::string_view from : kNamesOf<WindowAnchor>) {
      edit(key, std::string(from));
      const Assignments before = editor.values();
      for (const std::string_view to : kNamesOf<WindowAnchor>) {
        if (to == from) continue;
        edit(key, std::string(to));
        ASSERT_EQ(value(key), Value(std::string(to))) << editor.refusal();
        editor.undo();
        ASSERT_TRUE(editor.values() == before) << from << " to " << to;
      }
    }
  }
}

TEST_F(MoveEditing, AWindowKeepsItsWidthAndItsEscapeUnderAnotherAnchorOrMeasure) {
  add(MoveTable::windows, "Guard");
  edit("windows.guard.measure", "share"s);
  EXPECT_THAT(editor.refusal(), HasSubstr("has no span"));
  edit("windows.guard.anchor", "hit_taken"s);
  EXPECT_EQ(value("windows.guard.end"), Value(0.2));
  EXPECT_EQ(value("windows.guard.frees"), Value(true));
  edit("weapons.sword.stun", 2.0);
  edit("windows.guard.measure", "share"s);
  EXPECT_EQ(value("windows.guard.end"), Value(0.1));
}

TEST_F(MoveEditing, EachPartOfEachSkillComesAndGoesAlone) {
  for (const Move id : every_skill(tuning())) {
    for (const ui::SkillPart part : every<ui::SkillPart>()) {
      const SkillSpec before = tuning().skills[id];
      ASSERT_TRUE(editor.set(ui::part_toggled(before, part))) << editor.refusal();
      for (const ui::SkillPart other : every<ui::SkillPart>()) {
        EXPECT_EQ(has_part(tuning().skills[id], other) != has_part(before, other), other == part)
            << before.name << ' ' << name_of(part);
      }
    }
  }
}

TEST_F(MoveEditing, DraggingAChainSetsOneHitOrTheWeaponsOwnEdge) {
  const ui::MoveTimeline chain = ui::chain_timeline(tunables(), weapon("sword"));
  const ui::Grip stun = grip_in(chain, "Hit 2 stun");
  drag(stun, {stun.origin + 700ms, stun.origin + 503ms});
  const ui::Grip window = grip_in(chain, "N+1 start", true);
  drag(window, {window.at - 100ms, window.at - 202ms});
  EXPECT_THAT(differences(*files.defaults(), tuning()),
              ElementsAre(Assignment{"weapons.sword.hit2.stun", 0.5},
                          Assignment{"weapons.sword.windows.n_plus_one.start", 0.5},
                          Assignment{"weapons.sword.windows.n_plus_one.end", 0.75}));
  editor.undo();
  EXPECT_EQ(value("weapons.sword.windows.n_plus_one.end"), unset_value());
  editor.undo();
  EXPECT_FALSE(editor.can_undo());
}

TEST_F(MoveEditing, AnEdgeStopsAtTheOtherEdgeAndAtItsAnchor) {
  add(MoveTable::windows, "Guard");
  drag(grip_in(window_timeline("guard"), "Guard start", true), {-300ms});
  drag(grip_in(window_timeline("guard"), "Guard start"), {1s});
  EXPECT_EQ(value("windows.guard.start"), Value(-0.1));
  drag(grip_in(window_timeline("guard"), "Guard end"), {1s});
  EXPECT_EQ(value("windows.guard.end"), Value(0.0));
  drag(grip_in(window_timeline("guard"), "Grace"), {-600ms});
  EXPECT_EQ(value("windows.guard.grace"), Value(0.5));
}

TEST_F(MoveEditing, WithAFrameRateEdgesLandOnFrames) {
  edit("target.fps", 60.0);
  add(MoveTable::windows, "Link", "n_plus_one");
  const auto frames = [this] {
    const auto window = window_of(tuning(), *tuning().windows.find("link"), weapon("sword"), 1s);
    const FrameRange range = frames_in(tuning().target, window.value()).value();
    return std::pair(range.first, range.last);
  };
  drag(grip_in(window_timeline("link"), "Link start"), {120ms});
  drag(grip_in(window_timeline("link"), "Link end"), {130ms});
  for (std::int64_t first = 7; first < 14; ++first) {
    EXPECT_EQ(frames(), std::pair(first, first + 1));
    editor.set(grip_in(window_timeline("link"), "Link start", true).nudged(1, tuning().target));
  }
  editor.set({{"windows.link.start", 0.12}, {"windows.link.end", 0.13}});
  EXPECT_EQ(window_timeline("link").lanes.back().bars.front().phase,
            ui::Phase::window_without_frame);
}

TEST_F(MoveEditing, ABadReloadNamesItsPlaceAndKeepsTheContent) {
  write_file(file, R"({"format": "plusone-content", "weapons": {"a": {"like": "sword"}}})");
  const SharedTuning good = files.reload(tuning());
  write_file(file, R"({"format": "plusone-content", "weapons": {
    "a": {"like": "b"}, "b": {"like": "a"}}})");
  EXPECT_THAT(refusal([&] { files.reload(*good); }),
              AllOf(HasSubstr("mine.json:2:"), HasSubstr(".like: an entry cannot be a copy")));
  EXPECT_THAT(differences(*files.tuning(), *good), IsEmpty());
}

TEST(MoveEditorPanel, CopiesAWeaponAndMovesAnEdgeByKeyboard) {
  const ScratchDir dir;
  test::GameRig rig(dir.path());
  const auto press = [&](std::initializer_list<platform::Key> keys) {
    for (const platform::Key key : keys) rig.tap_and_settle(key);
  };
  rig.frames();
  rig.tap_and_settle(SDL_SCANCODE_E, true);
  press({SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_SPACE, SDL_SCANCODE_RETURN});
  ASSERT_TRUE(rig.game.live.tuning().weapons.find("sword_copy"));

  const SharedTuning copied = rig.game.live.session().tuning();
  press({SDL_SCANCODE_DOWN, SDL_SCANCODE_SPACE, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT,
         SDL_SCANCODE_SPACE});
  const Assignments moved = differences(*copied, rig.game.live.tuning());
  ASSERT_EQ(moved.size(), 1);
  EXPECT_THAT(moved[0].key, testing::StartsWith("weapons.sword_copy.hit"));
  press({SDL_SCANCODE_Z});
  EXPECT_THAT(differences(*copied, rig.game.live.tuning()), IsEmpty());
}

TEST(MoveEditorPanel, AGripFollowsThePointerAndAClickSetsNothing) {
  const ScratchDir dir;
  test::GameRig rig(dir.path());
  const ui::Grip grip{.key = "time", .at = 1s, .high = 5};
  const ui::MoveTimeline timeline{.lanes = {{"Lane", {{ui::Phase::stun, {0s, 1s}}}, {grip}}}};
  ui::TimelineView view;
  Assignments last;
  const auto frame = [&] {
    rig.gui.fit(rig.size, rig.size, *rig.game.settings);
    rig.gui.begin_frame(16ms, false);
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize({400, 200});
    ImGui::Begin("timeline", nullptr, ImGuiWindowFlags_NoDecoration);
    if (Assignments moved = view.draw(timeline, {}); !moved.empty()) last = std::move(moved);
    ImGui::End();
    rig.gui.end_frame();
  };
  constexpr float kLaneMiddle = 45;
  const auto point_at = [&](float x) {
    ui::imgui_versions::feed_pointer({x, kLaneMiddle});
    frame();
    frame();
  };
  float x = 400;
  while (x > 0 && ImGui::GetMouseCursor() != ImGuiMouseCursor_ResizeEW) point_at(x -= 4);
  ASSERT_GT(x, 0);

  ui::imgui_versions::feed_button(ImGuiMouseButton_Left, true);
  point_at(x);
  EXPECT_THAT(last, IsEmpty());
  point_at(x - 100);
  ASSERT_EQ(last.size(), 1);
  // The 1 s bar is some 270 units long.
  EXPECT_NEAR(std::get<double>(last[0].value), 0.63, 0.05);
  point_at(0);
  EXPECT_THAT(last, ElementsAre(Assignment{"time", 0.0}));
}

TEST(AddedControls, GiveWayToKeysThatAPlayerHasStored) {
  io::Settings settings;
  const std::array keys{SDL_SCANCODE_N, SDL_SCANCODE_M, SDL_SCANCODE_Y, SDL_SCANCODE_SEMICOLON,
                        SDL_SCANCODE_E};
  for (const platform::Key key : keys) {
    settings.keys["redo"] = {std::string(platform::key_name(key))};
    InputMap bindings;
    bindings.follow(settings);
    EXPECT_THAT(bindings.claimants(key), ElementsAre(ui::Control::redo));
  }
}

}  // namespace
}  // namespace plusone::client
