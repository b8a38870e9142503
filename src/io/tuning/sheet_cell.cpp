#include "io/tuning/sheet_cell.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/words.hpp"

namespace plusone::io {
namespace {

// Empties a field in which a blank cell would mean "as it is".
constexpr std::string_view kEmptyCell = "(none)";
constexpr std::string_view kDigits = "0123456789";
constexpr std::size_t kNowhere = std::string_view::npos;

// A spreadsheet saves TRUE and FALSE in its own language.
std::optional<bool> switch_in_cell(std::string_view text) {
  constexpr auto kWords = std::to_array<std::array<std::string_view, 2>>({{"wahr", "falsch"},
                                                                          {"vrai", "faux"},
                                                                          {"verdadero", "falso"},
                                                                          {"verdadeiro", "falso"},
                                                                          {"vero", "falso"},
                                                                          {"waar", "onwaar"},
                                                                          {"sant", "falskt"},
                                                                          {"sand", "falsk"},
                                                                          {"sann", "usann"},
                                                                          {"tosi", "EPÄTOSI"},
                                                                          {"prawda", "FAŁSZ"},
                                                                          {"pravda", "nepravda"},
                                                                          {"igaz", "hamis"},
                                                                          {"DOĞRU", "YANLIŞ"},
                                                                          {"ИСТИНА", "ЛОЖЬ"}});
  for (const auto& [yes, no] : kWords) {
    if (same_but_for_case(text, yes)) return true;
    if (same_but_for_case(text, no)) return false;
  }
  return parse_switch(text);
}

bool could_be_converted(std::string_view text) {
  constexpr auto kMonths =
      name_list("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");
  const char first = lower_letter(text.front());
  const bool has_digits = text.find_first_of(kDigits) != kNowhere;
  if (first < 'a' || first > 'z') return static_cast<unsigned char>(first) < 0x80 || has_digits;
  const bool is_date = has_digits && text.find('_') == kNowhere &&
                       std::ranges::count(kMonths, lower_case(text.substr(0, 3))) > 0;
  return is_date || same_but_for_case(text, "true") || same_but_for_case(text, "false");
}

// As in "1.125" or "-12,500": the mark may stand before decimals, or before thousands.
bool is_a_group_or_decimals(std::string_view figure) {
  const std::size_t first = figure.find_first_not_of("+-");
  const std::size_t mark = figure.find_first_of(".,");
  return mark != kNowhere && mark > first && mark - first <= 3 && figure.size() - mark == 4 &&
         figure.find_first_not_of(kDigits, mark + 1) == kNowhere;
}

// A spreadsheet that is set for German reads 1.125 as a thousand and more, but leaves 1.1250 alone.
std::string number_cell(double number) {
  const std::string text = fmt::format("{}", number);
  return is_a_group_or_decimals(text) ? text + '0' : text;
}

bool is_in_doubt(std::string_view figure) {
  return is_a_group_or_decimals(figure) && figure[figure.find_first_not_of("+-")] != '0';
}

struct Quantity {
  std::string figure;
  // Such as "%" or "ms".
  std::string unit;
};

// Without the spaces and the minus sign of typeset numbers.
Quantity quantity_in(std::string_view cell) {
  constexpr auto kPlain = std::to_array<std::array<std::string_view, 2>>(
      {{"\u2212", "-"}, {"\u00A0", " "}, {"\u202F", " "}, {"\u2009", " "}, {"×", "x"}});
  constexpr std::size_t kLongestNumber = 64;
  if (cell.size() > kLongestNumber) return {};
  std::string text(cell);
  for (const auto& [typeset, plain] : kPlain) {
    for (auto at = text.find(typeset); at != kNowhere; at = text.find(typeset, at))
      text.replace(at, typeset.size(), plain);
  }
  const std::size_t end = text.find_last_of("0123456789.,") + 1;
  return {std::string(trimmed(text.substr(0, end))), lower_case(trimmed(text.substr(end)))};
}

// Any other mark, and a space, must stand before a group of three digits.
std::optional<double> read_figure(std::string_view figure, char decimal_mark) {
  std::string plain;
  for (std::size_t at = 0; at < figure.size(); ++at) {
    const char letter = figure[at];
    if (letter == decimal_mark || std::string_view("., '").find(letter) == kNowhere) {
      plain += letter == decimal_mark ? '.' : letter;
      continue;
    }
    const std::size_t group_end =
        std::min(figure.find_first_not_of(kDigits, at + 1), figure.size());
    const bool follows_thousands = parse_number<std::int64_t>(plain).value_or(0) != 0;
    if (group_end != at + 4 || !follows_thousands) return std::nullopt;
  }
  return parse_number<double>(plain);
}

std::optional<double> figure_in(const Tunable& tunable, const std::string& figure,
                                DecimalMarks marks) {
  const std::optional<double> with_point = read_figure(figure, '.');
  const std::optional<double> with_comma = read_figure(figure, ',');
  if (!is_in_doubt(figure) || !with_point || !with_comma)
    return with_point ? with_point : with_comma;
  const bool has_comma = figure.find(',') != kNowhere;
  const double decimals = has_comma ? *with_comma : *with_point;
  const double thousands = has_comma ? *with_point : *with_comma;
  const bool is_decimal_mark = has_comma ? marks.comma : marks.point || !marks.comma;
  if (is_decimal_mark || thousands < tunable.low || thousands > tunable.high) return decimals;
  if (marks.point || marks.comma) return thousands;
  throw TuningError(tunable.key, fmt::format("\"{}\" could mean {} or {}; write one of those",
                                             figure, decimals, thousands));
}

// How many of `unit` make one of the tunable's own.
double parts_of(const Tunable& tunable, std::string_view written, CellUnits units) {
  const Measure measure = units.is_seconds ? Measure::seconds : tunable.unit;
  const std::string_view own = name_of(measure);
  const std::string unit = lower_case(written);
  if (unit.empty() || same_but_for_case(unit, own)) return 1;
  // Of points against a d100, "70%" could be 70 as well as 0.7.
  if (unit == "%" && measure != Measure::points) return 100;
  if (unit == "ms" && measure == Measure::seconds) return 1000;
  const bool is_frames = std::ranges::count(name_list("f", "frame", "frames"), unit) > 0;
  if (is_frames && measure == Measure::seconds) return units.fps;
  throw TuningError(tunable.key, fmt::format("cannot be given in \"{}\"; write a plain number{}{}",
                                             printable(unit), own.empty() ? "" : ", in ", own));
}

double number_in_cell(const Tunable& tunable, const CellText& cell, CellUnits units) {
  const Quantity given = quantity_in(unguarded_text(cell.text));
  const std::optional<double> figure = figure_in(tunable, given.figure, cell.marks);
  if (!figure || !std::isfinite(*figure)) {
    const char* advice = cell.text.starts_with('=') ? "; save the formula's result" : "";
    throw TuningError(tunable.key,
                      fmt::format("\"{}\" is not a number{}", printable(cell.text), advice));
  }
  const double parts = parts_of(tunable, given.unit.empty() ? cell.unit : given.unit, units);
  return parts == 1 ? *figure : as_on_paper(*figure / parts);
}

std::string choice_in_cell(const Tunable& tunable, std::string_view text) {
  for (const std::string& choice : tunable.choices) {
    if (same_but_for_case(spaced(text), spaced(choice))) return choice;
  }
  const std::vector<std::string_view> names(tunable.choices.begin(), tunable.choices.end());
  throw TuningError(tunable.key, unknown_name("name", text, names));
}

}  // namespace

std::string guarded_text(const std::string& text) {
  return !text.empty() && could_be_converted(text) ? '\'' + text : text;
}

std::string_view unguarded_text(std::string_view cell) {
  return cell.substr(cell.starts_with('\'') ? 1 : 0);
}

std::string cell_for(const Tunable& tunable, const Value& value) {
  if (const double* number = std::get_if<double>(&value)) return number_cell(*number);
  const std::string text = to_text(value);
  if (text.empty()) return std::string(tunable.initial == unset_value() ? "" : kEmptyCell);
  return tunable.kind == ValueKind::flag || tunable.kind == ValueKind::dice ? text
                                                                            : guarded_text(text);
}

bool same_in_a_sheet(const Value& one, const Value& other) {
  constexpr double kPrecision = 1e-9;
  if (one.index() != other.index()) return false;
  if (const double* number = std::get_if<double>(&one))
    return std::abs(*number - std::get<double>(other)) <= kPrecision * std::abs(*number);
  return trimmed(to_text(one)) == trimmed(to_text(other));
}

void DecimalMarks::note(std::string_view cell) {
  if (cell.find_first_of(".,") == kNowhere) return;
  const std::string figure = quantity_in(cell).figure;
  if (is_in_doubt(figure)) return;
  const bool with_point = read_figure(figure, '.').has_value();
  const bool with_comma = read_figure(figure, ',').has_value();
  point = point || (with_point && !with_comma && figure.find('.') != kNowhere);
  comma = comma || (with_comma && !with_point && figure.find(',') != kNowhere);
}

std::optional<Value> value_in_cell(const Tunable& tunable, const CellText& cell, CellUnits units) {
  if (cell.text.empty() && tunable.initial != unset_value()) return std::nullopt;
  if (cell.text.empty() || same_but_for_case(cell.text, kEmptyCell)) return unset_value();
  const std::string_view text = unguarded_text(cell.text);
  switch (tunable.kind) {
    case ValueKind::whole:
    case ValueKind::number: return number_in_cell(tunable, cell, units);
    case ValueKind::choice: return choice_in_cell(tunable, text);
    case ValueKind::dice:
    case ValueKind::text: return std::string(text);
    case ValueKind::flag: break;
  }
  if (const std::optional<bool> on = switch_in_cell(text)) return *on;
  throw TuningError(tunable.key,
                    fmt::format("expected true or false, not \"{}\"", printable(text)));
}

}  // namespace plusone::io
