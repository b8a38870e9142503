#pragma once

#include <fmt/format.h>

#include <set>
#include <span>
#include <string>
#include <string_view>

// Messages go to standard error, after the results that were printed before them.
namespace plusone {

inline void print_message(std::string_view message) {
  std::fflush(stdout);
  std::fputs(fmt::format("plusone: {}\n", message).c_str(), stderr);
}

// Each is said once in a run of the program, as several files may share its cause. For the main
// thread only.
inline void print_warnings(std::span<const std::string> warnings) {
  static std::set<std::string> said;
  for (const std::string& warning : warnings) {
    if (said.insert(warning).second) print_message("warning: " + warning);
  }
}

}  // namespace plusone
