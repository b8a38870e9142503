#pragma once

#include <chrono>
#include <future>

namespace plusone::os {

// Whatever touches the disk runs through std::async, as the main thread must be free for keys.
template <class T>
bool has_finished(const std::future<T>& job) {
  return job.valid() && job.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace plusone::os
