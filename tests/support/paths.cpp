#include "support/paths.hpp"

#include <random>
#include <string>
#include <system_error>

namespace plusone::test {

std::filesystem::path source_dir() {
  return PLUSONE_SOURCE_DIR;
}

std::filesystem::path program() {
#ifdef PLUSONE_WIN32
  return std::filesystem::path(PLUSONE_BINARY_DIR) / "plusone.com";
#else
  return std::filesystem::path(PLUSONE_BINARY_DIR) / "plusone";
#endif
}

ScratchDir::ScratchDir() {
  std::random_device random;
  do {
    path_ = std::filesystem::temp_directory_path() / ("plusone-" + std::to_string(random()));
  } while (!std::filesystem::create_directory(path_));
}

ScratchDir::~ScratchDir() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace plusone::test
