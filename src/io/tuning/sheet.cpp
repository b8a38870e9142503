#include "io/tuning/sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/text.hpp"
#include "base/words.hpp"
#include "io/tuning/tuning_layer.hpp"

namespace plusone::io {
namespace {

// Far more than the widest table, and few enough to look for a likely name for each.
constexpr std::size_t kMostSheetColumns = 2000;

// "Hit 1.Stun", "hit1.stun" and "hit1_stun" are one name.
std::string bare_name(std::string_view text) {
  std::string name = lower_case(text);
  std::erase_if(name, [](char letter) {
    return std::string_view(" ._-\n").find(letter) != std::string_view::npos;
  });
  return name;
}

struct SheetHeader {
  std::string_view name;
  std::string_view unit;

  explicit SheetHeader(std::string_view text) : name(text) {
    constexpr auto kBrackets =
        std::to_array<std::array<std::string_view, 2>>({{"(", ")"}, {"[", "]"}, {"（", "）"}});
    for (const auto& [open, close] : kBrackets) {
      const std::size_t at = text.find(open);
      if (at == std::string_view::npos || !text.ends_with(close)) continue;
      name = trimmed(text.substr(0, at));
      unit = trimmed(text.substr(at + open.size(), text.size() - at - open.size() - close.size()));
    }
  }
};

std::optional<std::size_t> column_in(const CsvLine& header, std::string_view name) {
  for (std::size_t column = 0; column < header.cells.size(); ++column) {
    if (same_but_for_case(SheetHeader(header.cells[column]).name, name)) return column;
  }
  return std::nullopt;
}

bool heads_rules(const CsvLine& line) {
  return column_in(line, kKeyColumn) && column_in(line, kValueColumn);
}

bool heads_a_sheet(const CsvLine& line) {
  const auto filled = std::ranges::count_if(line.cells, [](auto& cell) { return !cell.empty(); });
  return filled > 1 && (heads_rules(line) || column_in(line, kNameColumn));
}

std::string_view cell_at(const CsvLine& line, std::optional<std::size_t> column) {
  return column && *column < line.cells.size() ? line.cells[*column] : std::string_view();
}

// "Great Axe" is great_axe.
std::string name_in_cell(std::string_view cell) {
  std::string name = lower_case(unguarded_text(cell));
  std::ranges::replace(name, ' ', '_');
  return name;
}

std::string column_letters(std::size_t column) {
  constexpr std::size_t kLetters = 26;
  std::string letters;
  for (std::size_t rest = column + 1; rest > 0; rest = (rest - 1) / kLetters)
    letters.insert(letters.begin(), static_cast<char>('A' + (rest - 1) % kLetters));
  return letters;
}

bool is_for_notes(std::string_view header) {
  constexpr auto kNotes = name_list("note", "notes", "comment", "comments");
  return header.starts_with('#') || std::ranges::count(kNotes, lower_case(header)) > 0;
}

// Of a row that is meant as no entry. Only a name that is written as names are is always one.
std::optional<std::string_view> kind_of_other_row(std::string_view name, std::size_t filled_cells) {
  if (!name.empty() && name_in_cell(name) == unguarded_text(name)) return std::nullopt;
  if (filled_cells == 1) return "a heading";
  constexpr auto kTotals = name_list("total", "totals", "grandtotal", "sum", "average", "mean");
  if (std::ranges::count(kTotals, bare_name(name)) > 0) return "a total";
  return std::nullopt;
}

}  // namespace

std::optional<Sheet> Sheet::read(const std::filesystem::path& file,
                                 std::span<const SheetLayout> layouts) {
  // As in "weapons (1).csv" or "Book - Weapons.csv".
  const std::string stem = lower_case(file.stem().string());
  std::vector<std::size_t> named;
  for (std::size_t table = 0; table < layouts.size(); ++table) {
    if (stem.find(layouts[table].table) != std::string::npos) named.push_back(table);
  }
  std::optional<CsvGrid> grid = read_csv_grid(file, heads_a_sheet);
  if (!grid && named.empty() && stem.find(kRulesSheet) == std::string::npos) return std::nullopt;
  if (!grid) {
    throw Error({file.string()}, named.empty()
                                     ? R"(no row has the headers "key" and "value")"
                                     : R"(no row has the header "name" and those of some fields)");
  }
  Sheet sheet(file.string(), std::move(*grid));
  if (!heads_rules(sheet.grid_.header)) {
    sheet.table_ = sheet.likeliest_table(layouts, named);
    if (!sheet.table_) return std::nullopt;
    sheet.key_start_ = layouts[*sheet.table_].table + '.';
  }
  sheet.keep_rows_with_values();
  return sheet;
}

Sheet::Sheet(std::string file, CsvGrid grid) : file_(std::move(file)), grid_(std::move(grid)) {
  if (grid_.header.cells.size() > kMostSheetColumns)
    throw Error({file_}, fmt::format("has more than the limit of {} columns", kMostSheetColumns));
  name_column_ = column_called(heads_rules(grid_.header) ? kKeyColumn : kNameColumn).value_or(0);
  for (const CsvLine& line : grid_.rows) {
    for (const std::string& cell : line.cells) marks_.note(cell);
  }
  marks_.comma = marks_.comma || (grid_.separator == ';' && !marks_.point);
}

std::optional<std::size_t> Sheet::column_called(std::string_view name) const {
  return column_in(grid_.header, name);
}

// The one that has most of its columns, and then most of its rows.
std::optional<std::size_t> Sheet::likeliest_table(std::span<const SheetLayout> layouts,
                                                  std::span<const std::size_t> named) const {
  if (named.size() == 1) return named.front();
  std::set<std::string> headers;
  for (const std::string& cell : grid_.header.cells)
    headers.insert(bare_name(SheetHeader(cell).name));
  std::set<std::string> rows;
  for (const CsvLine& line : grid_.rows) rows.insert(name_in_cell(cell_at(line, name_column_)));
  std::multimap<std::pair<std::size_t, std::size_t>, std::size_t, std::greater<>> ranked;
  std::optional<std::size_t> by_rows;
  for (std::size_t table = 0; table < layouts.size(); ++table) {
    std::pair<std::size_t, std::size_t> known;
    for (const SheetColumn& column : layouts[table].columns)
      known.first += headers.count(bare_name(column.field));
    for (const std::string& entry : layouts[table].entries) known.second += rows.count(entry);
    if (2 * known.first + 1 >= headers.size()) ranked.emplace(known, table);
    if (known.second > 0 && !by_rows) by_rows = table;
  }
  if (ranked.empty()) return std::nullopt;
  const auto& [known, best] = *ranked.begin();
  // Rows that are all new here but known elsewhere are more likely meant for there.
  std::optional<std::size_t> rival = known.second == 0 ? by_rows : std::nullopt;
  if (ranked.count(known) > 1) rival = std::next(ranked.begin())->second;
  if (!rival) return best;
  throw Error({file_}, fmt::format("could be the table of {} or of {}; put one in the file's name",
                                   layouts[best].table, layouts[*rival].table));
}

void Sheet::keep_rows_with_values() {
  std::vector<CsvLine> kept;
  std::map<std::string, std::size_t> first_rows;
  for (CsvLine& line : grid_.rows) {
    const std::size_t filled = filled_cells(line);
    const std::string name = name_in_cell(cell_at(line, name_column_));
    if (filled == 0) continue;
    if (const auto kind = kind_of_other_row(cell_at(line, name_column_), filled)) {
      const std::string cause = fmt::format("this row is taken for {}. Start it with #", *kind);
      warnings_.emplace_back(Error({place(line, name_column_)}, cause).what());
      continue;
    }
    const auto fail = [&](const std::string& cause) {
      throw Error({place(line, name_column_)}, cause);
    };
    if (name.empty()) fail("this row has values but no name");
    if (table_ && name.find('.') != std::string::npos)
      fail("a name may hold only a to z, digits and underscores");
    const auto [first, is_new] = first_rows.emplace(name, line.row);
    if (!is_new) fail(fmt::format("\"{}\" is already in row {}", printable(name), first->second));
    kept.push_back(std::move(line));
  }
  grid_.rows = std::move(kept);
}

// None count in a comment, or where the header stands once more.
std::size_t Sheet::filled_cells(const CsvLine& line) const {
  if (cell_at(line, name_column_).starts_with('#') || line.cells == grid_.header.cells) return 0;
  std::size_t filled = 0;
  for (std::size_t column = 0; column < line.cells.size(); ++column) {
    if (line.cells[column].empty()) continue;
    if (column >= grid_.header.cells.size()) {
      throw Error({place(line, column)},
                  "this row has more cells than the header; text or a number with a comma in it "
                  "needs quotes");
    }
    ++filled;
  }
  return filled;
}

std::vector<Sheet::Cell> Sheet::names() const {
  std::vector<Cell> names;
  names.reserve(grid_.rows.size());
  for (const CsvLine& line : grid_.rows) {
    const std::string key = key_start_ + name_in_cell(line.cells[name_column_]);
    names.push_back({usual_key(key), &line, name_column_});
  }
  return names;
}

std::vector<Sheet::Cell> Sheet::cells(std::span<const SheetLayout> layouts) {
  std::vector<Cell> cells;
  if (!table_) {
    const std::size_t value = column_called(kValueColumn).value_or(0);
    const std::optional<std::size_t> unit = column_called(kUnitColumn);
    for (const Cell& name : names()) {
      const CsvLine& line = *name.line;
      cells.push_back(
          {name.key, &line, value, {cell_at(line, value), cell_at(line, unit), marks_}});
    }
    return cells;
  }
  const SheetLayout& layout = layouts[*table_];
  const std::map<std::size_t, std::string> fields = fields_by_column(layout);
  for (const CsvLine& line : grid_.rows) {
    const std::string name = name_in_cell(line.cells[name_column_]);
    for (const auto& [column, field] : fields) {
      // A row that ends early says nothing of the rest.
      if (column >= line.cells.size()) break;
      const std::string_view unit = SheetHeader(grid_.header.cells[column]).unit;
      cells.push_back({layout.key(name, field), &line, column, {line.cells[column], unit, marks_}});
    }
  }
  return cells;
}

std::map<std::size_t, std::string> Sheet::fields_by_column(const SheetLayout& layout) {
  std::map<std::string, std::string_view> known{{std::string(kNameColumn), kNameColumn},
                                                {std::string(kLikeColumn), kLikeColumn}};
  for (const SheetColumn& column : layout.columns) known[bare_name(column.field)] = column.field;
  std::map<std::string_view, std::size_t> columns;
  std::map<std::size_t, std::string> fields;
  std::vector<std::size_t> others;
  for (std::size_t column = 0; column < grid_.header.cells.size(); ++column) {
    const auto field = known.find(bare_name(SheetHeader(grid_.header.cells[column]).name));
    if (field == known.end()) {
      others.push_back(column);
    } else if (const auto [first, is_new] = columns.emplace(field->second, column); !is_new) {
      throw Error({place(grid_.header, column)},
                  fmt::format("column {} has this field already", column_letters(first->second)));
    } else if (column != name_column_) {
      fields[column] = field->second;
    }
  }
  std::vector<std::string_view> absent;
  for (const auto& [bare, field] : known) {
    if (!columns.contains(field)) absent.push_back(field);
  }
  for (const std::size_t column : others) pass_over(column, absent);
  return fields;
}

// A designer's own column does no harm. A misspelt one would lose their values.
void Sheet::pass_over(std::size_t column, std::span<const std::string_view> absent) {
  const std::string& header = grid_.header.cells[column];
  const auto is_filled = [column](const CsvLine& line) { return !cell_at(line, column).empty(); };
  if (is_for_notes(header) || std::ranges::none_of(grid_.rows, is_filled)) return;
  const Place at{place(grid_.header, column)};
  const std::string_view name = SheetHeader(header).name;
  const std::string_view advice = "Start the header of a column of your own with #";
  const std::string complaint = unknown_name("column", name, absent);
  const bool has_a_likely_name = complaint.ends_with('?');
  if (has_a_likely_name && !name.empty()) throw Error(at, fmt::format("{} {}", complaint, advice));
  warnings_.emplace_back(
      Error(at, fmt::format("is no field, so its cells are not read. {}", advice)).what());
}

std::string Sheet::place(const CsvLine& line, std::size_t column) const {
  const std::string_view header = cell_at(grid_.header, column);
  return fmt::format("{}: row {}, column {}{}", file_, line.row, column_letters(column),
                     header.empty() ? "" : fmt::format(" \"{}\"", printable(header)));
}

}  // namespace plusone::io
