#include "base/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <vector>

#include "base/words.hpp"

namespace plusone {
namespace {

constexpr char32_t kReplacement = 0xFFFD;
constexpr std::size_t kLongestQuoted = 80;
constexpr std::size_t kMostNamesListed = 24;

unsigned byte_at(std::string_view text, std::size_t index) {
  return static_cast<unsigned char>(text[index]);
}

void append_utf8(std::string& text, char32_t point) {
  if (point < 0x80) {
    text += static_cast<char>(point);
    return;
  }
  const unsigned more = 1U + (point >= 0x800 ? 1U : 0U) + (point >= 0x10000 ? 1U : 0U);
  text += static_cast<char>((0xFF80U >> more) | (point >> (6 * more)));
  for (unsigned left = more; left > 0; --left) {
    text += static_cast<char>(0x80U | ((point >> (6 * (left - 1))) & 0x3FU));
  }
}

std::string from_utf16(std::string_view bytes, std::endian order) {
  const std::size_t high = order == std::endian::big ? 0 : 1;
  const auto unit = [&](std::size_t at) -> char32_t {
    return at + 1 < bytes.size() ? byte_at(bytes, at + high) << 8U | byte_at(bytes, at + 1 - high)
                                 : kReplacement;
  };
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 2) {
    char32_t point = unit(at);
    if ((point & 0xFC00U) == 0xD800 && (unit(at + 2) & 0xFC00U) == 0xDC00) {
      at += 2;
      point = 0x10000 + ((point & 0x3FFU) << 10U) + (unit(at) & 0x3FFU);
    }
    append_utf8(text, point >= 0xD800 && point < 0xE000 ? kReplacement : point);
  }
  return text;
}

std::string from_windows_1252(std::string_view bytes) {
  // The code page is Latin-1 but for the 32 bytes from 0x80.
  constexpr std::u32string_view kFrom0x80 =
      U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    const unsigned byte = byte_at(bytes, at);
    append_utf8(text, byte >= 0x80 && byte < 0xA0 ? kFrom0x80[byte - 0x80] : byte);
  }
  return text;
}

bool looks_like_utf8(std::string_view bytes) {
  int owed = 0;
  for (const char letter : bytes) {
    const int ones = std::countl_one(static_cast<unsigned char>(letter));
    if ((ones == 1) != (owed > 0) || ones > 4) return false;
    owed = ones == 1 ? owed - 1 : std::max(ones - 1, 0);
  }
  return owed == 0;
}

// Edits from one text to the other, with two swapped neighbours as one.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> old(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(old);
    old.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
  }
  return row.back();
}

// A name that holds all of the given text, as "weapons.sword.stun" holds "sword.stun", is near.
std::size_t remoteness(std::string_view given, std::string_view name) {
  const std::size_t distance = edit_distance(given, name);
  const bool is_part = given.size() >= 3 && name.find(given) != std::string_view::npos;
  return is_part ? std::min<std::size_t>(distance, 2) : distance;
}

}  // namespace

std::optional<std::endian> utf16_order(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return std::endian::little;
  if (bytes.starts_with("\xFE\xFF")) return std::endian::big;
  // With no mark, the first character is ASCII, so just one of its bytes is zero.
  if (bytes.size() < 2 || (bytes[0] == '\0') == (bytes[1] == '\0')) return std::nullopt;
  return bytes[0] == '\0' ? std::endian::big : std::endian::little;
}

std::string to_utf8(std::string bytes) {
  if (const auto order = utf16_order(bytes)) bytes = from_utf16(bytes, *order);
  constexpr std::string_view kMark = "\xEF\xBB\xBF";
  std::size_t marks = 0;
  while (std::string_view(bytes).substr(marks).starts_with(kMark)) marks += kMark.size();
  bytes.erase(0, marks);
  if (looks_like_utf8(bytes)) return bytes;
  return from_windows_1252(bytes);
}

bool same_but_for_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, lower_letter, lower_letter);
}

std::optional<bool> parse_switch(std::string_view text) {
  const std::string word = lower_case(trimmed(text));
  if (word == "true" || word == "on" || word == "yes" || word == "1") return true;
  if (word == "false" || word == "off" || word == "no" || word == "0") return false;
  return std::nullopt;
}

std::string printable(std::string_view text) {
  std::string shown;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char byte = text[at];
    if (at >= kLongestQuoted && !continues_a_character(byte)) return shown + "...";
    shown += is_control(byte) ? fmt::format("\\x{:02x}", byte_at(text, at)) : std::string(1, byte);
  }
  return shown;
}

std::string unknown_name(std::string_view what, std::string_view given,
                         std::span<const std::string_view> names) {
  std::string message = fmt::format("unknown {} \"{}\"", what, printable(given));
  if (names.empty()) return message;
  const std::string wanted = lower_case(given.substr(0, kLongestQuoted));
  const std::string_view nearest = *std::ranges::min_element(
      names, {}, [&](std::string_view name) { return remoteness(wanted, name); });
  if (remoteness(wanted, nearest) <= std::max<std::size_t>(2, wanted.size() / 3)) {
    return fmt::format("{}; did you mean \"{}\"?", message, nearest);
  }
  if (names.size() > kMostNamesListed) {
    return fmt::format("{}; the nearest is \"{}\"", message, nearest);
  }
  return fmt::format("{}; use one of: {}", message, fmt::join(names, ", "));
}

}  // namespace plusone
