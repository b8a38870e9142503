#include "io/json/line_reader.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/text.hpp"
#include "base/words.hpp"

namespace plusone::io {
namespace {

constexpr std::size_t kBlockBytes = 65536;

bool says_nothing(std::string_view line) {
  const bool is_block_comment = line.starts_with("/*") && line.find("*/", 2) == line.size() - 2;
  return line.empty() || line.starts_with("//") || line.starts_with('#') || is_block_comment;
}

}  // namespace

LineReader::LineReader(const std::filesystem::path& path) : file_(path) {
  // A recording's first line is longer than a block, and only its end shows how lines end.
  while (fill() && buffer_.size() <= os::kMaxFileBytes &&
         buffer_.find_first_of("\r\n") >= buffer_.size() - 1) {
  }
  if (const auto order = utf16_order(buffer_)) {
    line_end_.assign(*order == std::endian::little ? "\n\0" : "\0\n", 2);
  } else if (buffer_.find('\n') == std::string::npos && buffer_.find('\r') != std::string::npos) {
    line_end_ = "\r";
  }
}

std::optional<Source> LineReader::next() {
  while (const std::optional<std::size_t> length = line_length()) {
    Source line{path().string(), to_utf8(buffer_.substr(used_, *length)), ++lines_read_};
    used_ += *length;
    if (!says_nothing(trimmed(line.text))) return line;
  }
  return std::nullopt;
}

void LineReader::go_to(Bookmark bookmark) {
  file_.seek(bookmark.offset);
  buffer_.clear();
  buffer_offset_ = bookmark.offset;
  used_ = 0;
  lines_read_ = bookmark.lines_read;
}

// Drops what has been used, and returns whether there was more to read.
bool LineReader::fill() {
  buffer_.erase(0, used_);
  buffer_offset_ += std::exchange(used_, 0);
  const std::size_t kept = buffer_.size();
  buffer_.resize(kept + kBlockBytes);
  const std::size_t count = file_.read(std::span(buffer_).subspan(kept));
  buffer_.resize(kept + count);
  return count > 0;
}

// With its line end, if it has one.
std::optional<std::size_t> LineReader::line_length() {
  std::size_t searched = 0;
  while (true) {
    const std::string_view rest = std::string_view(buffer_).substr(used_);
    std::size_t end = rest.find(line_end_, searched);
    while (end != std::string_view::npos && end % line_end_.size() != 0)
      end = rest.find(line_end_, end + 1);
    if (end != std::string_view::npos) return end + line_end_.size();
    if (rest.size() > os::kMaxFileBytes) {
      throw Error(
          {path().string(), lines_read_ + 1},
          fmt::format("the line is longer than the limit of {} MiB", os::kMaxFileBytes >> 20U));
    }
    searched = rest.size() - rest.size() % line_end_.size();
    if (!fill()) return buffer_.empty() ? std::nullopt : std::optional(buffer_.size());
  }
}

}  // namespace plusone::io
