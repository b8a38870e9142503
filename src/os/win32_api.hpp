// Windows' own header, for win32_ files only, and an owner for its handles.
#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
// Windows 10. MinGW would otherwise declare only what Windows XP has.
#undef _WIN32_WINNT
#define _WIN32_WINNT 0x0A00
#include <windows.h>

#include <chrono>
#include <cstdint>
#include <memory>

namespace plusone::os {

// The unit of FILETIME, and of timers.
using FileTicks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

// Some calls fail with null and others with INVALID_HANDLE_VALUE. Either gives an empty owner.
inline Handle own(HANDLE handle) {
  return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

}  // namespace plusone::os
