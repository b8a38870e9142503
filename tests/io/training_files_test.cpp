#include <fmt/format.h>
#include <gmock/gmock.h>

#include "analysis/report/check_file.hpp"
#include "base/error.hpp"
#include "io/training/diary_file.hpp"
#include "io/training/exercises.hpp"
#include "os/files.hpp"
#include "support/paths.hpp"
#include "support/shipped.hpp"

namespace plusone::io {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using training::Diary;

constexpr std::string_view kSoundDrill =
    R"("tries": 5, "medals": {"bronze": 1, "silver": 2, "gold": 3})";

std::string drill_text(std::string_view rest) {
  return fmt::format(R"({{"format": "plusone-drill", "title": "Mine", "instruction": "Go",
{}}})",
                     rest);
}

// What `plusone check` says of it.
std::string verdict_on(const std::string& text) {
  const test::ScratchDir folder;
  os::write_atomically(folder / "mine.json", text);
  try {
    return analysis::check_file(folder / "mine.json", *test::shipped_tuning()).summary;
  } catch (const Error& error) {
    return error.what();
  }
}

TEST(ExerciseFiles, CheckKnowsAllThreeFormats) {
  const auto summary = [](const char* file) {
    return analysis::check_file(test::source_dir() / file, *test::shipped_tuning()).summary;
  };
  EXPECT_EQ(summary("tests/io/kept_training/lesson.json"), "a lesson with 2 stages");
  EXPECT_EQ(summary("tests/io/kept_training/drill.json"), "a drill with 1 stage");
  EXPECT_EQ(summary("tests/io/kept_training/training.json"),
            "a training diary with 2 passed lessons and 1 best");
}

TEST(ExerciseFiles, ATextIsMeasuredInCharacters) {
  std::string accents;
  for (int i = 0; i < 200; ++i) accents += "é";
  const auto verdict = [](const std::string& about) {
    return verdict_on(drill_text(fmt::format(R"({}, "about": "{}")", kSoundDrill, about)));
  };
  EXPECT_EQ(verdict(accents), "a drill with 1 stage");
  EXPECT_THAT(verdict(accents + "é"), HasSubstr("room for 200 characters, and this has 201"));
}

