#include "os/win32_api.hpp"
// These need the one above.
#include <objbase.h>
#include <shlobj.h>

#include <algorithm>
#include <bit>
#include <string>
#include <system_error>
#include <thread>

#include "base/error.hpp"
#include "os/system.hpp"
#include "os/threads.hpp"

namespace plusone::os {

std::tm local_time() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  localtime_s(&parts, &now);
  return parts;
}

std::filesystem::path program_folder() {
  std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
  const DWORD length = GetModuleFileNameW(nullptr, name.data(), UNICODE_STRING_MAX_CHARS);
  if (length == 0) {
    const std::string reason = std::system_category().message(static_cast<int>(GetLastError()));
    throw Error("cannot find the program's own folder: " + reason);
  }
  name.resize(length);
  return std::filesystem::path(name).parent_path();
}

bool run_script(const std::filesystem::path& /*script*/, const std::string& /*argument*/) {
  return false;
}

std::optional<std::filesystem::path> application_data_folder() {
  wchar_t* name = nullptr;
  const HRESULT result =
      SHGetKnownFolderPath(FOLDERID_RoamingAppData, KF_FLAG_DONT_VERIFY, nullptr, &name);
  const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owner(name, CoTaskMemFree);
  if (result != S_OK) return std::nullopt;
  return name;
}

// A thread that wakes for input is raised above the others, so there is nothing to arrange.
GivingWay::GivingWay() = default;
GivingWay::~GivingWay() {}  // NOLINT(modernize-use-equals-default): other systems have work here

void run_only_when_idle() {
  SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_IDLE);
}

std::chrono::nanoseconds thread_cpu_time() {
  FILETIME unused{};
  FILETIME kernel{};
  FILETIME user{};
  GetThreadTimes(GetCurrentThread(), &unused, &unused, &kernel, &user);
  return FileTicks(std::bit_cast<std::int64_t>(kernel) + std::bit_cast<std::int64_t>(user));
}

int usable_cores() {
  DWORD_PTR allowed = 0;
  DWORD_PTR all = 0;
  // A mask has room for 64 cores, so it counts only if the user has narrowed it.
  if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all) != FALSE && allowed != all) {
    return std::popcount(allowed);
  }
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace plusone::os
