#pragma once

#include "app/game/unsaved_changes.hpp"
#include "storage/diary_file.hpp"
#include "ui/notices.hpp"

namespace plusone::app {

// Lessons passed and bests, and the one door to their file. Its faults are notices: none of them
// keeps anyone from playing.
class DiaryKeeper {
 public:
  // Without a file, the diary lasts as long as the keeper.
  DiaryKeeper(std::optional<storage::DiaryFile> file, ui::Notices& notices);

  const training::Diary& operator*() const { return diary_; }
  const training::Diary* operator->() const { return &diary_; }

  // Takes up what another copy of the game has saved.
  void refresh();
  // What cannot be saved holds in memory, and is tried again with the next change.
  void change(storage::DiaryChange change);

 private:
  std::optional<storage::DiaryFile> file_;
  ui::Notices& notices_;
  training::Diary diary_;
  UnsavedChanges<training::Diary> unsaved_;
};

}  // namespace plusone::app
