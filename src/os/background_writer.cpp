#include "os/background_writer.hpp"

#include <exception>
#include <utility>

namespace plusone::os {

BackgroundWriter::BackgroundWriter(std::filesystem::path path, File file)
    : path_(std::move(path)), file_(std::move(file)), thread_([this] { write_until_closed(); }) {}

BackgroundWriter::~BackgroundWriter() {
  {
    const std::scoped_lock lock(mutex_);
    closing_ = true;
  }
  changed_.notify_all();
  thread_.join();
}

void BackgroundWriter::append(Job job) {
  {
    const std::scoped_lock lock(mutex_);
    if (!failure_) waiting_.push_back(std::move(job));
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
    writing_ = true;
    std::vector<Job> jobs = std::exchange(waiting_, {});
    lock.unlock();
    std::optional<std::string> failure = write(jobs);
    jobs.clear();
    lock.lock();
    failure_ = std::move(failure);
    if (failure_) waiting_.clear();
    writing_ = false;
    changed_.notify_all();
  }
}

std::optional<std::string> BackgroundWriter::write(const std::vector<Job>& jobs) {
  try {
    for (const Job& job : jobs) {
      const std::string text = job();
      if (std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size()) {
        throw_system_error(path_, "cannot be written");
      }
    }
    return std::nullopt;
  } catch (const std::exception& error) {
    return error.what();
  }
}

}  // namespace plusone::os
