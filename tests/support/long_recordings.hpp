// For the benchmarks that compare one hour of play with ten.
#pragma once

#include <cstdint>
#include <filesystem>

namespace plusone::test {

// Made on first use, and removed when the program ends.
std::filesystem::path recording_of_hours(std::int64_t hours);

// Of the whole process so far, the making of the recordings included.
double peak_megabytes();

}  // namespace plusone::test
