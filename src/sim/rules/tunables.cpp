#include "sim/rules/tunables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "sim/rules/declaration.hpp"
#include "sim/rules/moveset.hpp"

namespace plusone {
namespace {

std::string_view wanted_for(ValueKind kind) {
  switch (kind) {
    case ValueKind::flag: return "true or false";
    case ValueKind::whole: return "a whole number";
    case ValueKind::number: return "a number";
    case ValueKind::choice:
    case ValueKind::dice:
    case ValueKind::text: break;
  }
  return "text";
}

bool is_of_kind(const Tunable& tunable, const Value& value) {
  const double* number = std::get_if<double>(&value);
  if (tunable.kind == ValueKind::number) return number != nullptr;
  if (tunable.kind == ValueKind::whole) return number != nullptr && *number == std::floor(*number);
  return value.index() == tunable.initial.index();
}

void check_value(const Tunable& tunable, const Value& value) {
  if (tunable.is_unset(value)) return;
  if (!is_of_kind(tunable, value)) {
    const char* quote = std::holds_alternative<std::string>(value) ? "\"" : "";
    throw TuningError(tunable.key, fmt::format("must be {}, not {}{}{}", wanted_for(tunable.kind),
                                               quote, to_text(value), quote));
  }
  const double* number = std::get_if<double>(&value);
  if (number && !(*number >= tunable.low && *number <= tunable.high)) {
    throw TuningError(tunable.key, fmt::format("{} is out of range: it must be from {} to {}",
                                               *number, tunable.low, tunable.high));
  }
}

bool is_entry_name(std::string_view name) {
  return !name.empty() &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
}

template <class Id>
constexpr std::size_t kMostEntries = 1000;
template <>
constexpr std::size_t kMostEntries<Move> = kMostMoves;
template <>
constexpr std::size_t kMostEntries<WindowId> = kMostWindows;

// Returns whether the key named an entry that the table lacked.
template <class Id, class Spec>
bool add_entry(Table<Id, Spec>& table, std::string_view table_name, std::string_view key) {
  if (!key.starts_with(table_name) || !key.substr(table_name.size()).starts_with('.')) return false;
  const std::string_view rest = key.substr(table_name.size() + 1);
  const std::string_view name = rest.substr(0, rest.find('.'));
  if (table.find(name)) return false;
  if (!is_entry_name(name)) {
    throw TuningError(std::string(key), "a name may hold only a to z, digits and underscores");
  }
  if (std::is_same_v<Id, Move> && std::ranges::find(kMoveKinds, name) != kMoveKinds.end()) {
    throw TuningError(
        std::string(key),
        fmt::format("\"{}\" means a kind of move, so no skill can have that name", name));
  }
  if (table.entries.size() == kMostEntries<Id>) {
    throw TuningError(std::string(key), fmt::format("more than {} entries", kMostEntries<Id>));
  }
  table.entries.push_back({.name = std::string(name)});
  return true;
}

}  // namespace

std::string to_text(const Value& value) {
  return std::visit([](const auto& held) { return fmt::format("{}", held); }, value);
}

bool Tunable::is_unset(const Value& value) const {
  return may_be_unset && value == unset_value();
}

TuningError::TuningError(std::string key, std::string cause, std::optional<std::string> other_key)
    : std::runtime_error(key + ": " + cause),
      key_(std::move(key)),
      cause_(std::move(cause)),
      other_key_(std::move(other_key)) {}

Tunables::Tunables() : Tunables(Tuning{}) {
  for (std::size_t i = 0; i < declared_.size(); ++i) bindings_[i].write(declared_[i].initial);
}

Tunables::Tunables(const Tuning& tuning) : tuning_(std::make_unique<Tuning>(tuning)) {
  bind();
}

void Tunables::bind() {
  declared_.clear();
  bindings_.clear();
  index_.clear();
  const Declarer root(declared_, bindings_);
  declare_rules(root, *tuning_);
  declare_content(root, *tuning_);
  declare_windows(root, *tuning_);
  declare_adventures(root, *tuning_);
  declare_camp(root, *tuning_);
  for (std::size_t i = 0; i < declared_.size(); ++i) index_.emplace(declared_[i].key, i);
}

const Tunable* Tunables::find(std::string_view key) const {
  const auto found = index_.find(key);
  return found == index_.end() ? nullptr : &declared_[found->second];
}

std::size_t Tunables::index_of(std::string_view key) const {
  const auto found = index_.find(key);
  if (found == index_.end()) throw TuningError(std::string(key), "unknown key");
  return found->second;
}

void Tunables::add_entries(std::span<const std::string> keys) {
  // On a copy, so that a refused name leaves the bindings valid.
  Tuning grown = *tuning_;
  bool grew = false;
  for (const std::string& key : keys) {
    for_each_table(
        grown, [&](std::string_view name, auto& table) { grew |= add_entry(table, name, key); });
  }
  if (!grew) return;
  *tuning_ = std::move(grown);
  const auto known = std::move(index_);
  bind();
  for (std::size_t i = 0; i < declared_.size(); ++i) {
    if (!known.contains(declared_[i].key)) bindings_[i].write(declared_[i].initial);
  }
}

Value Tunables::get(std::string_view key) const {
  return bindings_[index_of(key)].read();
}

void Tunables::set(std::string_view key, const Value& value) {
  const std::size_t index = index_of(key);
  check_value(declared_[index], value);
  try {
    bindings_[index].write(value);
  } catch (const BadText& error) {
    throw TuningError(std::string(key), error.what());
  }
}

Assignments Tunables::values() const {
  Assignments assignments;
  assignments.reserve(declared_.size());
  for (std::size_t i = 0; i < declared_.size(); ++i) {
    assignments.push_back({declared_[i].key, bindings_[i].read()});
  }
  return assignments;
}

Assignments Tunables::given_values() const {
  Assignments assignments;
  for (std::size_t i = 0; i < declared_.size(); ++i) {
    Value value = bindings_[i].read();
    if (!declared_[i].is_unset(value)) assignments.push_back({declared_[i].key, std::move(value)});
  }
  return assignments;
}

Assignments Tunables::change_to(const Tuning& tuning) {
  if (entry_names(*tuning_) != entry_names(tuning)) {
    Assignments changed = differences(*tuning_, tuning);
    *this = Tunables(tuning);
    return changed;
  }
  std::vector<Value> before;
  before.reserve(bindings_.size());
  for (const Binding& binding : bindings_) before.push_back(binding.read());
  // Tables of the same size are assigned in place, so the bindings hold.
  *tuning_ = tuning;
  Assignments changed;
  for (std::size_t i = 0; i < bindings_.size(); ++i) {
    Value value = bindings_[i].read();
    if (value != before[i]) changed.push_back({declared_[i].key, std::move(value)});
  }
  return changed;
}

SharedTuning Tunables::checked() const {
  check_consistency(*tuning_);
  note_known_moves(*tuning_);
  return std::make_shared<const Tuning>(*tuning_);
}

EntryNames entry_names(const Tuning& tuning) {
  EntryNames names;
  for_each_table(tuning, [&](std::string_view name, const auto& table) {
    names.emplace(name, table.names());
  });
  return names;
}

Assignments differences(const Tuning& from, const Tuning& to) {
  const Tunables before(from);
  const Tunables after(to);
  Assignments assignments = after.values();
  std::erase_if(assignments, [&](const Assignment& each) {
    if (before.find(each.key) == nullptr) return after.find(each.key)->is_unset(each.value);
    return before.get(each.key) == each.value;
  });
  return assignments;
}

Assignments new_entries(const Tuning& from, const Tuning& to) {
  const Tunables before(from);
  Assignments assignments = Tunables(to).given_values();
  std::erase_if(assignments,
                [&](const Assignment& each) { return before.find(each.key) != nullptr; });
  return assignments;
}

SharedTuning with_values(const Tuning& base, const Assignments& assignments) {
  std::vector<std::string> keys;
  keys.reserve(assignments.size());
  for (const Assignment& assignment : assignments) keys.push_back(assignment.key);
  Tunables tunables(base);
  tunables.add_entries(keys);
  for (const Assignment& assignment : assignments) tunables.set(assignment.key, assignment.value);
  return tunables.checked();
}

}  // namespace plusone
