#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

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

struct CsvLine {
  // As a spreadsheet counts rows: from 1, blank ones too, and one for a cell of several lines.
  std::size_t row{};
  // Without their quotes and the spaces around them.
  std::vector<std::string> cells;
};

struct CsvGrid {
  char separator{};
  CsvLine header;
  // Those below the header that are not blank.
  std::vector<CsvLine> rows;
};

inline constexpr std::size_t kMostCsvCells = 1'000'000;

// For a file whose columns are not known beforehand. Its header is the first row that suits
// `is_header`, and what stands above that is passed over. None without such a row. Throws Error.
std::optional<CsvGrid> read_csv_grid(const std::filesystem::path& file,
                                     const std::function<bool(const CsvLine&)>& is_header);

}  // namespace plusone::io
