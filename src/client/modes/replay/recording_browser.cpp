#include "client/modes/replay/recording_browser.hpp"

#include "ui/kit/widgets.hpp"
#include "ui/panels/replay/recordings_panel.hpp"

namespace plusone::client {
namespace {

constexpr std::chrono::seconds kTimeBetweenListings{2};
constexpr const char* kOpeningTopic = "opening";

}  // namespace

std::optional<ToReplay> RecordingBrowser::update(Duration elapsed) {
  until_next_listing_ -= elapsed;
  if (listing_.finished()) recordings_ = listing_.take();
  if (!services_.dock.shows(ui::Control::recordings_panel)) until_next_listing_ = {};
  services_.dock.offer(ui::Control::recordings_panel, "Recordings", [this] { draw_list(); });
  return opening_.finished() ? take_opened() : std::nullopt;
}

void RecordingBrowser::draw_list() {
  if (until_next_listing_ <= Duration::zero() && !listing_.started()) {
    until_next_listing_ = kTimeBetweenListings;
    listing_ = os::jobs().start([this] { return replay::list_recordings(folder_); });
  }
  if (!recordings_) {
    // Nothing is there to put the keyboard on yet.
    if (services_.dock.steering()) services_.dock.steer(ui::Control::recordings_panel);
    return;
  }
  const auto picked = ui::draw_recordings_panel(*recordings_, folder_, chosen_, services_.bindings);
  if (!picked || opening_.started()) return;
  chosen_ = *picked;
  services_.notices.say(kOpeningTopic, "Opening " + chosen_.filename().string());
  opening_ =
      os::jobs().start([path = chosen_] { return std::make_shared<replay::Playback>(path); });
}

std::optional<ToReplay> RecordingBrowser::take_opened() {
  try {
    ToReplay opened{opening_.take(), chosen_};
    services_.notices.clear(kOpeningTopic);
    services_.dock.close(ui::Control::recordings_panel);
    return opened;
  } catch (const std::exception& error) {
    services_.notices.say(kOpeningTopic, error.what(), ui::Tone::bad);
    return std::nullopt;
  }
}

}  // namespace plusone::client
