#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "io/json/document.hpp"
#include "sim/rules/tunables.hpp"

namespace plusone::io {

inline constexpr std::string_view kTuningFormat = "plusone-tuning";
inline constexpr std::string_view kContentFormat = "plusone-content";
inline constexpr int kTuningVersion = 1;
// An export has these two beside its values, for its readers. Plusone passes over them.
inline constexpr std::string_view kCommentKey = "$comment";
inline constexpr std::string_view kDerivedKey = "derived";

// N+1 and N+2 are windows too, and keep the keys that they had before there were others:
// "windows.n_plus_one.start" is "n_plus_one.start". Any other key stays as it is.
std::string usual_key(const std::string& key);

// One value as a user gave it, not yet checked against the tunables.
struct GivenValue {
  std::string key;
  // Where it stands in a JSON file; without one it is the `text` of a --set flag or of a cell.
  std::optional<Field> field;
  std::string text;
  // A table's cell is read together with its table, as its neighbours decide what it means.
  struct Cell {
    // Its file, row and column, in words.
    std::string place;
    Value value;
  };
  std::optional<Cell> cell;

  Place place() const;
  // Throws Error if it is of the wrong kind. Ranges are for Tunables::set.
  Value read_as(const Tunable& tunable) const;
};

// Values to lay over a tuning, key by key.
struct TuningLayer {
  std::vector<GivenValue> values;
  // Only content may name new entries, such as weapons. Elsewhere a new name is a misspelling.
  bool is_content = false;
  // Keeps the values' fields alive.
  std::shared_ptr<const Document> document;
  // The cells that a table's new rows leave blank, which are at fault if a value is missing.
  std::vector<GivenValue> blanks;
  // Of what was passed over in the file.
  std::vector<std::string> warnings;
};

// All of these throw Error.

// The values of an object, nested or dotted. `field` belongs to `document`.
TuningLayer layer_from(std::shared_ptr<const Document> document, const Field& field);
TuningLayer layer_from_file(const std::filesystem::path& file);
// Each is KEY=VALUE.
TuningLayer layer_from_flags(std::span<const std::string> sets);

// Later layers win. Values may contradict each other until the last one is laid.
SharedTuning apply_layers(Tunables tunables, std::span<const TuningLayer> layers);
SharedTuning apply_layers(const Tuning& base, std::span<const TuningLayer> layers);

Json value_json(const Value& value);
// An object with dotted keys.
Json assignments_json(const Assignments& assignments);

}  // namespace plusone::io
