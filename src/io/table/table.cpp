#include "io/table/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "base/words.hpp"

namespace plusone::io {
namespace {

// A longer text among numbers sticks out, rather than widening every row.
constexpr std::size_t kWidestFigure = 12;

std::string cell_text(const Json& cell) {
  if (cell.is_null()) return {};
  if (cell.is_string()) return cell.get<std::string>();
  if (!cell.is_number_float()) return json_text(cell);
  return std::isfinite(cell.get<double>()) ? fmt::format("{:.15g}", cell.get<double>()) : "";
}

std::string csv_cell(const Json& cell) {
  std::string text = cell_text(cell);
  if (cell.is_number()) return text;
  if (trimmed(text).find_first_of("=+-@") == 0 || text.find_first_of("\t\r") == 0) {
    text.insert(0, "'");
  }
  return csv_quoted(text);
}

std::string csv_line(const std::vector<Json>& cells) {
  std::string line;
  for (const Json& cell : cells) line += (&cell == cells.data() ? "" : ",") + csv_cell(cell);
  return line + '\n';
}

std::string terminal_cell(const Json& cell) {
  return cell.is_null() ? "-" : one_line(cell_text(cell));
}

}  // namespace

std::string csv_quoted(const std::string& text) {
  // Some locales' spreadsheets split on semicolons or tabs, so those are quoted too.
  if (text.find_first_of(",;\"\t\r\n") == std::string::npos && trimmed(text) == text) return text;
  std::string quoted = "\"";
  for (const char letter : text) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

void Table::add_row(const Json& object) {
  std::vector<Json>& row = rows.emplace_back();
  for (const auto& cell : object.items()) {
    if (rows.size() == 1) columns.push_back(cell.key());
    row.push_back(cell.value());
  }
}

std::string table_csv(const Table& table) {
  std::string text = csv_line({table.columns.begin(), table.columns.end()});
  for (const std::vector<Json>& row : table.rows) text += csv_line(row);
  return text;
}

Json table_json(const Table& table) {
  Json rows = Json::array();
  for (const std::vector<Json>& row : table.rows) {
    Json& object = rows.emplace_back(Json::object());
    for (std::size_t column = 0; column < row.size(); ++column) {
      object[table.columns.at(column)] = row[column];
    }
  }
  return rows;
}

std::string table_text(const Table& table) {
  std::vector<std::string> lines(table.rows.size() + 1);
  for (std::size_t column = 0; column < table.columns.size(); ++column) {
    std::vector<std::string> cells{table.columns[column]};
    bool to_the_right = false;
    std::size_t width = character_count(cells.front());
    for (const std::vector<Json>& row : table.rows) {
      cells.push_back(terminal_cell(row.at(column)));
      to_the_right = to_the_right || row[column].is_number();
    }
    for (const std::vector<Json>& row : table.rows) {
      const std::size_t count = character_count(terminal_cell(row[column]));
      if (!to_the_right || !row[column].is_string() || count <= kWidestFigure)
        width = std::max(width, count);
    }
    for (std::size_t line = 0; line < lines.size(); ++line) {
      const std::string padding(width - std::min(width, character_count(cells[line])), ' ');
      lines[line] += (to_the_right ? padding + cells[line] : cells[line] + padding) + "  ";
    }
  }
  std::string text;
  for (const std::string& line : lines)
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  return text;
}

}  // namespace plusone::io
