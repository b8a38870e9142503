#pragma once

#include <future>

#include "client/mode.hpp"
#include "replay/playback.hpp"
#include "replay/recording_list.hpp"

namespace plusone::client {

// The panel of recordings. It lists and opens them in the background, and then starts the viewer.
class RecordingBrowser {
 public:
  // Once a frame.
  // Returns the viewer on a recording that has been chosen and read, or else nothing.
  ModeFactory update(Game& game);

 private:
  void draw_list(Game& game);
  ModeFactory take_viewer(Game& game);

  std::optional<std::vector<replay::RecordingInfo>> recordings_;
  std::future<std::vector<replay::RecordingInfo>> listing_;
  float seconds_to_next_listing_ = 0;
  std::future<std::shared_ptr<replay::Playback>> opening_;
  std::filesystem::path chosen_;
};

}  // namespace plusone::client