TEST(ExerciseFiles, AFaultNamesItsPlaceAndCause) {
  const std::vector<std::pair<std::string_view, std::string_view>> additions{
      {R"("narows": 0.9)", R"(did you mean "narrows")"},
      {R"("about": "Press {smsh}")", R"(did you mean "smash")"},
      {R"("about": "Press {smash")", "has no }"},
      {R"("enemy": {"focus": 30})", "there would be no window"},
      {R"("tuning": {"n_plus_one.strat": 0.5})", "n_plus_one.start"},
      {R"("goal": {"feat": "n_plus_two"})", "N+2 needs a fast weapon"},
      {R"("goal": {"feat": "stance"})", "an enemy that strikes"},
      {R"("goal": {"feat": "stance", "skill": "smash"})",
       "expected a stance, such as defense or counter"},
      {R"("goal": {"feat": "chain"}, "score": "points")", "score: needs the feat extension"},
      {R"("score": "narrowest")", "must be less than the medal before it"},
      {R"("stages": [])", "expected 1 to 100 stages"},
      {R"("stages": [{"enemy": {"unit": "troll"}}])", "a stage cannot change a unit"},
      {R"("player": {"assists": {"revives": false}})", "nobody may die"},
      {R"("goal": {"feat": "breather"})", "never tires"},
      {R"("goal": {"feat": "swap"})", "second_weapon"},
      {R"("goal": {"feat": "reading"})", "never reads"},
      {R"("goal": {"feat": "opening"}, "enemy": {"ai": "boss"})", "exposes"},
      {R"("goal": {"feat": "win"})", "only a lesson"},
      {R"("goal": {"feat": "win"}, "enemy": {"assists": {"revives": true}})", "must stay off"},
      {R"("player": {"ai": "expert"})", "the keys play the player"}};
  for (const auto& [addition, cause] : additions) {
    EXPECT_THAT(verdict_on(drill_text(fmt::format("{}, {}", kSoundDrill, addition))),
                testing::AllOf(HasSubstr("mine.json:"), HasSubstr(std::string(cause))));
  }
  EXPECT_THAT(verdict_on(drill_text(R"("medals": {"bronze": 1, "silver": 2, "gold": 3})")),
              HasSubstr("a drill must end"));
  EXPECT_THAT(
      verdict_on(drill_text(R"("tries": 2, "medals": {"bronze": 1, "silver": 2, "gold": 3})")),
      testing::AllOf(HasSubstr("mine.json:2:"), HasSubstr("medals.gold: cannot be earned")));
}

TEST(ExerciseFiles, ANewFileIsANewDrillAndABadOneSparesTheRest) {
  const test::ScratchDir assets;
  os::write_atomically(assets / "drills/20_mine.json", drill_text(kSoundDrill));
  os::write_atomically(assets / "drills/21_mine.json", drill_text(kSoundDrill));
  os::write_atomically(assets / "drills/10_broken.json", "{");
  os::write_atomically(assets / "drills/7.json", drill_text(kSoundDrill));
  const auto shelf = load_drills(assets.path(), *test::shipped_tuning());
  EXPECT_THAT(shelf.items, ElementsAre(testing::Field(&training::Drill::id, "mine"),
                                       testing::Field(&training::Drill::id, "7")));
  EXPECT_THAT(shelf.faults, ElementsAre(HasSubstr("10_broken.json"), HasSubstr("also called")));
  EXPECT_THAT(load_lessons(assets.path(), *test::shipped_tuning()).faults,
              ElementsAre(HasSubstr("lessons: is missing")));
}

class DiaryFiles : public testing::Test {
 protected:
  DiaryFile::Updated pass(const char* lesson) const {
    return file.update([lesson](Diary& diary) { diary.passed.insert(lesson); });
  }

  test::ScratchDir folder;
  DiaryFile file{os::user_dirs(folder.path())};
};

TEST_F(DiaryFiles, KeepWhatEachCopyOfTheGameAdds) {
  EXPECT_EQ(file.load().diary, Diary{});
  const Diary full{true, {"chain"}, "focus", {{"rush", "its terms", 12}}};
  file.update([&](Diary& diary) { diary = full; });
  EXPECT_EQ(file.load().diary, full);
  EXPECT_THAT(pass("focus").diary.passed, ElementsAre("chain", "focus"));
}

TEST_F(DiaryFiles, ADamagedOneIsSetAsideWholeAndItsBackupCarriesOn) {
  pass("chain");
  const std::string cut = os::read_text(file.path()).substr(0, 60);
  os::write_atomically(file.path(), cut);
  const DiaryFile::Loaded loaded = file.load();
  EXPECT_THAT(loaded.fault.value_or(""), HasSubstr("training.json:"));
  EXPECT_THAT(loaded.diary.passed, ElementsAre("chain"));
  EXPECT_EQ(os::read_text(file.path()), cut);

  const std::filesystem::path first = pass("focus").set_aside.value();
  EXPECT_THAT(file.load().diary.passed, ElementsAre("chain", "focus"));
  os::write_atomically(file.path(), "");
  EXPECT_NE(pass("chains").set_aside.value(), first);
  EXPECT_EQ(os::read_text(first), cut);
}

TEST_F(DiaryFiles, TheBackupOfAMissingOneIsNotOverwritten) {
  pass("chain");
  const std::string before = os::read_text(file.path());
  std::filesystem::remove(file.path());
  EXPECT_THAT(pass("focus").diary.passed, ElementsAre("focus"));
  EXPECT_EQ(os::read_text(folder / "saves/training.backup.old.json"), before);
}

TEST_F(DiaryFiles, ANewerOneIsLeftAlone) {
  const std::string newer = R"({"format": "plusone-training", "version": 2})";
  os::write_atomically(file.path(), newer);
  EXPECT_THROW(pass("chain"), Error);
  EXPECT_EQ(os::read_text(file.path()), newer);
}

}  // namespace
}  // namespace plusone::io
