#include "io/tuning/presets.hpp"
#include "support/file_helpers.hpp"

namespace plusone::io {
namespace {

SharedTuning tuned_by(const std::string& text, const std::vector<std::string>& sets = {}) {
  const auto document = std::make_shared<const Document>(Source{"t.json", text});
  return apply_layers(*shipped_tuning(),
                      std::array{layer_from(document, document->root()), layer_from_flags(sets)});
}

std::string tuning_refusal(const std::string& text, const std::vector<std::string>& sets = {}) {
  return refusal([&] { tuned_by(text, sets); });
}

SharedTuning starting_at(double start) {
  return with_values(*shipped_tuning(), {{"n_plus_one.start", start}});
}

TEST(TuningLayers, TakeNestedDottedAndMixedKeysInAnyCase) {
  const SharedTuning tuning =
      tuned_by(R"({"N_Plus_One": {"start": 0.6}, "n_plus_one.end": 0.9, "cue": {},
      "weapons": {"Sword.speed_class": "FAST"}, "units.hero": {"weapon": "Mace"}})");
  EXPECT_THAT(differences(*shipped_tuning(), *tuning),
              testing::UnorderedElementsAre(
                  Assignment{"n_plus_one.start", 0.6}, Assignment{"n_plus_one.end", 0.9},
                  Assignment{"weapons.sword.speed_class", std::string("fast")},
                  Assignment{"units.hero.weapon", std::string("mace")}));
}

TEST(TuningLayers, FlagsWinKeyByKeyAndOnlyTheOutcomeMustBeConsistent) {
  const SharedTuning tuning =
      tuned_by(R"({"n_plus_one": {"start": 0.97, "extra_stamina": 1}})",
               {"n_plus_one.end=.99", " N_plus_one.extra_stamina = 2", "n_plus_two.enabled=True"});
  EXPECT_EQ(tuning->n_plus_one.start, 0.97);
  EXPECT_EQ(tuning->n_plus_one.end, 0.99);
  EXPECT_EQ(tuning->n_plus_one.extra_stamina, 2);
  EXPECT_TRUE(tuning->n_plus_two.enabled);
}

TEST(TuningLayers, RefuseAFileWithThePlaceAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"n_plus_one": {"strat": 0.6}})",
       R"(t.json:1:17: unknown key "n_plus_one.strat"; did you mean "n_plus_one.start"?)"},
      {R"({"weapons.swrod.stun": 1})", R"(did you mean "weapons.sword.stun"?)"},
      {R"({"sword.stun": 1})", R"(did you mean "weapons.sword.stun"?)"},
      {R"({"nonsense": {}})", "unknown key"},
      {"{\"cue\": {\"red\": 0.1},\n\"Cue.Red\": 0.1}", "t.json:2:12: cue.red: duplicate key"},
      {R"({"n_plus_one": 0.5})", "is a group"},
      {R"({"cue.red": {"a": 1}})", "cue.red: expected a single value"},
      {R"({"n_plus_one.enabled": 1})", "expected true or false"},
      {R"({"n_plus_one.start": null})", "expected a number, not null"},
      {R"({"n_plus_one.start": 70})", "t.json:1:22: n_plus_one.start: 70 is out of range"},
      {R"({"weapons.sword.hits": 2.5})", "whole number"},
      {R"({"weapons.sword.dice": "lots"})", "is not dice"},
      {R"({"units.hero.weapon": "swrod"})", R"(did you mean "sword"?)"},
      {R"({"n_plus_one.start": 0.99})",
       "t.json:1:22: n_plus_one.end: the window ends before it starts"},
      {R"({"version": 2})", "format version 2 is newer"},
      {R"({"format": "plusone-scenario"})", R"(expected a "plusone-tuning" file)"},
      {"[]", "expected an object"},
  };
  for (const auto& [text, message] : cases) EXPECT_THAT(tuning_refusal(text), HasSubstr(message));
}

