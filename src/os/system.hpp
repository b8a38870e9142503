// What standard C++ lacks. Each system defines it, in the files of this folder that bear its name.
#pragma once

#include <cstdint>
#include <cstdio>
#include <ctime>
#include <filesystem>
#include <optional>
#include <string>

#include "os/files.hpp"

namespace plusone::os {

// These leave their reason in errno.
// As fopen. An open file keeps nobody from reading, moving or removing it.
File open_file(const std::filesystem::path& path, const char* mode);
bool seek_file(std::FILE* file, std::uint64_t offset);
// In one step, and over any file of that name.
bool rename_file(const std::filesystem::path& from, const std::filesystem::path& to);
bool may_write(const std::filesystem::path& file);
bool sync_file(std::FILE* file);

// Makes a rename outlast a power cut, on the file systems that can.
void sync_folder(const std::filesystem::path& folder);

// The file that an existing path leads to, through any links.
std::filesystem::path real_path(const std::filesystem::path& path);

// Differs once another file has taken the name. Empty unless this is a regular file.
std::optional<std::uintmax_t> file_identity(const std::filesystem::path& file);

// The present, on the user's clock.
std::tm local_time();

// Throws Error.
std::filesystem::path program_folder();

// Waits for one of a checkout's scripts, whose output goes to standard error. Returns whether it
// succeeded, which it never does on a system without a shell.
bool run_script(const std::filesystem::path& script, const std::string& argument);

// Where programs keep a user's files. Empty on a system that follows the XDG base directories.
std::optional<std::filesystem::path> application_data_folder();

}  // namespace plusone::os
