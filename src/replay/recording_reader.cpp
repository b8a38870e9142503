#include "replay/recording_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "base/text.hpp"
#include "base/words.hpp"
#include "io/tuning/tuning_files.hpp"

namespace plusone::replay {
namespace {

// Whether this is what a cut leaves of a header.
bool is_start_of_header(std::string_view text) {
  const std::string opening = fmt::format(R"({{"format":"{}")", kRecordingFormat);
  return !text.ends_with('\n') && (text.starts_with(opening) || opening.starts_with(text));
}

bool names_the_format(const io::Source& line) {
  return lower_case(line.text).find(fmt::format("\"{}\"", kRecordingFormat)) != std::string::npos;
}

RecordingHeader stand_in_header() {
  SharedTuning content = io::load_content();
  Setup setup{.fighters = {default_player(*content), default_enemy(*content)}};
  return {.start = {std::move(content), std::move(setup)}};
}

}  // namespace

RecordingReader::RecordingReader(const std::filesystem::path& path)
    : lines_(path), header_(read_header()), state_(header_.start) {}

std::optional<Record> RecordingReader::next() {
  if (headless_) return std::nullopt;
  while (const std::unique_ptr<io::Document> line = next_whole_line()) {
    std::optional<Record> record = decoder_.record(line->root(), state_);
    if (!record) continue;
    position_ = std::max(position_, state_.position_of(record->at()));
    record->position = position_;
    if (const TimedInput* input = record->input()) state_.follow(*input);
    ended_ = std::holds_alternative<RecordingEnd>(record->what);
    return record;
  }
  if (!ended_) warn_of_cut();
  return std::nullopt;
}

void RecordingReader::go_to(const Bookmark& bookmark) {
  lines_.go_to(bookmark.line);
  state_ = bookmark.state;
  position_ = bookmark.position;
  ended_ = bookmark.ended;
}

RecordingHeader RecordingReader::read_header() {
  const Place file{lines_.path().string()};
  const std::optional<io::Source> text = lines_.next();
  if (!text || (is_start_of_header(text->text) && !io::parses(*text))) {
    warn_of_cut();
    headless_ = true;
    return stand_in_header();
  }
  if (!names_the_format(*text)) {
    throw Error(file, fmt::format(R"(is not a recording: its first line lacks "format": "{}")",
                                  kRecordingFormat));
  }
  const io::Document line(*text);
  RecordingHeader header = decoder_.header(line.root());
  if (const auto count = line.root().find("lead_in_lines")) {
    read_lead_in(count->integer(0, std::numeric_limits<int>::max()), header.start);
  }
  return header;
}

void RecordingReader::read_lead_in(std::int64_t count, LeadIn& start) {
  RecordingState state(start);
  for (; count > 0; --count) {
    const std::unique_ptr<io::Document> line = next_whole_line();
    if (!line) return;
    const io::Field field = line->root().at("lead_in");
    const std::optional<Record> record = decoder_.record(field, state);
    if (!record) continue;
    if (record->input() == nullptr) field.fail("expected an input");
    state.follow(*record->input());
    start.inputs.add(record->input()->at, record->input()->input);
  }
}

// Only the file's last line can be broken by a cut.
std::unique_ptr<io::Document> RecordingReader::next_whole_line() {
  std::optional<io::Source> text = lines_.next();
  if (!text) return nullptr;
  try {
    return std::make_unique<io::Document>(std::move(*text));
  } catch (const Error&) {
    if (lines_.next()) throw;
    ended_ = false;
    return nullptr;
  }
}

void RecordingReader::warn_of_cut() {
  decoder_.warn({lines_.path().string()},
                "the recording is cut short (truncated); all its whole lines are used");
}

bool looks_like_recording(const std::filesystem::path& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored) && !os::is_stream(path)) return false;
  const std::optional<io::Source> first = io::LineReader(path).next();
  // Only its name tells of a recording that was cut before its first byte.
  return first ? names_the_format(*first) : same_but_for_case(path.extension().string(), ".jsonl");
}

}  // namespace plusone::replay
