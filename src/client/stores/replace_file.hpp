#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "os/kept_files.hpp"

namespace plusone::client {

// Gives one of the player's files this text, and first copies what it held to "name.replaced.json".
// Returns that copy, if one was needed. Throws Error.
inline std::optional<std::filesystem::path> replace_file(const std::filesystem::path& file,
                                                         const std::string& text) {
  const os::File lock = os::lock_beside(file);
  std::optional<std::filesystem::path> copy;
  if (os::is_absent(file)) {
    // It is all that is left of the file, and the next change would write over it.
    copy = os::set_aside(os::with_tag(file, "backup"), "old");
  } else if (const std::string old = os::read_text(file); old != text) {
    copy = os::claim_new_file(os::with_tag(file, "replaced"));
    os::write_atomically(*copy, old);
  }
  os::write_atomically(file, text);
  return copy;
}

}  // namespace plusone::client
