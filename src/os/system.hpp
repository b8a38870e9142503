// What standard C++ lacks. Each system defines it, in its own *_system.cpp.
#pragma once

#include <cstdint>
#include <cstdio>
#include <ctime>
#include <filesystem>
#include <optional>

namespace plusone::os {

// These two leave their reason in errno.
bool may_write(const std::filesystem::path& file);
bool sync_file(std::FILE* file);
// Makes a rename outlast a power cut, on the file systems that can.
void sync_folder(const std::filesystem::path& folder);

// Differs once another file has taken the name. Empty unless this is a regular file.
std::optional<std::uintmax_t> file_identity(const std::filesystem::path& file);

// The present, on the user's clock.
std::tm local_time();

// Throws Error.
std::filesystem::path program_folder();

}  // namespace plusone::os
