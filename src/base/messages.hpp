#pragma once

#include <fmt/format.h>

#include <span>
#include <string>
#include <string_view>

// Messages go to standard error, after the results that were printed before them.
namespace plusone {

inline void print_message(std::string_view message) {
  std::fflush(stdout);
  std::fputs(fmt::format("plusone: {}\n", message).c_str(), stderr);
}

inline void print_warnings(std::span<const std::string> warnings) {
  for (const std::string& warning : warnings) print_message("warning: " + warning);
}

}  // namespace plusone
