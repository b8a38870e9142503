// The report's tables as people read them, for the terminal and the page alike.
#pragma once

#include "analysis/report/report.hpp"

namespace plusone::analysis {

struct Column {
  std::string title;
  bool is_figure = true;
};

// A table whose cells are already in words.
struct Sheet {
  std::vector<Column> columns;
  std::vector<std::vector<std::string>> rows;
};

// Aligned for a terminal, and indented.
std::string sheet_text(const Sheet& sheet);

Sheet group_sheet(std::string title, const std::vector<GroupRow>& rows, double target);
Sheet session_sheet(const std::vector<SessionRow>& rows);

// "140 attempts in 2 recordings, played by a bot".
std::string headline(const Report& report);

}  // namespace plusone::analysis
