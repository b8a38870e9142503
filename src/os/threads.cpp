#include "os/threads.hpp"

#include <pthread.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <thread>

namespace plusone::os {
namespace {

// As sched_setattr(2) takes it. Older C libraries declare neither.
struct SchedulingRequest {
  std::uint32_t size = sizeof(SchedulingRequest);
  std::uint32_t policy{};
  std::uint64_t flags{};
  std::int32_t nice = getpriority(PRIO_PROCESS, 0);
  std::uint32_t priority{};
  std::chrono::nanoseconds slice{};
  std::chrono::nanoseconds deadline{};
  std::chrono::nanoseconds period{};
};

bool schedule_this_thread(const SchedulingRequest& request) {
  return syscall(SYS_sched_setattr, 0, &request, 0) == 0;
}

}  // namespace

GivingWay::GivingWay() {
  // A batch thread takes no core by waking. From Linux 6.12, one with a shorter slice takes its.
  constexpr std::chrono::milliseconds kLongSlice{20};
  // Any other policy is the user's choice.
  changed_ = sched_getscheduler(0) == SCHED_OTHER &&
             schedule_this_thread({.policy = SCHED_BATCH, .slice = kLongSlice});
}

GivingWay::~GivingWay() {
  if (changed_) schedule_this_thread({.policy = SCHED_OTHER});
}

void run_only_when_idle() {
#ifdef SCHED_IDLE
  const sched_param none{};
  if (pthread_setschedparam(pthread_self(), SCHED_IDLE, &none) == 0) return;
#endif
  // Linux takes this for the calling thread alone.
  setpriority(PRIO_PROCESS, 0, PRIO_MAX - 1);
}

int usable_cores() {
#ifdef CPU_COUNT
  cpu_set_t allowed{};
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace plusone::os
