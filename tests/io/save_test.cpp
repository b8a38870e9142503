#include "io/save/save.hpp"

#include <thread>

#include "analysis/report/check_file.hpp"
#include "replay/recording_reader.hpp"
#include "support/file_helpers.hpp"

namespace plusone::io {
namespace {

void earn_a_coin(Progress& progress) {
  ++progress.gold;
}

std::string kept_save() {
  return file_bytes(test::source_dir() / "tests/saves/version_1.json");
}

std::string kept_save_with(std::string_view from, std::string_view to) {
  std::string text = kept_save();
  return text.replace(text.find(from), from.size(), to);
}

class Save : public testing::Test {
 protected:
  ScratchDir dir;
  SaveFile save{dir / "save.json"};
};

TEST_F(Save, VersionOneOpensForGood) {
  write_file(save.path(), kept_save());
  const Progress expected{.gold = 1285,
                          .xp = 940,
                          .runs = 6,
                          .wins = {{"meadow_path", 2}, {"pine_vale", 1}, {"dark_forest", 1}},
                          .inventory = {{Rating::low},
                                        {Rating::minimal, "gold_magnet"},
                                        {Rating::medium, "evasion"},
                                        {Rating::high, "type_resist_beasts"}},
                          .worn = {Rating::medium, "evasion"},
                          .weapons = {"sword", "bow"},
                          .skill_extensions = {{"smash", 34}, {"windmill", 6}},
                          .weapon_extensions = {{"spear", 9}, {"sword", 31}}};
  EXPECT_EQ(save.load(), expected);
  EXPECT_THAT(analysis::check_file(save.path(), *shipped_tuning()).summary, HasSubstr("1285 gold"));

  const SaveFile other(dir / "new" / "save.json");
  EXPECT_EQ(other.load(), Progress{});
  other.update([&](Progress& progress) { progress = expected; });
  EXPECT_EQ(other.load(), expected);
}

TEST_F(Save, KeepsTheTimingRecordTheEndingAndTheGauntletOnceThereAreAny) {
  save.update(earn_a_coin);
  for (const char* key : {"timing", "ending_seen", "gauntlet"}) {
    EXPECT_THAT(file_bytes(save.path()), testing::Not(HasSubstr(key)));
  }
  const Progress kept = save.update([](Progress& progress) {
    progress.timing = {
        {{"timed_guard", {9, 7, 1, 2, 8, -120, 9000}}}, 8, 3, std::chrono::seconds(400)};
    progress.ending_seen = true;
    progress.gauntlet_bests = {{20261230, 9000, 7, true}, {4, 800, 1, false}};
  });
  EXPECT_EQ(save.load(), kept);
}

TEST_F(Save, NamesThePlaceOfARecordThatCannotBeTrue) {
  write_file(save.path(),
             kept_save_with(
                 R"("wins": {)",
                 R"("timing": {"windows": {"n_plus_one": {"tries": 3, "hits": 4}}}, "wins": {)"));
  EXPECT_THAT([&] { save.load(); },
              testing::ThrowsMessage<Error>(HasSubstr("timing.windows.n_plus_one.hits")));
}

TEST_F(Save, KeepsThePreviousOneAndWritesNothingForNoChange) {
  save.update(earn_a_coin);
  save.update(earn_a_coin);
  save.update([](Progress& /*unchanged*/) {});
  EXPECT_EQ(save.load().gold, 2);
  EXPECT_EQ(save.backup().value().gold, 1);
}

TEST_F(Save, KeepsNamesAndKeysThatItDoesNotKnow) {
  write_file(save.path(), kept_save_with(R"("wins": {)", R"("pets": [1], "wins": {"moon": 4, )"));
  save.update([](Progress& progress) { acquire(progress, {Rating::low, "haunted"}); });
  save.update(earn_a_coin);
  EXPECT_THAT(file_bytes(save.path()), HasSubstr("pets"));
  EXPECT_THAT(analysis::check_file(save.path(), *shipped_tuning()).warnings,
              ElementsAre(HasSubstr("moon"), HasSubstr("haunted")));
}

TEST_F(Save, CheckHoldsTheCampAgainstTheRulesThoughTheGameOpensIt) {
  const auto check = [&](const std::string& camp) {
    write_file(save.path(),
               kept_save_with(R"("wins": {)", R"("camp": {)" + camp + R"(}, "wins": {)"));
    save.load();
    try {
      return testing::PrintToString(analysis::check_file(save.path(), *shipped_tuning()).warnings);
    } catch (const Error& error) {
      return "refused " + std::string(error.what());
    }
  };
  const std::string academy = R"("built": ["master_academy"], )";
  const std::string catcher = R"("gnomes": [{"name": "Pip", "roles": ["seed_catcher", )";
  EXPECT_EQ(check(academy + catcher + R"("sower"]}], "weapon_levels": {"sword": 1})"), "{}");
  EXPECT_THAT(check(R"("weapon_levels": {"swrod": 1})"), HasSubstr("has no weapon"));
  EXPECT_THAT(check(R"("weapon_levels": {"sword": 999})"),
              testing::ContainsRegex("^refused .*camp.weapon_levels.sword: 999 is out of range"));
  EXPECT_THAT(check(academy + catcher + R"("adventure_fighter"]}])"),
              testing::ContainsRegex("^refused .*roles: .* do not go together"));
  EXPECT_THAT(check(catcher + R"("sower"]}])"),
              testing::ContainsRegex("^refused .*Master Academy"));
}

TEST_F(Save, ADamagedOrNewerOneIsNeverOverwrittenAndRestoringKeepsIt) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "empty"},
      {kept_save().substr(0, 200), "save.json:"},
      {std::string(300, '\0'), "save.json"},
      {"{}", "format"},
      {kept_save_with(R"("version": 1)", R"("version": 2)"), "version"},
      {kept_save_with("1285", "-5"), "gold"},
      {kept_save_with("\"xp\"", "\"px\""), "xp"},
      {kept_save_with("minimal", "mythic"), "mythic"}};
  write_file(save.backup_path(), kept_save());
  for (const auto& [text, cause] : cases) {
    write_file(save.path(), text);
    EXPECT_THAT(refusal([&] { save.update(earn_a_coin); }), HasSubstr(cause));
    EXPECT_EQ(file_bytes(save.path()), text);
    EXPECT_EQ(file_bytes(save.restore_backup().value()), text);
    EXPECT_EQ(save.load().gold, 1285);
  }
  save.update(earn_a_coin);
  EXPECT_FALSE(save.restore_backup());
  EXPECT_EQ(save.load().gold, 1286);
}

