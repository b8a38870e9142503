#pragma once

#include <thread>

#include "os/win32_api.hpp"
#include "platform/key_stamps.hpp"

namespace plusone::platform {

// Stamps each key as Windows' raw input delivers it, on a thread that no work of the game can hold
// up. It hears keys only while the game has the focus, and takes none away from the window.
class RawKeyboard {
 public:
  // If Windows refuses, nothing is stamped.
  explicit RawKeyboard(KeyStamps& stamps);
  ~RawKeyboard();
  RawKeyboard(const RawKeyboard&) = delete;
  RawKeyboard& operator=(const RawKeyboard&) = delete;

 private:
  os::Handle stop_;
  std::thread thread_;
};

}  // namespace plusone::platform
