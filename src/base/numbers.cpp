#include "base/numbers.hpp"

#include <fast_float/fast_float.h>

namespace plusone {

std::from_chars_result from_chars(const char* first, const char* last, double& number) {
  const auto [end, error] = fast_float::from_chars(first, last, number);
  // Before version 4 the library gives 1e999 as infinity, with no error.
  const bool overflowed = error == std::errc() && std::isinf(number) && end[-1] <= '9';
  return {end, overflowed ? std::errc::result_out_of_range : error};
}

std::from_chars_result from_chars(const char* first, const char* last, float& number) {
  const auto [end, error] = fast_float::from_chars(first, last, number);
  return {end, error};
}

}  // namespace plusone
