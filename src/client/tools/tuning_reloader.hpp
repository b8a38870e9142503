#pragma once

#include <atomic>

#include "io/tuning/tuning_files.hpp"
#include "os/file_watcher.hpp"
#include "os/jobs.hpp"
#include "ui/kit/notices.hpp"

namespace plusone::client {

// Keeps the live fight's tuning in step with the files that it came from.
class TuningReloader {
 public:
  TuningReloader(io::TuningFiles files, ui::Notices& notices);

  const io::TuningFiles& files() const { return files_; }

  // `running` with what has changed on disk, once a change has been read without a fault.
  // A fault stays on screen until the file is mended.
  std::optional<SharedTuning> update(const SharedTuning& running);
  // The game has saved this text to the tuning file. Reading it back changes no value and is not
  // announced.
  void note_own_write(std::string text);

 private:
  struct Reloaded {
    io::TuningFiles files;
    SharedTuning from;
    SharedTuning to;
    bool is_own_write = false;
  };

  std::optional<SharedTuning> take_result(const SharedTuning& running);

  io::TuningFiles files_;
  ui::Notices& notices_;
  std::optional<std::string> own_text_;
  os::Job<Reloaded> reading_;
  std::atomic<bool> changed_ = false;
  os::FileWatcher watcher_;
};

}  // namespace plusone::client
