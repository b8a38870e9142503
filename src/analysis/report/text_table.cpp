#include "analysis/report/text_table.hpp"

#include <algorithm>

#include "base/words.hpp"

namespace plusone::analysis {

std::string sheet_text(const Sheet& sheet, std::string_view indent) {
  std::vector<std::string> lines(sheet.rows.size() + 1, std::string(indent));
  for (std::size_t column = 0; column < sheet.columns.size(); ++column) {
    std::vector<std::string> cells{sheet.columns[column].title};
    for (const auto& row : sheet.rows) cells.push_back(one_line(row[column]));
    std::size_t width = 0;
    for (const std::string& cell : cells) width = std::max(width, character_count(cell));
    for (std::size_t line = 0; line < lines.size(); ++line) {
      std::string& cell = cells[line];
      cell.insert(sheet.columns[column].is_figure ? 0 : cell.size(), width - character_count(cell),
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

}  // namespace plusone::analysis
