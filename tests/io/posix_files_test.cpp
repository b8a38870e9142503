// What needs fork, a named pipe, a symbolic link or Unix's permissions.
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "io/save/save.hpp"
#include "os/input_file.hpp"
#include "support/file_helpers.hpp"

namespace plusone::io {
namespace {

void add_gold(Progress& progress) {
  ++progress.gold;
}

// Runs `work` in a new process, which never returns into the tests.
pid_t in_another_process(const auto& work) {
  const pid_t child = ::fork();
  if (child != 0) return child;
  try {
    work();
  } catch (...) {
    ::_exit(1);
  }
  ::_exit(0);
}

class SavingProcesses : public testing::Test {
 protected:
  ScratchDir dir;
  SaveFile save{dir / "save.json"};
};

TEST_F(SavingProcesses, CopiesThatSaveAtOnceLoseNothingOfEachOther) {
  constexpr int kEach = 15;
  std::array<pid_t, 3> copies{};
  for (pid_t& copy : copies) {
    copy = in_another_process([&] {
      for (int i = 0; i < kEach; ++i) save.update(add_gold);
    });
    ASSERT_GT(copy, 0);
  }
  for (const pid_t copy : copies) {
    int status = -1;
    ::waitpid(copy, &status, 0);
    EXPECT_EQ(status, 0);
  }
  EXPECT_EQ(save.load().gold, 3 * kEach);
}

// The child does nothing but save, and tells of each save through a pipe. It is killed a little
// further into a save in each round.
TEST_F(SavingProcesses, AKillAtAnyPointLosesNothingAlreadySaved) {
  constexpr int kRounds = 80;
  save.update(add_gold);
  const auto began = std::chrono::steady_clock::now();
  std::int64_t confirmed = save.update(add_gold).gold;
  const auto one_save = std::chrono::steady_clock::now() - began;
  for (int round = 0; round < kRounds; ++round) {
    std::array<int, 2> pipe{};
    ASSERT_EQ(::pipe(pipe.data()), 0);
    const pid_t child = in_another_process([&] {
      std::int64_t gold = 0;
      do {
        gold = save.update(add_gold).gold;
      } while (::write(pipe[1], &gold, sizeof gold) > 0);
    });
    ASSERT_GT(child, 0);
    ::close(pipe[1]);
    const auto hear = [&] { return ::read(pipe[0], &confirmed, sizeof confirmed) > 0; };
    EXPECT_TRUE(hear());
    std::this_thread::sleep_for(one_save * round / kRounds);
    ::kill(child, SIGKILL);
    ::waitpid(child, nullptr, 0);
    while (hear()) {
    }
    ::close(pipe[0]);
    const std::int64_t gold = save.load().gold;
    EXPECT_THAT(gold - confirmed, testing::AnyOf(0, 1));
    EXPECT_THAT(gold - save.backup().value().gold, testing::AnyOf(0, 1));
  }
  save.update(add_gold);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(dir.path()), {}), 3);
}

TEST(Pipes, OneThatIsReadTwiceHasALimit) {
  const ScratchDir dir;
  constexpr std::size_t kLimit = std::size_t{256} << 20U;
  ASSERT_EQ(mkfifo((dir / "pipe").c_str(), 0600), 0);
  std::thread writer([&] { write_file(dir / "pipe", std::string(kLimit + 1, 'a')); });
  os::InputFile pipe(dir / "pipe");
  std::vector<char> block(std::size_t{1} << 20U);
  std::size_t total = 0;
  while (const std::size_t count = pipe.read(block)) total += count;
  writer.join();
  EXPECT_EQ(total, kLimit + 1);
  pipe.seek(kLimit - 1);
  EXPECT_EQ(pipe.read(block), 1U);
  EXPECT_THAT(refusal([&] { pipe.read(block); }), HasSubstr("more than 256 MiB"));
}

TEST(Files, AtomicWritingKeepsLinksAndPermissionsAndLeavesNoDraft) {
  const ScratchDir dir;
  const std::filesystem::path file = dir / "new" / "a.json";
  os::write_atomically(file, "one");
  constexpr std::filesystem::perms kPrivate =
      std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;
  std::filesystem::permissions(file, kPrivate);
  std::filesystem::create_symlink(file, dir / "link.json");
  std::filesystem::create_hard_link(file, dir / "old.json");
  os::write_atomically(dir / "link.json", "two");

  EXPECT_EQ(file_bytes(file), "two");
  EXPECT_EQ(file_bytes(dir / "old.json"), "one") << "the old file must be replaced, not rewritten";
  EXPECT_TRUE(std::filesystem::is_symlink(dir / "link.json"));
  EXPECT_EQ(std::filesystem::status(file).permissions(), kPrivate);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(dir / "new"),
                          std::filesystem::directory_iterator()),
            1);
}

}  // namespace
}  // namespace plusone::io
