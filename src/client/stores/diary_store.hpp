#pragma once

#include "client/stores/unsaved_changes.hpp"
#include "io/training/diary_file.hpp"
#include "ui/kit/notices.hpp"

namespace plusone::client {

// Lessons passed and bests, and the one door to their file. Its faults are notices: none of them
// keeps anyone from playing.
class DiaryStore {
 public:
  // Without a file, the diary lasts as long as the store.
  DiaryStore(std::optional<io::DiaryFile> file, ui::Notices& notices);

  const training::Diary& operator*() const { return diary_; }
  const training::Diary* operator->() const { return &diary_; }

  // Takes up what another copy of the game has saved.
  void refresh();
  // What cannot be saved holds in memory, and is tried again with the next change.
  void change(io::DiaryChange change);
  // Takes the text of a sound diary, as replace_file does.
  std::optional<std::filesystem::path> replace(const std::string& text);

 private:
  std::optional<io::DiaryFile> file_;
  ui::Notices& notices_;
  training::Diary diary_;
  UnsavedChanges<training::Diary> unsaved_;
};

}  // namespace plusone::client
