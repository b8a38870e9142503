#include "client/stores/diary_store.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "client/stores/replace_file.hpp"

namespace plusone::client {
namespace {

constexpr const char* kDiaryTopic = "training";

}  // namespace

DiaryStore::DiaryStore(std::optional<io::DiaryFile> file, ui::Notices& notices)
    : file_(std::move(file)), notices_(notices) {
  refresh();
}

void DiaryStore::refresh() {
  if (!file_) return;
  io::DiaryFile::Loaded loaded = file_->load();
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

std::optional<std::filesystem::path> DiaryStore::replace(const std::string& text) {
  if (!file_) throw Error("a bot's game keeps no diary");
  auto replaced = replace_file(file_->path(), text);
  refresh();
  return replaced;
}

void DiaryStore::change(io::DiaryChange change) {
  change(diary_);
  if (!file_) return;
  unsaved_.add(std::move(change));
  try {
    io::DiaryFile::Updated updated = unsaved_.save_to(*file_);
    diary_ = std::move(updated.diary);
    if (updated.set_aside) {
      notices_.say(kDiaryTopic,
                   fmt::format("The damaged file is kept as {}", updated.set_aside->string()));
    }
  } catch (const Error& error) {
    notices_.say(kDiaryTopic, fmt::format("Lessons and bests are not saved.\n{}", error.what()),
                 ui::Tone::bad);
  }
}

}  // namespace plusone::client
