#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

// All that fails here throws Error, with the path and the system's reason.
namespace plusone::os {

inline constexpr std::size_t kMaxFileBytes = std::size_t{16} << 20U;

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

// A pipe or a device, such as /dev/stdout.
bool is_stream(const std::filesystem::path& path);

// A regular file that is not empty.
bool holds_something(const std::filesystem::path& path);

// Whether the path still leads to this open file.
bool is_named(const File& file, const std::filesystem::path& path);

enum class Lock : std::uint8_t { taken, busy, unsupported };
// A lock lasts until the file is closed, which the system also sees to when a process dies.
Lock try_lock(const File& file);

// Makes any missing folders. `mode` is that of fopen.
File open_to_write(const std::filesystem::path& path, const char* mode = "wb");

// A whole file, or a pipe, as UTF-8. More than kMaxFileBytes is refused.
std::string read_text(const std::filesystem::path& path);

// Replaces a file so that a reader, or a crash, meets the old text or the new and never a part.
// Makes any missing folders, follows a symbolic link and keeps the file's permissions.
void write_atomically(const std::filesystem::path& path, std::string_view text);

// Throws if files could not be kept in this folder. It need not exist yet, and is not made.
void check_writable(const std::filesystem::path& folder);

// Removes what write_atomically leaves in a folder when it is killed. A write under way is safe.
void remove_drafts(const std::filesystem::path& folder);

// Creates `wanted` as an empty file, or if that name is taken "name-2.ext", "name-3.ext" and so on.
// Two programs that ask at once get different files.
std::filesystem::path claim_new_file(const std::filesystem::path& wanted);

// Moves a file to the name that claim_new_file gives for `wanted`, and returns that name.
std::filesystem::path move_to_new_name(const std::filesystem::path& file,
                                       const std::filesystem::path& wanted);

// The files at the top of a folder with this extension in any case, sorted, without hidden ones.
// A folder that is missing or unreadable has none.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                            std::string_view extension);

// Throws for the system call that has just failed: "path: cannot be written: No space left".
[[noreturn]] void throw_system_error(const std::filesystem::path& path, std::string_view failure);

}  // namespace plusone::os
