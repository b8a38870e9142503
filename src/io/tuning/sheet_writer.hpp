#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "sim/rules/tuning.hpp"

namespace plusone::io {

struct NamedText {
  // Such as "weapons.csv".
  std::string name;
  std::string text;
};

// The tables that hold every value of a tuning, each value once.
std::vector<NamedText> sheets_of(const Tuning& tuning);
// Their names, which are the same for every tuning.
std::vector<std::string> sheet_names();

// A file that holds something else may have a person's work in it, so it is first moved to
// "name.bak". Returns where those are now. Throws Error.
std::vector<std::filesystem::path> write_keeping_earlier(const std::filesystem::path& folder,
                                                         std::span<const NamedText> files);

}  // namespace plusone::io
