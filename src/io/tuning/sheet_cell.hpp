// One value as the text of a spreadsheet's cell, in both directions.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sim/rules/tunables.hpp"

namespace plusone::io {

// With an apostrophe in front if a spreadsheet could take it for a number, a date or a formula.
std::string guarded_text(const std::string& text);
std::string_view unguarded_text(std::string_view cell);

// In a form that no spreadsheet changes, whatever its locale.
std::string cell_for(const Tunable& tunable, const Value& value);

// But for what a spreadsheet loses: the last digits of a number, and the spaces around text.
bool same_in_a_sheet(const Value& one, const Value& other);

// The decimal marks that a table is seen to use, which tell what its "1,200" means.
struct DecimalMarks {
  bool point = false;
  bool comma = false;

  void note(std::string_view cell);
};

struct CellText {
  // Without the spaces around it.
  std::string_view text;
  // What its header, or its row, says that it is in. It may be empty.
  std::string_view unit;
  DecimalMarks marks;
};

// What other values say about the unit of one.
struct CellUnits {
  // A window's edges have no unit of their own: its `measure` says what they are.
  bool is_seconds = false;
  double fps{};
};

// None for a blank cell of a field that is not usually empty. Throws TuningError. Ranges are for
// Tunables::set.
std::optional<Value> value_in_cell(const Tunable& tunable, const CellText& cell, CellUnits units);

}  // namespace plusone::io
