// What the flags of `stats` and `simulate` have in common. All that fails throws storage::Error.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/sitting.hpp"

namespace plusone::app {

// As in 0.8 or 80%.
double rate_from_text(const std::string& flag, std::string_view given);

// Oldest first, with their warnings printed. A folder stands for the recordings in it.
std::vector<analysis::Sitting> read_sittings(const std::vector<std::filesystem::path>& paths);

// A report replaces only a page or an empty file.
void check_html_target(const std::filesystem::path& file);
void write_html_report(const std::filesystem::path& file, std::string_view page);

}  // namespace plusone::app
