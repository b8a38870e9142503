#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <span>

#include "os/files.hpp"

namespace plusone::os {

// A longer pipe can still be read once, from its start to its end.
inline constexpr std::size_t kMaxPipeBytesKept = std::size_t{256} << 20U;

// A file or a pipe, open for reading. What a pipe has given is kept until the program ends, so that
// it can be opened again and read out of order, as a file can. All that fails throws Error.
class InputFile {
 public:
  explicit InputFile(const std::filesystem::path& path);

  // Returns how many bytes it gave, which is zero only at the end.
  std::size_t read(std::span<char> into);
  void seek(std::size_t offset);

  const std::filesystem::path& path() const { return path_; }

 private:
  class Pipe;

  std::filesystem::path path_;
  // One of these two is set.
  File file_;
  std::shared_ptr<Pipe> pipe_;
  std::size_t pipe_offset_ = 0;
};

}  // namespace plusone::os
