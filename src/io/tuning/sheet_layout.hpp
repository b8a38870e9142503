// How the tunables are laid out as tables for a spreadsheet. Each content table has a sheet with a
// row for an entry and a column for a field. Every other value is a row of the sheet "rules".
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sim/rules/tunables.hpp"

namespace plusone::io {

inline constexpr std::string_view kSheetExtension = ".csv";
inline constexpr std::string_view kRulesSheet = "rules";
inline constexpr std::string_view kNameColumn = "name";
inline constexpr std::string_view kLikeColumn = "like";
inline constexpr std::string_view kKeyColumn = "key";
inline constexpr std::string_view kValueColumn = "value";
inline constexpr std::string_view kUnitColumn = "unit";

struct SheetColumn {
  // What follows the entry's name in a key, such as "armor.head".
  std::string field;
  Measure unit{};

  // Such as "stun (s)".
  std::string header() const;
};

struct SheetLayout {
  std::string table;
  std::vector<std::string> entries;
  std::vector<SheetColumn> columns;

  // It may be no tunable's: N+1 and N+2 have only some of a window's fields.
  std::string key(std::string_view entry, std::string_view field) const;
};

// One for each content table.
std::vector<SheetLayout> sheet_layouts(const Tunables& tunables);

}  // namespace plusone::io
