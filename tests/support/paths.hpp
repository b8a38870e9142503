#pragma once

#include <filesystem>

namespace plusone::test {

// The top of the checkout.
std::filesystem::path source_dir();

// The `plusone` program of this build.
std::filesystem::path program();

// A new, empty folder that is removed with the object.
class ScratchDir {
 public:
  ScratchDir();
  ~ScratchDir();
  ScratchDir(const ScratchDir&) = delete;
  ScratchDir& operator=(const ScratchDir&) = delete;

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

}  // namespace plusone::test
