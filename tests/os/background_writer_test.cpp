#include "os/background_writer.hpp"

#include "support/file_helpers.hpp"

namespace plusone::os {
namespace {

TEST(BackgroundWriter, WithoutThreadsWritesInTheNextSliceOrWhenItEnds) {
  JobQueue queue(JobQueue::Runs::in_slices);
  const ScratchDir dir;
  {
    BackgroundWriter writer(dir / "a", open_to_write(dir / "a"));
    writer.append([] { return "a"; });
    writer.append([] { return "b"; });
    EXPECT_EQ(file_bytes(dir / "a"), "");
    EXPECT_FALSE(queue.run_slices({}));
    EXPECT_EQ(file_bytes(dir / "a"), "ab");
    writer.append([] { return "c"; });
    writer.flush();
    EXPECT_EQ(file_bytes(dir / "a"), "abc");
    writer.append([] { return "d"; });
  }
  EXPECT_EQ(file_bytes(dir / "a"), "abcd");
}

TEST(BackgroundWriter, KeepsTheOrderAcrossManyJobs) {
  const ScratchDir dir;
  BackgroundWriter writer(dir / "a", open_to_write(dir / "a"));
  std::string wanted;
  for (int number = 0; number < 2000; ++number) {
    wanted += std::to_string(number);
    writer.append([number] { return std::to_string(number); });
    if (number % 50 == 0) writer.flush();
  }
  writer.flush();
  EXPECT_EQ(file_bytes(dir / "a"), wanted);
}

}  // namespace
}  // namespace plusone::os
