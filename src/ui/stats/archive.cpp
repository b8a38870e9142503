#include "ui/stats/archive.hpp"

#include <algorithm>

#include "analysis/gather.hpp"
#include "platform/background.hpp"
#include "storage/error.hpp"
#include "storage/recording_list.hpp"
#include "ui/tuning/errand.hpp"

namespace plusone::ui {

void Archive::refresh() {
  if (!is_reading()) reading_ = std::async(std::launch::async, [this] { return read_folder(); });
}

const Archive::Contents& Archive::contents() {
  if (!platform::has_finished(reading_)) return contents_;
  try {
    contents_ = reading_.get();
  } catch (const std::exception& error) {
    contents_ = {.sittings = std::make_shared<std::vector<analysis::Sitting>>(),
                 .problems = {error.what()}};
  }
  return contents_;
}

Archive::Contents Archive::read_folder() {
  Contents contents;
  std::vector<analysis::Sitting> sittings;
  for (const storage::RecordingInfo& info : storage::list_recordings(folder_)) {
    if (stop_.stop_requested()) break;
    try {
      auto known = known_.find(info.path);
      if (known == known_.end() || known->second.bytes != info.bytes) {
        Known fresh{info.bytes, analysis::read_sitting(info.path, stop_.get_token())};
        known = known_.insert_or_assign(info.path, std::move(fresh)).first;
      }
      const analysis::Sitting& sitting = known->second.sitting;
      if (sitting.hand != analysis::Hand::person) {
        ++contents.others;
      } else if (!sitting.trials.empty()) {
        sittings.push_back(sitting);
      }
    } catch (const storage::Error& error) {
      contents.problems.emplace_back(error.what());
    }
  }
  std::ranges::reverse(sittings);
  std::ranges::move(analysis::drop_copies(sittings), std::back_inserter(contents.problems));
  contents.in_subfolders = analysis::recordings_below(folder_).size();
  contents.sittings = std::make_shared<std::vector<analysis::Sitting>>(std::move(sittings));
  return contents;
}

}  // namespace plusone::ui
