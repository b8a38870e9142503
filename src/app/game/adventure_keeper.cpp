#include "app/game/adventure_keeper.hpp"

#include "storage/error.hpp"

namespace plusone::app {

void AdventureKeeper::refresh() {
  if (!file_) return;
  progress_ = file_->load();
  if (unsaved_.empty()) return;
  for (const storage::ProgressChange& pending : unsaved_) pending(progress_);
  change([](Progress& /*unchanged*/) {});
}

void AdventureKeeper::change(storage::ProgressChange change) {
  change(progress_);
  if (!file_) return;
  unsaved_.push_back(std::move(change));
  try {
    progress_ = file_->update([this](Progress& saved) {
      for (const storage::ProgressChange& pending : unsaved_) pending(saved);
    });
    unsaved_.clear();
  } catch (const storage::Error& error) {
    notices_.say("save", std::string("Not saved yet: ") + error.what(), ui::Tone::bad);
  }
}

void AdventureKeeper::wear(const OwnedArmor& armor) {
  change([armor](Progress& saved) {
    if (owns(saved, armor)) saved.worn = armor;
  });
}

}  // namespace plusone::app
