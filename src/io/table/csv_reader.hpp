#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <string>

#include "base/error.hpp"

namespace plusone::io {

// One cell of a CSV file, without its quotes and the spaces around it.
struct CsvCell {
  std::string text;
  // Its key is the column's name.
  Place place;
  // Its file has semicolons, as spreadsheets write where that is the custom.
  bool has_decimal_comma = false;

  // Empty, or NA or NaN as R and Python write it.
  bool is_missing() const;
  // With a decimal point or a decimal comma. Throws Error.
  double number(double low, double high) const;
};

using CsvRow = std::array<CsvCell, 3>;

// Calls `visit` with these columns of each row that is not blank. They may stand in any order and
// among others, with commas, semicolons or tabs between them. Throws Error.
void read_csv(const std::filesystem::path& file, const std::array<std::string, 3>& columns,
              const std::function<void(const CsvRow&)>& visit);

}  // namespace plusone::io
