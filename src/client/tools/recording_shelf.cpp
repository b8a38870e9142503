#include "client/tools/recording_shelf.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "os/files.hpp"
#include "replay/recording.hpp"

namespace plusone::client {

void RecordingShelf::refresh() {
  std::error_code missing;
  std::erase_if(opened_, [&](const auto& file) { return !exists(file, missing); });
  std::erase_if(read_,
                [&](const Read& read) { return file_size(read.file, missing) != read.bytes; });
  files_ = opened_;
  std::vector<std::filesystem::path> listed;
  try {
    if (is_directory(folder_, missing)) listed = os::files_in(folder_, replay::kRecordingExtension);
  } catch (const Error&) {
    // The panel of recordings says why. Those that are open can still be chosen.
    return;
  }
  std::ranges::sort(listed, std::greater{}, [](const auto& file) { return file.stem(); });
  std::ranges::copy_if(listed, std::back_inserter(files_),
                       [this](const auto& file) { return std::ranges::count(opened_, file) == 0; });
}

void RecordingShelf::add(const std::filesystem::path& file) {
  std::erase(opened_, file);
  opened_.insert(opened_.begin(), file);
  refresh();
}

RecordingShelf::Reading RecordingShelf::reading_of(const std::filesystem::path& file) {
  constexpr std::size_t kMostKept = 4;
  if (job_.finished()) read_.push_back(job_.take());
  if (read_.size() > kMostKept) read_.erase(read_.begin());
  if (const auto known = std::ranges::find(read_, file, &Read::file); known != read_.end()) {
    std::rotate(known, known + 1, read_.end());
    return read_.back().reading;
  }
  if (job_.started()) return {};
  job_ = os::jobs().start([this, file] {
    std::error_code missing;
    Read read{file, file_size(file, missing), {}};
    try {
      read.reading.sessions = std::make_shared<std::vector<analysis::SessionStats>>(
          1, analysis::read_session_stats(file, stop_));
    } catch (const std::exception& error) {
      read.reading.problem = error.what();
    }
    return read;
  });
  return {};
}

}  // namespace plusone::client
