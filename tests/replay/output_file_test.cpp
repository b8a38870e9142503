#include "replay/output_file.hpp"

#include <atomic>
#include <thread>

#include "replay/output_files_fixture.hpp"
#include "replay/rerun.hpp"

namespace plusone::replay {
namespace {

namespace fs = std::filesystem;

TEST_F(OutputFiles, EachReplacesOnlyItsOwnKindWhateverTheFileIsCalled) {
  struct Sample {
    std::string bytes;
    std::optional<OutputKind> kind;
  };
  const std::vector<Sample> samples{{record_a_person(me), OutputKind::recording},
                                    {"\x89PNG\r\n", OutputKind::png},
                                    {"GIF89a", OutputKind::gif},
                                    {"// mine\n{\"steps\": []}"},
                                    {utf16_bytes(u"\uFEFF{}", false)}};
  for (const char* name : {"a.jsonl", "a.png", "a.gif", "a.html", "a"}) {
    for (const Sample& sample : samples) {
      const fs::path file = write_file(dir / name, sample.bytes);
      for (const OutputKind kind :
           {OutputKind::recording, OutputKind::png, OutputKind::gif, OutputKind::html}) {
        EXPECT_THAT(refusal([&] { check_output(file, kind); }),
                    HasSubstr(kind == sample.kind ? "(accepted)" : "so it is not replaced"))
            << name << ": " << sample.bytes.substr(0, 20);
        EXPECT_EQ(file_bytes(file), sample.bytes);
      }
    }
  }
}

TEST_F(OutputFiles, APageReplacesAPageOrAnEmptyFileButNoOtherText) {
  write_output(write_file(dir / "a.HTM", "<p>old"), OutputKind::html, "<p>new");
  write_output(write_file(dir / "empty", ""), OutputKind::html, "<p>new");
  EXPECT_EQ(file_bytes(dir / "a.HTM"), "<p>new");
  EXPECT_EQ(file_bytes(dir / "empty"), "<p>new");

  write_file(dir / "notes.txt", "mine");
  EXPECT_THAT(refusal([&] { write_output(dir / "notes.txt", OutputKind::html, "<p>"); }),
              HasSubstr("notes.txt: exists and is not an HTML report"));
  EXPECT_EQ(file_bytes(dir / "notes.txt"), "mine");
}

TEST_F(OutputFiles, NoLinkLeadsAPictureIntoARecording) {
  const std::string played = record_a_person(me);
  fs::create_hard_link(me, dir / "hard.png");
  for (const char* name : {"hard.png", "./me.jsonl", "new/../me.jsonl"}) {
    EXPECT_THAT(refusal([&] { write_output(dir / name, OutputKind::png, "\x89PNG"); }),
                HasSubstr("is a recording, not a PNG picture"));
    EXPECT_EQ(file_bytes(me), played) << name;
  }
}

TEST_F(OutputFiles, TheCheckMakesNothingAndFindsWhatCouldNotBeWritten) {
  check_output(dir / "new" / "a.png", OutputKind::png);
  check_output("/dev/null", OutputKind::png);
  EXPECT_THAT(names(), IsEmpty());
  for (const fs::path& path : {dir.path(), write_file(dir / "file", "x") / "a.png"}) {
    EXPECT_THAT(refusal([&] { check_output(path, OutputKind::png); }),
                HasSubstr("cannot be written"));
  }
}

TEST_F(OutputFiles, EachEarlierSessionIsKeptUnderTheNextNumber) {
  const std::string first = record_a_script(me);
  const std::string second = record_a_person(me, 2);
  const std::string third = record_a_person(me, 3);
  EXPECT_THAT(names(), ElementsAre("me-2.jsonl", "me-3.jsonl", "me.jsonl"));
  EXPECT_EQ(file_bytes(dir / "me-2.jsonl"), first);
  EXPECT_EQ(file_bytes(dir / "me-3.jsonl"), second);
  EXPECT_THAT(third, HasSubstr(R"("seed":3)"));
}

TEST_F(OutputFiles, AScriptReplacesOnlyAScriptsWholeRecording) {
  record_a_script(me);
  const std::string whole = record_a_script(me);
  EXPECT_THAT(names(), ElementsAre("me.jsonl"));
  EXPECT_EQ(verify_recording(me).difference, std::nullopt);

  const std::string played = record_a_person(dir / "other" / "me.jsonl");
  for (const std::string& earlier : {played, whole.substr(0, 100), whole + "damage\nmore\n"}) {
    write_file(me, earlier);
    record_a_script(me);
    EXPECT_EQ(file_bytes(dir / "me-2.jsonl"), earlier);
    fs::remove(dir / "me-2.jsonl");
  }
}

TEST_F(OutputFiles, ASecondRecorderIsRefusedUnderAnyNameOfTheFile) {
  test::RecordedPlay play(shipped_tuning());
  play.record_to(me);
  fs::create_hard_link(me, dir / "hard.jsonl");
  for (const fs::path& name : {me, dir / "hard.jsonl"}) {
    EXPECT_THAT(refusal([&] { record_a_script(name); }), HasSubstr("is being recorded"));
    EXPECT_THAT(refusal([&] { record_a_person(name); }), HasSubstr("is being recorded"));
  }
  play.attempt({});
  play.stop_recording();
  EXPECT_EQ(verify_recording(me).events, play.events().size());
}

TEST_F(OutputFiles, OnlyADraftThatNobodyIsWritingIsRemoved) {
  write_file(dir / ".plusone-draft.tmp", "left by a kill");
  const os::File in_use = os::open_to_write(dir / ".plusone-draft-1.tmp");
  ASSERT_EQ(os::try_lock(in_use), os::Lock::taken);
  os::remove_drafts(dir.path());
  EXPECT_THAT(names(), ElementsAre(".plusone-draft-1.tmp"));
}

TEST_F(OutputFiles, WritersThatSweepOneFolderEachGetTheirOwnText) {
  std::atomic<int> faults = 0;
  const auto write_often = [&](const std::string& name) {
    for (int round = 0; round < 60; ++round) {
      const std::string text = name + std::to_string(round);
      os::remove_drafts(dir.path());
      const std::string outcome = refusal([&] { os::write_atomically(dir / name, text); });
      if (outcome != "(accepted)" || file_bytes(dir / name) != text) ++faults;
    }
  };
  std::thread diary(write_often, "diary");
  write_often("save");
  diary.join();
  EXPECT_EQ(faults, 0);
  EXPECT_THAT(names(), ElementsAre("diary", "save"));
}

}  // namespace
}  // namespace plusone::replay
