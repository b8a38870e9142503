#pragma once

#include <functional>
#include <optional>
#include <string>

#include "client/stores/options.hpp"
#include "io/settings/settings_file.hpp"
#include "os/jobs.hpp"
#include "ui/kit/notices.hpp"

namespace plusone::client {

// The saved settings with the command line's flags on top.
io::LoadedSettings load_settings(const PlayOptions& options);

// The settings in force, and the one door to their file. Read them as `settings->volume`.
class SettingsStore {
 public:
  // Called after each change.
  using Listener = std::function<void(const io::Settings& before)>;

  SettingsStore(const PlayOptions& options, ui::Notices& notices, Listener listener);
  SettingsStore(const SettingsStore&) = delete;
  SettingsStore& operator=(const SettingsStore&) = delete;
  ~SettingsStore();

  const io::Settings& operator*() const { return settings_; }
  const io::Settings* operator->() const { return &settings_; }

  // In force at once, and saved in the background. If it cannot be saved that is said, and it is
  // tried again with the next change.
  void change(const io::SettingsChange& change);
  // Call often: reports on the last save, and begins the next.
  void update();
  // Waits until every change is on the disk, or has failed.
  void flush();

  // Why changes are not being saved, if they are not.
  const std::optional<std::string>& trouble() const { return trouble_; }
  const std::filesystem::path& path() const { return path_; }
  bool file_is_faulty() const { return faulty_; }
  // Keeps a faulty file under another name, and saves the settings in force in its place.
  void replace_faulty_file();
  // Takes a sound file's text as replace_file does, and the settings read from it. The window
  // stays as it is.
  std::optional<std::filesystem::path> replace(const io::Settings& settings,
                                               const std::string& text);

 private:
  struct Failure {
    std::string cause;
    bool faulty_file = false;
  };

  void finish_saving();

  std::filesystem::path path_;
  io::SettingsFile file_;
  ui::Notices& notices_;
  Listener listener_;
  io::Settings settings_;
  // What `settings_` was when the last good save began, and when the one under way did.
  io::Settings saved_;
  io::Settings being_saved_;
  bool save_wanted_ = false;
  bool faulty_ = false;
  std::optional<std::string> trouble_;
  os::Job<std::optional<Failure>> saving_;
};

}  // namespace plusone::client
