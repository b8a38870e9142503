#pragma once

#include <filesystem>

namespace plusone::os {

// Throws Error, with the system's reason, if files could not be kept in this folder. It need not
// exist yet, and is not made.
void check_writable(const std::filesystem::path& folder);

}  // namespace plusone::os
