#include "storage/background_writer.hpp"

#include <cerrno>
#include <system_error>
#include <utility>

namespace plusone::storage {

BackgroundWriter::BackgroundWriter(const std::filesystem::path& path)
    : path_(path), file_(open_to_write(path)), thread_([this] { write_until_closed(); }) {}

BackgroundWriter::~BackgroundWriter() {
  {
    const std::scoped_lock lock(mutex_);
    closing_ = true;
  }
  changed_.notify_all();
  thread_.join();
}

void BackgroundWriter::append(std::string_view text) {
  {
    const std::scoped_lock lock(mutex_);
    if (!failure_) waiting_ += text;
  }
  changed_.notify_all();
}

void BackgroundWriter::flush() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return waiting_.empty() && !writing_; });
}

std::optional<std::string> BackgroundWriter::failure() const {
  const std::scoped_lock lock(mutex_);
  return failure_;
}

void BackgroundWriter::write_until_closed() {
  // Unbuffered, so that closing the file cannot add text after a failure.
  std::setvbuf(file_.get(), nullptr, _IONBF, 0);
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [this] { return closing_ || !waiting_.empty(); });
    if (waiting_.empty()) return;
    const std::string text = std::exchange(waiting_, {});
    writing_ = true;
    lock.unlock();
    const bool written = std::fwrite(text.data(), 1, text.size(), file_.get()) == text.size();
    const int reason = errno;
    lock.lock();
    if (!written) {
      failure_ = path_.string() + ": cannot be written: " + std::generic_category().message(reason);
      waiting_.clear();
    }
    writing_ = false;
    changed_.notify_all();
  }
}

}  // namespace plusone::storage
