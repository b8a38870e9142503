// Where a page in a browser differs from a program on a desktop.
#pragma once

#include <chrono>
#include <cstdint>

namespace plusone::os {

struct SystemTraits {
  bool has_threads = true;
  // Without them the user's files lie in the working directory, which the system keeps.
  bool has_user_folders = true;
  // How long a key may be on its way to the program, unless the machine is overloaded.
  std::chrono::milliseconds key_transit{1};
  // Pairs of samples. A mixer that shares the main thread must bridge a whole frame.
  std::uint16_t audio_buffer = 512;
  // How many buffers after the device asks for a sound it is heard.
  int audio_buffers_queued = 1;
};

#ifdef PLUSONE_WEB
inline constexpr SystemTraits kSystem{.has_threads = false,
                                      .has_user_folders = false,
                                      .key_transit = std::chrono::milliseconds(4),
                                      .audio_buffer = 1024,
                                      .audio_buffers_queued = 2};
#else
inline constexpr SystemTraits kSystem{};
#endif

}  // namespace plusone::os
