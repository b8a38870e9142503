#include "os/file_watcher.hpp"

#include <utility>

#include "os/system.hpp"

namespace plusone::os {
namespace {

namespace fs = std::filesystem;

// Editors keep swap and backup files beside the one being edited.
bool is_editor_litter(const fs::path& path) {
  const std::string name = path.filename().string();
  return name.starts_with('.') || name.starts_with('#') || name.ends_with('~');
}

std::vector<fs::path> files_at(const fs::path& path) {
  std::error_code error;
  if (!fs::is_directory(path, error)) return {path};
  std::vector<fs::path> files;
  for (fs::recursive_directory_iterator entry(path, error), end; !error && entry != end;
       entry.increment(error)) {
    if (!is_editor_litter(entry->path())) files.push_back(entry->path());
  }
  return files;
}

}  // namespace

ChangeDetector::ChangeDetector(std::vector<fs::path> paths)
    : paths_(std::move(paths)), reported_(list()), last_seen_(reported_) {}

bool ChangeDetector::look() {
  Listing seen = list();
  const bool settled = seen == last_seen_;
  last_seen_ = std::move(seen);
  if (!settled || last_seen_ == reported_) return false;
  reported_ = last_seen_;
  return true;
}

ChangeDetector::Listing ChangeDetector::list() const {
  Listing listing;
  for (const fs::path& path : paths_) {
    for (const fs::path& file : files_at(path)) {
      const std::optional<std::uintmax_t> identity = file_identity(file);
      if (!identity) continue;
      std::error_code ignored;
      listing[file] = {.identity = *identity,
                       .size = fs::file_size(file, ignored),
                       .written = fs::last_write_time(file, ignored)};
    }
  }
  return listing;
}

FileWatcher::FileWatcher(std::vector<fs::path> paths, std::function<void()> on_change)
    : detector_(std::move(paths)), on_change_(std::move(on_change)) {}

void FileWatcher::poll(Clock::time_point now) {
  if (look_.finished() && look_.take()) on_change_();
  if (look_.started() || now < next_look_) return;
  next_look_ = now + kInterval;
  look_ = jobs().start([this] { return detector_.look(); });
}

}  // namespace plusone::os
