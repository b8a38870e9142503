#include "client/live/recording_control.hpp"

#include "base/messages.hpp"
#include "platform/host_page.hpp"
#include "ui/hud/recording_badge.hpp"

namespace plusone::client {
namespace {

constexpr const char* kRecordingTopic = "recording";

}  // namespace

void RecordingControl::start(const std::filesystem::path& path, const Session& session) {
  recorder_ = std::make_unique<replay::Recorder>(path, session);
  session_ = &session;
  lit_for_ = {};
  failure_.reset();
  notices_.clear(kRecordingTopic);
  if (const auto& notice = recorder_->notice()) {
    notices_.say("earlier recording", *notice);
    print_message(*notice);
  }
}

void RecordingControl::stop(Instant now) {
  if (!recorder_) return;
  if (closing_.started()) report(closing_.take());
  recorder_->finish(now);
  closing_ = os::jobs().start([recorder = std::move(recorder_)] {
    recorder->flush();
    return Closed{recorder->path(), recorder->failure()};
  });
}

void RecordingControl::add(const TimedInput& input) {
  if (recorder_) recorder_->add(input);
}

void RecordingControl::add(std::span<const Event> events) {
  if (recorder_ && !events.empty()) recorder_->add(events);
}

void RecordingControl::update(Duration elapsed) {
  lit_for_ += elapsed;
  if (closing_.finished()) report(closing_.take());
  if (recorder_ && recorder_->failure()) {
    report({recorder_->path(), recorder_->failure()});
    recorder_.reset();
  }
}

std::optional<std::string> RecordingControl::close(Instant now) {
  stop(now);
  if (closing_.started()) report(closing_.take());
  return failure_;
}

void RecordingControl::report(const Closed& closed) {
  failure_ = closed.failure;
  if (failure_) {
    notices_.hold(kRecordingTopic, "Recording stopped; what was written still opens. " + *failure_);
  } else if (platform::host_page() != nullptr) {
    notices_.say(kRecordingTopic,
                 closed.path.stem().string() + " is in the menu's Replays, to watch or download.",
                 ui::Tone::good);
  } else {
    notices_.say(kRecordingTopic, "Recording saved as " + closed.path.string(), ui::Tone::good);
  }
}

Duration RecordingControl::length() const {
  return recorder_ ? recorder_->length_at(session_->now()) : Duration::zero();
}

void RecordingControl::draw_badge(const ui::Bindings& bindings) const {
  if (recorder_) ui::draw_recording_badge(length(), lit_for_, bindings);
}

}  // namespace plusone::client
