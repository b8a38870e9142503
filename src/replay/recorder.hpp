#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "os/background_writer.hpp"
#include "replay/output_file.hpp"
#include "replay/recording.hpp"

namespace plusone::replay {

class RecordEncoder;

// Records a session from its present state on. Give it each input and every event, in order:
//
//   session.advance_to(t, events);  recorder.add(events);  events.clear();
//   recorder.add({session.now(), input});
//   session.apply(input, events);   recorder.add(events);
//
// These calls only copy. Formatting and writing happen in the background.
class Recorder {
 public:
  // Throws Error, as create_recording does.
  Recorder(const std::filesystem::path& path, const Session& session,
           EarlierRecording earlier = EarlierRecording::keep);

  void add(const TimedInput& input);
  void add(std::span<const Event> events);

  // Writes the last line; `now` is the session's. Without it the file reads as cut short.
  void finish(Instant now);
  // Waits for the disk, as the destructor does.
  void flush() { writer_.flush(); }

  const std::filesystem::path& path() const { return path_; }
  // For the user, if an earlier recording had to make way.
  const std::optional<std::string>& notice() const { return notice_; }
  // How long the recording is when the session's clock shows `now`.
  Duration length_at(Instant now) const { return state_.position_of(now); }
  // A message for the user once writing has failed, as on a full disk. It does not resume.
  std::optional<std::string> failure() const { return writer_.failure(); }

 private:
  Recorder(const std::filesystem::path& path, RecordingHeader header, NewRecording created);

  std::filesystem::path path_;
  std::optional<std::string> notice_;
  RecordingState state_;
  // Used only by the writer's jobs.
  std::shared_ptr<RecordEncoder> encoder_;
  os::BackgroundWriter writer_;
};

// Creates an empty file in `folder`, named by the local date and time and never one that exists.
std::filesystem::path new_recording_path(const std::filesystem::path& folder);

}  // namespace plusone::replay
