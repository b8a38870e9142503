#include "base/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8.h>

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <numeric>
#include <vector>

#include "base/words.hpp"

namespace plusone {
namespace {

constexpr std::size_t kLongestQuoted = 80;
constexpr std::size_t kMostNamesListed = 24;

constexpr char32_t kReplacement = U'\uFFFD';

// Half a surrogate pair, or half a code unit, becomes U+FFFD.
std::string from_utf16(std::string_view bytes, std::endian order) {
  const std::size_t high = order == std::endian::big ? 0 : 1;
  std::u16string units;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    units += static_cast<char16_t>(static_cast<unsigned char>(bytes[at + high]) * 256 +
                                   static_cast<unsigned char>(bytes[at + 1 - high]));
  }
  std::string text;
  for (auto next = units.cbegin(); next != units.cend();) {
    const auto first = next;
    const char32_t letter = boost::locale::utf::utf_traits<char16_t>::decode(next, units.cend());
    const bool valid = boost::locale::utf::is_valid_codepoint(letter);
    if (!valid) next = first + 1;
    utf8::append(valid ? letter : kReplacement, text);
  }
  if (bytes.size() % 2 != 0) utf8::append(kReplacement, text);
  return text;
}

// It is Latin-1, whose bytes are their own code points, but for the 32 bytes from 0x80.
std::string from_windows_1252(std::string_view bytes) {
  constexpr std::u32string_view kOwn = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  std::string text;
  for (const char byte : bytes) {
    const char32_t code = static_cast<unsigned char>(byte);
    utf8::append(code >= 0x80 && code < 0xA0 ? kOwn[code - 0x80] : code, text);
  }
  return text;
}

// A whole sequence for a forbidden character, such as a surrogate in a comment, is let pass: it
// must not turn the file's other characters into Windows-1252.
bool looks_like_utf8(std::string_view bytes) {
  for (std::size_t at = 0; (at = utf8::find_invalid(bytes)) != std::string_view::npos;) {
    const int length = std::countl_one(static_cast<unsigned char>(bytes[at]));
    const std::string_view tail = bytes.substr(at + 1, static_cast<std::size_t>(length - 1));
    if (length < 2 || length > 4) return false;
    if (std::ranges::count_if(tail, continues_a_character) != length - 1) return false;
    bytes.remove_prefix(at + 1 + tail.size());
  }
  return true;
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
    shown +=
        is_control(byte) ? fmt::format("\\x{:02x}", static_cast<int>(byte)) : std::string(1, byte);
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
