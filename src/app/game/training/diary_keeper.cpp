#include "app/game/training/diary_keeper.hpp"

#include <fmt/format.h>

#include "storage/error.hpp"

namespace plusone::app {
namespace {

constexpr const char* kDiaryTopic = "training";

}  // namespace

DiaryKeeper::DiaryKeeper(std::optional<storage::DiaryFile> file, ui::Notices& notices)
    : file_(std::move(file)), notices_(notices) {
  refresh();
}

void DiaryKeeper::refresh() {
  if (!file_) return;
  storage::DiaryFile::Loaded loaded = file_->load();
  diary_ = std::move(loaded.diary);
  if (loaded.fault) {
    notices_.say(
        kDiaryTopic,
        fmt::format("Your lessons and bests cannot be read. The file is kept{}.\n{}",
                    diary_ == training::Diary{} ? "" : ", and its backup is in use", *loaded.fault),
        ui::Tone::bad);
  }
  unsaved_.apply_to(diary_);
}

void DiaryKeeper::change(storage::DiaryChange change) {
  change(diary_);
  if (!file_) return;
  unsaved_.add(std::move(change));
  try {
    storage::DiaryFile::Updated updated = unsaved_.save_to(*file_);
    diary_ = std::move(updated.diary);
    if (updated.set_aside) {
      notices_.say(kDiaryTopic,
                   fmt::format("The damaged file is kept as {}", updated.set_aside->string()));
    }
  } catch (const storage::Error& error) {
    notices_.say(kDiaryTopic, fmt::format("Lessons and bests are not saved.\n{}", error.what()),
                 ui::Tone::bad);
  }
}

}  // namespace plusone::app
