#pragma once

#include <filesystem>
#include <string>

#include "platform/host_page.hpp"

namespace plusone::client {

// For a file that was written only to be taken elsewhere. A page downloads it, and keeps no copy.
// Returns what to tell the user, which on the desktop is `verb` and the path.
inline std::string hand_over(const std::filesystem::path& file, const std::string& verb) {
  platform::HostPage* page = platform::host_page();
  if (page == nullptr) return verb + ' ' + file.string();
  page->download(file);
  std::error_code ignored;
  std::filesystem::remove(file, ignored);
  return "Downloaded " + file.filename().string();
}

}  // namespace plusone::client
