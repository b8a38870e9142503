#include "client/recording_control.hpp"

#include "base/messages.hpp"
#include "os/background.hpp"
#include "ui/kit/wording.hpp"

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
  if (closing_.valid()) report(closing_.get());
  recorder_->finish(now);
  closing_ = std::async(std::launch::async, [recorder = std::move(recorder_)] {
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
  if (os::has_finished(closing_)) report(closing_.get());
  if (recorder_ && recorder_->failure()) {
    report({recorder_->path(), recorder_->failure()});
    recorder_.reset();
  }
}

std::optional<std::string> RecordingControl::close(Instant now) {
  stop(now);
  if (closing_.valid()) report(closing_.get());
  return failure_;
}

void RecordingControl::report(const Closed& closed) {
  failure_ = closed.failure;
  if (failure_) {
    notices_.hold(kRecordingTopic, "Recording stopped; what was written still opens. " + *failure_);
  } else {
    notices_.say(kRecordingTopic, "Recording saved as " + closed.path.string(), ui::Tone::good);
  }
}

Duration RecordingControl::length() const {
  return recorder_ ? recorder_->length_at(session_->now()) : Duration::zero();
}

std::optional<ui::Phrase> RecordingControl::status(const ui::Bindings& bindings) const {
  if (!recorder_) return std::nullopt;
  const auto beat = static_cast<float>(0.75 + 0.25 * std::cos(to_seconds(lit_for_) * 4));
  return ui::Phrase(ui::Font::bold)
      .dot(ui::faded(ui::colour::kBad, beat))
      .words("REC", ui::colour::kBad)
      .words(ui::clock_text(length()))
      .key(bindings.label(ui::Control::record));
}

}  // namespace plusone::client
