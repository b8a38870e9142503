#include "io/tuning/sheet_layout.hpp"

#include <fmt/format.h>

#include <set>

#include "base/text.hpp"
#include "io/tuning/tuning_layer.hpp"

namespace plusone::io {
namespace {

std::vector<SheetColumn> columns_of(std::string_view table, const Tunables& tunables) {
  const std::string start = std::string(table) + '.';
  std::vector<SheetColumn> columns;
  std::set<std::string_view> seen;
  for (const Tunable& tunable : tunables.all()) {
    const std::string_view key = tunable.key;
    if (!key.starts_with(start)) continue;
    const std::string_view field = key.substr(key.find('.', start.size()) + 1);
    if (seen.insert(field).second) columns.push_back({std::string(field), tunable.unit});
  }
  return columns;
}

}  // namespace

std::string SheetColumn::header() const {
  const bool goes_without_saying =
      unit == Measure::none || same_but_for_case(field.substr(field.rfind('.') + 1), name_of(unit));
  return goes_without_saying ? field : fmt::format("{} ({})", field, name_of(unit));
}

std::string SheetLayout::key(std::string_view entry, std::string_view field) const {
  return usual_key(fmt::format("{}.{}.{}", table, entry, field));
}

std::vector<SheetLayout> sheet_layouts(const Tunables& tunables) {
  std::vector<SheetLayout> layouts;
  for_each_table(tunables.draft(), [&](std::string_view name, const auto& table) {
    layouts.push_back({std::string(name), table.names(), columns_of(name, tunables)});
  });
  return layouts;
}

}  // namespace plusone::io
