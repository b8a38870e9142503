#include "os/background_writer.hpp"

#include <exception>
#include <utility>

namespace plusone::os {

BackgroundWriter::BackgroundWriter(std::filesystem::path path, File file)
    : path_(std::move(path)), file_(std::move(file)) {
  // Unbuffered, so that closing the file cannot add text after a failure.
  std::setvbuf(file_.get(), nullptr, _IONBF, 0);
}

void BackgroundWriter::append(MakeText make_text) {
  const std::scoped_lock lock(mutex_);
  if (failure_) return;
  waiting_.push_back(std::move(make_text));
  if (writing_) return;
  // The last job is done with this writer, so the caller need not wait for it to return.
  job_.abandon();
  job_ = jobs().start([this] { write_all_waiting(); });
  writing_ = true;
}

void BackgroundWriter::flush() {
  if (job_.started()) job_.take();
}

std::optional<std::string> BackgroundWriter::failure() const {
  const std::scoped_lock lock(mutex_);
  return failure_;
}

void BackgroundWriter::write_all_waiting() {
  std::unique_lock lock(mutex_);
  while (!failure_ && !waiting_.empty()) {
    std::vector<MakeText> texts = std::exchange(waiting_, {});
    lock.unlock();
    std::optional<std::string> failure = write(texts);
    texts.clear();
    lock.lock();
    failure_ = std::move(failure);
  }
  waiting_.clear();
  writing_ = false;
}

std::optional<std::string> BackgroundWriter::write(const std::vector<MakeText>& texts) {
  try {
    for (const MakeText& make_text : texts) {
      const std::string text = make_text();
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
