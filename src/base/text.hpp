#pragma once

#include <bit>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace plusone {

// Bytes as an editor saved them, as UTF-8 with no byte order mark. Knows UTF-16 in either byte
// order, with or without a mark; bytes that are not UTF-8 are taken as Windows-1252.
std::string to_utf8(std::string bytes);

// The byte order of a text that begins with these bytes, if it is UTF-16.
std::optional<std::endian> utf16_order(std::string_view bytes);

// For ASCII only, so that the locale has no say.
bool same_but_for_case(std::string_view a, std::string_view b);

// From true, on, yes or 1, and false, off, no or 0, in any letter case.
std::optional<bool> parse_switch(std::string_view text);

// A user's text for a message: control characters escaped, and cut short if it is long.
std::string printable(std::string_view text);

// "unknown weapon "swrod"; did you mean "sword"?", or with a list of all names if none is near.
std::string unknown_name(std::string_view what, std::string_view given,
                         std::span<const std::string_view> names);

}  // namespace plusone
