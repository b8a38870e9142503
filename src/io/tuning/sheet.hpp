// One CSV file of content, as a person has saved it: which table it is, and which key each of its
// cells stands for. All that fails throws Error.
#pragma once

#include <map>
#include <optional>
#include <span>

#include "io/table/csv_reader.hpp"
#include "io/tuning/sheet_cell.hpp"
#include "io/tuning/sheet_layout.hpp"

namespace plusone::io {

class Sheet {
 public:
  struct Cell {
    std::string key;
    const CsvLine* line{};
    std::size_t column{};
    CellText content;
  };

  // None if it has the header of no table, and is not named after one.
  static std::optional<Sheet> read(const std::filesystem::path& file,
                                   std::span<const SheetLayout> layouts);

  // The cell that names each row, with the key of its entry, or in the rules that of its value.
  std::vector<Cell> names() const;
  // The cells that give values. `layouts` must have the entries of `names`.
  std::vector<Cell> cells(std::span<const SheetLayout> layouts);
  bool is_rules() const { return !table_; }

  // Such as `weapons.csv: row 4, column B "stun (s)"`.
  std::string place(const CsvLine& line, std::size_t column) const;
  // Of the rows and columns that have been passed over.
  const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  Sheet(std::string file, CsvGrid grid);

  std::optional<std::size_t> column_called(std::string_view name) const;
  std::optional<std::size_t> likeliest_table(std::span<const SheetLayout> layouts,
                                             std::span<const std::size_t> named) const;
  void keep_rows_with_values();
  std::size_t filled_cells(const CsvLine& line) const;
  std::map<std::size_t, std::string> fields_by_column(const SheetLayout& layout);
  void pass_over(std::size_t column, std::span<const std::string_view> absent);

  std::string file_;
  CsvGrid grid_;
  // Among the layouts. The rules have none.
  std::optional<std::size_t> table_;
  std::string key_start_;
  std::size_t name_column_ = 0;
  DecimalMarks marks_;
  std::vector<std::string> warnings_;
};

}  // namespace plusone::io