TEST(TuningLayers, PlaceAContradictionAtTheValueThatMadeIt) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"armor.light.from": 40})",
       "t.json:1:22: armor.medium.from: the classes are out of order"},
      {R"({"stamina.band2.from": 0.9})",
       "t.json:1:24: stamina.band1.from: the bands are out of order"},
      {R"({"wounds.row1.up_to": 70})", "t.json:1:23: wounds.row2.up_to: the rows are out of order"},
      {R"({"units.wolf_cub.quirk": "split"})",
       "t.json:1:26: quirks.pack_leader.summons: a summoned"},
      {"{\"cue.red\": 0.5,\n\"cue.green\": 0.4}", "t.json:2:14: cue.green: green is narrower"},
  };
  for (const auto& [text, message] : cases) EXPECT_THAT(tuning_refusal(text), HasSubstr(message));

  const std::string late_start = R"({"n_plus_one.start": 0.99})";
  EXPECT_THAT(tuning_refusal(late_start, {"n_plus_one.enabled=true"}),
              testing::StartsWith("t.json:1:22: "));
  EXPECT_THAT(tuning_refusal(late_start, {"n_plus_one.end=0.98"}), testing::StartsWith("--set: "));
}

TEST(TuningLayers, PlaceAMissingEntryInTheContentThatLacksIt) {
  const auto document = std::make_shared<const Document>(
      Source{"t.json", R"({"format": "plusone-content", "weapons.club.hits": 2})"});
  const std::array layers{layer_from(document, document->root())};
  EXPECT_THAT(refusal([&] { apply_layers(Tunables(), layers); }),
              HasSubstr("t.json:1:52: units.hero: the content must have this entry"));
}

TEST(TuningLayers, RefuseAFlagWithItsKeyAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"cue.red=0,1", "--set: cue.red: \"0,1\" has a decimal comma"},
      {"cue.red=nan", "is not a number"},
      {"cue.red=0.1s", "is not a number"},
      {"cue.red=", "is not a number"},
      {"cue.red=1e999", "out of range"},
      {"cue.red", "expected KEY=VALUE"},
      {"cue.rde=1", R"(did you mean "cue.red"?)"},
      {"n_plus_two.enabled=maybe", "expected true or false"},
  };
  for (const auto& [flag, message] : cases)
    EXPECT_THAT(tuning_refusal("{}", {flag}), HasSubstr(message));
}

class TuningOnDisk : public testing::Test {
 protected:
  TuningOnDisk() { copy(test::source_dir() / "assets", assets); }

  const ScratchDir dir;
  const std::filesystem::path assets = dir / "assets";
  const std::filesystem::path file = dir / "mine.json";
};

TEST_F(TuningOnDisk, AReloadBringsWhatChangedAndKeepsEditsAndIds) {
  write_file(file, R"({"n_plus_one.start": 0.6, "cue.red": 0.1})");
  write_file(assets / "whip.json", R"({"weapons.whip.stun": 0.7})");
  TuningFiles files({.assets = assets, .file = file});
  const SharedTuning running = with_values(*files.tuning(), {{"critical.chance", 0.5}});

  write_file(file, R"({"n_plus_one.start": 0.5})");
  write_file(assets / "flail.json", R"({"weapons.flail.stun": 1.5})");
  const SharedTuning reloaded = files.reload(*running);
  EXPECT_EQ(reloaded->n_plus_one.start, 0.5);
  EXPECT_EQ(reloaded->cue.red, shipped_tuning()->cue.red);
  EXPECT_EQ(reloaded->critical.chance, 0.5);
  EXPECT_EQ(reloaded->weapons.find("whip"), running->weapons.find("whip"));
  EXPECT_EQ(reloaded->weapons.entries.back().name, "flail");
}

TEST_F(TuningOnDisk, AHalfWrittenFileKeepsTheLastGoodValues) {
  TuningFiles files({.assets = assets, .file = write_file(file, R"({"n_plus_one.start": 0.6})")});
  write_file(file, R"({"n_plus_one.start": 0.)");
  EXPECT_THAT(refusal([&] { files.reload(*files.tuning()); }), HasSubstr("mine.json:1:"));
  EXPECT_EQ(files.tuning()->n_plus_one.start, 0.6);
}

TEST_F(TuningOnDisk, ContentIsRefusedWithAKeyInTwoFilesOrAFileMissing) {
  write_file(assets / "more.json", R"({"weapons.sword.stun": 2})");
  EXPECT_THAT(refusal([&] { load_content(assets); }),
              AllOf(HasSubstr("more.json:1"), HasSubstr("weapons.json:")));
  std::filesystem::remove(assets / "skills.json");
  EXPECT_THAT(refusal([&] { load_content(assets); }), HasSubstr("skills.json: cannot be read"));
}

