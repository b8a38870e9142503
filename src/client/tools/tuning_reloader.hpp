#pragma once

#include <atomic>

#include "client/tools/tuning_tool.hpp"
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

  // Once a change has been read without a fault, it calls `retune` with `running` and what has
  // changed on disk, lets `tool` follow, and returns true. A fault stays on screen until the file
  // is mended.
  using Retuner = std::function<void(const SharedTuning&)>;
  bool update(const SharedTuning& running, TuningTool& tool, const Retuner& retune);
  // The game has saved this text to the tuning file. Reading it back changes no value and is not
  // announced.
  void note_own_write(std::string text);

 private:
  struct Reloaded {
    io::TuningFiles files;
    SharedTuning from;
    SharedTuning to;
    TuningTool::Reload for_tool;
    bool is_own_write = false;
  };

  void start_reading(const SharedTuning& running, const TuningTool& tool);
  std::optional<Reloaded> take_result(const SharedTuning& running);

  io::TuningFiles files_;
  ui::Notices& notices_;
  std::optional<std::string> own_text_;
  os::Job<Reloaded> reading_;
  std::atomic<bool> changed_ = false;
  os::FileWatcher watcher_;
};

}  // namespace plusone::client
