// The tables of both reports, for the terminal and the page alike.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace plusone::analysis {

struct Column {
  std::string title;
  bool is_figure = true;
};

// A table whose cells are already in words.
struct TextTable {
  std::vector<Column> columns;
  std::vector<std::vector<std::string>> rows;
};

// Aligned for a terminal.
std::string table_text(const TextTable& table, std::string_view indent = "");
// After a blank line and its title. Nothing if it has no rows.
std::string titled_table(std::string title, const TextTable& table);

}  // namespace plusone::analysis
