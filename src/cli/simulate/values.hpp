// Reads the values of simulate's flags. All that fails throws Error, naming the flag.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "analysis/lab/solve.hpp"

namespace plusone::cli {

// With each part trimmed.
std::vector<std::string> split_at(char separator, std::string_view text);

double number_from(const std::string& flag, std::string_view text, double low, double high);
std::int64_t whole_from(const std::string& flag, std::string_view text, std::int64_t low,
                        std::int64_t high);
std::uint64_t seed_from(const std::string& flag, std::string_view text);

// KEY=FROM:TO:STEP or KEY=A,B,C. Dice, choices and text can only be listed.
lab::Sweep sweep_from(std::string_view text, const Tunables& tunables);
// KEY or KEY=FROM:TO, and RATE or NAME=RATE.
lab::Goal goal_from(std::string_view solve, std::string_view target);
// I/N.
lab::Shard shard_from(std::string_view text);

}  // namespace plusone::cli
