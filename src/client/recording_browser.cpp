#include "client/recording_browser.hpp"

#include "client/game.hpp"
#include "client/replay_mode.hpp"
#include "os/background.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/replay/recordings_panel.hpp"

namespace plusone::client {
namespace {

constexpr float kSecondsBetweenListings = 2;
constexpr const char* kOpeningTopic = "opening";

}  // namespace

ModeFactory RecordingBrowser::update(Game& game) {
  if (os::has_finished(listing_)) recordings_ = listing_.get();
  if (!game.dock.shows(ui::Control::recordings_panel)) seconds_to_next_listing_ = 0;
  game.dock.offer(ui::Control::recordings_panel, "Recordings", [this, &game] { draw_list(game); });
  return os::has_finished(opening_) ? take_viewer(game) : nullptr;
}

void RecordingBrowser::draw_list(Game& game) {
  const std::filesystem::path folder = game.options.user_dirs.recordings();
  seconds_to_next_listing_ -= ImGui::GetIO().DeltaTime;
  if (seconds_to_next_listing_ <= 0 && !listing_.valid()) {
    seconds_to_next_listing_ = kSecondsBetweenListings;
    listing_ = std::async(std::launch::async, replay::list_recordings, folder);
  }
  if (!recordings_) {
    // Nothing is there to put the keyboard on yet.
    if (game.dock.steering()) game.dock.steer(ui::Control::recordings_panel);
    return;
  }
  const auto picked = ui::draw_recordings_panel(*recordings_, folder, chosen_, game.bindings);
  if (!picked || opening_.valid()) return;
  chosen_ = *picked;
  game.notices.say(kOpeningTopic, "Opening " + chosen_.filename().string());
  opening_ = std::async(std::launch::async,
                        [path = chosen_] { return std::make_shared<replay::Playback>(path); });
}

ModeFactory RecordingBrowser::take_viewer(Game& game) {
  try {
    ModeFactory viewer = replay_of(opening_.get(), chosen_);
    game.notices.clear(kOpeningTopic);
    game.dock.close(ui::Control::recordings_panel);
    return viewer;
  } catch (const std::exception& error) {
    game.notices.say(kOpeningTopic, error.what(), ui::Tone::bad);
    return nullptr;
  }
}

}  // namespace plusone::client
