// For threads that must not hold up the keys.
#pragma once

#include <chrono>

namespace plusone::os {

// From now on the calling thread runs only on a core that nothing else wants, or where the system
// has no such class, at its lowest priority.
void run_only_when_idle();

// How many cores this program is allowed, and at least one.
int usable_cores();

// The processor time that the calling thread has used: a cost that other programs cannot inflate.
// Windows counts it in steps of 15.6 ms.
std::chrono::nanoseconds thread_cpu_time();

// While this lives, its thread keeps its share of a core but gives way to any thread that wakes.
// The threads that it starts meanwhile do so for good.
class GivingWay {
 public:
  GivingWay();
  GivingWay(const GivingWay&) = delete;
  GivingWay& operator=(const GivingWay&) = delete;
  ~GivingWay();

 private:
  bool changed_ = false;
};

}  // namespace plusone::os
