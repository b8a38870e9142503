// A page has one thread, no signals, and files that no other program can reach.
#include <sys/stat.h>

#include <ctime>

#include "os/files.hpp"
#include "os/system.hpp"
#include "os/terminal.hpp"
#include "os/threads.hpp"

namespace plusone::os {

bool is_named(const File& file, const std::filesystem::path& path) {
  struct stat opened {};
  return ::fstat(::fileno(file.get()), &opened) == 0 && file_identity(path) == opened.st_ino;
}

// Each tab has its own copy of the files.
Lock try_lock(const File& /*file*/) {
  return Lock::taken;
}

bool may_write(const std::filesystem::path& /*file*/) {
  return true;
}

bool sync_file(std::FILE* /*file*/) {
  return true;
}

void sync_folder(const std::filesystem::path& /*folder*/) {}

std::optional<std::uintmax_t> file_identity(const std::filesystem::path& file) {
  struct stat status {};
  if (::stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return status.st_ino;
}

std::tm local_time() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  ::localtime_r(&now, &parts);
  return parts;
}

// web/CMakeLists.txt embeds the shipped files here.
std::filesystem::path program_folder() {
  return "/game";
}

bool run_script(const std::filesystem::path& /*script*/, const std::string& /*argument*/) {
  return false;
}

bool stderr_is_terminal() {
  return false;
}

void ignore_file_size_signal() {}

InterruptCatcher::InterruptCatcher() = default;

InterruptCatcher::~InterruptCatcher() {
  static_cast<void>(earlier_handler_);
}

const std::atomic<bool>& InterruptCatcher::flag() {
  static const std::atomic<bool> never = false;
  return never;
}

GivingWay::GivingWay() = default;

GivingWay::~GivingWay() {
  static_cast<void>(changed_);
}

void run_only_when_idle() {}

int usable_cores() {
  return 1;
}

}  // namespace plusone::os
