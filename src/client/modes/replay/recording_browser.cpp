#include "client/modes/replay/recording_browser.hpp"

#include "platform/host_page.hpp"
#include "ui/kit/widgets.hpp"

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
  ui::RecordingsView view{.recordings = *recordings_, .last_opened = chosen_, .doomed = doomed_};
  if (platform::host_page() == nullptr) view.folder = folder_;
  if (const auto intent = ui::draw_recordings_panel(view, services_.bindings)) carry_out(*intent);
}

void RecordingBrowser::carry_out(const ui::RecordingsIntent& intent) {
  using Kind = ui::RecordingsIntent::Kind;
  doomed_.clear();
  switch (intent.kind) {
    case Kind::open: open(intent.file); break;
    case Kind::download: platform::host_page()->download(intent.file); break;
    case Kind::ask_to_delete: doomed_ = intent.file; break;
    case Kind::keep: break;
    case Kind::remove: remove(intent.file); break;
    case Kind::pick_files: platform::host_page()->pick_files(); break;
  }
}

void RecordingBrowser::remove(const std::filesystem::path& file) {
  std::error_code error;
  const bool running = recording_.is_writing(file);
  if (!running) std::filesystem::remove(file, error);
  if (running || error) {
    services_.notices.say(kOpeningTopic,
                          file.filename().string() + ": cannot be deleted: " +
                              (running ? "it is still being recorded" : error.message()),
                          ui::Tone::bad);
  }
  until_next_listing_ = {};
}

void RecordingBrowser::open(const std::filesystem::path& file) {
  if (opening_.started()) return;
  chosen_ = file;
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
