#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "base/words.hpp"
#include "io/json/document.hpp"

namespace plusone::io {
namespace {

// From here on a double no longer holds every whole number.
constexpr double kExactIntegers = 9007199254740992.0;

bool is_number_with(std::string_view marks, std::string_view text) {
  return text.find_first_of("0123456789") != std::string_view::npos &&
         text.find_first_of(marks) != std::string_view::npos &&
         text.find_first_not_of(std::string("+-0123456789. ").append(marks)) ==
             std::string_view::npos;
}

}  // namespace

bool Field::boolean() const {
  if (node().scalar.is_boolean()) return node().scalar.get<bool>();
  const std::optional<bool> on = is_text() ? parse_switch(text()) : std::nullopt;
  if (!on) fail_type("true or false");
  return *on;
}

double Field::number() const {
  if (is_number()) return node().scalar.get<double>();
  if (!is_text()) fail_type("a number");
  const std::optional<double> quoted = parse_number<double>(text());
  if (quoted && std::isfinite(*quoted)) return *quoted;
  if (is_number_with(",", text())) {
    fail(fmt::format(
        "\"{}\" has a decimal comma; write a number with a point, as in 0.5, and with no "
        "separator of thousands",
        printable(text())));
  }
  if (is_number_with("%", text())) {
    fail(fmt::format("\"{}\" has a % sign; write a share such as 70% as 0.7", printable(text())));
  }
  fail_type("a number");
}

double Field::number(double low, double high) const {
  const double value = number();
  if (value < low || value > high) {
    fail(fmt::format("{} is out of range; it must be from {} to {}", value, low, high));
  }
  return value;
}

std::int64_t Field::integer(std::int64_t low, std::int64_t high) const {
  const double value = number();
  if (value != std::floor(value)) fail_type("a whole number");
  const auto whole = static_cast<std::int64_t>(std::clamp(value, -kExactIntegers, kExactIntegers));
  if (std::abs(value) >= kExactIntegers || whole < low || whole > high) {
    fail(fmt::format("{} is out of range; it must be from {} to {}", value, low, high));
  }
  return whole;
}

std::uint64_t Field::unsigned_integer() const {
  if (node().scalar.is_number_unsigned()) return node().scalar.get<std::uint64_t>();
  if (const auto quoted = is_text() ? parse_number<std::uint64_t>(text()) : std::nullopt) {
    return *quoted;
  }
  const double value = number();
  if (value < 0 || value >= kExactIntegers || value != std::floor(value)) {
    fail_type(
        fmt::format("a whole number from 0 to {}", std::numeric_limits<std::uint64_t>::max()));
  }
  return static_cast<std::uint64_t>(value);
}

const std::string& Field::text() const {
  if (!is_text()) fail_type("text in double quotes");
  return node().scalar.get_ref<const std::string&>();
}

std::size_t Field::choice(std::string_view what, std::span<const std::string_view> names) const {
  const std::string_view given = trimmed(text());
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (same_but_for_case(given, names[index])) return index;
  }
  fail(unknown_name(what, given, names));
}

std::vector<Field> Field::children() const {
  std::vector<Field> fields;
  for (std::size_t child = index_ + 1; child < node().end; child = document_->nodes_[child].end) {
    fields.push_back({*document_, child});
  }
  return fields;
}

std::vector<Field> Field::elements() const {
  if (!is_array()) fail_type("a list in [ ]");
  return children();
}

std::vector<Field> Field::elements(std::size_t count) const {
  std::vector<Field> fields = elements();
  if (fields.size() != count) {
    fail(fmt::format("expected a list of {} values, not {}", count, fields.size()));
  }
  return fields;
}

std::vector<Field> Field::members() const {
  if (!is_object()) fail_type("an object in { }");
  return children();
}

std::optional<Field> Field::find(std::string_view key) const {
  if (!is_object()) fail_type("an object in { }");
  for (std::size_t child = index_ + 1; child < node().end; child = document_->nodes_[child].end) {
    if (document_->nodes_[child].key == key) return Field(*document_, child);
  }
  return std::nullopt;
}

std::optional<Field> Field::given(std::string_view key) const {
  const std::optional<Field> field = find(key);
  return field && !field->is_null() ? field : std::nullopt;
}

Field Field::at(std::string_view key) const {
  const std::optional<Field> field = find(key);
  if (!field) fail(fmt::format("the key \"{}\" is missing", key));
  return *field;
}

void Field::allow_keys(std::span<const std::string_view> keys) const {
  for (const Field& member : members()) {
    if (std::ranges::find(keys, member.key()) != keys.end()) continue;
    Place where = member.key_place();
    where.key = place().key;
    throw Error(where, unknown_name("key", member.key(), keys));
  }
}

void Field::allow_keys(std::initializer_list<std::string_view> keys) const {
  allow_keys(std::span(keys.begin(), keys.size()));
}

void Field::check_format(std::string_view format, int newest_version) const {
  if (const auto named = find("format"); named && !same_but_for_case(named->text(), format)) {
    named->fail(fmt::format(R"(expected a "{}" file, not "{}")", format, printable(named->text())));
  }
  const auto version = find("version");
  if (version && version->integer(1, std::numeric_limits<int>::max()) > newest_version) {
    version->fail(
        fmt::format("format version {} is newer than this program reads (up to {}); update Plusone",
                    version->number(), newest_version));
  }
}

void Field::require_format(std::string_view format, int newest_version) const {
  at("format");
  at("version");
  check_format(format, newest_version);
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than kMaxNesting
Json Field::to_json(Keys keys) const {
  if (!is_object() && !is_array()) return node().scalar;
  Json value(node().type);
  for (const Field& child : children()) {
    if (is_array()) {
      value.push_back(child.to_json(keys));
    } else {
      // Keys are known to differ, which spares the search that would make this quadratic.
      value.get_ref<Json::object_t&>().Container::emplace_back(
          keys == Keys::as_written ? child.written_key() : child.key(), child.to_json(keys));
    }
  }
  return value;
}

Place Field::place() const {
  Place where = document_->source_.place_of(node().offset);
  where.key = document_->path_of(index_);
  return where;
}

Place Field::key_place() const {
  Place where = document_->source_.place_of(node().key_offset);
  where.key = document_->path_of(index_);
  return where;
}

void Field::fail(const std::string& cause) const {
  throw Error(place(), cause);
}

void Field::fail_type(std::string_view wanted) const {
  std::string found = printable(json_text(node().scalar));
  if (is_text()) found = "the text " + found;
  if (is_array()) found = "a list";
  if (is_object()) found = "an object";
  fail(fmt::format("expected {}, not {}", wanted, found));
}

}  // namespace plusone::io
