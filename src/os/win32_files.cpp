#include <fcntl.h>
#include <io.h>

#include <cerrno>
#include <chrono>
#include <string>
#include <string_view>
#include <system_error>
#include <thread>
#include <tuple>

#include "os/files.hpp"
#include "os/system.hpp"
#include "os/win32_api.hpp"

namespace plusone::os {
namespace {

namespace fs = std::filesystem;

// Sets errno from the call that has just failed.
void keep_reason() {
  const std::error_condition reason =
      std::system_category().default_error_condition(static_cast<int>(GetLastError()));
  errno = reason.category() == std::generic_category() ? reason.value() : EIO;
}

// Virus scanners, indexers and backups hold a new file for a moment. `busy` is the error that the
// attempt gives for that, besides a sharing violation.
bool with_patience(const auto& attempt, DWORD busy = ERROR_SHARING_VIOLATION) {
  constexpr std::chrono::seconds kPatience{2};
  constexpr std::chrono::milliseconds kRetry{5};
  const auto deadline = std::chrono::steady_clock::now() + kPatience;
  while (!attempt()) {
    const DWORD error = GetLastError();
    keep_reason();
    if (error != ERROR_SHARING_VIOLATION && error != busy) return false;
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(kRetry);
  }
  return true;
}

Handle open_shared(const fs::path& path, DWORD access = 0, DWORD creation = OPEN_EXISTING) {
  return own(CreateFileW(path.c_str(), access,
                         FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, creation,
                         FILE_ATTRIBUTE_NORMAL, nullptr));
}

HANDLE handle_of(std::FILE* file) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how the C library returns it
  return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
}

// Windows has no names for these, so Unix's serve, and a command is written alike on both.
std::FILE* standard_stream_named(const fs::path& path) {
  if (path == "/dev/stdin") return stdin;
  if (path == "/dev/stdout") return stdout;
  return path == "/dev/stderr" ? stderr : nullptr;
}

fs::path device_named(const fs::path& path) {
  return path == "/dev/null" ? "NUL" : path;
}

DWORD creation_for(std::string_view mode) {
  if (mode.starts_with('r')) return OPEN_EXISTING;
  if (mode.starts_with('a')) return OPEN_ALWAYS;
  return mode.ends_with('x') ? CREATE_NEW : CREATE_ALWAYS;
}

// The C library's own open would keep others from moving or removing the file.
int open_descriptor(const fs::path& path, std::string_view mode) {
  if (std::FILE* stream = standard_stream_named(path)) return _dup(_fileno(stream));
  DWORD access = mode.starts_with('r') ? GENERIC_READ : GENERIC_WRITE;
  if (mode.find('+') != std::string_view::npos) access = GENERIC_READ | GENERIC_WRITE;
  const bool device = is_stream(path);
  Handle handle;
  const auto open = [&] {
    handle = open_shared(device_named(path), access, device ? OPEN_EXISTING : creation_for(mode));
    return handle != nullptr;
  };
  if (!with_patience(open)) {
    std::error_code ignored;
    if (mode.ends_with('x') && fs::is_directory(path, ignored)) errno = EEXIST;
    return -1;
  }
  const int descriptor = _open_osfhandle(reinterpret_cast<std::intptr_t>(handle.get()),
                                         mode.starts_with('a') && !device ? _O_APPEND : 0);
  if (descriptor >= 0) std::ignore = handle.release();
  return descriptor;
}

std::optional<BY_HANDLE_FILE_INFORMATION> information(HANDLE file) {
  BY_HANDLE_FILE_INFORMATION found{};
  if (file == nullptr || GetFileInformationByHandle(file, &found) == FALSE) return std::nullopt;
  return found;
}

std::uint64_t joined(DWORD high, DWORD low) {
  return std::uint64_t{high} << 32U | low;
}

}  // namespace

File open_file(const fs::path& path, const char* mode) {
  const int descriptor = open_descriptor(path, mode);
  if (descriptor < 0) return nullptr;
  std::string binary_mode = mode;
  std::erase_if(binary_mode, [](char letter) { return letter == 'x' || letter == 'b'; });
  File file(_fdopen(descriptor, (binary_mode + 'b').c_str()));
  if (!file) _close(descriptor);
  return file;
}

bool seek_file(std::FILE* file, std::uint64_t offset) {
  return _fseeki64(file, static_cast<std::int64_t>(offset), SEEK_SET) == 0;
}

// Access is denied while anybody has the old file open.
bool rename_file(const fs::path& from, const fs::path& to) {
  const auto rename = [&] {
    return MoveFileExW(from.c_str(), to.c_str(),
                       MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != FALSE;
  };
  return with_patience(rename, ERROR_ACCESS_DENIED);
}

// Windows resolves NUL, CON and the like to \\.\NUL, and its pipes are in \\.\pipe.
bool is_stream(const fs::path& path) {
  if (standard_stream_named(path) != nullptr) return true;
  std::wstring full(MAX_PATH, L'\0');
  GetFullPathNameW(device_named(path).c_str(), MAX_PATH, full.data(), nullptr);
  return full.starts_with(LR"(\\.\)");
}

// MinGW's std::filesystem::canonical follows no link, and loses the server of \\server\share.
fs::path real_path(const fs::path& path) {
  const Handle file = open_shared(path);
  std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
  const DWORD length =
      file ? GetFinalPathNameByHandleW(file.get(), name.data(), UNICODE_STRING_MAX_CHARS, 0) : 0;
  if (length == 0) return fs::absolute(path);
  name.resize(length);
  constexpr std::wstring_view kOnServer = LR"(\\?\UNC\)";
  constexpr std::wstring_view kOnDrive = LR"(\\?\)";
  return name.starts_with(kOnServer) ? LR"(\\)" + name.substr(kOnServer.size())
                                     : name.substr(kOnDrive.size());
}

bool is_named(const File& file, const fs::path& path) {
  const auto opened = information(handle_of(file.get()));
  const auto named = information(open_shared(path).get());
  return opened && named && opened->dwVolumeSerialNumber == named->dwVolumeSerialNumber &&
         opened->nFileIndexHigh == named->nFileIndexHigh &&
         opened->nFileIndexLow == named->nFileIndexLow;
}

// Nobody else can read a locked range, so the lock is on a byte that no file reaches.
Lock try_lock(const File& file) {
  OVERLAPPED place{};
  place.OffsetHigh = MAXLONG - 1;
  if (LockFileEx(handle_of(file.get()), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1,
                 0, &place) != FALSE) {
    return Lock::taken;
  }
  if (GetLastError() == ERROR_LOCK_VIOLATION) return Lock::busy;
  keep_reason();
  return Lock::unsupported;
}

bool may_write(const fs::path& file) {
  constexpr int kWriting = 2;
  return _waccess(file.c_str(), kWriting) == 0;
}

bool sync_file(std::FILE* file) {
  return _commit(_fileno(file)) == 0;
}

// rename_file has written through.
void sync_folder(const fs::path& /*folder*/) {}

// It also differs after a write: MinGW's last_write_time has whole seconds, and would miss some.
std::optional<std::uintmax_t> file_identity(const fs::path& file) {
  if (is_stream(file)) return std::nullopt;
  const auto found = information(open_shared(file).get());
  if (!found) return std::nullopt;
  return joined(found->nFileIndexHigh, found->nFileIndexLow) ^
         joined(found->ftLastWriteTime.dwHighDateTime, found->ftLastWriteTime.dwLowDateTime);
}

}  // namespace plusone::os
