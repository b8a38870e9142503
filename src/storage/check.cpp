#include "storage/check.hpp"

#include <fmt/format.h>

#include "storage/recording_reader.hpp"
#include "storage/save.hpp"
#include "storage/scenario.hpp"
#include "storage/text.hpp"

namespace plusone::storage {
namespace {

CheckedFile check_recording(const std::filesystem::path& file) {
  RecordingReader reader(file);
  Duration length{};
  while (const std::optional<Record> record = reader.next()) length = record->position;
  return {fmt::format("a recording of {:.1f} s", to_seconds(length)), reader.warnings()};
}

CheckedFile check_save(const Field& root, const Tuning& content) {
  const Progress progress = read_progress(root);
  CheckedFile checked{fmt::format("a save at level {} with {} gold and {}",
                                  level_of(content, progress).grade, progress.gold,
                                  counted(progress.inventory.size(), "armor"))};
  for (const std::string& line : unknown_names(progress, content)) {
    checked.warnings.push_back(fmt::format("{}: {}", root.place().source, line));
  }
  return checked;
}

std::string_view format_held(const Field& root) {
  const std::optional<Field> format = root.find("format");
  if (!format && root.find("inventory")) return kSaveFormat;
  if (!format) return looks_like_scenario(root) ? kScenarioFormat : kTuningFormat;
  constexpr std::array kFormats{kScenarioFormat, kTuningFormat, kContentFormat, kSaveFormat};
  return kFormats[format->choice("format", kFormats)];
}

}  // namespace

CheckedFile check_file(const std::filesystem::path& file, const Tuning& content,
                       std::span<const TuningLayer> overrides) {
  if (looks_like_recording(file)) return check_recording(file);
  const auto document = std::make_shared<const Document>(file);
  const std::string_view format = format_held(document->root());
  if (format == kSaveFormat) return check_save(document->root(), *apply_layers(content, overrides));
  if (format == kScenarioFormat) {
    const Scenario scenario = read_scenario(document, content, overrides);
    return {"a scenario with " + counted(scenario.setup.steps.size(), "step")};
  }
  const TuningLayer own = layer_from(document, document->root());
  std::vector<TuningLayer> layers{own};
  layers.insert(layers.end(), overrides.begin(), overrides.end());
  apply_layers(content, layers);
  return {fmt::format("{} with {}", own.is_content ? "content" : "a tuning",
                      counted(own.values.size(), "value"))};
}

}  // namespace plusone::storage
