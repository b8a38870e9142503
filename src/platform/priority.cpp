#include "platform/priority.hpp"

#include <SDL.h>
#include <pthread.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <chrono>
#include <cstdint>

namespace plusone::platform {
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
  SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);
}

int usable_cores() {
#ifdef CPU_COUNT
  cpu_set_t allowed{};
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return SDL_GetCPUCount();
}

}  // namespace plusone::platform
