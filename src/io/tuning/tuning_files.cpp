#include "io/tuning/tuning_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "base/words.hpp"
#include "io/json/schema.hpp"
#include "io/tuning/like.hpp"
#include "io/tuning/sheet_reader.hpp"
#include "io/tuning/warnings.hpp"
#include "os/files.hpp"

namespace plusone::io {
namespace {

namespace fs = std::filesystem;

// These come first, so that a designer's own entries follow the shipped ones in every list.
constexpr std::array kNeededContent{"weapons.json",    "skills.json",    "answers.json",
                                    "patterns.json",   "units.json",     "bosses.json",
                                    "boss_moves.json", "creatures.json", "effects.json",
                                    "gnomes.json",     "routes.json"};

std::vector<fs::path> content_files(const fs::path& assets) {
  std::vector<fs::path> files;
  files.reserve(kNeededContent.size());
  for (const char* name : kNeededContent) files.push_back(assets / name);
  for (const fs::path& file : os::files_in(assets, ".json")) {
    if (std::ranges::find(files, file) == files.end()) files.push_back(file);
  }
  return files;
}

void refuse_keys_in_two_files(const std::vector<TuningLayer>& layers) {
  std::map<std::string_view, const GivenValue*> seen;
  for (const TuningLayer& layer : layers) {
    for (const GivenValue& given : layer.values) {
      const auto [first, is_new] = seen.emplace(given.key, &given);
      if (is_new || given.field->is_object()) continue;
      const Place other = first->second->place();
      throw Error(given.place(), fmt::format("duplicate key; it is also given at {}:{}",
                                             other.source, other.line));
    }
  }
}

// Such as a `like`, or an entry that is only named.
bool is_about_an_entry(const GivenValue& given, const Tunables& tunables) {
  const bool is_like = is_like_key(tunables.draft(), given.key);
  const std::string entry = is_like ? given.key.substr(0, given.key.rfind('.')) : given.key;
  return (is_like || given.field->is_object()) &&
         std::ranges::any_of(tunables.all(), [start = entry + '.'](const Tunable& tunable) {
           return tunable.key.starts_with(start);
         });
}

// Why saving over this file would lose something that a person wrote.
std::optional<std::string_view> reason_to_keep(const fs::path& file, const Tunables& tunables,
                                               const Lineage& lineage) {
  if (!os::holds_something(file)) return std::nullopt;
  try {
    const TuningLayer layer = layer_from_file(file);
    if (layer.document->has_comments()) return "has comments";
    for (const GivenValue& given : layer.values) {
      if (tunables.find(given.key) == nullptr && !is_about_an_entry(given, tunables) &&
          !lineage.is_withdrawn(given.key)) {
        return "holds keys that would be lost";
      }
    }
    return std::nullopt;
  } catch (const Error&) {
    return "cannot be read as a tuning file";
  }
}

fs::path place_beside(const fs::path& file, const Tunables& tunables, const Lineage& lineage) {
  for (int number = 1;; ++number) {
    const std::string count = number > 1 ? fmt::format("-{}", number) : "";
    fs::path beside =
        file.parent_path() / fmt::format("{}.saved{}.json", file.stem().string(), count);
    if (!reason_to_keep(beside, tunables, lineage)) return beside;
  }
}

// Returns the copy, if the file is content and gives a value that `saved` neither lists nor
// implies.
std::optional<fs::path> back_up_content(const fs::path& file, const TuningLayer& saved,
                                        const Tunables& tunables) {
  if (!os::holds_something(file)) return std::nullopt;
  const TuningLayer layer = layer_from_file(file);
  const auto is_lost = [&](const GivenValue& given) {
    if (std::ranges::count(saved.values, given.key, &GivenValue::key) > 0) return false;
    const Tunable* tunable = tunables.find(given.key);
    if (tunable == nullptr) return !given.field->is_object();
    try {
      return given.read_as(*tunable) != tunables.get(given.key);
    } catch (const Error&) {
      // Such as the name of an entry that is gone.
      return true;
    }
  };
  if (!layer.is_content || std::ranges::none_of(layer.values, is_lost)) return std::nullopt;
  // Not ".json", or it would be read as more content or listed as a preset.
  fs::path copy = os::claim_new_file(fs::path(file).replace_extension(".bak"));
  os::write_atomically(copy, os::read_text(file));
  return copy;
}

SharedTuning with_new_content(const SharedTuning& defaults, const SharedTuning& tuning) {
  if (entry_names(*defaults) == entry_names(*tuning)) return defaults;
  Tunables known(*defaults);
  Assignments content = differences(*defaults, *tuning);
  // What the defaults refuse is a new entry's value, or the name of one.
  std::erase_if(content, [&](const Assignment& assignment) {
    try {
      known.set(assignment.key, assignment.value);
      return true;
    } catch (const TuningError&) {
      return false;
    }
  });
  try {
    return with_values(*defaults, content);
  } catch (const TuningError&) {
    // The new entries work only with some of the other values.
    return tuning;
  }
}

// An entry stays for as long as the game runs, so a window that has left the files is turned off.
Assignments changes_between(const Tuning& before, const Tuning& after) {
  Assignments changes = differences(before, after);
  for (const WindowSpec& window : before.windows.entries) {
    if (!after.windows.find(window.name))
      changes.push_back({"windows." + window.name + ".enabled", false});
  }
  return changes;
}

}  // namespace

SharedTuning load_content(const fs::path& assets) {
  std::vector<TuningLayer> layers;
  // As one layer, so that an entry can be like one of any file.
  TuningLayer all{.is_content = true};
  for (const fs::path& file : content_files(assets)) {
    const TuningLayer& layer = layers.emplace_back(layer_from_file(file));
    all.values.insert(all.values.end(), layer.values.begin(), layer.values.end());
  }
  refuse_keys_in_two_files(layers);
  return apply_layers(Tunables(), {&all, 1});
}

std::vector<TuningLayer> load_overrides(const std::optional<fs::path>& file,
                                        const std::vector<std::string>& sets,
                                        SharedTuning content) {
  std::vector<TuningLayer> layers;
  if (file && names_sheets(*file)) {
    if (!content) content = load_content();
    layers.push_back(layer_from_sheets({&*file, 1}, *content));
  } else if (file) {
    layers.push_back(layer_from_file(*file));
  }
  layers.push_back(layer_from_flags(sets));
  return layers;
}

TuningFiles::TuningFiles(TuningSources sources)
    : sources_(std::move(sources)), defaults_(load_content(sources_.assets)) {
  std::vector<TuningLayer> layers = load_overrides(sources_.file, sources_.sets, defaults_);
  layers.insert(layers.begin(), sources_.scenario);
  tuning_ = apply_layers(*defaults_, layers);
  baseline_ = with_new_content(defaults_, tuning_);
  for (const TuningLayer& layer : layers) lineage_.originals.merge(originals_in(layer, *tuning_));
  warnings_ = warning_messages(*tuning_, layers);
}

SharedTuning TuningFiles::reload(const Tuning& running) {
  TuningFiles fresh(sources_);
  try {
    SharedTuning result = with_values(running, changes_between(*tuning_, *fresh.tuning_));
    *this = std::move(fresh);
    return result;
  } catch (const TuningError& error) {
    throw Error({.source = sources_.file.value_or(sources_.assets).string(), .key = error.key()},
                error.cause() + " (with the edits made in the game)");
  }
}

Json with_schema_of(const fs::path& file, const Json& object) {
  if (!os::holds_something(file)) return object;
  const Document document(file);
  const std::optional<Field> schema = document.root().find(kSchemaKey);
  if (!schema) return object;
  Json kept{{kSchemaKey, schema->to_json()}};
  kept.update(object);
  return kept;
}

SavedTuning save_tuning(const fs::path& file, const Tuning& defaults, const Tuning& tuning,
                        const Lineage& lineage) {
  return save_tuning_as(file, content_json(defaults, tuning, lineage), tuning, lineage);
}

SavedTuning save_tuning_as(const fs::path& file, const Json& object, const Tuning& tuning,
                           const Lineage& lineage) {
  const Tunables tunables(tuning);
  const TuningLayer layer = layer_from_json(object);
  const std::size_t changed = layer.values.size();
  const std::optional<std::string_view> reason = reason_to_keep(file, tunables, lineage);
  SavedTuning saved{reason ? place_beside(file, tunables, lineage) : file};
  const std::optional<fs::path> copy = back_up_content(saved.file, layer, tunables);
  os::write_atomically(saved.file, json_text(with_schema_of(saved.file, object), 2) + '\n');
  saved.message =
      fmt::format("Saved {} to {}", counted(changed, "changed value"), saved.file.string());
  if (reason) saved.message += fmt::format(", because {} {}", file.filename().string(), *reason);
  if (copy) saved.message += fmt::format(". What it held is kept in {}", copy->filename().string());
  return saved;
}

}  // namespace plusone::io
