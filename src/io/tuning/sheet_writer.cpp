#include "io/tuning/sheet_writer.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "base/words.hpp"
#include "io/table/table.hpp"
#include "io/tuning/sheet_cell.hpp"
#include "io/tuning/sheet_layout.hpp"
#include "os/files.hpp"

namespace plusone::io {
namespace {

using SheetLine = std::vector<std::string>;

std::string sheet_name(std::string_view table) {
  return std::string(table).append(kSheetExtension);
}

NamedText sheet_from(std::string_view table, const std::vector<SheetLine>& lines) {
  std::string text;
  for (const SheetLine& line : lines) {
    for (const std::string& cell : line) text += csv_quoted(cell) + ',';
    text.back() = '\n';
  }
  // Excel takes a file for UTF-8 only if it has this mark.
  if (character_count(text) != text.size()) text.insert(0, "\xEF\xBB\xBF");
  return {sheet_name(table), std::move(text)};
}

// The columns that hold something come first, so that the rare ones are out of the way.
std::vector<SheetColumn> columns_in_order(const SheetLayout& layout, const Tunables& tunables) {
  std::vector<SheetColumn> columns = layout.columns;
  const auto is_usual = [&](const SheetColumn& column) {
    return std::ranges::any_of(layout.entries, [&](const std::string& entry) {
      const Tunable* tunable = tunables.find(layout.key(entry, column.field));
      return tunable != nullptr && !tunable->is_unset(tunables.get(tunable->key));
    });
  };
  columns.insert(std::stable_partition(columns.begin(), columns.end(), is_usual),
                 {std::string(kLikeColumn)});
  return columns;
}

// Adds the keys that it holds to `placed`.
NamedText entries_sheet(const SheetLayout& layout, const Tunables& tunables,
                        std::set<const Tunable*>& placed) {
  const std::vector<SheetColumn> columns = columns_in_order(layout, tunables);
  std::vector<SheetLine> lines{{std::string(kNameColumn)}};
  for (const SheetColumn& column : columns) lines.front().push_back(column.header());
  for (const std::string& entry : layout.entries) {
    const std::size_t placed_before = placed.size();
    SheetLine line{guarded_text(entry)};
    for (const SheetColumn& column : columns) {
      const Tunable* tunable = tunables.find(layout.key(entry, column.field));
      line.push_back(tunable != nullptr ? cell_for(*tunable, tunables.get(tunable->key)) : "");
      if (tunable != nullptr) placed.insert(tunable);
    }
    // The plain attack is a skill with no values of its own.
    if (placed.size() > placed_before) lines.push_back(std::move(line));
  }
  return sheet_from(layout.table, lines);
}

NamedText rules_sheet(const Tunables& tunables, const std::set<const Tunable*>& placed) {
  std::vector<SheetLine> lines{{std::string(kKeyColumn), std::string(kValueColumn),
                                std::string(kUnitColumn), "min", "max", "help"}};
  for (const Tunable& tunable : tunables.all()) {
    if (placed.contains(&tunable)) continue;
    const bool has_range = tunable.kind == ValueKind::whole || tunable.kind == ValueKind::number;
    lines.push_back({tunable.key, cell_for(tunable, tunables.get(tunable.key)),
                     std::string(name_of(tunable.unit)),
                     has_range ? cell_for(tunable, tunable.low) : "",
                     has_range ? cell_for(tunable, tunable.high) : "",
                     guarded_text(std::string(tunable.help))});
  }
  return sheet_from(kRulesSheet, lines);
}

}  // namespace

std::vector<NamedText> sheets_of(const Tuning& tuning) {
  const Tunables tunables(tuning);
  std::set<const Tunable*> placed;
  std::vector<NamedText> sheets;
  for (const SheetLayout& layout : sheet_layouts(tunables))
    sheets.push_back(entries_sheet(layout, tunables, placed));
  sheets.push_back(rules_sheet(tunables, placed));
  return sheets;
}

std::vector<std::string> sheet_names() {
  std::vector<std::string> names;
  const Tuning any{};
  for_each_table(any, [&](std::string_view table, const auto& /*entries*/) {
    names.push_back(sheet_name(table));
  });
  names.push_back(sheet_name(kRulesSheet));
  return names;
}

std::vector<std::filesystem::path> write_keeping_earlier(const std::filesystem::path& folder,
                                                         std::span<const NamedText> files) {
  os::check_writable(folder);
  std::vector<std::filesystem::path> kept;
  for (const NamedText& each : files) {
    const std::filesystem::path file = folder / each.name;
    if (os::holds_something(file) && os::read_text(file) != to_utf8(each.text))
      kept.push_back(
          os::move_to_new_name(file, std::filesystem::path(file).replace_extension(".bak")));
    os::write_atomically(file, each.text);
  }
  return kept;
}

}  // namespace plusone::io
