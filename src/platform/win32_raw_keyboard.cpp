#include "platform/win32_raw_keyboard.hpp"

#include <hidusage.h>

#include <type_traits>

namespace plusone::platform {
namespace {

bool register_keyboard(HWND window, DWORD flags) {
  const RAWINPUTDEVICE keyboard{HID_USAGE_PAGE_GENERIC, HID_USAGE_GENERIC_KEYBOARD, flags, window};
  return RegisterRawInputDevices(&keyboard, 1, sizeof keyboard) != FALSE;
}

std::optional<KeyReport> raw_key_in(const MSG& message) {
  RAWINPUT input{};
  UINT size = sizeof input;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how a message carries a handle
  auto* const handle = reinterpret_cast<HRAWINPUT>(message.lParam);
  if (message.message != WM_INPUT ||
      GetRawInputData(handle, RID_INPUT, &input, &size, sizeof input.header) > sizeof input ||
      input.header.dwType != RIM_TYPEKEYBOARD) {
    return std::nullopt;
  }
  return KeyReport{.scan_code = LOBYTE(input.data.keyboard.MakeCode),
                   .down = (input.data.keyboard.Flags & RI_KEY_BREAK) == 0,
                   .tick = message.time};
}

void stamp_keys(KeyStamps& stamps, HANDLE stop) {
  SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_TIME_CRITICAL);
  // Raw input goes to the thread that owns the window named for it. This one is never shown.
  const std::unique_ptr<std::remove_pointer_t<HWND>, decltype(&DestroyWindow)> window(
      CreateWindowExW(0, L"Message", nullptr, 0, 0, 0, 0, 0, HWND_MESSAGE, nullptr, nullptr,
                      nullptr),
      DestroyWindow);
  if (!window || !register_keyboard(window.get(), 0)) return;
  while (MsgWaitForMultipleObjectsEx(1, &stop, INFINITE, QS_ALLINPUT, MWMO_INPUTAVAILABLE) ==
         WAIT_OBJECT_0 + 1) {
    const Instant woken = Clock::now();
    // One message for each wait, so that none gets the time of the one before it.
    MSG message{};
    if (PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE) == FALSE) continue;
    if (const auto report = raw_key_in(message)) stamps.add(*report, woken);
    DispatchMessageW(&message);
  }
  register_keyboard(nullptr, RIDEV_REMOVE);
}

}  // namespace

RawKeyboard::RawKeyboard(KeyStamps& stamps)
    : stop_(CreateEventW(nullptr, TRUE, FALSE, nullptr)),
      thread_([&stamps, stop = stop_.get()] { stamp_keys(stamps, stop); }) {}

RawKeyboard::~RawKeyboard() {
  SetEvent(stop_.get());
  thread_.join();
}

}  // namespace plusone::platform
