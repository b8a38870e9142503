#include "client/tools/recording_stats.hpp"

#include <algorithm>

#include "analysis/stats/gather.hpp"
#include "base/error.hpp"

namespace plusone::client {

void RecordingStatsReader::refresh() {
  if (reading_.started()) return;
  progress_ = {};
  reading_ = os::jobs().start_sliced([this] { return read_next(); });
}

const RecordingStatsReader::Contents& RecordingStatsReader::contents() {
  if (!reading_.finished()) return contents_;
  try {
    reading_.take();
  } catch (const std::exception& error) {
    progress_ = {.skipped = {.problems = {error.what()}}};
  }
  contents_ = {std::make_shared<std::vector<analysis::SessionStats>>(std::move(progress_.sessions)),
               std::move(progress_.skipped)};
  return contents_;
}

bool RecordingStatsReader::read_next() {
  if (!progress_.files) progress_.files = replay::list_recordings(folder_);
  if (progress_.next < progress_.files->size()) {
    read((*progress_.files)[progress_.next++]);
    return true;
  }
  std::ranges::reverse(progress_.sessions);
  std::ranges::move(analysis::drop_copies(progress_.sessions),
                    std::back_inserter(progress_.skipped.problems));
  progress_.skipped.in_subfolders = analysis::recordings_below(folder_).size();
  return false;
}

void RecordingStatsReader::read(const replay::RecordingInfo& info) {
  try {
    auto known = known_.find(info.path);
    if (known == known_.end() || known->second.bytes != info.bytes) {
      Known fresh{info.bytes, analysis::read_session_stats(info.path, stop_)};
      known = known_.insert_or_assign(info.path, std::move(fresh)).first;
    }
    const analysis::SessionStats& session = known->second.session;
    if (session.hand != analysis::PlayedBy::person) {
      ++progress_.skipped.others;
    } else if (!session.records.empty()) {
      progress_.sessions.push_back(session);
    }
  } catch (const Error& error) {
    progress_.skipped.problems.emplace_back(error.what());
  }
}

}  // namespace plusone::client
