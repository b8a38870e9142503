// From the files that a user names to the people whose presses they hold.
#pragma once

#include <filesystem>
#include <functional>

#include "analysis/stats/presses.hpp"

namespace plusone::analysis {

// A person is each name in the CSV files, each study's result, each recording that is named, and
// all the recordings of a folder. Returns the warnings. Throws Error for a named file that cannot
// be read, and if there is nobody.
std::vector<std::string> for_each_person(std::span<const std::filesystem::path> paths,
                                         std::string_view window,
                                         const std::function<void(const PersonsPresses&)>& visit);

}  // namespace plusone::analysis
