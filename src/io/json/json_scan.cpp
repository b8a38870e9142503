#include "io/json/json_scan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "base/words.hpp"

namespace plusone::io {
namespace {

// What pasting from a web page or joining files leaves between tokens: no-break, narrow no-break,
// zero-width and ideographic spaces, and a byte order mark.
constexpr std::array<std::string_view, 5> kOddSpaces{"\u00A0", "\u202F", "\u200B", "\u3000",
                                                     "\uFEFF"};

bool is_json_space(char letter) {
  return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

class Scanner {
 public:
  explicit Scanner(const Source& source) : source_(source), text_(source.text) {
    scan_.strict = source.text;
  }

  Scan run() {
    while (at_ < text_.size()) {
      if (!skip_space_or_comment()) take_token();
    }
    return std::move(scan_);
  }

 private:
  [[noreturn]] void fail(const std::string& cause) const {
    throw Error(source_.place_of(at_), cause);
  }

  void blank(std::size_t length) {
    scan_.strict.replace(at_, length, length, ' ');
    at_ += length;
  }

  bool skip_space_or_comment() {
    const std::string_view rest = text_.substr(at_);
    if (is_json_space(rest.front())) {
      ++at_;
      return true;
    }
    if (const std::size_t length = comment_length(rest)) {
      scan_.has_comments = true;
      blank(length);
      return true;
    }
    if (static_cast<unsigned char>(rest.front()) < 0x80) return false;
    for (const std::string_view space : kOddSpaces) {
      if (!rest.starts_with(space)) continue;
      blank(space.size());
      return true;
    }
    return false;
  }

  std::size_t comment_length(std::string_view rest) const {
    if (rest.front() != '/' && rest.front() != '#') return 0;
    if (rest.starts_with("//") || rest.front() == '#') {
      return std::min(rest.find_first_of("\r\n"), rest.size());
    }
    if (!rest.starts_with("/*")) return 0;
    const std::size_t end = rest.find("*/", 2);
    if (end == std::string_view::npos) fail("this comment is never closed with */");
    return end + 2;
  }

  void take_token() {
    const char letter = text_[at_];
    const std::optional<std::size_t> comma = std::exchange(comma_, std::nullopt);
    switch (letter) {
      case '\0': fail("holds a zero byte; save it as plain text, in UTF-8 or UTF-16");
      case ',':
        if (std::string_view("[{,:").find(previous_) == std::string_view::npos) comma_ = at_;
        break;
      case '}':
      case ']':
        if (comma) scan_.strict[*comma] = ' ';
        if (depth_ > 0) --depth_;
        break;
      case ':': break;
      default: take_item(letter);
    }
    previous_ = letter;
    ++at_;
  }

  // Leaves at_ on the item's last byte.
  void take_item(char letter) {
    scan_.starts.push_back(at_);
    if (scan_.starts.size() > kMaxJsonItems) {
      fail(fmt::format("holds more than the limit of {} keys and values", kMaxJsonItems));
    }
    if (letter == '{' || letter == '[') {
      if (++depth_ > kMaxNesting)
        fail(fmt::format("nesting is deeper than the limit of {} levels", kMaxNesting));
    } else if (letter == '"') {
      for (++at_; at_ < text_.size() && text_[at_] != '"' && text_[at_] != '\n'; ++at_) {
        if (text_[at_] == '\\') ++at_;
      }
    } else {
      while (at_ + 1 < text_.size() && continues_word(text_[at_ + 1])) ++at_;
    }
  }

  static bool continues_word(char letter) {
    return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') ||
           (letter >= 'A' && letter <= 'Z') || letter == '.' || letter == '+' || letter == '-';
  }

  const Source& source_;
  std::string_view text_;
  Scan scan_;
  std::size_t at_ = 0;
  std::size_t depth_ = 0;
  char previous_ = ',';
  std::optional<std::size_t> comma_;  // the last token, if it was a comma after a value
};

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

Scan scan_json(const Source& source) {
  return Scanner(source).run();
}

}  // namespace plusone::io
