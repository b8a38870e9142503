#include "io/tuning/sheet_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "base/words.hpp"
#include "io/tuning/like.hpp"
#include "io/tuning/sheet.hpp"
#include "os/files.hpp"
#include "sim/timing/target_platform.hpp"

namespace plusone::io {
namespace {

namespace fs = std::filesystem;

// A shifted column spoils every row, and a few of them say enough.
constexpr std::size_t kMostBadCellsNamed = 8;

std::string entry_of_key(const std::string& key) {
  return key.substr(0, key.find('.', key.find('.') + 1));
}

GivenValue given_by(const Sheet& sheet, const Sheet::Cell& cell, const Value& value) {
  return {.key = cell.key,
          .text = to_text(value),
          .cell = GivenValue::Cell{sheet.place(*cell.line, cell.column), value}};
}

// Turns cells into the values of a layer.
class CellReader {
 public:
  CellReader(const Tunables& base, Tunables grown) : base_(base), draft_(std::move(grown)) {}

  // Give it every sheet's cells before any is read, as these few decide how the others are.
  void look_ahead(std::span<const Sheet::Cell> cells) {
    for (const Sheet::Cell& cell : cells) {
      if (cell.content.text.empty()) continue;
      const std::string text = lower_case(unguarded_text(cell.content.text));
      if (is_like_key(draft_.draft(), cell.key)) copies_[entry_of_key(cell.key)] = text;
      if (cell.key.ends_with(".measure")) measures_[entry_of_key(cell.key)] = text;
      if (cell.key != "target.fps") continue;
      try {
        draft_.set(cell.key, value_in_cell(*draft_.find(cell.key), cell.content, {}).value());
      } catch (const TuningError&) {
        // `read` names the cell.
      }
    }
  }

  void read(const Sheet& sheet, std::span<const Sheet::Cell> cells) {
    for (const Sheet::Cell& cell : cells) {
      if (faults_.size() > kMostBadCellsNamed) return;
      try {
        read_cell(sheet, cell);
      } catch (const TuningError& error) {
        const Place place{.source = sheet.place(*cell.line, cell.column),
                          .key = printable(cell.key)};
        faults_.emplace_back(Error(place, error.cause()).what());
      }
    }
  }

  // A new row with no title is called as it is typed. A layer names an entry only by a value, so
  // this also keeps a row that holds nothing but its name.
  void complete_new_rows(const Sheet& sheet) {
    std::set<std::string> given;
    for (const GivenValue& value : layer_.values)
      given.insert({value.key, entry_of_key(value.key)});
    for (const Sheet::Cell& name : sheet.names()) {
      const Tunable* title = draft_.find(name.key + ".title");
      if (title == nullptr || base_.find(title->key) != nullptr) continue;
      const std::string typed(unguarded_text(name.line->cells[name.column]));
      const bool says_more = !name.key.ends_with('.' + typed) && !given.contains(title->key);
      if (says_more || !given.contains(name.key))
        layer_.values.push_back(given_by(sheet, {title->key, name.line, name.column}, typed));
      const std::string playable = name.key + ".playable";
      if (draft_.find(playable) && !given.contains(playable) && !copies_.contains(name.key)) {
        const char* advice = "the player cannot choose this weapon until its `playable` is true";
        layer_.warnings.emplace_back(Error({sheet.place(*name.line, name.column)}, advice).what());
      }
    }
  }

  TuningLayer finish() {
    if (faults_.size() > kMostBadCellsNamed) faults_.back() = "and there are more bad cells";
    if (!faults_.empty()) throw Error(fmt::format("{}", fmt::join(faults_, "\n")));
    return std::move(layer_);
  }

 private:
  struct Seen {
    const Sheet* sheet;
    const CsvLine* line;
    std::size_t column;
    Value value;
  };

  void read_cell(const Sheet& sheet, const Sheet::Cell& cell) {
    const auto given = [&](const Value& value) { return given_by(sheet, cell, value); };
    const bool is_blank = cell.content.text.empty();
    const Tunable* tunable = draft_.find(cell.key);
    if (tunable == nullptr) {
      if (is_blank) return;
      if (!is_like_key(draft_.draft(), cell.key)) refuse_unknown(sheet, cell.key);
      layer_.values.push_back(given(std::string(unguarded_text(cell.content.text))));
      return;
    }
    // Each cell of such a row counts, as what it leaves out comes from elsewhere.
    const bool starts_afresh =
        base_.find(cell.key) == nullptr || copies_.contains(entry_of_key(cell.key));
    if (is_blank && starts_afresh) return layer_.blanks.push_back(given(unset_value()));
    const std::optional<Value> read = value_in_cell(
        *tunable, cell.content, {is_edge_in_seconds(cell.key), counted_fps(draft_.draft().target)});
    if (!read) return;
    // As it reads back: a time is rounded to the microsecond, and dice are spelled one way.
    draft_.set(cell.key, *read);
    const Value value = draft_.get(cell.key);
    const bool is_news = starts_afresh || !same_in_a_sheet(base_.get(cell.key), value);
    if (is_first(sheet, cell, value) && is_news) layer_.values.push_back(given(value));
  }

