#pragma once

#include <deque>
#include <filesystem>
#include <future>

#include "platform/screenshot.hpp"
#include "ui/notices.hpp"

namespace plusone::app {

// Writes the player's screenshots in the background, one at a time so that their numbers are in
// order, and says where each went.
class ScreenshotSaver {
 public:
  ScreenshotSaver(std::filesystem::path folder, ui::Notices& notices)
      : folder_(std::move(folder)), notices_(notices) {}

  void add(platform::Screenshot screenshot) { waiting_.push_back(std::move(screenshot)); }
  // Never waits for the disk.
  void update();
  // Waits until all are written.
  void finish();

 private:
  std::filesystem::path folder_;
  ui::Notices& notices_;
  std::deque<platform::Screenshot> waiting_;
  std::future<std::filesystem::path> saving_;
};

}  // namespace plusone::app
