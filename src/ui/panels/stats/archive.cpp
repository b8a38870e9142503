#include "ui/panels/stats/archive.hpp"

#include <algorithm>

#include "analysis/stats/gather.hpp"
#include "base/error.hpp"
#include "os/background.hpp"
#include "replay/recording_list.hpp"
#include "ui/kit/background_job.hpp"

namespace plusone::ui {

void Archive::refresh() {
  if (!is_reading()) reading_ = std::async(std::launch::async, [this] { return read_folder(); });
}

const Archive::Contents& Archive::contents() {
  if (!os::has_finished(reading_)) return contents_;
  try {
    contents_ = reading_.get();
  } catch (const std::exception& error) {
    contents_ = {.sessions = std::make_shared<std::vector<analysis::SessionStats>>(),
                 .problems = {error.what()}};
  }
  return contents_;
}

Archive::Contents Archive::read_folder() {
  Contents contents;
  std::vector<analysis::SessionStats> sessions;
  for (const replay::RecordingInfo& info : replay::list_recordings(folder_)) {
    if (stop_.stop_requested()) break;
    try {
      auto known = known_.find(info.path);
      if (known == known_.end() || known->second.bytes != info.bytes) {
        Known fresh{info.bytes, analysis::read_session_stats(info.path, stop_.get_token())};
        known = known_.insert_or_assign(info.path, std::move(fresh)).first;
      }
      const analysis::SessionStats& session = known->second.session;
      if (session.hand != analysis::Hand::person) {
        ++contents.others;
      } else if (!session.trials.empty()) {
        sessions.push_back(session);
      }
    } catch (const Error& error) {
      contents.problems.emplace_back(error.what());
    }
  }
  std::ranges::reverse(sessions);
  std::ranges::move(analysis::drop_copies(sessions), std::back_inserter(contents.problems));
  contents.in_subfolders = analysis::recordings_below(folder_).size();
  contents.sessions = std::make_shared<std::vector<analysis::SessionStats>>(std::move(sessions));
  return contents;
}

}  // namespace plusone::ui