  // Such as "windows.timed_guard.start", or a weapon's own "weapons.sword.windows.timed_guard.end".
  bool is_edge_in_seconds(const std::string& key) const {
    const std::size_t at = key.rfind("windows.");
    if (at == std::string::npos || !(key.ends_with(".start") || key.ends_with(".end")))
      return false;
    std::string window = entry_of_key(key.substr(at));
    // The count stops a ring of copies, which is refused later.
    for (std::size_t left = copies_.size(); left > 0; --left) {
      if (measures_.contains(window) || !copies_.contains(window)) break;
      window = "windows." + copies_.at(window);
    }
    const std::string_view seconds = name_of(EdgeMeasure::seconds);
    if (measures_.contains(window)) return measures_.at(window) == seconds;
    const Tunable* measure = draft_.find(window + ".measure");
    return measure != nullptr && to_text(draft_.get(measure->key)) == seconds;
  }

  // Two tables may give one value only if they agree.
  bool is_first(const Sheet& sheet, const Sheet::Cell& cell, const Value& value) {
    const auto [first, is_new] =
        seen_.emplace(cell.key, Seen{&sheet, cell.line, cell.column, value});
    const Seen& seen = first->second;
    if (is_new || same_in_a_sheet(seen.value, value)) return is_new;
    throw TuningError(
        cell.key,
        fmt::format(R"(is "{}" here, but "{}" in {})", printable(to_text(value)),
                    printable(to_text(seen.value)), seen.sheet->place(*seen.line, seen.column)));
  }

  [[noreturn]] void refuse_unknown(const Sheet& sheet, const std::string& key) const {
    if (!sheet.is_rules()) throw TuningError(key, "this entry has no such field; leave it blank");
    std::vector<std::string_view> keys;
    for (const Tunable& tunable : draft_.all()) keys.emplace_back(tunable.key);
    throw TuningError(key, unknown_name("key", key, keys));
  }

  const Tunables& base_;
  Tunables draft_;
  // By entry, such as "weapons.katana": what its row gives as `like`, and as `measure`.
  std::map<std::string, std::string> copies_;
  std::map<std::string, std::string> measures_;
  std::map<std::string, Seen> seen_;
  std::vector<std::string> faults_;
  TuningLayer layer_{.is_content = true};
};

// A folder may hold other CSV files too, which get a warning.
std::vector<Sheet> read_sheets(std::span<const fs::path> paths, const Tunables& base,
                               std::vector<std::string>& warnings) {
  const std::vector<SheetLayout> layouts = sheet_layouts(base);
  constexpr std::string_view kNoTable =
      "is no table of content, such as `plusone content export --csv` writes";
  std::vector<Sheet> sheets;
  for (const fs::path& path : paths) {
    std::error_code absent;
    const bool is_folder = is_directory(path, absent);
    const std::size_t before = sheets.size();
    for (const fs::path& file :
         is_folder ? os::files_in(path, kSheetExtension) : std::vector{path}) {
      if (std::optional<Sheet> sheet = Sheet::read(file, layouts)) {
        sheets.push_back(std::move(*sheet));
      } else {
        warnings.push_back(fmt::format("{}: {}", file.string(), kNoTable));
      }
    }
    if (sheets.size() > before) continue;
    throw Error({path.string()},
                std::string(is_folder ? "is a folder with no CSV tables of content" : kNoTable));
  }
  return sheets;
}

Tunables with_new_rows(const Tuning& base, std::span<const Sheet> sheets) {
  Tunables grown(base);
  std::vector<std::string> keys;
  for (const Sheet& sheet : sheets) {
    for (Sheet::Cell& name : sheet.names()) keys.push_back(std::move(name.key));
  }
  try {
    grown.add_entries(keys);
    return grown;
  } catch (const TuningError& error) {
    for (const Sheet& sheet : sheets) {
      for (const Sheet::Cell& name : sheet.names()) {
        if (name.key == error.key())
          throw Error({sheet.place(*name.line, name.column)}, error.cause());
      }
    }
    throw Error(error.what());
  }
}

}  // namespace

bool names_sheets(const fs::path& path) {
  // A workbook cannot be read, but its owner should learn what to do instead.
  constexpr auto kExtensions = name_list(".csv", ".tsv", ".ods", ".xls", ".xlsx");
  std::error_code absent;
  return is_directory(path, absent) ||
         std::ranges::count(kExtensions, lower_case(path.extension().string())) > 0;
}

TuningLayer layer_from_sheets(std::span<const fs::path> paths, const Tuning& base) {
  const Tunables known(base);
  std::vector<std::string> warnings;
  std::vector<Sheet> sheets = read_sheets(paths, known, warnings);
  Tunables grown = with_new_rows(base, sheets);
  // A new window gives each weapon more fields.
  const std::vector<SheetLayout> layouts = sheet_layouts(grown);
  CellReader reader(known, std::move(grown));
  std::vector<std::vector<Sheet::Cell>> cells;
  for (Sheet& sheet : sheets) {
    reader.look_ahead(cells.emplace_back(sheet.cells(layouts)));
    warnings.insert(warnings.end(), sheet.warnings().begin(), sheet.warnings().end());
  }
  for (std::size_t index = 0; index < sheets.size(); ++index)
    reader.read(sheets[index], cells[index]);
  for (const Sheet& sheet : sheets) reader.complete_new_rows(sheet);
  TuningLayer layer = reader.finish();
  layer.warnings.insert(layer.warnings.begin(), warnings.begin(), warnings.end());
  return layer;
}

TuningLayer layer_from_path(const fs::path& path, const Tuning& base) {
  return names_sheets(path) ? layer_from_sheets({&path, 1}, base) : layer_from_file(path);
}

}  // namespace plusone::io
