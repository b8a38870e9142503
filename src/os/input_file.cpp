#include "os/input_file.hpp"

#include <fmt/format.h>

#include <map>
#include <mutex>
#include <string>

#include "base/error.hpp"
#include "os/system.hpp"

namespace plusone::os {
namespace {

File open_to_read(const std::filesystem::path& path) {
  if (path.empty()) throw Error("a file name is empty");
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) {
    throw Error({path.string()}, "is a directory, not a file");
  }
  File file = open_file(path, "rb");
  if (!file) throw_system_error(path, "cannot be read");
  return file;
}

std::size_t read_block(std::FILE* file, const std::filesystem::path& path, std::span<char> into) {
  const std::size_t count = std::fread(into.data(), 1, into.size(), file);
  if (std::ferror(file) != 0) throw_system_error(path, "cannot be read");
  return count;
}

}  // namespace

// Takes bytes only as they are asked for, so that a reader's limits also stop an endless pipe.
class InputFile::Pipe {
 public:
  explicit Pipe(const std::filesystem::path& path) : path_(path), file_(open_to_read(path)) {}

  static std::shared_ptr<Pipe> named(const std::filesystem::path& path) {
    static std::mutex mutex;
    static std::map<std::filesystem::path, std::shared_ptr<Pipe>> opened;
    const std::scoped_lock lock(mutex);
    std::shared_ptr<Pipe>& pipe = opened[path];
    if (!pipe) pipe = std::make_shared<Pipe>(path);
    return pipe;
  }

  std::size_t read(std::size_t offset, std::span<char> into) {
    const std::scoped_lock lock(mutex_);
    if (offset < kept_.size()) return kept_.copy(into.data(), into.size(), offset);
    if (offset != taken_) {
      throw Error({path_.string()},
                  fmt::format("a pipe of more than {} MiB can be read only once; save it as a file",
                              kMaxPipeBytesKept >> 20U));
    }
    const std::size_t count = read_block(file_.get(), path_, into);
    taken_ += count;
    if (taken_ <= kMaxPipeBytesKept) kept_.append(into.data(), count);
    return count;
  }

 private:
  std::filesystem::path path_;
  File file_;
  std::mutex mutex_;
  std::string kept_;
  std::size_t taken_ = 0;
};

InputFile::InputFile(const std::filesystem::path& path) : path_(path) {
  if (is_stream(path)) {
    pipe_ = Pipe::named(path);
  } else {
    file_ = open_to_read(path);
  }
}

std::size_t InputFile::read(std::span<char> into) {
  if (file_) return read_block(file_.get(), path_, into);
  const std::size_t count = pipe_->read(pipe_offset_, into);
  pipe_offset_ += count;
  return count;
}

void InputFile::seek(std::size_t offset) {
  pipe_offset_ = offset;
  if (file_ && !seek_file(file_.get(), offset)) {
    throw_system_error(path_, "cannot be read out of order");
  }
}

}  // namespace plusone::os
