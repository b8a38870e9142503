#pragma once

#include <string>
#include <vector>

#include "io/json/json.hpp"

namespace plusone::io {

// Rows of text, numbers, booleans and nulls under named columns.
struct Table {
  std::vector<std::string> columns;
  std::vector<std::vector<Json>> rows;

  // The first object's keys name the columns.
  void add_row(const Json& object);
};

// RFC 4180 but for its line ends, which are LF. Text that a spreadsheet would run as a formula
// gets an apostrophe in front. Null is an empty cell.
std::string table_csv(const Table& table);

// One cell of a CSV file, in quotes if it needs them. Nothing is done about formulas.
std::string csv_quoted(const std::string& text);

// An array with an object for each row.
Json table_json(const Table& table);

// Aligned for a terminal, with numbers to the right.
std::string table_text(const Table& table);

}  // namespace plusone::io
