#include "client/tools/tuning_tool.hpp"

#include <gmock/gmock.h>

#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/shipped.hpp"

namespace plusone::client {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Editing : public testing::Test {
 protected:
  double start() const { return editor.tuning()->n_plus_one.start; }
  static Contender starting_at(const char* name, double start) {
    return {name, Tunables(*test::shipped_with({{"n_plus_one.start", start}})).values()};
  }
  // As the arrow beside a changed value does.
  bool reset(std::string_view key) {
    return editor.set({editor.state().defaults[editor.state().index_of(key).value()]});
  }

  SharedTuning defaults = test::shipped_tuning();
  TuningEditor editor{defaults, defaults};
  Comparison comparison{editor};
};

TEST_F(Editing, AnEditIsMarkedAndHandedOverOnce) {
  EXPECT_EQ(editor.take_edit(), nullptr);
  EXPECT_TRUE(editor.set({{"weapons.sword.stun", 1.5}}));
  EXPECT_TRUE(editor.state().is_changed(*editor.state().index_of("weapons.sword.stun")));
  EXPECT_THAT(differences(*defaults, *editor.take_edit()),
              ElementsAre(Assignment{"weapons.sword.stun", 1.5}));
  EXPECT_EQ(editor.take_edit(), nullptr);
}

TEST_F(Editing, ADragIsOneStep) {
  for (const double value : {0.69, 0.6, 0.5}) editor.drag({"n_plus_one.start", value});
  editor.end_drag();
  for (const double value : {0.45, 0.4}) editor.drag({"n_plus_one.start", value});
  editor.end_drag();
  for (const double value : {0.3, 0.4}) editor.drag({"n_plus_one.start", value});

  editor.undo();
  EXPECT_EQ(start(), 0.5);
  editor.undo();
  EXPECT_EQ(start(), 0.7);
  EXPECT_FALSE(editor.can_undo());
  editor.redo();
  EXPECT_EQ(start(), 0.5);
  editor.set({{"critical.chance", 0.0}});
  EXPECT_FALSE(editor.can_redo());
}

TEST_F(Editing, ResetOfOneOrAllCanBeUndone) {
  editor.set({{"n_plus_one.start", 0.2}, {"n_plus_one.end", 0.3}, {"units.knight.hp", 5.0}});
  EXPECT_FALSE(reset("n_plus_one.start"));
  EXPECT_TRUE(reset("units.knight.hp"));
  EXPECT_EQ(editor.state().changed_count(), 2);
  EXPECT_TRUE(editor.reset_all());
  EXPECT_EQ(editor.state().changed_count(), 0);
  editor.undo();
  EXPECT_EQ(start(), 0.2);
}

TEST_F(Editing, AContradictionIsRefusedWholeWithItsReason) {
  EXPECT_FALSE(editor.set({{"critical.chance", 0.5}, {"n_plus_one.start", 0.96}}));
  EXPECT_THAT(editor.refusal(), HasSubstr("the window ends before it starts"));
  EXPECT_FALSE(editor.set({{"weapons.sword.dice", std::string("lots")}}));
  EXPECT_THAT(editor.refusal(), HasSubstr("weapons.sword.dice"));
  EXPECT_EQ(editor.take_edit(), nullptr);
  EXPECT_FALSE(editor.can_undo());

  editor.set({{"n_plus_one.end", 0.9}});
  EXPECT_EQ(editor.refusal(), "");
  EXPECT_EQ(differences(*defaults, *editor.tuning()).size(), 1);
}

TEST_F(Editing, ItsOwnEditsMayReachTheFightLate) {
  editor.drag({"n_plus_one.start", 0.6});
  const SharedTuning first = editor.take_edit();
  editor.follow(defaults, defaults);
  editor.drag({"n_plus_one.start", 0.5});
  editor.follow(defaults, first);
  EXPECT_EQ(start(), 0.5);
  editor.undo();
  EXPECT_FALSE(editor.can_undo());
}

TEST_F(Editing, AChangeFromOutsideKeepsAnEditThatIsOnItsWay) {
  editor.set({{"n_plus_one.start", 0.6}});
  editor.follow(defaults, test::shipped_with({{"weapons.pike.stun", 3.0}, {"cue.red", 0.1}}));
  const SharedTuning merged = editor.take_edit();
  EXPECT_EQ(merged->n_plus_one.start, 0.6);
  EXPECT_EQ(to_seconds(merged->cue.red), 0.1);

  // The fight may hold the new weapon by now, so no undo takes it away.
  while (editor.can_undo()) editor.undo();
  EXPECT_EQ(editor.state().changed_count(), 0);
  EXPECT_TRUE(editor.tuning()->weapons.find("pike"));
}

TEST(TuningReload, KeepsUnsavedEdits) {
  const test::ScratchDir folder;
  const auto file = test::write_file(folder / "tuning.json", R"({"critical.chance": 0.3})");
  io::TuningFiles files({.file = file});
  TuningTool tool(files, {folder.path(), folder.path()}, file);
  tool.editor().set({{"n_plus_one.start", 0.6}});
  const SharedTuning running = tool.take_edit();
  tool.follow(running);

  test::write_file(file, R"({"critical.chance": 0.4})");
  tool.follow(files.reload(*running));
  EXPECT_THAT(differences(*files.defaults(), *tool.editor().tuning()),
              ElementsAre(Assignment{"n_plus_one.start", 0.6}, Assignment{"critical.chance", 0.4}));
  EXPECT_EQ(tool.take_edit(), nullptr);

  tool.flip();
  EXPECT_EQ(tool.badge(), "Comparing B: Defaults");
  EXPECT_EQ(tool.take_edit()->n_plus_one.start, 0.7);
  tool.flip();
  EXPECT_EQ(tool.take_edit()->n_plus_one.start, 0.6);
}

TEST_F(Editing, EachSideOfAComparisonKeepsItsEdits) {
  editor.set({{"n_plus_one.start", 0.1}});
  comparison.start(starting_at("wide", 0.5), starting_at("tight", 0.9));
  editor.set({{"n_plus_one.start", 0.55}});
  comparison.flip();
  EXPECT_EQ(start(), 0.9);
  EXPECT_FALSE(editor.can_undo());
  comparison.flip();
  EXPECT_EQ(start(), 0.55);

  comparison.keep();
  EXPECT_EQ(start(), 0.55);
  editor.undo();
  EXPECT_EQ(start(), 0.1);
}

TEST_F(Editing, AChangeFromOutsideOutlivesAComparison) {
  comparison.start(starting_at("wide", 0.5), starting_at("tight", 0.9));
  const SharedTuning running = editor.take_edit();
  editor.follow(defaults, running);
  comparison.carry_over(editor.follow(defaults, with_values(*running, {{"critical.chance", 0.9}})));
  comparison.flip();
  EXPECT_EQ(editor.tuning()->critical.chance, 0.9);
  comparison.cancel();
  EXPECT_THAT(differences(*defaults, *editor.tuning()),
              ElementsAre(Assignment{"critical.chance", 0.9}));
}

TEST_F(Editing, AValueThatAReloadReplacedDuringAComparisonCanBeUndone) {
  editor.set({{"critical.chance", 0.5}});
  comparison.start(starting_at("wide", 0.5), starting_at("tight", 0.9));
  const SharedTuning running = editor.take_edit();
  editor.follow(defaults, running);
  comparison.carry_over(editor.follow(defaults, with_values(*running, {{"critical.chance", 0.9}})));
  comparison.cancel();
  editor.undo();
  EXPECT_EQ(editor.tuning()->critical.chance, 0.5);
}

}  // namespace
}  // namespace plusone::client
