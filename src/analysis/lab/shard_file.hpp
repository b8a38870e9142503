// A part of a simulation as JSON Lines: a header, then a line for each cell.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "analysis/lab/findings.hpp"
#include "analysis/lab/runner.hpp"
#include "io/json/line_reader.hpp"

namespace plusone::lab {

inline constexpr std::string_view kShardFormat = "plusone-shard";
inline constexpr int kShardVersion = 1;
inline constexpr std::int64_t kMostShards = 100'000;

struct ShardFile {
  Shard shard;
  // Stands for all that decides a run and is not in the findings: program, tuning and setup.
  std::string fingerprint;
  Findings findings;
  // Where it was read.
  Place place;
};

std::string fingerprint_of(const Plan& plan);

std::string shard_text(const ShardFile& file);

// The next of the shards that follow each other in a file. Throws Error.
std::optional<ShardFile> read_shard(io::LineReader& lines);

bool looks_like_shard(const std::filesystem::path& path);

}  // namespace plusone::lab
