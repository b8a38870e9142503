#pragma once

#include "client/live/recording_control.hpp"
#include "client/modes/mode.hpp"
#include "os/jobs.hpp"
#include "replay/playback.hpp"
#include "replay/recording_list.hpp"
#include "ui/panels/replay/recordings_panel.hpp"

namespace plusone::client {

// The panel of recordings. It lists and opens them in the background, and then starts the viewer.
class RecordingBrowser {
 public:
  RecordingBrowser(const UiServices& services, const RecordingControl& recording,
                   std::filesystem::path folder)
      : services_(services), recording_(recording), folder_(std::move(folder)) {}

  // Once a frame. Returns a recording that has been chosen and read.
  std::optional<ToReplay> update(Duration elapsed);

 private:
  void draw_list();
  void carry_out(const ui::RecordingsIntent& intent);
  void open(const std::filesystem::path& file);
  void remove(const std::filesystem::path& file);
  std::optional<ToReplay> take_opened();

  UiServices services_;
  const RecordingControl& recording_;
  std::filesystem::path folder_;
  std::optional<std::vector<replay::RecordingInfo>> recordings_;
  os::Job<std::vector<replay::RecordingInfo>> listing_;
  Duration until_next_listing_{};
  os::Job<std::shared_ptr<replay::Playback>> opening_;
  std::filesystem::path chosen_;
  std::filesystem::path doomed_;
};

}  // namespace plusone::client
