#include <gmock/gmock.h>

#include <cstdlib>

#include "analysis/lab/experiments.hpp"
#include "analysis/lab/play.hpp"

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define PLUSONE_SANITIZER_OWNS_THE_HEAP
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define PLUSONE_SANITIZER_OWNS_THE_HEAP
#endif
#endif

#ifndef PLUSONE_SANITIZER_OWNS_THE_HEAP

namespace {
thread_local std::int64_t allocations = 0;
}  // namespace

// NOLINTBEGIN(cppcoreguidelines-no-malloc): these stand in for the library's own.
void* operator new(std::size_t size) {
  ++allocations;
  if (void* block = std::malloc(size)) return block;
  throw std::bad_alloc();
}

void operator delete(void* block) noexcept {
  std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept {
  std::free(block);
}
// NOLINTEND(cppcoreguidelines-no-malloc)

namespace plusone::lab {
namespace {

using namespace std::chrono_literals;

TEST(LabBench, AllocatesNoMoreForALongFightThanForAShortOne) {
  const Experiment duel = orc_duel();
  RunSetup endless = case_of(duel, duel.tuning);
  for (FighterSetup& fighter : endless.setup.fighters) fighter.max_hp = 100'000;
  Simulator simulator;
  const auto allocations_in = [&](Duration length) {
    endless.time_limit = length;
    const std::int64_t before = allocations;
    EXPECT_EQ(simulator.play(endless, 1).value().simulated, length);
    return allocations - before;
  };
  allocations_in(20min);  // The simulator's buffers grow to their size.
  const std::int64_t in_a_minute = allocations_in(1min);
  EXPECT_GT(in_a_minute, 0);
  EXPECT_EQ(allocations_in(20min), in_a_minute);
}

}  // namespace
}  // namespace plusone::lab

#endif
