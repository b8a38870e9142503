#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "storage/background_writer.hpp"
#include "storage/recording.hpp"

namespace plusone::storage {

class RecordEncoder;

// Records a session from its present state on. Give it each input and every event, in order:
//
//   session.advance_to(t, events);  recorder.add(events);  events.clear();
//   recorder.add({session.now(), input});
//   session.apply(input, events);   recorder.add(events);
//
// These calls only copy. Formatting and writing happen on another thread.
class Recorder {
 public:
  // Replaces an earlier recording at `path`, but no other kind of file. Throws Error.
  Recorder(const std::filesystem::path& path, const Session& session);

  void add(const TimedInput& input);
  void add(std::span<const Event> events);

  // Writes the last line; `now` is the session's. Without it the file reads as cut short.
  void finish(Instant now);
  // Waits for the disk, as the destructor does.
  void flush() { writer_.flush(); }

  const std::filesystem::path& path() const { return path_; }
  // A message for the user once writing has failed, as on a full disk. It does not resume.
  std::optional<std::string> failure() const { return writer_.failure(); }

 private:
  std::filesystem::path path_;
  // Used only by the writer's thread.
  std::shared_ptr<RecordEncoder> encoder_;
  BackgroundWriter writer_;
};

// Creates an empty file in `folder`, named by the local date and time and never one that exists.
std::filesystem::path new_recording_path(const std::filesystem::path& folder);

}  // namespace plusone::storage
