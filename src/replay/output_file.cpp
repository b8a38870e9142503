#include "replay/output_file.hpp"

#include <fmt/format.h>

#include <array>

#include "base/error.hpp"
#include "base/words.hpp"
#include "io/json/line_reader.hpp"
#include "os/input_file.hpp"
#include "replay/recording_reader.hpp"

namespace plusone::replay {
namespace {

namespace fs = std::filesystem;

std::string_view in_words(OutputKind kind) {
  constexpr std::array kWords{
      "a recording",           "a PNG picture",           "a GIF film",
      "an HTML report",        "an export of the values", "a schema of Plusone's",
      "a file of test vectors"};
  return kWords[static_cast<std::size_t>(kind)];
}

// Standard output is a file when the shell says so, and what was printed there must stay.
bool continues_standard_output(const fs::path& path) {
  return path == "/dev/stdout" && os::holds_something(path);
}

bool starts_as_json(const fs::path& path) {
  const std::optional<io::Source> first = io::LineReader(path).next();
  const std::string_view text = first ? trimmed(first->text) : "";
  return text.starts_with('{') || text.starts_with("/*");
}

// A page of the game's own, and not just any page.
bool starts_as_report(std::string_view start) {
  return start.starts_with("<!DOCTYPE html>") &&
         start.find("<title>Plusone") != std::string_view::npos;
}

// The name counts only where the content tells nothing.
std::optional<OutputKind> kind_held(const fs::path& path) {
  std::array<char, 512> bytes{};
  const std::string_view start(bytes.data(), os::InputFile(path).read(bytes));
  if (start.starts_with("\x89PNG")) return OutputKind::png;
  if (start.starts_with("GIF8")) return OutputKind::gif;
  if (starts_as_report(start)) return OutputKind::html;
  if (looks_like_recording(path)) return OutputKind::recording;
  const auto has = [&](std::string_view mark) {
    return start.find(mark) != std::string_view::npos;
  };
  if (has(kVectorsFormat)) return OutputKind::vectors;
  if (has(kExportMark)) return has(kSchemaDraft) ? OutputKind::schema : OutputKind::values;
  if (starts_as_json(path)) return std::nullopt;
  const std::string extension = lower_case(fs::canonical(path).extension().string());
  if (extension == ".png") return OutputKind::png;
  if (extension == ".gif") return OutputKind::gif;
  if (extension == ".html" || extension == ".htm") return OutputKind::html;
  return std::nullopt;
}

void refuse_another_kind(const fs::path& path, OutputKind kind) {
  const std::optional<OutputKind> held = kind_held(path);
  if (held == kind) return;
  const std::string found = held ? fmt::format("is {}, not {}", in_words(*held), in_words(kind))
                                 : fmt::format("exists and is not {}", in_words(kind));
  throw Error({path.string()}, found + ", so it is not replaced; give another name");
}

// Only a scenario is concluded, and only a person gives orders from outside the match.
bool is_scripted(const fs::path& recording) {
  try {
    RecordingReader reader(recording);
    bool concluded = false;
    while (const std::optional<Record> record = reader.next()) {
      const TimedInput* timed = record->input();
      if (timed == nullptr) continue;
      if (std::holds_alternative<Order>(timed->input)) return false;
      concluded = std::holds_alternative<Conclude>(timed->input);
    }
    return concluded;
  } catch (const Error&) {
    return false;
  }
}

// Returns the notice. A link stays, and will lead to the new recording.
std::string move_to_numbered_name(const fs::path& path) {
  const fs::path file = fs::is_symlink(path) ? fs::canonical(path) : path;
  const fs::path numbered = os::move_to_new_name(file, file);
  return fmt::format("The earlier {} is kept as {}", path.filename().string(), numbered.string());
}

}  // namespace

void check_output(const fs::path& path, OutputKind kind) {
  if (os::is_stream(path) || continues_standard_output(path)) return;
  std::error_code ignored;
  // "new/../a" leads nowhere until the writer has made its folder.
  const fs::path file = fs::exists(path, ignored) ? path : fs::weakly_canonical(path, ignored);
  if (!fs::exists(file, ignored)) {
    os::check_writable(path.has_parent_path() ? path.parent_path() : ".");
    return;
  }
  if (os::holds_something(file)) refuse_another_kind(file, kind);
  os::open_to_write(file, "ab");
}

void write_output(const fs::path& path, OutputKind kind, std::string_view bytes) {
  if (continues_standard_output(path)) {
    std::fwrite(bytes.data(), 1, bytes.size(), stdout);
    return;
  }
  check_output(path, kind);
  os::write_atomically(path, bytes);
}

NewRecording create_recording(const fs::path& path, EarlierRecording earlier) {
  std::optional<std::string> notice;
  while (true) {
    os::File file = os::open_to_write(path, "ab");
    if (os::is_stream(path)) return {std::move(file)};
    if (os::try_lock(file) == os::Lock::busy) {
      throw Error({path.string()}, "is being recorded by another program; give another name");
    }
    // The last holder of the lock may have moved the file away.
    if (!os::is_named(file, path)) continue;
    if (!os::holds_something(path)) return {std::move(file), std::move(notice)};
    refuse_another_kind(path, OutputKind::recording);
    if (earlier == EarlierRecording::keep_if_played && is_scripted(path)) {
      fs::resize_file(path, 0);
      return {std::move(file), std::move(notice)};
    }
    notice = move_to_numbered_name(path);
  }
}

}  // namespace plusone::replay
