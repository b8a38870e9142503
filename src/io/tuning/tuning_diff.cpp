#include "io/tuning/tuning_diff.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/words.hpp"
#include "io/tuning/sheet_cell.hpp"
#include "io/tuning/tuning_layer.hpp"

namespace plusone::io {
namespace {

// Each entry has a title, so none goes unmentioned.
constexpr std::string_view kTitleEnd = ".title";

bool describes_an_entry(const Tunable& tunable, const Value& value) {
  return value != tunable.initial || tunable.key.ends_with(kTitleEnd);
}

Json side_json(const std::optional<Value>& value) {
  return value && *value != unset_value() ? value_json(*value) : Json();
}

}  // namespace

std::string_view Difference::change() const {
  if (a && b) return "changed";
  return b ? "added" : "removed";
}

std::vector<Difference> diff_tunings(const Tuning& a, const Tuning& b) {
  const Tunables first(a);
  const Tunables second(b);
  std::vector<Difference> found;
  for (const Tunable& tunable : second.all()) {
    Difference each{tunable.key, std::nullopt, second.get(tunable.key), tunable.unit};
    if (first.find(tunable.key) != nullptr) each.a = first.get(tunable.key);
    if (each.a ? !same_in_a_sheet(*each.a, *each.b) : describes_an_entry(tunable, *each.b))
      found.push_back(std::move(each));
  }
  for (const Tunable& tunable : first.all()) {
    if (second.find(tunable.key) != nullptr) continue;
    const Value value = first.get(tunable.key);
    if (describes_an_entry(tunable, value))
      found.push_back({tunable.key, value, std::nullopt, tunable.unit});
  }
  return found;
}

std::string diff_summary(std::span<const Difference> differences) {
  std::size_t changed = 0;
  std::vector<std::string> added;
  std::vector<std::string> removed;
  for (const Difference& each : differences) {
    if (each.a && each.b) {
      ++changed;
    } else if (each.key.ends_with(kTitleEnd)) {
      (each.b ? added : removed).push_back(each.key.substr(0, each.key.rfind('.')));
    }
  }
  std::vector<std::string> parts;
  if (changed > 0) parts.push_back(counted(changed, "changed value"));
  if (!added.empty()) parts.push_back(fmt::format("new: {}", fmt::join(added, ", ")));
  if (!removed.empty()) parts.push_back(fmt::format("gone: {}", fmt::join(removed, ", ")));
  return parts.empty() ? "no differences" : fmt::format("{}", fmt::join(parts, "; "));
}

Table diff_table(std::span<const Difference> differences) {
  Table table{{"key", "change", "a", "b", "unit"}};
  for (const Difference& each : differences) {
    table.rows.push_back(
        {each.key, each.change(), side_json(each.a), side_json(each.b), name_of(each.unit)});
  }
  return table;
}

}  // namespace plusone::io
