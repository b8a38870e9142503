#pragma once

#include <memory>

#include "os/jobs.hpp"
#include "replay/recorder.hpp"
#include "ui/kit/bindings.hpp"
#include "ui/kit/notices.hpp"

namespace plusone::client {

// Starts and stops recordings of a session, and tells the player how they fare.
class RecordingControl {
 public:
  explicit RecordingControl(ui::Notices& notices) : notices_(notices) {}

  bool running() const { return recorder_ != nullptr; }
  bool is_writing(const std::filesystem::path& file) const {
    return running() && recorder_->path() == file;
  }
  // The session must outlive the recording. Throws Error.
  void start(const std::filesystem::path& path, const Session& session);
  // The file is closed in the background.
  void stop(Instant now);

  void add(const TimedInput& input);
  void add(std::span<const Event> events);

  // Real time has passed. Notices a file that has been closed, or that can take no more.
  void update(Duration elapsed);
  // Stops and waits for the disk. Returns why the last recording is not whole, if it is not.
  std::optional<std::string> close(Instant now);

  // Of the running recording, as its replay will show it: a pause adds nothing.
  Duration length() const;
  void draw_badge(const ui::Bindings& bindings) const;

 private:
  struct Closed {
    std::filesystem::path path;
    std::optional<std::string> failure;
  };

  void report(const Closed& closed);

  ui::Notices& notices_;
  std::unique_ptr<replay::Recorder> recorder_;
  const Session* session_ = nullptr;
  os::Job<Closed> closing_;
  std::optional<std::string> failure_;
  // Real time, for the light that pulses.
  Duration lit_for_{};
};

}  // namespace plusone::client
