#pragma once

#include <cstdio>
#include <exception>

#include "storage/tuning_files.hpp"

namespace plusone::test {

// The `main` of a benchmark that takes KEY=VALUE arguments, and prints figures under that tuning.
inline int tuned_main(int argc, char** argv, void (*print)(const SharedTuning&)) {
  try {
    print(storage::TuningFiles({.sets = {argv + 1, argv + argc}}).tuning());
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}

}  // namespace plusone::test
