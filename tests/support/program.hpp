#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace plusone::test {

struct Finished {
  // Negative if a signal ended it.
  int status = 0;
  std::string out;
  std::string err;
};

// Runs this build's `plusone` to its end, on POSIX with no display and an empty home folder.
Finished run_plusone(const std::vector<std::string>& arguments);

// Bytes exactly as they are. write_file returns its path.
std::string file_bytes(const std::filesystem::path& path);
std::filesystem::path write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace plusone::test
