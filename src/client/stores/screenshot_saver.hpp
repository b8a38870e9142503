#pragma once

#include <deque>
#include <filesystem>

#include "gfx/screenshot.hpp"
#include "os/jobs.hpp"
#include "ui/kit/notices.hpp"

namespace plusone::client {

// Writes the player's screenshots in the background, one at a time so that their numbers are in
// order, and says where each went.
class ScreenshotSaver {
 public:
  ScreenshotSaver(std::filesystem::path folder, ui::Notices& notices)
      : folder_(std::move(folder)), notices_(notices) {}

  void add(gfx::Screenshot screenshot) { waiting_.push_back(std::move(screenshot)); }
  // Never waits for the disk.
  void update();
  // Waits until all are written.
  void finish();

 private:
  // Waits for the file being written.
  void report();

  std::filesystem::path folder_;
  ui::Notices& notices_;
  std::deque<gfx::Screenshot> waiting_;
  os::Job<std::filesystem::path> saving_;
};

}  // namespace plusone::client
