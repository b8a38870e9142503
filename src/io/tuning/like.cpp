#include "io/tuning/like.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/words.hpp"
#include "sim/rules/window_edges.hpp"

namespace plusone::io {
namespace {

constexpr std::string_view kLikeSuffix = ".like";

struct Likeness {
  std::string table;
  std::string copy;
  std::string original;
  const GivenValue* given{};
};

Likeness read_likeness(const GivenValue& given, const EntryNames& tables) {
  const std::string entry = given.key.substr(0, given.key.size() - kLikeSuffix.size());
  const std::size_t dot = entry.find('.');
  const std::string text = given.field ? given.field->text() : given.text;
  Likeness like{entry.substr(0, dot), entry.substr(dot + 1), lower_case(trimmed(text)), &given};
  const std::vector<std::string>& entries = tables.at(like.table);
  std::vector<std::string_view> names(entries.begin(), entries.end());
  // These have no keys of their own to take or to give.
  if (like.table == "skills") names.erase(names.begin());
  if (like.table == "windows") names.erase(names.begin() + static_cast<int>(kNPlusTwoWindow));
  for (const std::string& name : {like.copy, like.original}) {
    if (std::ranges::find(names, name) == names.end()) {
      throw Error(given.place(), unknown_name("name", name, names));
    }
  }
  return like;
}

// Originals come before their copies.
std::vector<Likeness> in_order_of_descent(std::vector<Likeness> waiting) {
  std::vector<Likeness> ordered;
  while (!waiting.empty()) {
    const auto original_of = [&](const Likeness& like) {
      return std::ranges::find_if(waiting, [&](const Likeness& other) {
        return other.table == like.table && other.copy == like.original;
      });
    };
    std::vector<std::string> trail;
    auto first = waiting.begin();
    for (auto next = first; next != waiting.end(); next = original_of(*next)) {
      const bool is_cycle = std::ranges::find(trail, next->copy) != trail.end();
      trail.push_back(next->copy);
      if (is_cycle) {
        throw Error(first->given->place(), fmt::format("an entry cannot be a copy of itself: {}",
                                                       fmt::join(trail, " is like ")));
      }
      first = next;
    }
    ordered.push_back(*first);
    waiting.erase(first);
  }
  return ordered;
}

// N+1's figures have keys of their own, so its copy is read from a tuning in which it is declared.
Assignments n_plus_one_as_declared(const Tuning& tuning, std::string_view name) {
  Tuning scratch = tuning;
  WindowSpec& entry = scratch.windows.entries[static_cast<std::size_t>(*tuning.windows.find(name))];
  entry = window_spec(tuning, kNPlusOneWindow);
  entry.name = name;
  // The usual reason to copy it is to replace it.
  entry.enabled = true;
  return Tunables(scratch).values();
}

}  // namespace

bool is_like_key(const Tuning& tuning, std::string_view key) {
  if (!key.ends_with(kLikeSuffix) || std::ranges::count(key, '.') != 2) return false;
  bool in_table = false;
  for_each_table(tuning, [&](std::string_view name, const auto& /*table*/) {
    in_table = in_table || key.substr(0, key.find('.')) == name;
  });
  return in_table;
}

std::map<std::string, std::string> originals_in(const TuningLayer& layer, const Tuning& tuning) {
  std::map<std::string, std::string> originals;
  for (const GivenValue& given : layer.values) {
    if (!is_like_key(tuning, given.key)) continue;
    const Likeness like = read_likeness(given, entry_names(tuning));
    originals[like.table + '.' + like.copy] = like.original;
  }
  return originals;
}

void copy_entry(Tunables& tunables, std::string_view table, std::string_view original,
                std::string_view copy, const std::set<std::string_view>& kept) {
  const std::string from = fmt::format("{}.{}.", table, original);
  const std::string to = fmt::format("{}.{}.", table, copy);
  const auto give = [&](const std::string& key, const Value& value) {
    if (key != to + "title" && !kept.contains(key)) tunables.set(key, value);
  };
  if (table == "windows" && tunables.draft().windows.find(original) == kNPlusOneWindow) {
    for (const Assignment& each : n_plus_one_as_declared(tunables.draft(), copy)) {
      if (each.key.starts_with(to)) give(each.key, each.value);
    }
    return;
  }
  for (const Tunable& tunable : tunables.all()) {
    if (tunable.key.starts_with(from))
      give(to + tunable.key.substr(from.size()), tunables.get(tunable.key));
  }
}

void copy_likes(Tunables& tunables, const TuningLayer& layer) {
  const auto is_like = [&](const GivenValue& given) {
    return is_like_key(tunables.draft(), given.key);
  };
  if (std::ranges::none_of(layer.values, is_like)) return;
  const EntryNames tables = entry_names(tunables.draft());
  std::vector<Likeness> likes;
  std::set<std::string_view> given_keys;
  for (const GivenValue& given : layer.values) {
    given_keys.insert(given.key);
    if (is_like(given)) likes.push_back(read_likeness(given, tables));
  }
  for (const Likeness& like : in_order_of_descent(std::move(likes))) {
    copy_entry(tunables, like.table, like.original, like.copy, given_keys);
  }
}

}  // namespace plusone::io
