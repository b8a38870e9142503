// The flags of `plusone simulate`. Numbers stay text until they are read with their ranges.
#pragma once

#include <cstdint>
#include <string_view>

#include "cli/common/route_flags.hpp"
#include "cli/common/window.hpp"

namespace plusone::cli {

struct SimulateFlags {
  using Text = std::optional<std::string>;

  bool drill = false;
  bool n_plus_two = false;
  Text timed_window;
  std::optional<std::filesystem::path> scenario;
  std::vector<std::string> against;
  bool grid = false;
  Text seconds;

  RouteFlags trip;
  Text unit;
  bool seasoned = false;
  std::vector<std::string> gnomes;
  Text weapon_level;
  Text rank;
  Text mastery;

  Text timing_sd;
  Text timing_bias;
  Text reaction;
  Text style;
  std::vector<std::filesystem::path> player_from;
  // With the flag but no file, it holds one empty name.
  std::vector<std::string> population;
  Text percentile;

  std::vector<std::string> sweeps;
  Text solve;
  Text target;
  bool exploits = false;
  std::optional<std::filesystem::path> replays;

  Text runs;
  Text seed;
  Text target_error;
  Text jobs;
  Text shard;
  std::vector<std::filesystem::path> merge;

  bool json = false;
  bool csv = false;
  std::optional<std::filesystem::path> html;

  Text open;
  Text cell;
  std::optional<std::filesystem::path> record;
  WindowFlags window;
};

void declare_simulate_flags(CLI::App& flags, SimulateFlags& given);

// Throws Error for flags that contradict each other, or that would have no effect.
void check_simulate_flags(const CLI::App& flags);

// The command with only the flags that decide what is played, quoted for a shell.
std::string defining_command(const CLI::App& flags);

std::string shell_word(std::string_view word);

}  // namespace plusone::cli
