#include "storage/recorder.hpp"

#include <fmt/chrono.h>

#include <ctime>

#include "storage/error.hpp"
#include "storage/record_encoder.hpp"
#include "storage/recording_reader.hpp"
#include "storage/version.hpp"

namespace plusone::storage {
namespace {

namespace fs = std::filesystem;

// A slip such as `--record fight.json` must not cost the user a scenario.
const fs::path& replaceable(const fs::path& path) {
  std::error_code ignored;
  if (fs::is_regular_file(path, ignored) && !fs::is_empty(path, ignored) &&
      !looks_like_recording(path)) {
    throw Error({path.string()}, "exists and is not a recording, so it is not replaced");
  }
  return path;
}

const fs::path& possible_for(const Session& session, const fs::path& path) {
  if (!session.can_lead_in()) throw Error("this match is too long to be recorded from its middle");
  return path;
}

std::size_t count_events_due(Match match) {
  Events due;
  match.advance_to(match.now(), due);
  return due.size();
}

}  // namespace

Recorder::Recorder(const fs::path& path, const Session& session)
    : path_(path), writer_(replaceable(possible_for(session, path))) {
  RecordingHeader header{
      .program_version = std::string(kProgramVersion),
      .started = fmt::format("{:%Y-%m-%dT%H:%M:%S}Z", fmt::gmtime(std::time(nullptr))),
      .start = session.lead_in(),
      .events_due = count_events_due(session.match())};
  encoder_ = std::make_shared<RecordEncoder>(header.start);
  writer_.append(
      [encoder = encoder_, first = std::move(header)] { return encoder->opening(first); });
}

void Recorder::add(const TimedInput& input) {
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
  const std::tm now = fmt::localtime(std::time(nullptr));
  return claim_new_file(folder / fmt::format("{:%Y-%m-%d_%H-%M-%S}{}", now, kRecordingExtension));
}

}  // namespace plusone::storage
