#include "os/file_watcher.hpp"

#include <gmock/gmock.h>

#include <fstream>
#include <future>

#include "support/paths.hpp"

namespace plusone::os {
namespace {

using namespace std::chrono_literals;

void put_text(const std::filesystem::path& path, std::string_view text) {
  std::ofstream(path) << text;
}

TEST(ChangeDetector, ReportsAChangeOnceItHasSettled) {
  const test::ScratchDir dir;
  const auto file = dir.path() / "tuning.json";
  put_text(file, "{}");
  ChangeDetector detector({file});
  EXPECT_FALSE(detector.look());
  put_text(file, "{\"a\":");
  EXPECT_FALSE(detector.look());
  put_text(file, "{\"a\": 1}");
  EXPECT_FALSE(detector.look());
  EXPECT_TRUE(detector.look());
  EXPECT_FALSE(detector.look());
}

TEST(ChangeDetector, SeesEverySaveByRenameEvenWithTheSameSizeAndTime) {
  const test::ScratchDir dir;
  const auto file = dir.path() / "tuning.json";
  put_text(file, "1");
  ChangeDetector detector({file});
  for (const char* text : {"2", "3"}) {
    put_text(dir.path() / "new", text);
    std::filesystem::last_write_time(dir.path() / "new", std::filesystem::last_write_time(file));
    std::filesystem::rename(dir.path() / "new", file);
    detector.look();
    EXPECT_TRUE(detector.look());
  }
}

TEST(ChangeDetector, SeesNewFilesInAFolderButNotAnEditorsSwapFile) {
  const test::ScratchDir dir;
  ChangeDetector detector({dir.path()});
  put_text(dir.path() / ".units.json.swp", "x");
  detector.look();
  EXPECT_FALSE(detector.look());
  put_text(dir.path() / "units.json", "x");
  detector.look();
  EXPECT_TRUE(detector.look());
}

TEST(FileWatcher, CallsBackAfterAChange) {
  const test::ScratchDir dir;
  std::promise<void> changed;
  std::once_flag once;
  const FileWatcher watcher({dir.path()},
                            [&] { std::call_once(once, [&] { changed.set_value(); }); });
  put_text(dir.path() / "units.json", "x");
  EXPECT_EQ(changed.get_future().wait_for(60s), std::future_status::ready);
}

}  // namespace
}  // namespace plusone::os
