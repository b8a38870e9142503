#pragma once

#include "client/stores/unsaved_changes.hpp"
#include "io/save/save.hpp"
#include "meta/adventure/gear.hpp"
#include "ui/kit/notices.hpp"

namespace plusone::client {

// The hero's progress, and the one door to the save. It writes between fights only, when no key
// is timed, and at once, so that what a screen shows as won is on the disk.
class SaveStore {
 public:
  // Without a file, progress lasts as long as the store.
  SaveStore(std::optional<io::SaveFile> file, ui::Notices& notices)
      : file_(std::move(file)), notices_(notices) {}

  const Progress& progress() const { return progress_; }
  const std::optional<io::SaveFile>& file() const { return file_; }

  // Takes up what another copy of the game has saved. Throws Error for a damaged save.
  void refresh();
  // The same, but returns what is wrong with a damaged save.
  std::optional<std::string> try_refresh();
  // If it cannot be saved it says so, holds in memory, and is tried again with the next change.
  void change(io::ProgressChange change);
  // Tries again what could not be saved, and returns whether all is on the disk.
  bool flush();
  // Takes the text of a sound save, as replace_file does.
  std::optional<std::filesystem::path> replace(const std::string& text);
  void wear(const OwnedArmor& armor);

 private:
  std::optional<io::SaveFile> file_;
  ui::Notices& notices_;
  Progress progress_;
  UnsavedChanges<Progress> unsaved_;
};

}  // namespace plusone::client
