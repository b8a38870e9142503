#include "analysis/report/text_table.hpp"

#include <algorithm>

#include "base/words.hpp"

namespace plusone::analysis {

std::string table_text(const TextTable& table, std::string_view indent) {
  std::vector<std::string> lines(table.rows.size() + 1, std::string(indent));
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    std::vector<std::string> cells{table.columns[column].title};
    for (const auto& row : table.rows) cells.push_back(one_line(row[column]));
    std::size_t width = 0;
    for (const std::string& cell : cells) width = std::max(width, character_count(cell));
    for (std::size_t line = 0; line < lines.size(); ++line) {
      std::string& cell = cells[line];
      cell.insert(table.columns[column].is_figure ? 0 : cell.size(), width - character_count(cell),
                  ' ');
      lines[line] += cell + "  ";
    }
  }
  std::string text;
  for (const std::string& line : lines) {
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

std::string titled_table(std::string title, const TextTable& table) {
  if (table.rows.empty()) return {};
  return '\n' + one_line(std::move(title)) + '\n' + table_text(table, "  ");
}

}  // namespace plusone::analysis
