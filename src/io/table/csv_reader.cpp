#include "io/table/csv_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <limits>

// It is given text that is read already, so it needs no thread of its own.
#define CSV_IO_NO_THREAD
#if defined(__GNUC__) && !defined(__clang__)
// It cuts a long file name short on purpose.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wstringop-truncation"
#include <libfccp/csv.h>
#pragma GCC diagnostic pop
#else
#include <libfccp/csv.h>
#endif

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "os/files.hpp"

namespace plusone::io {
namespace {

// As a spreadsheet writes for an empty row.
template <char Separator>
struct BlankRow {
  static bool is_comment(const char* line) {
    return std::ranges::all_of(std::string_view(line),
                               [](char letter) { return letter == Separator || letter == ' '; });
  }
};

template <char Separator>
void read_rows(const std::string& text, CsvRow row,
               const std::function<void(const CsvRow&)>& visit) {
  ::io::CSVReader<3, ::io::trim_chars<' '>, ::io::double_quote_escape<Separator, '"'>,
                  ::io::throw_on_overflow, BlankRow<Separator>>
      reader("", text.data(), text.data() + text.size());
  const auto fail = [&](const std::string& cause) {
    throw Error({row[0].place.source, reader.get_file_line()}, cause);
  };
  for (CsvCell& cell : row) cell.has_decimal_comma = Separator == ';';
  try {
    reader.read_header(::io::ignore_extra_column, row[0].place.key, row[1].place.key,
                       row[2].place.key);
    while (reader.read_row(row[0].text, row[1].text, row[2].text)) {
      for (CsvCell& cell : row) cell.place.line = reader.get_file_line();
      visit(row);
    }
  } catch (const ::io::error::missing_column_in_header& error) {
    fail(fmt::format("there is no column \"{}\"", &error.column_name[0]));
  } catch (const ::io::error::duplicated_column_in_header& error) {
    fail(fmt::format("there are two columns \"{}\"", &error.column_name[0]));
  } catch (const ::io::error::too_few_columns&) {
    fail("this row has fewer cells than the first");
  } catch (const ::io::error::too_many_columns&) {
    fail("this row has more cells than the first");
  } catch (const ::io::error::escaped_string_not_closed&) {
    fail("a quote is not closed on its line");
  } catch (const ::io::error::header_missing&) {
    fail("is empty");
  } catch (const ::io::error::line_length_limit_exceeded&) {
    fail("this line is too long for a row");
  }
}

constexpr std::string_view kSeparators = ",;\t";

// With line feeds only. Excel for the Mac may save carriage returns alone.
std::string table_text_of(const std::filesystem::path& file) {
  std::string text = os::read_text(file);
  if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');
  std::erase(text, '\r');
  return text;
}

[[noreturn]] void refuse_quote(const std::filesystem::path& file, std::size_t row) {
  throw Error(
      {fmt::format("{}: row {}", file.string(), row)},
      "a quote is not closed; a cell with one in it goes in quotes, and has that one twice");
}

// The library's reader wants the number of columns when it is compiled, but its rules for quotes
// do not. `record` has an even number of quotes.
template <char Separator>
std::vector<std::string> cells_between(std::string record) {
  using Quoting = ::io::double_quote_escape<Separator, '"'>;
  using Spaces = ::io::trim_chars<' ', '\t'>;
  std::vector<std::string> cells;
  for (char* rest = record.data(); rest != nullptr;) {
    char* begin = nullptr;
    char* end = nullptr;
    ::io::detail::chop_next_column<Quoting>(rest, begin, end);
    Spaces::trim(begin, end);
    Quoting::unescape(begin, end);
    std::string_view cell = trimmed({begin, static_cast<std::size_t>(end - begin)});
    constexpr std::string_view kNoBreakSpace = "\u00A0";
    while (cell.starts_with(kNoBreakSpace)) cell.remove_prefix(kNoBreakSpace.size());
    while (cell.ends_with(kNoBreakSpace)) cell.remove_suffix(kNoBreakSpace.size());
    cells.emplace_back(cell);
  }
  return cells;
}

std::vector<std::string> cells_of(std::string_view record, char separator) {
  switch (separator) {
    case ';': return cells_between<';'>(std::string(record));
    case '\t': return cells_between<'\t'>(std::string(record));
    default: return cells_between<','>(std::string(record));
  }
}

// Up to the first line feed that is not in quotes. None if a quote is not closed, or if one in the
// middle of a cell would swallow the next row.
std::optional<std::string_view> first_record(std::string_view text) {
  std::size_t at = text.find_first_of("\"\n");
  while (at < text.size() && text[at] == '"') {
    const std::size_t close = text.find('"', at + 1);
    if (close == std::string_view::npos) return std::nullopt;
    const bool opens_a_cell =
        at == 0 || std::string_view(",;\t \"").find(text[at - 1]) != std::string_view::npos;
    if (!opens_a_cell && text.substr(at, close - at).find('\n') != std::string_view::npos)
      return std::nullopt;
    at = text.find_first_of("\"\n", close + 1);
  }
  return text.substr(0, at);
}

std::optional<CsvGrid> grid_headed_by(std::size_t row, std::string_view record,
                                      const std::function<bool(const CsvLine&)>& is_header) {
  for (const char separator : kSeparators) {
    CsvLine line{row, cells_of(record, separator)};
    if (is_header(line)) return CsvGrid{separator, std::move(line)};
  }
  return std::nullopt;
}

}  // namespace

double CsvCell::number(double low, double high) const {
  std::string pointed = text;
  // Where commas are not the decimal mark, "1,200" is as likely to mean twelve hundred.
  const bool is_plain = has_decimal_comma || text.size() < 4 || text[text.size() - 4] != ',';
  if (is_plain) std::ranges::replace(pointed, ',', '.');
  const std::optional<double> value = parse_number<double>(pointed);
  if (value && *value >= low && *value <= high) return *value;
  throw Error(place, fmt::format("expected a number from {:g} to {:g}, not \"{}\"", low, high,
                                 printable(text)));
}

bool CsvCell::is_missing() const {
  const std::string lower = lower_case(text);
  return lower.empty() || lower == "na" || lower == "nan";
}

void read_csv(const std::filesystem::path& file, const std::array<std::string, 3>& columns,
              const std::function<void(const CsvRow&)>& visit) {
  std::string text = table_text_of(file);
  const std::size_t header_end =
      std::min(text.size(), text.find('\n', text.find_first_not_of("\r\n")));
  const std::string header = lower_case(text.substr(0, header_end));
  text.replace(0, header_end, header);
  CsvRow row;
  for (std::size_t i = 0; i < row.size(); ++i) row[i].place = {file.string(), 0, 0, columns[i]};
  const auto uses = [&](char separator) { return std::ranges::count(header, separator); };
  switch (std::ranges::max(kSeparators, {}, uses)) {
    case ';': return read_rows<';'>(text, row, visit);
    case '\t': return read_rows<'\t'>(text, row, visit);
    default: return read_rows<','>(text, row, visit);
  }
}

std::optional<CsvGrid> read_csv_grid(const std::filesystem::path& file,
                                     const std::function<bool(const CsvLine&)>& is_header) {
  const std::string text = table_text_of(file);
  if (text.find('\0') != std::string::npos)
    throw Error({file.string()}, "is not text; save each sheet of it as CSV");
  std::optional<CsvGrid> grid;
  std::size_t cell_count = 0;
  for (std::size_t at = 0, row = 1; at < text.size(); ++row) {
    const std::optional<std::string_view> record = first_record(std::string_view(text).substr(at));
    if (!record) refuse_quote(file, row);
    at += record->size() + 1;
    if (record->find_first_not_of(",;\t \"") == std::string_view::npos) continue;
    cell_count += 1 + static_cast<std::size_t>(std::ranges::count_if(*record, [](char letter) {
                    return kSeparators.find(letter) != std::string_view::npos;
                  }));
    if (cell_count > kMostCsvCells)
      throw Error({file.string()},
                  fmt::format("has more than the limit of {} cells", kMostCsvCells));
    if (grid) {
      grid->rows.push_back({row, cells_of(*record, grid->separator)});
    } else {
      grid = grid_headed_by(row, *record, is_header);
    }
  }
  return grid;
}

}  // namespace plusone::io
