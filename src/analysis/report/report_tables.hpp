// The report's tables as people read them, for the terminal and the page alike.
#pragma once

#include "analysis/report/report.hpp"
#include "analysis/report/text_table.hpp"

namespace plusone::analysis {

TextTable group_table(std::string title, const std::vector<GroupRow>& rows, double target);
TextTable session_table(const std::vector<SessionRow>& rows);

TextTable miss_table(std::span<const Miss> misses);
inline constexpr std::string_view kHowToWatchAMiss =
    "To watch one: plusone replay RECORDING --from SECONDS";

// "140 attempts in 2 recordings, played by a bot".
std::string headline(const Report& report);

}  // namespace plusone::analysis
