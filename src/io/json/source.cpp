#include "io/json/source.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "base/words.hpp"

namespace plusone::io {
namespace {

// What pasting from a web page or joining files leaves between tokens: no-break, narrow no-break,
// zero-width and ideographic spaces, and a byte order mark.
constexpr std::array<std::string_view, 5> kOddSpaces{"\u00A0", "\u202F", "\u200B", "\u3000",
                                                     "\uFEFF"};

std::size_t odd_space_length(std::string_view rest) {
  if (static_cast<unsigned char>(rest.front()) < 0x80) return 0;
  for (const std::string_view space : kOddSpaces) {
    if (rest.starts_with(space)) return space.size();
  }
  return 0;
}

std::size_t comment_length(const Source& source, std::size_t at) {
  const std::string_view rest = std::string_view(source.text).substr(at);
  if (rest.starts_with('#') || rest.starts_with("//")) {
    return std::min(rest.find_first_of("\r\n"), rest.size());
  }
  if (!rest.starts_with("/*")) return 0;
  const std::size_t end = rest.find("*/", 2);
  if (end != std::string_view::npos) return end + 2;
  throw Error(source.place_of(at), "this comment is never closed with */");
}

// Of the string that opens at `at`.
std::size_t closing_quote(const std::string& text, std::size_t at) {
  for (++at; at < text.size() && text[at] != '"' && text[at] != '\n'; ++at) {
    if (text[at] == '\\') ++at;
  }
  return at;
}

// Only a comma that follows a value: "[,]" stays a fault.
void blank_comma_before(std::string& text, std::size_t bracket) {
  const auto last_before = [&text](std::size_t at) {
    return std::string_view(text).substr(0, at).find_last_not_of(" \t\r\n");
  };
  const std::size_t comma = last_before(bracket);
  if (comma == std::string::npos || text[comma] != ',') return;
  const std::size_t value = last_before(comma);
  if (value != std::string::npos &&
      std::string_view("[{,:").find(text[value]) == std::string::npos) {
    text[comma] = ' ';
  }
}

}  // namespace

Place Source::place_of(std::size_t offset) const {
  if (first_line == 0) return {name};
  Place place{name, first_line, 1};
  for (std::size_t at = 0; at < std::min(offset, text.size()); ++at) {
    if (text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n')) {
      ++place.line;
      place.column = 1;
    } else if (!continues_a_character(text[at])) {
      ++place.column;
    }
  }
  return place;
}

StrictJson to_strict_json(const Source& source) {
  StrictJson strict{source.text};
  std::string& text = strict.text;
  for (std::size_t at = 0; at < text.size(); ++at) {
    switch (text[at]) {
      case '"': at = closing_quote(text, at); break;
      case '}':
      case ']': blank_comma_before(text, at); break;
      case '#':
      case '/':
        if (const std::size_t length = comment_length(source, at)) {
          text.replace(at, length, length, ' ');
          strict.had_comments = true;
        }
        break;
      // The parser would take it for the end.
      case '\0':
        throw Error(source.place_of(at),
                    "holds a zero byte; save it as plain text, in UTF-8 or UTF-16");
      default:
        if (const std::size_t length = odd_space_length(std::string_view(text).substr(at))) {
          text.replace(at, length, length, ' ');
        }
    }
  }
  return strict;
}

}  // namespace plusone::io
