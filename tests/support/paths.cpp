#include "support/paths.hpp"

#include <cerrno>
#include <cstdlib>
#include <string>
#include <system_error>

namespace plusone::test {

std::filesystem::path source_dir() {
  return PLUSONE_SOURCE_DIR;
}

std::filesystem::path program() {
  return std::filesystem::path(PLUSONE_BINARY_DIR) / "plusone";
}

ScratchDir::ScratchDir() {
  std::string pattern = (std::filesystem::temp_directory_path() / "plusone-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), pattern);
  }
  path_ = pattern;
}

ScratchDir::~ScratchDir() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace plusone::test
