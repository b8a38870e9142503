// Files that a release wrote, which stand for those that users keep. None of them ever changes.
#include <gmock/gmock.h>

#include "io/save/save.hpp"
#include "io/settings/settings_file.hpp"
#include "io/training/diary_file.hpp"
#include "io/tuning/tuning_files.hpp"
#include "pinned/pins.hpp"
#include "replay/playback.hpp"
#include "sim/combat/state/digest.hpp"
#include "sim/rules/tunables.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"
#include "support/shipped.hpp"

namespace plusone::test {
namespace {

namespace fs = std::filesystem;
using io::Json;
using testing::IsEmpty;

fs::path released(const fs::path& name) {
  return pinned_dir() / "release_1" / name;
}

Json json_in(const fs::path& file) {
  return Json::parse(file_bytes(file));
}

std::string name_of_pin(const testing::TestParamInfo<std::string>& pin) {
  return pin.param;
}

class ReleasedRecording : public testing::TestWithParam<std::string> {
 protected:
  fs::path file = released("recordings") / (GetParam() + ".jsonl");
};

TEST_P(ReleasedRecording, VerifiesWithItsDigest) {
  const replay::Verification verification = replay::verify_recording(file);
  ASSERT_FALSE(verification.difference) << *verification.difference;
  EXPECT_THAT(verification.warnings, IsEmpty());
  EXPECT_EQ(json_in(released("digests.json")).at(GetParam()), verification.digest.text());
}

TEST_P(ReleasedRecording, PlaysBackToItsEnd) {
  replay::Playback playback(file);
  playback.seek(playback.length());
  EXPECT_EQ(playback.position().count(), json_lines(file).back().at("end").at("length_us"));
  EXPECT_FALSE(playback.is_reenacted());
  EXPECT_THAT(playback.warnings(), IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(, ReleasedRecording,
                         testing::ValuesIn(pinned_names("release_1/recordings")), name_of_pin);

class ReleasedResult : public testing::TestWithParam<std::string> {};

TEST_P(ReleasedResult, IsGivenAgain) {
  const auto difference = Pin("release_1/results/" + GetParam() + ".jsonl").difference();
  EXPECT_FALSE(difference) << *difference;
}

INSTANTIATE_TEST_SUITE_P(, ReleasedResult, testing::ValuesIn(pinned_names("release_1/results")),
                         name_of_pin);

// Each file is read, and what was read is written to an empty folder. All of it must be there.

TEST(ReleasedFile, ASaveOpensWhole) {
  for (const char* name : {"saves/first_win.json", "saves/camp.json"}) {
    const Progress read = io::SaveFile(released(name)).load();
    const ScratchDir dir;
    io::SaveFile(dir / "save.json").update([&](Progress& fresh) { fresh = read; });
    EXPECT_EQ(first_difference(json_in(released(name)), json_in(dir / "save.json")), std::nullopt);
  }
}

TEST(ReleasedFile, SettingsOpenWhole) {
  const io::LoadedSettings read = io::SettingsFile(released("settings.json")).load();
  EXPECT_THAT(read.faults, IsEmpty());
  EXPECT_THAT(read.warnings, IsEmpty());
  const ScratchDir dir;
  io::SettingsFile(dir / "settings.json").save({}, read.settings);
  EXPECT_EQ(first_difference(json_in(released("settings.json")), json_in(dir / "settings.json")),
            std::nullopt);
}

TEST(ReleasedFile, ATrainingDiaryOpensWhole) {
  const io::Document document(released("training.json"));
  const training::Diary read = io::read_diary(document.root());
  const ScratchDir dir;
  const io::DiaryFile file(os::user_dirs(dir.path()));
  file.update([&](training::Diary& fresh) { fresh = read; });
  EXPECT_EQ(first_difference(json_in(released("training.json")), json_in(file.path())),
            std::nullopt);
}

TEST(ReleasedFile, EveryValueOfATuningTakesEffect) {
  for (const char* name : {"tunings/saved.json", "tunings/preset.json"}) {
    const Tunables read(
        *io::apply_layers(*shipped_tuning(), io::load_overrides(released(name), {})));
    Json saved = json_in(released(name));
    saved.erase("format");
    EXPECT_EQ(first_difference(saved, io::assignments_json(read.values())), std::nullopt);
  }
}

// A recording's header has every tuning key of its release.
TEST(ReleasedFile, EveryTuningKeyIsStillAcceptedWithItsValue) {
  Json values = json_lines(released("recordings/meadow_path.jsonl")).front().at("tuning");
  const ScratchDir dir;
  const fs::path file = write_file(dir / "all.json", values.dump());
  const Tunables read(*io::apply_layers(*shipped_tuning(), io::load_overrides(file, {})));
  EXPECT_EQ(values.size(), 2171U);
  EXPECT_EQ(first_difference(values, io::assignments_json(read.values())), std::nullopt);
}

}  // namespace
}  // namespace plusone::test