TEST_F(Save, ALoneBackupIsOfferedAndANewHeroSetsItAside) {
  write_file(save.backup_path(), kept_save());
  EXPECT_THAT(refusal([&] { save.load(); }), HasSubstr("missing"));
  save.start_afresh();
  save.update(earn_a_coin);
  EXPECT_EQ(save.update(earn_a_coin).gold, 2);
  EXPECT_EQ(file_bytes(dir / "save.backup.old.json"), kept_save());
}

TEST_F(Save, ThreadsThatSaveAtOnceLoseNothingOfEachOther) {
  constexpr int kEach = 15;
  const auto earn = [&] {
    const SaveFile own(save.path());
    for (int i = 0; i < kEach; ++i) own.update(earn_a_coin);
  };
  std::thread other(earn);
  earn();
  other.join();
  EXPECT_EQ(save.load().gold, 2 * kEach);
}

TEST(EmptyRecording, OpensWithAWarningAsAnyOtherCut) {
  const ScratchDir dir;
  const auto file = write_file(dir / "cut.jsonl", "");
  replay::RecordingReader reader(file);
  EXPECT_THAT(analysis::check_file(file, *shipped_tuning()).warnings,
              ElementsAre(HasSubstr("cut short")));
  // Its recorder may only now get to write.
  write_file(file, file_bytes(test::source_dir() / "tests/recordings/version_1.jsonl"));
  EXPECT_FALSE(reader.next());
}

}  // namespace
}  // namespace plusone::io
