#pragma once

#include <charconv>
#include <cmath>
#include <concepts>
#include <optional>
#include <string_view>

#include "base/words.hpp"

namespace plusone {

// The value that the arithmetic would give on paper: 0.1 + 0.2 is 0.3, and 15 x 1.4 is 21.
inline double as_on_paper(double value) {
  constexpr double kPerUnit = 1e9;
  // Adding zero turns a negative zero into a plain one.
  return std::round(value * kPerUnit) / kPerUnit + 0.0;
}

// To one decimal, and never a negative zero.
inline double to_tenths(double value) {
  return std::round(value * 10) / 10 + 0.0;
}

// As std::from_chars, which the standard libraries of browsers and macOS have only for integers.
std::from_chars_result from_chars(const char* first, const char* last, double& number);
std::from_chars_result from_chars(const char* first, const char* last, float& number);
template <std::integral Integer>
std::from_chars_result from_chars(const char* first, const char* last, Integer& number) {
  return std::from_chars(first, last, number);
}

// None unless the whole text is the number, but for a plus sign and spaces around it.
template <class Number>
std::optional<Number> parse_number(std::string_view given) {
  std::string_view text = trimmed(given);
  if (text.starts_with('+')) text.remove_prefix(1);
  Number number{};
  const auto [end, error] = from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

}  // namespace plusone
