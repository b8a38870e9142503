#include "pinned/pins.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <sstream>

#include "os/files.hpp"
#include "support/paths.hpp"
#include "support/program.hpp"

namespace plusone::test {
namespace {

namespace fs = std::filesystem;
using io::Json;

// Statistics use the system's maths library, whose last digit may vary. Digests are text.
bool same_figure(const Json& pinned, const Json& actual) {
  if (!pinned.is_number_float() || !actual.is_number()) return pinned == actual;
  const double wanted = pinned.get<double>();
  return std::abs(actual.get<double>() - wanted) <= 1e-9 * std::abs(wanted);
}

// One value a line, or one list of them.
std::vector<Json> json_values(const std::string& text) {
  std::vector<Json> values;
  std::istringstream stream(text);
  while ((stream >> std::ws).good()) stream >> values.emplace_back();
  return values.size() == 1 && values[0].is_array() ? values[0].get<std::vector<Json>>() : values;
}

std::vector<Json> events_in(const fs::path& recording) {
  std::vector<Json> lines = json_lines(recording);
  std::erase_if(lines, [](const Json& line) { return !line.contains("event"); });
  return lines;
}

void write_lines(const fs::path& file, const std::vector<Json>& lines) {
  std::string text;
  for (const Json& line : lines) text += line.dump() + '\n';
  write_file(file, text);
}

Json only_members(const Json& object, const Json& keys) {
  Json kept;
  for (const std::string key : keys) kept[key] = object.at(key);
  return kept;
}

// A row is known by its first member, such as a key or a name.
std::string label_of(const Json& row) {
  return row.is_object() && !row.empty() && row.front().is_string() ? row.front().dump() : "result";
}

}  // namespace

fs::path pinned_dir() {
  return source_dir() / "tests/pinned";
}

std::vector<std::string> pinned_names(const fs::path& folder) {
  std::vector<std::string> names;
  for (const fs::path& file : os::files_in(pinned_dir() / folder, ".jsonl")) {
    names.push_back(file.stem().string());
  }
  return names;
}

std::vector<Json> json_lines(const fs::path& file) {
  return json_values(file_bytes(file));
}

// NOLINTNEXTLINE(misc-no-recursion): JSON is a tree
std::optional<std::string> first_difference(const Json& pinned, const Json& actual,
                                            const std::string& path) {
  const bool objects = pinned.is_object() && actual.is_object();
  const bool lists = pinned.is_array() && actual.is_array() && pinned.size() == actual.size();
  if (!objects && !lists) {
    if (same_figure(pinned, actual)) return std::nullopt;
    return fmt::format("{}: pinned {:.300}, now {:.300}", path, pinned.dump(), actual.dump());
  }
  std::size_t index = 0;
  for (const auto& item : pinned.items()) {
    const std::string place = path + "/" + item.key();
    if (objects && !actual.contains(item.key())) return place + ": is missing now";
    const Json& now = objects ? actual[item.key()] : actual[index++];
    if (auto difference = first_difference(item.value(), now, place)) return difference;
  }
  return std::nullopt;
}

Pin::Pin(const fs::path& file) : file_(file), pinned_(json_lines(pinned_dir() / file)) {
  head_ = pinned_.at(0);
  pinned_.erase(pinned_.begin());
  auto command = head_.at("command").get<std::vector<std::string>>();
  const ScratchDir scratch;
  const fs::path recording = scratch / "now.jsonl";
  if (head_.contains("events")) command.insert(command.end(), {"--record", recording.string()});

  // The commands name their files from here.
  const fs::path before = fs::current_path();
  fs::current_path(pinned_dir());
  const Finished finished = run_plusone(command);
  fs::current_path(before);
  // A scenario whose own expectation fails exits with 1, and its events still say why.
  if (finished.status != 0 && finished.status != 1) throw std::runtime_error(finished.err);

  printed_ = json_values(finished.out);
  if (head_.contains("events")) events_ = events_in(recording);
  if (!head_.contains("only")) return;
  for (Json& row : printed_) row = only_members(row, head_["only"]);
}

std::optional<std::string> Pin::event_difference() const {
  if (!head_.contains("events")) return std::nullopt;
  const std::vector<Json> pinned = events_in(pinned_dir() / head_["events"].get<std::string>());
  for (std::size_t i = 0; i < pinned.size(); ++i) {
    const Json now = i < events_.size() ? events_[i] : Json();
    if (const auto difference = first_difference(pinned[i], now)) {
      return fmt::format("event {} is the first that differs, at {}\n  pinned: {}\n  now:    {}",
                         i + 1, *difference, pinned[i].dump(), now.dump());
    }
  }
  return std::nullopt;
}

std::optional<std::string> Pin::difference() const {
  if (auto difference = event_difference()) return difference;
  for (std::size_t i = 0; i < std::min(pinned_.size(), printed_.size()); ++i) {
    if (auto found = first_difference(pinned_[i], printed_[i], label_of(pinned_[i]))) return found;
  }
  if (pinned_.size() == printed_.size()) return std::nullopt;
  return fmt::format("{} rows are pinned, and now there are {}", pinned_.size(), printed_.size());
}

void Pin::renew() {
  if (event_difference()) {
    const fs::path events = file_.parent_path() / "events" / file_.filename();
    fs::create_directories(pinned_dir() / events.parent_path());
    write_lines(pinned_dir() / events, events_);
    head_["events"] = events.generic_string();
  }
  std::vector<Json> lines{head_};
  lines.insert(lines.end(), printed_.begin(), printed_.end());
  write_lines(pinned_dir() / file_, lines);
}

}  // namespace plusone::test
