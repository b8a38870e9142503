// What Linux, macOS and the browser's C library all do alike.
#ifndef PLUSONE_WIN32

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>
#include <ctime>

#include "os/system.hpp"
#include "os/terminal.hpp"
#include "os/threads.hpp"

namespace plusone::os {

File open_file(const std::filesystem::path& path, const char* mode) {
  return File(std::fopen(path.c_str(), mode));
}

bool seek_file(std::FILE* file, std::uint64_t offset) {
  return ::fseeko(file, static_cast<off_t>(offset), SEEK_SET) == 0;
}

bool rename_file(const std::filesystem::path& from, const std::filesystem::path& to) {
  return std::rename(from.c_str(), to.c_str()) == 0;
}

bool is_stream(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::is_other(path, ignored);
}

std::filesystem::path real_path(const std::filesystem::path& path) {
  return std::filesystem::canonical(path);
}

std::optional<std::filesystem::path> application_data_folder() {
#ifdef __APPLE__
  if (const char* home = std::getenv("HOME")) {
    return std::filesystem::path(home) / "Library" / "Application Support";
  }
#endif
  return std::nullopt;
}

std::chrono::nanoseconds thread_cpu_time() {
  timespec used{};
  ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec);
}

void prepare_standard_streams() {}

bool stderr_goes_unread() {
  struct stat target {};
  if (::fstat(STDERR_FILENO, &target) != 0) return true;
  if (::isatty(STDERR_FILENO) != 0 || S_ISFIFO(target.st_mode)) return false;
  // A session's log, such as .xsession-errors, is appended to.
  return !S_ISREG(target.st_mode) || (::fcntl(STDERR_FILENO, F_GETFL) & O_APPEND) != 0;
}

}  // namespace plusone::os

#endif
