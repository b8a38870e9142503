#include "client/tools/miss_tool.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/words.hpp"
#include "os/files.hpp"
#include "replay/recording.hpp"
#include "wording/numbers.hpp"
#include "wording/verdicts.hpp"

namespace plusone::client {
namespace {

MissVisit with_clip(MissVisit visit, const std::optional<replay::Stretch>& stretch,
                    const std::filesystem::path& folder) {
  constexpr std::chrono::seconds kAround{5};
  if (!stretch)
    throw Error("This miss is too long ago to be replayed. A recording keeps them all.");
  // The viewer may still be reading the last clip, and keeps it if it is unlinked.
  std::error_code ignored;
  const std::filesystem::path name = folder / fmt::format("clip{}", replay::kRecordingExtension);
  if (is_directory(folder, ignored)) {
    for (const auto& old : os::files_in(folder, replay::kRecordingExtension)) {
      if (old.stem().string().starts_with(name.stem().string())) remove(old, ignored);
    }
  }
  const std::filesystem::path file = os::claim_new_file(name);
  const Duration begins = replay::record_part(*stretch, visit.miss.replay_from() - kAround,
                                              visit.miss.pressed_at() + kAround, file);
  visit.playback = std::make_shared<replay::Playback>(file);
  visit.title = "This session, from " + clock_text(begins);
  visit.miss.position -= begins;
  return visit;
}

}  // namespace

std::string MissVisit::heading() const {
  return fmt::format("Miss {} of {}: {}, {}", place + 1, count, miss.title,
                     lower_case(verdict_text(miss.attempt)));
}

void MissTool::offer(std::vector<analysis::Miss> misses) {
  if (!opening_.started()) misses_ = std::move(misses);
}

void MissTool::open(std::size_t place, bool retry) {
  if (opening_.started() || place >= misses_.size()) return;
  place_ = place;
  MissVisit visit{.miss = misses_[place],
                  .listed = misses_[place],
                  .place = place,
                  .count = misses_.size(),
                  .retry = retry};
  if (visit.miss.is_live) {
    const replay::Stretch* found = journal_->stretch_at(visit.miss.position);
    const auto stretch = found != nullptr ? std::optional(*found) : std::nullopt;
    opening_ = os::jobs().start(
        [visit, stretch, folder = folder_] { return with_clip(visit, stretch, folder); });
    return;
  }
  const std::filesystem::path file = visit.miss.recording;
  std::error_code missing;
  const std::uintmax_t bytes = file_size(file, missing);
  if (opened_.file != visit.miss.recording || opened_.bytes != bytes)
    opened_ = {visit.miss.recording, bytes, {}};
  visit.playback = opened_.playback.lock();
  visit.title = file.stem().string();
  opening_ = os::jobs().start([visit, file]() mutable {
    if (!visit.playback) visit.playback = std::make_shared<replay::Playback>(file);
    return visit;
  });
}

void MissTool::retry_next(int direction) {
  if (direction > 0 || place_ > 0) open(direction > 0 ? place_ + 1 : place_ - 1, true);
}

std::optional<MissVisit> MissTool::take() {
  if (!opening_.finished()) return std::nullopt;
  MissVisit visit = opening_.take();
  visited_ = visit.listed;
  if (!visit.miss.is_live) opened_.playback = visit.playback;
  return visit;
}

void MissTool::note_landing(const analysis::Miss& listed) {
  std::erase_if(mended_, [&](const auto& miss) { return miss.is_same_as(listed); });
  mended_.push_back(listed);
}

}  // namespace plusone::client
