#pragma once

#include "os/win32_api.hpp"

namespace plusone::test {

// Presses or releases J for the window that has the focus, by the road of a real key.
inline void send_key(bool down) {
  constexpr WORD kScanJ = 0x24;
  INPUT input{.type = INPUT_KEYBOARD};
  input.ki = {.wVk = 'J', .wScan = kScanJ, .dwFlags = down ? 0 : DWORD{KEYEVENTF_KEYUP}};
  SendInput(1, &input, sizeof input);
}

}  // namespace plusone::test
