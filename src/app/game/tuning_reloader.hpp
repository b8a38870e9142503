#pragma once

#include <atomic>
#include <future>

#include "platform/file_watcher.hpp"
#include "storage/tuning_files.hpp"
#include "ui/notices.hpp"

namespace plusone::app {

// Keeps the live fight's tuning in step with the files that it came from.
class TuningReloader {
 public:
  TuningReloader(storage::TuningFiles files, ui::Notices& notices);

  const storage::TuningFiles& files() const { return files_; }

  // `running` with what has changed on disk, once a change has been read without a fault.
  // A fault stays on screen until the file is mended.
  std::optional<SharedTuning> update(const SharedTuning& running);

 private:
  struct Reloaded {
    storage::TuningFiles files;
    SharedTuning from;
    SharedTuning to;
  };

  std::optional<SharedTuning> take_result(const SharedTuning& running);

  storage::TuningFiles files_;
  ui::Notices& notices_;
  std::future<Reloaded> reading_;
  std::atomic<bool> changed_ = false;
  platform::FileWatcher watcher_;
};

}  // namespace plusone::app