TEST_F(TuningOnDisk, SavingWritesOnlyTheDifferences) {
  write_file(file, R"({"cue.red": 0.1})");
  EXPECT_EQ(save_tuning(file, *shipped_tuning(), *starting_at(0.6)).file, file);
  EXPECT_EQ(file_bytes(file), "{\n  \"n_plus_one.start\": 0.6\n}\n");
}

TEST_F(TuningOnDisk, SavingGoesBesideWhatAPersonWouldLose) {
  for (const char* text : {"{} // why", "{\"half\": ", R"({"steps": []})"}) {
    write_file(file, text);
    const SavedTuning saved = save_tuning(file, *shipped_tuning(), *starting_at(0.6));
    EXPECT_EQ(file_bytes(file), text);
    EXPECT_EQ(saved.file, dir / "mine.saved.json");
    EXPECT_THAT(saved.message, AllOf(HasSubstr("mine.saved.json"), HasSubstr("because mine.json")));
  }
  write_file(dir / "mine.saved.json", "/* this too */ {}");
  EXPECT_EQ(save_tuning(file, *shipped_tuning(), *shipped_tuning()).file,
            dir / "mine.saved-2.json");
}

TEST_F(TuningOnDisk, ASavedTuningWithANewWeaponLoadsAgain) {
  const SharedTuning tuning = with_values(*shipped_tuning(), {{"weapons.whip.stun", 0.7}});
  save_tuning(file, *shipped_tuning(), *tuning);
  EXPECT_THAT(differences(*TuningFiles({.assets = assets, .file = file}).tuning(), *tuning),
              IsEmpty());
}

TEST_F(TuningOnDisk, APresetsFileHasANameThatWindowsAllows) {
  const Presets presets(dir / "presets");
  const std::vector<std::pair<std::string, std::string>> files{
      {"a:b", "a%3Ab.json"}, {"COM1", "%43OM1.json"}, {"combo", "combo.json"},
      {"CON", "%43ON.json"}, {"end.", "end..json"},   {"nul .old", "%6Eul .old.json"}};
  for (const auto& [name, file] : files) {
    EXPECT_EQ(presets.save(name, *shipped_tuning(), *starting_at(0.6)).file.filename(), file);
  }
  EXPECT_THAT(presets.names(), ElementsAre("a:b", "COM1", "combo", "CON", "end.", "nul .old"));
}

TEST_F(TuningOnDisk, APresetNeverReplacesOneWhoseNameDiffersInCase) {
  const Presets presets(dir / "presets");
  const auto file = presets.save("wide", *shipped_tuning(), *starting_at(0.6)).file;
  const std::string kept = file_bytes(file);
  const bool disk_ignores_case = exists(dir / "presets" / "WIDE.json");
  EXPECT_THAT(refusal([&] { presets.save("WIDE", *shipped_tuning(), *starting_at(0.5)); }),
              HasSubstr(disk_ignores_case ? "differs only in its capitals" : "(accepted)"));
  EXPECT_EQ(file_bytes(file), kept);
}

TEST_F(TuningOnDisk, PresetsKeepAnyNameInsideTheirFolder) {
  const Presets presets(dir / "presets");
  EXPECT_THAT(presets.names(), IsEmpty());
  for (const char* name : {"wide", "../70%/é", "Tight 1.5"}) {
    EXPECT_EQ(presets.save(name, *shipped_tuning(), *starting_at(0.6)).file.parent_path(),
              dir / "presets");
  }
  EXPECT_THAT(presets.names(), ElementsAre("../70%/é", "Tight 1.5", "wide"));
  const SharedTuning running = with_values(*shipped_tuning(), {{"critical.chance", 0.5}});
  EXPECT_THAT(
      differences(*shipped_tuning(), *presets.load("../70%/é", *shipped_tuning(), *running)),
      ElementsAre(Assignment{"n_plus_one.start", 0.6}));
  presets.remove("wide");
  EXPECT_THAT(refusal([&] { presets.load("wide", *shipped_tuning(), *running); }),
              HasSubstr("cannot be read"));
  EXPECT_THAT(refusal([&] { presets.save(" ", *shipped_tuning(), *running); }),
              HasSubstr("needs a name"));
}

}  // namespace
}  // namespace plusone::io
