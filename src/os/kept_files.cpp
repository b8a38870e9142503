#include "os/kept_files.hpp"

#include <fmt/format.h>

#include <chrono>
#include <thread>

#include "base/error.hpp"

namespace plusone::os {

bool is_absent(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::symlink_status(path, ignored).type() ==
         std::filesystem::file_type::not_found;
}

std::filesystem::path with_tag(std::filesystem::path path, std::string_view tag) {
  return path.replace_extension(fmt::format("{}{}", tag, path.extension().string()));
}

std::optional<std::filesystem::path> set_aside(const std::filesystem::path& path,
                                               std::string_view tag) {
  if (is_absent(path)) return std::nullopt;
  return move_to_new_name(path, with_tag(path, tag));
}

File lock_beside(std::filesystem::path path) {
  constexpr std::chrono::seconds kPatience{10};
  constexpr std::chrono::milliseconds kRetry{1};
  File lock = open_to_write(path.replace_extension("lock"), "ab");
  const auto deadline = std::chrono::steady_clock::now() + kPatience;
  for (Lock state = try_lock(lock); state != Lock::taken; state = try_lock(lock)) {
    if (state == Lock::unsupported) throw_system_error(path, "cannot be locked");
    if (std::chrono::steady_clock::now() > deadline) {
      throw Error({path.string()}, "another copy of the game holds this and does not let go");
    }
    std::this_thread::sleep_for(kRetry);
  }
  return lock;
}

}  // namespace plusone::os
