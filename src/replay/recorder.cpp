#include "replay/recorder.hpp"

#include <fmt/chrono.h>

#include <ctime>

#include "base/error.hpp"
#include "base/version.hpp"
#include "os/clock_step.hpp"
#include "os/system.hpp"
#include "replay/record_encoder.hpp"

namespace plusone::replay {
namespace {

namespace fs = std::filesystem;

std::size_t count_events_due(Match match) {
  Events due;
  match.advance_to(match.now(), due);
  return due.size();
}

RecordingHeader header_for(const Session& session) {
  if (!session.can_lead_in()) throw Error("this match is too long to be recorded from its middle");
  return {.program_version = std::string(kProgramVersion),
          .started = fmt::format("{:%Y-%m-%dT%H:%M:%S}Z", fmt::gmtime(std::time(nullptr))),
          .start = session.lead_in(),
          .events_due = count_events_due(session.match()),
          .clock_step = os::coarse_clock_step()};
}

}  // namespace

// The braces fix the order: no file is touched unless there is a header to write.
Recorder::Recorder(const fs::path& path, const Session& session, EarlierRecording earlier)
    : Recorder{path, header_for(session), create_recording(path, earlier)} {}

Recorder::Recorder(const fs::path& path, RecordingHeader header, NewRecording created)
    : path_(path),
      notice_(std::move(created.notice)),
      state_(header.start),
      encoder_(std::make_shared<RecordEncoder>(header.start)),
      writer_(path, std::move(created.file)) {
  writer_.append(
      [encoder = encoder_, first = std::move(header)] { return encoder->opening(first); });
}

void Recorder::add(const TimedInput& input) {
  state_.follow(input);
  writer_.append([encoder = encoder_, input] { return encoder->line(input); });
}

void Recorder::add(std::span<const Event> events) {
  if (events.empty()) return;
  writer_.append([encoder = encoder_, copies = Events(events.begin(), events.end())] {
    std::string text;
    for (const Event& event : copies) text += encoder->line(event);
    return text;
  });
}

void Recorder::finish(Instant now) {
  writer_.append([encoder = encoder_, now] { return encoder->line(RecordingEnd{now}); });
}

fs::path new_recording_path(const fs::path& folder) {
  const std::tm now = os::local_time();
  return os::claim_new_file(folder /
                            fmt::format("{:%Y-%m-%d_%H-%M-%S}{}", now, kRecordingExtension));
}

}  // namespace plusone::replay
