#include "os/jobs.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <thread>

namespace plusone::os {
namespace {

using Runs = JobQueue::Runs;

class Jobs : public testing::TestWithParam<Runs> {
 protected:
  JobQueue queue{GetParam()};
};

TEST_P(Jobs, GiveTheirResultOrTheirExceptionOnce) {
  Job<int> answer = jobs().start([] { return 42; });
  Job<> fault = jobs().start([] { throw std::runtime_error("full"); });
  Job<> late_fault = jobs().start_sliced([left = 3]() mutable {
    if (--left == 0) throw std::runtime_error("full");
    return true;
  });
  EXPECT_EQ(answer.take(), 42);
  EXPECT_FALSE(answer.started());
  EXPECT_THROW(fault.take(), std::runtime_error);
  EXPECT_THROW(late_fault.take(), std::runtime_error);
}

TEST_P(Jobs, InOnePieceAreDoneEvenIfTheirHandleIsDropped) {
  int written = 0;
  jobs().start([&] { ++written; });
  EXPECT_EQ(written, 1);
}

TEST_P(Jobs, InSlicesStopWithTheirHandleAndLetGoOfWhatTheyHold) {
  const auto held = std::make_shared<int>();
  jobs().start_sliced([held] { return true; });
  EXPECT_EQ(held.use_count(), 1);
}

TEST_P(Jobs, InOnePieceLetGoOfWhatTheyHoldBeforeTheirResultIsTaken) {
  const auto held = std::make_shared<int>();
  const Job<> job = jobs().start([held] {});
  while (!job.finished()) queue.run_slices({});
  EXPECT_EQ(held.use_count(), 1);
}

TEST_P(Jobs, MayStartOthersWhileTheirQueueEnds) {
  int done = 0;
  {
    JobQueue ending(GetParam());
    ending.start([&done] { jobs().start_sliced([&done] { return ++done < 3; }).take(); }).abandon();
  }
  EXPECT_EQ(done, 3);
}

INSTANTIATE_TEST_SUITE_P(, Jobs, testing::Values(Runs::on_threads, Runs::in_slices));

TEST(JobsOnThreads, NeverWaitForEachOther) {
  JobQueue queue(Runs::on_threads);
  for (int round = 0; round < 20; ++round) {
    std::atomic<int> running = 0;
    std::vector<Job<std::thread::id>> started(5);
    for (auto& job : started) {
      job = queue.start([&] {
        ++running;
        while (running < 5) std::this_thread::yield();
        return std::this_thread::get_id();
      });
    }
    for (auto& job : started) EXPECT_NE(job.take(), std::this_thread::get_id());
  }
}

TEST(JobsInSlices, TakeTurnsOnTheCallersThreadWithIdleOnesLast) {
  JobQueue queue(Runs::in_slices);
  std::string order;
  const auto twice = [&](char name) {
    return [&order, name, left = 2]() mutable {
      order += name;
      return --left > 0;
    };
  };
  const Job<> idle = queue.start_sliced(twice('i'), JobPriority::idle);
  const Job<> first = queue.start_sliced(twice('a'));
  const Job<> second = queue.start_sliced(twice('b'));
  EXPECT_EQ(order, "");
  EXPECT_TRUE(queue.run_slices({}));
  EXPECT_EQ(order, "a");
  while (queue.run_slices({})) {
  }
  EXPECT_EQ(order, "ababii");
  EXPECT_TRUE(idle.finished() && first.finished() && second.finished());
}

}  // namespace
}  // namespace plusone::os
