// What the flags of `stats`, `simulate` and `run` share. All that fails throws Error.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/stats/session_stats.hpp"

namespace plusone::cli {

// As in 0.8 or 80%.
double rate_from_text(const std::string& flag, std::string_view given);

// Oldest first, with their warnings printed. A folder stands for the recordings in it.
std::vector<analysis::SessionStats> read_sessions(const std::vector<std::filesystem::path>& paths);

// To standard output, whatever bytes it holds.
void print_bytes(const std::string& text);

// A report replaces only a page or an empty file.
void write_html_report(const std::filesystem::path& file, std::string_view page);

// For a scripted fight. If a person's recording has its name, or one of the recordings and folders
// in `inputs`, moves that to a numbered name and says so.
void make_way_for_recording(const std::filesystem::path& file,
                            std::span<const std::filesystem::path> inputs = {});

}  // namespace plusone::cli
