// What differs between two tunings, for a person or a script to read.
#pragma once

#include <optional>
#include <span>

#include "io/table/table.hpp"
#include "sim/rules/tunables.hpp"

namespace plusone::io {

struct Difference {
  std::string key;
  // None on the side that lacks the entry.
  std::optional<Value> a;
  std::optional<Value> b;
  Measure unit{};

  // "changed", "added" or "removed".
  std::string_view change() const;
};

// An entry that one side lacks is given by its title and the fields that are not a blank entry's.
std::vector<Difference> diff_tunings(const Tuning& a, const Tuning& b);

// Such as "2 changed values; new: weapons.katana".
std::string diff_summary(std::span<const Difference> differences);

// With the columns key, change, a, b and unit. A value that is empty or unset is null.
Table diff_table(std::span<const Difference> differences);

}  // namespace plusone::io
