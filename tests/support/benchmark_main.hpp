#pragma once

#include <cstdio>
#include <exception>
#include <functional>

#include "io/tuning/tuning_files.hpp"

namespace plusone::test {

// A benchmark's `main`, which turns an error into a message and an exit code.
inline int benchmark_main(const std::function<void()>& run) {
  try {
    run();
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}

// That of one that takes KEY=VALUE arguments, and prints figures under that tuning.
inline int tuned_main(int argc, char** argv, void (*print)(const SharedTuning&)) {
  return benchmark_main([=] {
    print(io::TuningFiles({.sets = {argv + 1, argv + argc}}).tuning());
  });
}

}  // namespace plusone::test
