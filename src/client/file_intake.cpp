#include "client/file_intake.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "analysis/report/check_file.hpp"
#include "analysis/study/rehearsal.hpp"
#include "base/error.hpp"
#include "base/words.hpp"
#include "client/input/rebinding.hpp"
#include "client/tools/tuning_link.hpp"
#include "io/scenario/scenario.hpp"
#include "io/tuning/sheet_reader.hpp"
#include "os/files.hpp"
#include "replay/recording_reader.hpp"

namespace plusone::client {
namespace {

namespace fs = std::filesystem;

// The user knows a dropped file by its name, and in a browser its folder is made up.
std::string by_own_name(std::string message, const fs::path& known_as, const fs::path& read_from) {
  const std::string path = read_from.string();
  const std::string name = known_as.filename().string();
  if (path.empty()) return message;
  for (std::size_t at = message.find(path); at != std::string::npos;
       at = message.find(path, at + name.size())) {
    message.replace(at, path.size(), name);
  }
  return message;
}

std::string taken_as(std::string_view what, const fs::path& file,
                     const std::optional<fs::path>& replaced) {
  std::string words = fmt::format("{} is now your {}.", file.filename().string(), what);
  if (!replaced) return words;
  return platform::host_page() != nullptr
             ? fmt::format("{} What you had is in the menu's Files, as {}.", words,
                           replaced->filename().string())
             : fmt::format("{} What you had is kept as {}", words, replaced->string());
}

bool same_bytes(const fs::path& one, const fs::path& other) {
  if (fs::file_size(one) != fs::file_size(other)) return false;
  std::ifstream first(one, std::ios::binary);
  std::ifstream second(other, std::ios::binary);
  using Bytes = std::istreambuf_iterator<char>;
  return std::equal(Bytes(first), Bytes(), Bytes(second), Bytes());
}

// Opens it from the list's folder, where it is copied unless it is there already.
ToReplay keep_recording(const fs::path& file, const fs::path& folder) {
  for (const fs::path& kept : os::files_in(folder, replay::kRecordingExtension)) {
    if (same_bytes(file, kept)) return {std::make_shared<replay::Playback>(kept), kept};
  }
  const fs::path copy =
      os::claim_new_file(folder / file.filename().replace_extension(replay::kRecordingExtension));
  try {
    std::ofstream out(copy, std::ios::binary);
    out << std::ifstream(file, std::ios::binary).rdbuf();
    if (!out.flush()) os::throw_system_error(folder, "cannot be written");
    out.close();
    return {std::make_shared<replay::Playback>(copy), copy};
  } catch (const Error& error) {
    std::error_code ignored;
    fs::remove(copy, ignored);
    throw Error(by_own_name(error.what(), file, copy));
  }
}

std::string undo_advice(const Game& game) {
  return game.bindings.label(ui::Control::undo) + " brings yours back.";
}

std::unique_ptr<Mode> enter_dropped_scenario(Game& game,
                                             const std::shared_ptr<const io::Document>& document) {
  io::Scenario scenario = io::read_scenario(document, *game.tools.own_tuning());
  if (!scenario.own_tuning.values.empty()) {
    game.tools.take_values(scenario.own_tuning, TuningTool::Over::present_values);
    game.notices.say("tuning", "The scenario has values of its own. " + undo_advice(game));
    // Its fighters must have the ids of the live tuning.
    scenario = io::read_scenario(document, game.live.tuning());
  }
  return mode_for(ToScenario{std::move(scenario.setup), std::move(scenario.name)})(game);
}

}  // namespace

FileIntake::Wanted FileIntake::update(bool run_at_stake) {
  if (!waiting_.empty()) take_waiting(run_at_stake);
  open_recordings();
  return std::exchange(wanted_, {});
}

void FileIntake::take_waiting(bool run_at_stake) {
  std::vector<Arrival> arrivals;
  std::vector<fs::path> results;
  std::vector<fs::path> tables;
  std::vector<fs::path> unreadable;
  for (const platform::Dropped& dropped : std::exchange(waiting_, {})) {
    if (dropped.kind == platform::Dropped::Kind::text) {
      report({}, [&] { return take_link(dropped.text); });
      continue;
    }
    try {
      arrivals.push_back(identify(dropped.text));
      if (arrivals.back().kind == Kind::result) results.emplace_back(dropped.text);
      if (arrivals.back().kind == Kind::table) tables.emplace_back(dropped.text);
    } catch (const std::runtime_error&) {
      unreadable.emplace_back(dropped.text);
    }
  }
  std::ranges::stable_sort(arrivals, {}, &Arrival::kind);
  values_came_ = !arrivals.empty() && arrivals.front().kind <= Kind::table;
  for (const Arrival& arrival : arrivals) {
    if (arrival.kind == Kind::table && !tables.empty()) take_tables(std::exchange(tables, {}));
    report(arrival.file, [&] { return take(arrival, run_at_stake); });
  }
  // What comes with results and cannot be read is a damaged one, which the report lists.
  if (!results.empty()) {
    results.insert(results.begin(), unreadable.begin(), unreadable.end());
    return take_results(results);
  }
  for (const fs::path& file : unreadable) {
    report(file, [&] { return take(identify(file), run_at_stake); });
  }
}

FileIntake::Arrival FileIntake::identify(const fs::path& file) {
  std::error_code no_size;
  const std::uintmax_t size = fs::file_size(file, no_size);
  if (!no_size && size > kLargestDroppedFile) {
    throw Error({file.string()},
                fmt::format("is larger than the limit of {} MiB", kLargestDroppedFile >> 20U));
  }
  if (!no_size && size == 0) throw Error({file.string()}, "is empty");
  if (io::names_sheets(file)) return {file, Kind::table};
  if (replay::looks_like_recording(file)) return {file, Kind::recording};

  static constexpr auto kKinds = std::to_array<std::pair<std::string_view, Kind>>({
      {io::kContentFormat, Kind::content},
      {io::kTuningFormat, Kind::tuning},
      {io::kSettingsFormat, Kind::settings},
      {io::kDiaryFormat, Kind::diary},
      {io::kSaveFormat, Kind::save},
      {io::kScenarioFormat, Kind::scenario},
      {io::kStudyFormat, Kind::study},
  });
  const auto document = std::make_shared<const io::Document>(file);
  const std::string_view format = analysis::format_held(document->root());
  if (format == replay::kResultFormat) return {file, Kind::result};
  for (const auto& [name, kind] : kKinds) {
    if (name == format) return {file, kind, document};
  }
  throw Error({file.string()}, "is a lesson or a drill, which cannot be added to a running game");
}

std::string FileIntake::take(const Arrival& arrival, bool run_at_stake) {
  switch (arrival.kind) {
    case Kind::content:
    case Kind::tuning: return take_tuning(arrival);
    case Kind::settings: return take_settings(arrival);
    case Kind::diary:
      io::read_diary(arrival.document->root());
      return taken_as("training diary", arrival.file,
                      game_.diary.replace(os::read_text(arrival.file)));
    case Kind::save: return take_save(arrival, run_at_stake);
    case Kind::scenario: return take_scenario(arrival);
    case Kind::study: return take_study(arrival);
    case Kind::table:
    case Kind::result: return "";
    case Kind::recording: break;
  }
  recordings_.push_back(arrival.file);
  return "Opening " + arrival.file.filename().string();
}

std::string FileIntake::take_link(const std::string& text) {
  const std::size_t changed =
      game_.tools.take_values(read_tuning_link(text), TuningTool::Over::defaults);
  return fmt::format("Playing with the link's tuning: {} from the defaults. It is not saved. {}",
                     counted(changed, "change"), undo_advice(game_));
}

std::string FileIntake::take_tuning(const Arrival& arrival) {
  // Content adds to what there is, so that several such files can be in force.
  const auto over =
      arrival.kind == Kind::content ? TuningTool::Over::present_values : TuningTool::Over::defaults;
  const std::size_t count =
      game_.tools.take_values(io::layer_from(arrival.document, arrival.document->root()), over);
  return fmt::format("Playing with the {} of {}. {}", counted(count, "value"),
                     arrival.file.filename().string(), undo_advice(game_));
}

// As one step, since a row of one may name a new row of another.
void FileIntake::take_tables(const std::vector<fs::path>& files) {
  const auto by_names = [&files](std::string message) {
    for (const fs::path& file : files) message = by_own_name(std::move(message), file, file);
    return message;
  };
  const std::string names =
      files.size() == 1 ? files.front().filename().string() : counted(files.size(), "table");
  const std::string topic = "file " + names;
  try {
    const SharedTuning before = game_.tools.own_tuning();
    const io::TuningLayer layer = io::layer_from_sheets(files, *before);
    const std::size_t count = game_.tools.take_values(layer, TuningTool::Over::present_values);
    std::string words = differences(*before, *game_.tools.own_tuning()).empty()
                            ? fmt::format("Nothing in {} differs from your values.", names)
                            : fmt::format("Playing with {} from {}. {}",
                                          counted(count, "new value"), names, undo_advice(game_));
    if (!layer.warnings.empty()) words += '\n' + by_names(layer.warnings.front());
    game_.notices.say(topic, std::move(words), ui::Tone::good);
  } catch (const std::runtime_error& error) {
    game_.notices.say(topic, by_names(error.what()), ui::Tone::bad);
  }
}

std::string FileIntake::take_settings(const Arrival& arrival) {
  const io::LoadedSettings loaded = io::read_settings(arrival.document->root(), binding_names());
  if (!loaded.faults.empty()) throw Error(loaded.faults.front());
  return taken_as("settings file", arrival.file,
                  game_.settings.replace(loaded.settings, os::read_text(arrival.file)));
}

std::string FileIntake::take_save(const Arrival& arrival, bool run_at_stake) {
  io::read_progress(arrival.document->root());
  if (run_at_stake) throw Error("a save cannot be taken during a run. End the run first");
  const auto replaced = game_.save.replace(os::read_text(arrival.file));
  wanted_.mode = mode_for(ModeId::adventure);
  return taken_as("save", arrival.file, replaced);
}

std::string FileIntake::take_scenario(const Arrival& arrival) {
  const io::Scenario scenario = io::read_scenario(arrival.document, *game_.tools.own_tuning());
  wanted_.mode = [document = arrival.document](Game& game) {
    return enter_dropped_scenario(game, document);
  };
  return scenario.warnings.empty() ? "" : scenario.warnings.front();
}

std::string FileIntake::take_study(const Arrival& arrival) {
  const io::SharedStudy study =
      io::read_study(arrival.document, arrival.document->root(),
                     values_came_ ? game_.tools.own_tuning() : game_.tools.files().defaults());
  const std::vector<std::string> warnings = analysis::study_warnings(*study, arrival.file.string());
  game_.studies.open(study);
  wanted_.mode = mode_for(ToStudyDesk{});
  return warnings.empty() ? "" : warnings.front();
}

void FileIntake::take_results(const std::vector<fs::path>& files) {
  report(files.back(), [&] {
    game_.studies.add_results(files);
    wanted_.mode = mode_for(ToStudyDesk{});
    return "";
  });
}

void FileIntake::open_recordings() {
  if (opening_.finished()) {
    const fs::path file = recordings_.front();
    recordings_.pop_front();
    report(file, [this] {
      ToReplay opened = opening_.take();
      std::string words = opened.file.stem().string() + " is among your recordings.";
      wanted_.viewer = mode_for(std::move(opened));
      return words;
    });
  }
  if (opening_.started() || recordings_.empty()) return;
  opening_ =
      os::jobs().start([file = recordings_.front(), folder = game_.options.user_dirs.recordings()] {
        return keep_recording(file, folder);
      });
}

void FileIntake::report(const fs::path& file, const std::function<std::string()>& step) {
  const std::string name = file.filename().string();
  const std::string topic = name.empty() ? "tuning" : "file " + name;
  try {
    const std::string words = step();
    if (!words.empty()) game_.notices.say(topic, by_own_name(words, file, file), ui::Tone::good);
  } catch (const std::runtime_error& error) {
    std::string words = by_own_name(error.what(), file, file);
    if (!words.starts_with(name)) words = fmt::format("{}: {}", name, words);
    game_.notices.say(topic, std::move(words), ui::Tone::bad);
  }
}

}  // namespace plusone::client
