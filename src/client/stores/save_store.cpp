#include "client/stores/save_store.hpp"

#include "base/error.hpp"
#include "client/stores/replace_file.hpp"

namespace plusone::client {

void SaveStore::refresh() {
  if (!file_) return;
  progress_ = file_->load();
  if (unsaved_.empty()) return;
  unsaved_.apply_to(progress_);
  flush();
}

std::optional<std::string> SaveStore::try_refresh() {
  try {
    refresh();
    return std::nullopt;
  } catch (const Error& error) {
    return error.what();
  }
}

bool SaveStore::flush() {
  if (!file_ || unsaved_.empty()) return true;
  try {
    progress_ = unsaved_.save_to(*file_);
  } catch (const Error& error) {
    notices_.say("save", std::string("Not saved yet: ") + error.what(), ui::Tone::bad);
  }
  return unsaved_.empty();
}

void SaveStore::change(io::ProgressChange change) {
  change(progress_);
  if (!file_) return;
  unsaved_.add(std::move(change));
  flush();
}

std::optional<std::filesystem::path> SaveStore::replace(const std::string& text) {
  if (!file_) throw Error("a bot's game keeps no save");
  if (!flush()) throw Error("it would replace progress that is not saved yet");
  auto replaced = replace_file(file_->path(), text);
  refresh();
  return replaced;
}

void SaveStore::wear(const OwnedArmor& armor) {
  change([armor](Progress& saved) {
    if (owns(saved, armor)) saved.worn = armor;
  });
}

}  // namespace plusone::client
