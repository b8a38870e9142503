#include "analysis/report/check_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "analysis/lab/overrides.hpp"
#include "analysis/study/rehearsal.hpp"
#include "analysis/study/results_reader.hpp"
#include "base/words.hpp"
#include "io/save/save.hpp"
#include "io/save/save_check.hpp"
#include "io/scenario/scenario.hpp"
#include "io/training/diary_file.hpp"
#include "io/training/exercises.hpp"
#include "io/tuning/sheet_reader.hpp"
#include "io/tuning/warnings.hpp"
#include "replay/recording_reader.hpp"

namespace plusone::analysis {
namespace {

io::CheckedFile check_recording(const std::filesystem::path& file) {
  replay::RecordingReader reader(file);
  Duration length{};
  while (const std::optional<replay::Record> record = reader.next()) length = record->position;
  return {fmt::format("a recording of {:.1f} s", to_seconds(length)), reader.warnings()};
}

io::CheckedFile check_settings(const io::Field& root, const BindingsCheck& bindings) {
  const io::LoadedSettings loaded = io::read_settings(root, bindings.names);
  if (!loaded.faults.empty()) throw Error(fmt::format("{}", fmt::join(loaded.faults, "\n")));
  const std::size_t rebound = loaded.settings.keys.size() + loaded.settings.buttons.size();
  io::CheckedFile checked{fmt::format("settings with {} rebound", counted(rebound, "control")),
                          loaded.warnings};
  if (!bindings.problems) return checked;
  for (const std::string& line : bindings.problems(loaded.settings)) {
    checked.warnings.push_back(fmt::format("{}: {}", root.place().source, line));
  }
  return checked;
}

io::CheckedFile exercise_checked(std::string_view kind, const training::Exercise& exercise,
                                 const std::shared_ptr<const io::Document>& document) {
  std::vector<io::TuningLayer> layers;
  if (const auto own = document->root().find("tuning"))
    layers.push_back(io::layer_from(document, *own));
  return {fmt::format("a {} with {}", kind, counted(exercise.stages.size(), "stage")),
          io::warning_messages(*exercise.tuning, layers)};
}

io::CheckedFile check_diary(const io::Field& root) {
  const training::Diary diary = io::read_diary(root);
  return {fmt::format("a training diary with {} and {}",
                      counted(diary.passed.size(), "passed lesson"),
                      counted(diary.bests.size(), "best"))};
}

io::CheckedFile check_study(const std::shared_ptr<const io::Document>& document,
                            SharedTuning content) {
  const io::SharedStudy file = io::read_study(document, document->root(), std::move(content));
  return {"a study with " + counted(file->study.conditions.size(), "condition"),
          study_warnings(*file, document->root().place().source)};
}

io::CheckedFile check_result(const std::filesystem::path& file) {
  const replay::ResultFile read = replay::ResultReader().read(file);
  StudyResults results(read.study);
  results.add(file);
  io::CheckedFile checked{fmt::format("a study's result, by {}", read.result.label())};
  for (const LeftOut& left_out : results.left_out())
    checked.warnings.push_back(fmt::format("{}: {}", left_out.file, left_out.why));
  return checked;
}

io::CheckedFile check_values(std::string_view kind, const io::TuningLayer& own,
                             const Tuning& content, std::span<const io::TuningLayer> overrides) {
  std::vector<io::TuningLayer> layers{own};
  layers.insert(layers.end(), overrides.begin(), overrides.end());
  return {fmt::format("{} with {}", kind, counted(own.values.size(), "value")),
          io::warning_messages(*io::apply_layers(content, layers), layers)};
}

}  // namespace

std::string_view format_held(const io::Field& root) {
  const std::optional<io::Field> format = root.find("format");
  if (!format && root.find("conditions")) return io::kStudyFormat;
  if (!format && root.find("inventory")) return io::kSaveFormat;
  if (!format && io::looks_like_settings(root)) return io::kSettingsFormat;
  if (!format) return io::looks_like_scenario(root) ? io::kScenarioFormat : io::kTuningFormat;
  constexpr std::array kFormats{io::kScenarioFormat,  io::kTuningFormat,   io::kContentFormat,
                                io::kSaveFormat,      io::kSettingsFormat, io::kLessonFormat,
                                io::kDrillFormat,     io::kDiaryFormat,    io::kStudyFormat,
                                replay::kResultFormat};
  return kFormats[format->choice("format", kFormats)];
}

io::CheckedFile check_file(const std::filesystem::path& file, const Tuning& content,
                           std::span<const io::TuningLayer> overrides,
                           const BindingsCheck& bindings) {
  if (io::names_sheets(file))
    return check_values("a change of content", io::layer_from_path(file, content), content,
                        overrides);
  if (replay::looks_like_recording(file)) return check_recording(file);
  const auto document = std::make_shared<const io::Document>(file);
  const std::string_view format = format_held(document->root());
  if (format == io::kSaveFormat)
    return io::check_save(document->root(), *io::apply_layers(content, overrides));
  if (format == io::kSettingsFormat) return check_settings(document->root(), bindings);
  if (format == io::kLessonFormat)
    return exercise_checked("lesson", io::read_lesson(document, content), document);
  if (format == io::kDrillFormat)
    return exercise_checked("drill", io::read_drill(document, content), document);
  if (format == io::kStudyFormat)
    return check_study(document, io::apply_layers(content, overrides));
  if (format == replay::kResultFormat) return check_result(file);
  if (format == io::kDiaryFormat) return check_diary(document->root());
  if (format == io::kScenarioFormat) {
    io::Scenario scenario = io::read_scenario(document, content, overrides);
    std::ranges::move(lab::override_warnings(file.string(), scenario, overrides),
                      std::back_inserter(scenario.warnings));
    return {"a scenario with " + counted(scenario.setup.steps.size(), "step"), scenario.warnings};
  }
  const io::TuningLayer own = io::layer_from(document, document->root());
  return check_values(own.is_content ? "content" : "a tuning", own, content, overrides);
}

}  // namespace plusone::analysis
