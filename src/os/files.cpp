#include "os/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <random>
#include <system_error>

#include "base/error.hpp"
#include "base/text.hpp"
#include "os/input_file.hpp"
#include "os/system.hpp"

namespace plusone::os {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kUnwritable = "cannot be written";
constexpr std::string_view kDraftStem = ".plusone-draft";

void make_folders_for(const fs::path& path) {
  std::error_code error;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
  if (error) throw Error({path.string()}, "its folder cannot be made: " + error.message());
}

bool write_whole(std::FILE* file, std::string_view text) {
  return std::fwrite(text.data(), 1, text.size(), file) == text.size() && std::fflush(file) == 0;
}

// A file that is removed unless it has been renamed. No other write has its name, and its lock
// tells remove_drafts that it is in use.
class Draft {
 public:
  explicit Draft(const fs::path& folder) {
    std::random_device random;
    while (path_.empty()) {
      fs::path path = folder / fmt::format("{}-{:08x}{:08x}.tmp", kDraftStem, random(), random());
      file_ = open_file(path, "wbx");
      if (!file_) return;
      // Until it is locked, another program may take it for a leftover.
      if (try_lock(file_) != Lock::busy && is_named(file_, path)) path_ = std::move(path);
    }
  }
  ~Draft() {
    std::error_code ignored;
    if (!path_.empty()) fs::remove(path_, ignored);
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  bool is_open() const { return file_ != nullptr; }

  bool write(std::string_view text) const {
    return file_ && write_whole(file_.get(), text) && sync_file(file_.get());
  }

  bool replace(const fs::path& target) {
    std::error_code error;
    const fs::file_status old = fs::status(target, error);
    if (!error) fs::permissions(path_, old.permissions(), error);
    if (!rename_file(path_, target)) return false;
    path_.clear();
    sync_folder(target.parent_path());
    return true;
  }

 private:
  fs::path path_;
  File file_;
};

[[noreturn]] void refuse_size(const fs::path& path) {
  throw Error({path.string()},
              fmt::format("is larger than the limit of {} MiB", kMaxFileBytes >> 20U));
}

}  // namespace

void throw_system_error(const fs::path& path, std::string_view failure) {
  const std::string reason = std::generic_category().message(errno);
  throw Error({path.string()}, fmt::format("{}: {}", failure, reason));
}

bool holds_something(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored) && !fs::is_empty(path, ignored);
}

File open_to_write(const fs::path& path, const char* mode) {
  if (path.empty()) throw Error("a file name is empty");
  if (!is_stream(path)) make_folders_for(path);
  File file = open_file(path, mode);
  if (!file) throw_system_error(path, kUnwritable);
  return file;
}

std::string read_text(const fs::path& path) {
  InputFile file(path);
  std::error_code no_size;
  if (fs::file_size(path, no_size) > kMaxFileBytes && !no_size) refuse_size(path);
  std::string bytes;
  std::array<char, 16384> block{};
  while (const std::size_t count = file.read(block)) {
    bytes.append(block.data(), count);
    if (bytes.size() > kMaxFileBytes) refuse_size(path);
  }
  return to_utf8(std::move(bytes));
}

void write_atomically(const fs::path& path, std::string_view text) {
  std::error_code error;
  const bool exists = fs::exists(path, error);
  if (path.empty() || is_stream(path) || (exists && !fs::is_regular_file(path, error))) {
    // A pipe or a device, such as /dev/stdout, must not be replaced.
    const File stream = open_to_write(path);
    if (!write_whole(stream.get(), text)) throw_system_error(path, kUnwritable);
    return;
  }
  if (exists && !may_write(path)) throw_system_error(path, kUnwritable);
  make_folders_for(path);
  const fs::path target = exists ? real_path(path) : path;
  Draft draft(target.parent_path());
  if (!draft.write(text) || !draft.replace(target)) throw_system_error(path, kUnwritable);
}

// It really writes, since permissions say nothing of a read-only disk, or to root.
void check_writable(const fs::path& folder) {
  std::error_code ignored;
  fs::path nearest = fs::absolute(folder, ignored);
  while (nearest.has_relative_path() && !fs::exists(nearest, ignored)) {
    nearest = nearest.parent_path();
  }
  const Draft probe(nearest);
  if (!probe.is_open()) throw_system_error(folder, kUnwritable);
}

void remove_drafts(const fs::path& folder) {
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    if (!entry.path().filename().string().starts_with(kDraftStem)) continue;
    const File draft = open_file(entry.path(), "r+b");
    if (draft && try_lock(draft) == Lock::taken) fs::remove(entry.path(), ignored);
  }
}

std::vector<fs::path> files_in(const fs::path& folder, std::string_view extension) {
  std::vector<fs::path> files;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    const fs::path& path = entry.path();
    if (path.filename().string().starts_with('.') || !entry.is_regular_file(ignored)) continue;
    if (same_but_for_case(path.extension().string(), extension)) files.push_back(path);
  }
  std::sort(files.begin(), files.end());
  return files;
}

fs::path claim_new_file(const fs::path& wanted) {
  make_folders_for(wanted);
  fs::path path = wanted;
  for (int number = 2; !open_file(path, "wbx"); ++number) {
    if (errno != EEXIST) throw_system_error(wanted, kUnwritable);
    path.replace_filename(
        fmt::format("{}-{}{}", wanted.stem().string(), number, wanted.extension().string()));
  }
  return path;
}

fs::path move_to_new_name(const fs::path& file, const fs::path& wanted) {
  fs::path claimed = claim_new_file(wanted);
  if (!rename_file(file, claimed)) throw_system_error(file, "cannot be moved");
  return claimed;
}

}  // namespace plusone::os
