#include "replay/rerun.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "replay/record_encoder.hpp"
#include "replay/recording_reader.hpp"

namespace plusone::replay {
namespace {

// Bounds the events that pile up when a damaged time lies far ahead.
constexpr Duration kLongestStride = std::chrono::seconds(10);

std::string differing_members(const io::Json& stored, const io::Json& made) {
  if (stored["event"] != made["event"]) return {};
  io::Json either = stored;
  either.update(made);
  std::string text;
  for (const auto& item : either.items()) {
    const io::Json before = stored.value(item.key(), io::Json());
    const io::Json after = made.value(item.key(), io::Json());
    if (before == after) continue;
    text += fmt::format("\n  {}: recorded {}, re-run {}", item.key(), io::json_text(before),
                        io::json_text(after));
  }
  return text;
}

std::string describe_difference(const Record& record, const Rerun& rerun,
                                const RecordingState& state) {
  const Event* stored = record.event();
  const Event* made = rerun.unmatched();
  if (!stored && !made) {
    return fmt::format("this line's time, {:.6f} s, is before that of the line above it",
                       to_seconds(record.at()));
  }
  const io::Json stored_json = stored ? event_json(*stored, state) : io::Json();
  const io::Json made_json = made ? event_json(*made, state) : io::Json();
  return fmt::format(
      "the first event that differs is {} at {:.6f} s\n  recorded: {}\n  re-run:   {}{}",
      io::json_text((stored ? stored_json : made_json)["event"]),
      to_seconds((stored ? stored : made)->at),
      stored ? io::json_text(stored_json) : "no event before this line",
      made ? io::json_text(made_json) : "no event by then",
      stored && made ? differing_members(stored_json, made_json) : "");
}

}  // namespace

Rerun::Rerun(const RecordingHeader& header) : session_(header.start.tuning, header.start.setup) {
  const auto keep_those_due = [&] {
    made_.erase(made_.begin(), made_.end() - static_cast<std::ptrdiff_t>(
                                                 std::min(made_.size(), header.events_due)));
  };
  for (const TimedInput& timed : header.start.inputs) {
    advance_to(timed.at);
    session_.apply(timed.input, made_);
    keep_those_due();
  }
  session_.advance_to(std::max(header.start.until, session_.now()), made_);
  keep_those_due();
}

bool Rerun::follow(const Record& record) {
  const bool is_end = std::holds_alternative<RecordingEnd>(record.what);
  // What the last input left due at its own instant may never have been played.
  if (!is_end || record.at() > session_.now()) run_to_first_event(record.at());
  if (is_end && unmatched() != nullptr) return false;
  if (const Event* stored = record.event()) {
    if (unmatched() == nullptr || !(*unmatched() == *stored)) return false;
    ++matched_;
    return true;
  }
  // What is due at an input's own instant may be stored after it.
  if (record.at() != session_.now() || (unmatched() != nullptr && unmatched()->at != record.at()))
    return false;
  if (const TimedInput* input = record.input()) session_.apply(input->input, made_);
  return true;
}

void Rerun::advance_to(Instant time) {
  if (time > session_.now()) session_.advance_to(time, made_);
}

void Rerun::run_to_first_event(Instant limit) {
  if (unmatched() != nullptr || limit < session_.now()) return;
  made_.clear();
  matched_ = 0;
  do {
    session_.advance_to(std::min(limit, session_.now() + kLongestStride), made_);
  } while (made_.empty() && session_.now() < limit);
}

Verification verify_recording(const std::filesystem::path& path) {
  RecordingReader reader(path);
  Rerun rerun(reader.header());
  Verification result;
  // An event that is missing before a reset must be told with the names from before it.
  RecordingState before = reader.state();
  while (const std::optional<Record> record = reader.next()) {
    if (!rerun.follow(*record)) {
      result.difference = fmt::format("{}:{}: {}", path.string(), reader.line(),
                                      describe_difference(*record, rerun, before));
      break;
    }
    result.length = record->position;
    if (const Event* event = record->event()) {
      ++result.events;
      result.digest.add(std::span(event, 1));
    }
    if (record->input()) {
      ++result.inputs;
      before = reader.state();
    }
  }
  result.digest.add(rerun.session().fight());
  result.warnings = reader.warnings();
  if (const int rules = reader.header().rules_version; rules != kRulesVersion) {
    result.warnings.push_back(fmt::format(
        "{}: it was recorded under version {} of the rules, and this program has version {}",
        path.string(), rules, kRulesVersion));
  } else if (result.difference) {
    *result.difference +=
        "\nWhat a release recorded verifies in every later one. So this file was edited, or was "
        "made by a build that was never released.";
  }
  return result;
}

}  // namespace plusone::replay
