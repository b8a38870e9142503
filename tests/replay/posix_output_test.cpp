// What needs a symbolic link, or a limit on the size of files.
#include <sys/resource.h>

#include <csignal>

#include "os/background_writer.hpp"
#include "replay/output_file.hpp"
#include "replay/output_files_fixture.hpp"

namespace plusone::replay {
namespace {

TEST_F(OutputFiles, ASymbolicLinkLeadsNothingIntoAFileOfAnotherKind) {
  std::filesystem::create_symlink(write_file(dir / "notes.txt", "mine"), dir / "link.html");
  EXPECT_THAT(refusal([&] { write_output(dir / "link.html", OutputKind::html, "<p>"); }),
              HasSubstr("link.html: exists and is not an HTML report"));
  EXPECT_EQ(file_bytes(dir / "notes.txt"), "mine");

  const std::string played = record_a_person(me);
  std::filesystem::create_symlink(me, dir / "soft.png");
  EXPECT_THAT(refusal([&] { write_output(dir / "soft.png", OutputKind::png, "\x89PNG"); }),
              HasSubstr("is a recording, not a PNG picture"));
  EXPECT_EQ(file_bytes(me), played);
}

TEST_F(OutputFiles, ALinkLeadsToTheNewRecordingAndTheEarlierIsKeptBesideIt) {
  const std::string played = record_a_person(me);
  std::filesystem::create_symlink(me, dir / "latest");
  const std::string next = record_a_person(dir / "latest", 2);
  EXPECT_TRUE(std::filesystem::is_symlink(dir / "latest"));
  EXPECT_EQ(file_bytes(me), next);
  EXPECT_EQ(file_bytes(dir / "me-2.jsonl"), played);
}

TEST(FullDisk, IsReportedAndLeavesNoGapInARecording) {
  const ScratchDir dir;
  const std::filesystem::path file = dir / "play.jsonl";
  os::BackgroundWriter writer(file, os::open_to_write(file));
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tight{4, usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tight);
  writer.append([] { return "too long"; });
  writer.flush();
  setrlimit(RLIMIT_FSIZE, &usual);
  writer.append([] { return "later"; });
  writer.flush();
  EXPECT_THAT(writer.failure().value_or(""), HasSubstr("play.jsonl: cannot be written"));
  EXPECT_EQ(file_bytes(file), "too ");
}

}  // namespace
}  // namespace plusone::replay
