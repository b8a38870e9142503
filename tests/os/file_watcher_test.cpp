#include "os/file_watcher.hpp"

#include <gmock/gmock.h>

#include <fstream>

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

TEST(FileWatcher, LooksOnceAnIntervalAndCallsBackFromPoll) {
  JobQueue queue(JobQueue::Runs::in_slices);
  const test::ScratchDir dir;
  int changes = 0;
  FileWatcher watcher({dir.path()}, [&] { ++changes; });
  const auto frame_at = [&](std::chrono::milliseconds time) {
    watcher.poll(FileWatcher::Clock::time_point(time));
    queue.run_slices({});
  };
  put_text(dir.path() / "units.json", "x");
  for (const auto time : {0ms, 10ms, 20ms, 99ms, 100ms}) frame_at(time);
  EXPECT_EQ(changes, 0);
  frame_at(101ms);
  EXPECT_EQ(changes, 1);
  for (const auto time : {200ms, 300ms, 400ms}) frame_at(time);
  EXPECT_EQ(changes, 1);
}

}  // namespace
}  // namespace plusone::os
