#include "storage/check.hpp"

#include <fmt/format.h>

#include "rules/words.hpp"
#include "storage/diary_file.hpp"
#include "storage/exercises.hpp"
#include "storage/recording_reader.hpp"
#include "storage/save.hpp"
#include "storage/save_check.hpp"
#include "storage/scenario.hpp"
#include "storage/warnings.hpp"

namespace plusone::storage {
namespace {

CheckedFile check_recording(const std::filesystem::path& file) {
  RecordingReader reader(file);
  Duration length{};
  while (const std::optional<Record> record = reader.next()) length = record->position;
  return {fmt::format("a recording of {:.1f} s", to_seconds(length)), reader.warnings()};
}

CheckedFile check_settings(const Field& root, const BindingsCheck& bindings) {
  const LoadedSettings loaded = read_settings(root, bindings.names);
  if (!loaded.faults.empty()) throw Error(fmt::format("{}", fmt::join(loaded.faults, "\n")));
  const std::size_t rebound = loaded.settings.keys.size() + loaded.settings.buttons.size();
  CheckedFile checked{fmt::format("settings with {} rebound", counted(rebound, "control")),
                      loaded.warnings};
  if (!bindings.problems) return checked;
  for (const std::string& line : bindings.problems(loaded.settings)) {
    checked.warnings.push_back(fmt::format("{}: {}", root.place().source, line));
  }
  return checked;
}

CheckedFile exercise_checked(std::string_view kind, const training::Exercise& exercise,
                             const std::shared_ptr<const Document>& document) {
  std::vector<TuningLayer> layers;
  if (const auto own = document->root().find("tuning"))
    layers.push_back(layer_from(document, *own));
  return {fmt::format("a {} with {}", kind, counted(exercise.stages.size(), "stage")),
          warning_messages(*exercise.tuning, layers)};
}

CheckedFile check_diary(const Field& root) {
  const training::Diary diary = read_diary(root);
  return {fmt::format("a training diary with {} and {}",
                      counted(diary.passed.size(), "passed lesson"),
                      counted(diary.bests.size(), "best"))};
}

std::string_view format_held(const Field& root) {
  const std::optional<Field> format = root.find("format");
  if (!format && root.find("inventory")) return kSaveFormat;
  if (!format && looks_like_settings(root)) return kSettingsFormat;
  if (!format) return looks_like_scenario(root) ? kScenarioFormat : kTuningFormat;
  constexpr std::array kFormats{kScenarioFormat, kTuningFormat, kContentFormat, kSaveFormat,
                                kSettingsFormat, kLessonFormat, kDrillFormat,   kDiaryFormat};
  return kFormats[format->choice("format", kFormats)];
}

}  // namespace

CheckedFile check_file(const std::filesystem::path& file, const Tuning& content,
                       std::span<const TuningLayer> overrides, const BindingsCheck& bindings) {
  if (looks_like_recording(file)) return check_recording(file);
  const auto document = std::make_shared<const Document>(file);
  const std::string_view format = format_held(document->root());
  if (format == kSaveFormat) return check_save(document->root(), *apply_layers(content, overrides));
  if (format == kSettingsFormat) return check_settings(document->root(), bindings);
  if (format == kLessonFormat)
    return exercise_checked("lesson", read_lesson(document, content), document);
  if (format == kDrillFormat)
    return exercise_checked("drill", read_drill(document, content), document);
  if (format == kDiaryFormat) return check_diary(document->root());
  if (format == kScenarioFormat) {
    const Scenario scenario = read_scenario(document, content, overrides);
    return {"a scenario with " + counted(scenario.setup.steps.size(), "step"), scenario.warnings};
  }
  const TuningLayer own = layer_from(document, document->root());
  std::vector<TuningLayer> layers{own};
  layers.insert(layers.end(), overrides.begin(), overrides.end());
  return {fmt::format("{} with {}", own.is_content ? "content" : "a tuning",
                      counted(own.values.size(), "value")),
          warning_messages(*apply_layers(content, layers), layers)};
}

}  // namespace plusone::storage
