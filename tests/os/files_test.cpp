// What differs between systems, and must come out alike on all.
#include "os/files.hpp"

#include <array>

#include "os/input_file.hpp"
#include "os/kept_files.hpp"
#include "support/file_helpers.hpp"

namespace plusone::os {
namespace {

TEST(SystemFiles, ANameMayHaveSpacesAndTheLettersOfAnyLanguage) {
  const ScratchDir dir;
  const std::filesystem::path file = dir / "Zoë's 試合" / "Ωμέγα 🗡.json";
  write_atomically(file, "one");
  write_atomically(file, "two");
  EXPECT_EQ(read_text(file), "two");
  EXPECT_EQ(files_in(file.parent_path(), ".json").at(0).filename().u16string(),
            u"Ωμέγα 🗡.json");
  EXPECT_EQ(set_aside(file, "old").value().filename().string(), "Ωμέγα 🗡.old.json");
  EXPECT_THAT(refusal([&] { read_text(file); }),
              HasSubstr("Ωμέγα 🗡.json: cannot be read: No such file"));
}

TEST(SystemFiles, NoByteIsTakenForALineEndOrTheEndOfTheFile) {
  const ScratchDir dir;
  write_atomically(dir / "a", "a\nb\r\n\x1A.");
  std::fputs("\n", open_to_write(dir / "a", "a").get());
  EXPECT_EQ(file_bytes(dir / "a"), "a\nb\r\n\x1A.\n");
  EXPECT_EQ(read_text(dir / "a"), "a\nb\r\n\x1A.\n");
}

TEST(SystemFiles, ALockKeepsOutOnlyAnotherLock) {
  const ScratchDir dir;
  write_atomically(dir / "a", "text");
  File holder = open_to_write(dir / "a", "ab");
  const File other = open_to_write(dir / "a", "ab");
  ASSERT_EQ(try_lock(holder), Lock::taken);
  EXPECT_EQ(try_lock(other), Lock::busy);
  EXPECT_EQ(read_text(dir / "a"), "text");
  EXPECT_TRUE(is_named(holder, dir / "a"));
  EXPECT_EQ(read_text(move_to_new_name(dir / "a", dir / "b")), "text");
  EXPECT_FALSE(is_named(holder, dir / "a"));
  holder.reset();
  EXPECT_EQ(try_lock(other), Lock::taken);
}

TEST(SystemFiles, AnOffsetMayBePastFourGigabytes) {
  const ScratchDir dir;
  InputFile file(write_file(dir / "a", "text"));
  std::array<char, 8> block{};
  for (const std::uint64_t offset : {(1ULL << 31U) + 1, (1ULL << 32U) + 1}) {
    file.seek(offset);
    EXPECT_EQ(file.read(block), 0U) << offset;
  }
  file.seek(1);
  EXPECT_EQ(file.read(block), 3U);
}

TEST(SystemFiles, TheNullDeviceTakesAnythingAndKeepsNothing) {
  ASSERT_TRUE(is_stream("/dev/null"));
  write_atomically("/dev/null", "text");
  EXPECT_EQ(read_text("/dev/null"), "");
}

}  // namespace
}  // namespace plusone::os
