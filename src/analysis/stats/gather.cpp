#include "analysis/stats/gather.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/words.hpp"
#include "os/files.hpp"
#include "replay/recording.hpp"

namespace plusone::analysis {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> recordings_in(const fs::path& folder) {
  std::vector<fs::path> files = os::files_in(folder, replay::kRecordingExtension);
  // Without its extension, "name-2" sorts after "name".
  std::ranges::stable_sort(files, {}, [](const fs::path& file) { return file.stem(); });
  return files;
}

bool is_same_record(const AttemptRecord& a, const AttemptRecord& b) {
  return std::tie(a.attempt, a.speed, a.hand, a.lag) == std::tie(b.attempt, b.speed, b.hand, b.lag);
}

bool has_same_play(const SessionStats& a, const SessionStats& b) {
  return a.events == b.events && std::ranges::equal(a.records, b.records, is_same_record);
}

// As a copy is that was made while the game was still recording.
bool is_beginning_of(const SessionStats& part, const SessionStats& whole) {
  return !part.is_whole && !part.records.empty() &&
         std::ranges::mismatch(part.records, whole.records, is_same_record).in1 ==
             part.records.end();
}

bool is_copy_of(const SessionStats& copy, const SessionStats& original) {
  return copy.started == original.started &&
         (has_same_play(copy, original) || is_beginning_of(copy, original));
}

std::string repeat_warning(const SessionStats& copy, const SessionStats& original) {
  if (copy.name == original.name) return copy.name + ": is given twice, and is counted once";
  return fmt::format("{}: is the same recording as {}, and is counted once", copy.name,
                     original.name);
}

void gather_folder(const fs::path& folder, Subfolders subfolders, Gathered& gathered) {
  std::vector<fs::path> files = recordings_in(folder);
  const std::vector<fs::path> below = recordings_below(folder);
  std::string hint;
  if (subfolders == Subfolders::counted) {
    files.insert(files.end(), below.begin(), below.end());
  } else if (!below.empty()) {
    hint = fmt::format("left out: {} in subfolders; name those, or use stats --recursive",
                       counted(below.size(), "recording"));
  }
  std::vector<std::string> problems;
  for (const fs::path& file : files) {
    try {
      gathered.sessions.push_back(read_session_stats(file));
    } catch (const Error& error) {
      problems.emplace_back(error.what());
    }
  }
  if (problems.size() == files.size()) {
    std::string cause = "this folder holds no recordings";
    if (!problems.empty()) cause += " that can be read: " + problems.front();
    throw Error({folder.string()}, hint.empty() ? cause : cause + "; " + hint);
  }
  for (const std::string& problem : problems) {
    gathered.warnings.push_back(problem + "; the file is left out");
  }
  if (!hint.empty()) gathered.warnings.push_back(folder.string() + ": " + hint);
}

}  // namespace

Gathered gather_sessions(std::span<const fs::path> paths, Subfolders subfolders) {
  Gathered gathered;
  for (const fs::path& path : paths) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
      gather_folder(path, subfolders, gathered);
    } else {
      gathered.sessions.push_back(read_session_stats(path));
    }
  }
  std::ranges::stable_sort(gathered.sessions, {}, &SessionStats::started);
  const auto warnings = std::back_inserter(gathered.warnings);
  std::ranges::move(drop_copies(gathered.sessions), warnings);
  for (const SessionStats& session : gathered.sessions)
    std::ranges::copy(session.warnings, warnings);
  return gathered;
}

std::vector<std::string> drop_copies(std::vector<SessionStats>& sessions) {
  std::vector<std::string> warnings;
  std::vector<SessionStats> kept;
  for (SessionStats& session : sessions) {
    const auto twin = std::ranges::find_if(kept, [&session](const SessionStats& other) {
      return is_copy_of(session, other) || is_copy_of(other, session);
    });
    if (twin != kept.end()) {
      if (!is_copy_of(session, *twin)) std::swap(session, *twin);
      warnings.push_back(repeat_warning(session, *twin));
      continue;
    }
    // A scenario that is run twice makes two recordings, but no new presses.
    const auto rerun = std::ranges::find_if(kept, [&session](const SessionStats& other) {
      return !session.records.empty() && has_same_play(session, other);
    });
    if (rerun != kept.end()) {
      warnings.push_back(fmt::format(
          "{}: has the very same presses as {}; both count, so the intervals are too narrow",
          session.name, rerun->name));
    }
    kept.push_back(std::move(session));
  }
  sessions = std::move(kept);
  return warnings;
}

std::vector<fs::path> recordings_below(const fs::path& folder) {
  std::vector<fs::path> subfolders;
  std::error_code error;
  fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied,
                                         error);
  for (; !error && entry != fs::end(entry); entry.increment(error)) {
    std::error_code ignored;
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (entry->is_directory(ignored) && !entry->is_symlink(ignored)) {
      subfolders.push_back(entry->path());
    }
  }
  std::ranges::sort(subfolders);
  std::vector<fs::path> files;
  for (const fs::path& subfolder : subfolders) {
    std::ranges::move(recordings_in(subfolder), std::back_inserter(files));
  }
  return files;
}

}  // namespace plusone::analysis
