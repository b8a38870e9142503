// What the tuning panel is shown, and what it may ask for.
#pragma once

#include <array>
#include <variant>

#include "io/tuning/content_text.hpp"
#include "io/tuning/tuning_diff.hpp"
#include "ui/panels/status_line.hpp"

namespace plusone::ui {

// The values being tuned, beside their defaults.
struct TuningValues {
  SharedTuning tuning;
  Tunables tunables;
  // Both in the order of `tunables`, which changes only with `layout`.
  Assignments values;
  Assignments defaults;
  std::size_t layout = 0;
  // Of the entries that were made in the game.
  io::Lineage lineage;

  const Tunable& tunable(std::size_t index) const { return tunables.all()[index]; }
  const Value& value(std::size_t index) const { return values[index].value; }
  bool is_changed(std::size_t index) const { return value(index) != defaults[index].value; }

  std::optional<std::size_t> index_of(std::string_view key) const {
    const Tunable* found = tunables.find(key);
    if (found == nullptr) return std::nullopt;
    return static_cast<std::size_t>(found - tunables.all().data());
  }

  std::size_t changed_count() const {
    std::size_t count = 0;
    for (std::size_t index = 0; index < values.size(); ++index)
      count += is_changed(index) ? 1U : 0U;
    return count;
  }
};

inline constexpr std::array kSideLetters{"A", "B"};

struct ComparisonView {
  // The one in force: 0 or 1.
  std::size_t side = 0;
  std::array<std::string, 2> names;
};

// What can be compared: the current values, the defaults, and from here on each preset.
inline constexpr std::size_t kFirstPreset = 2;

// The files that can be made of the values.
struct ExportView {
  std::span<const std::string> labels;
  std::size_t chosen = 0;
  std::string_view note;
  bool is_busy = false;
};

// From the second of the chosen sides to the first.
struct DiffView {
  StatusLine summary;
  std::vector<io::Difference> rows;
};

struct TuningView {
  const TuningValues& values;
  bool can_undo = false;
  bool can_redo = false;
  bool is_saving = false;
  std::string save_file;
  std::span<const std::string> choices;
  std::array<std::size_t, 2> chosen{};
  std::optional<ComparisonView> comparison;
  std::string badge;
  StatusLine status;
  // Files are downloaded and picked, as there are no folders.
  bool in_page = false;
  ExportView exports;
  // It is kept up to date for as long as `show_diff` is asked for.
  const DiffView* diff = nullptr;
};

enum class TuningAction : std::uint8_t {
  end_drag,
  undo,
  redo,
  reset_all,
  save,
  list_presets,
  compare,
  start_blind_test,
  make_study,
  flip,
  keep_side,
  cancel_comparison,
  copy_link,
  paste_link,
  download,
  pick_files,
  export_files,
  show_diff,
};

struct EditValue {
  Assignment assignment;
  // It is one moment of a drag.
  bool dragged = false;
};

// Values that change together.
struct EditValues {
  Assignments assignments;
  bool dragged = false;
};

// What the move editor edits. The names are those of their tables.
enum class MoveTable : std::uint8_t { weapons, skills, windows };
constexpr auto enum_names(MoveTable /*tag*/) {
  return name_list("weapons", "skills", "windows");
}

struct AddEntry {
  MoveTable table{};
  // Its name follows from this.
  std::string title;
  // Empty for a blank one.
  std::optional<std::string> original;
};

struct ShowTypingError {
  std::string message;
};

struct PresetAction {
  enum class Kind : std::uint8_t { load, save, remove };
  Kind kind{};
  std::string name;
};

struct ChooseSide {
  std::size_t side{};
  std::size_t choice{};
};

struct ChooseExport {
  std::size_t choice{};
};

using TuningIntent = std::variant<TuningAction, EditValue, EditValues, AddEntry, ShowTypingError,
                                  PresetAction, ChooseSide, ChooseExport>;
using TuningIntents = std::vector<TuningIntent>;

}  // namespace plusone::ui
