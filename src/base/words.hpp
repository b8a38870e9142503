// Work on names and counts that every layer's messages need. Text is UTF-8, and only its ASCII
// letters have a case, so that the locale has no say.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

namespace plusone {

char lower_letter(char letter);
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);
// With its first letter a capital.
std::string capitalised(std::string text);
// "no_stamina" as "no stamina".
std::string spaced(std::string_view name);
std::string_view trimmed(std::string_view text);

constexpr bool is_control(char byte) {
  return (byte >= '\0' && byte < ' ') || byte == '\x7F';
}
constexpr bool continues_a_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80;
}
std::size_t character_count(std::string_view text);
// With spaces for control characters, which would move a terminal's cursor.
std::string one_line(std::string text);

// "1 step", "3 steps", "2 presses".
std::string counted(std::int64_t count, std::string_view noun);
std::string counted(std::unsigned_integral auto count, std::string_view noun) {
  return counted(static_cast<std::int64_t>(count), noun);
}

}  // namespace plusone
