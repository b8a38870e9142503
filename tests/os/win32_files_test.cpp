#include <future>

#include "os/files.hpp"
#include "os/paths.hpp"
#include "os/win32_api.hpp"
#include "support/file_helpers.hpp"

namespace plusone::os {
namespace {

// As a virus scanner holds a file: nobody may move or replace it meanwhile.
Handle scan(const std::filesystem::path& file) {
  return own(CreateFileW(file.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                         OPEN_EXISTING, 0, nullptr));
}

TEST(WindowsFiles, ASaveWaitsForAProgramThatHoldsTheOldOne) {
  const ScratchDir dir;
  Handle scanner = scan(write_file(dir / "save.json", "old"));
  ASSERT_TRUE(scanner);
  auto saving = std::async(std::launch::async, [&] { write_atomically(dir / "save.json", "new"); });
  EXPECT_EQ(saving.wait_for(std::chrono::milliseconds(100)), std::future_status::timeout);
  scanner.reset();
  saving.get();
  EXPECT_EQ(file_bytes(dir / "save.json"), "new");
}

TEST(WindowsFiles, AFileThatStaysHeldIsReportedAndKeptWhole) {
  const ScratchDir dir;
  const Handle scanner = scan(write_file(dir / "save.json", "old"));
  EXPECT_THAT(refusal([&] { write_atomically(dir / "save.json", "new"); }),
              HasSubstr("save.json: cannot be written: Permission denied"));
  EXPECT_EQ(file_bytes(dir / "save.json"), "old");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(dir.path()), {}), 1);
}

TEST(WindowsFiles, DevicesAndPipesAreStreams) {
  for (const char* name : {"NUL", "nul", "CON", R"(\\.\pipe\plusone)"}) {
    EXPECT_TRUE(is_stream(name)) << name;
  }
  for (const char* name : {"null.json", R"(C:\a.json)", R"(\\server\share\a.json)", ""}) {
    EXPECT_FALSE(is_stream(name)) << name;
  }
  write_atomically("NUL", "text");
}

TEST(WindowsFiles, TheUsersFilesGoToAppData) {
  const UserDirs dirs = user_dirs(std::nullopt);
  EXPECT_EQ(dirs.data, std::filesystem::path(_wgetenv(L"APPDATA")) / "Plusone");
  EXPECT_EQ(dirs.config, dirs.data);
}

}  // namespace
}  // namespace plusone::os
