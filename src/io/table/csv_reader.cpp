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
  std::string text = os::read_text(file);
  // As Excel for the Mac may save it.
  if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');
  const std::size_t header_end =
      std::min(text.size(), text.find('\n', text.find_first_not_of("\r\n")));
  const std::string header = lower_case(text.substr(0, header_end));
  text.replace(0, header_end, header);
  CsvRow row;
  for (std::size_t i = 0; i < row.size(); ++i) row[i].place = {file.string(), 0, 0, columns[i]};
  const auto uses = [&](char separator) { return std::ranges::count(header, separator); };
  switch (std::ranges::max(std::string_view(",;\t"), {}, uses)) {
    case ';': return read_rows<';'>(text, row, visit);
    case '\t': return read_rows<'\t'>(text, row, visit);
    default: return read_rows<','>(text, row, visit);
  }
}

}  // namespace plusone::io
