#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>

#include "io/json/source.hpp"
#include "os/input_file.hpp"

namespace plusone::io {

// Reads a text file of any length a line at a time, in the encodings that to_utf8 knows.
class LineReader {
 public:
  struct Bookmark {
    std::size_t offset = 0;
    std::size_t lines_read = 0;
  };

  explicit LineReader(const std::filesystem::path& path);

  // The next line that is not blank or a comment. Throws Error for one of more than kMaxFileBytes.
  std::optional<Source> next();

  const std::filesystem::path& path() const { return file_.path(); }
  Bookmark bookmark() const { return {buffer_offset_ + used_, lines_read_}; }
  void go_to(Bookmark bookmark);

 private:
  bool fill();
  std::optional<std::size_t> line_length();

  os::InputFile file_;
  std::string line_end_ = "\n";
  std::string buffer_;
  std::size_t buffer_offset_ = 0;
  std::size_t used_ = 0;
  std::size_t lines_read_ = 0;
};

}  // namespace plusone::io
