#include "io/tuning/content_text.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include "io/tuning/like.hpp"

namespace plusone::io {
namespace {

Json json_of(const Tunables& tunables, const Assignment& assignment) {
  const bool is_unset = tunables.find(assignment.key)->is_unset(assignment.value);
  return is_unset ? Json() : value_json(assignment.value);
}

// Only a playable weapon's chain and edges count, as the rest would be hundreds of nulls.
bool is_worth_a_null(const Tuning& tuning, std::string_view key) {
  return std::ranges::any_of(tuning.weapons.entries, [key](const WeaponSpec& weapon) {
    const std::string entry = "weapons." + weapon.name + '.';
    if (!weapon.playable || !key.starts_with(entry)) return false;
    const std::string_view field = key.substr(entry.size());
    return !field.starts_with("hit") || field[3] - '0' <= weapon.hits;
  });
}

// Makes each entry that `defaults` lacks what it is in a file that only names it and its original.
// That is read off `tuning`, as an original lends its values once the file has given them.
void start_entries(const Tuning& defaults, const Tuning& tuning, const Lineage& lineage,
                   Tunables& start, Json& object) {
  const EntryNames known = entry_names(defaults);
  for (const auto& [table, names] : entry_names(tuning)) {
    for (const std::string& name : names) {
      if (std::ranges::count(known.at(table), name) > 0) continue;
      const std::string entry = std::string(table).append(".").append(name);
      Json& own = object[table][name] = Json::object();
      const auto original = lineage.originals.find(entry);
      if (original == lineage.originals.end() || std::ranges::count(names, original->second) == 0)
        continue;
      own["like"] = original->second;
      Tunables copied(tuning);
      copy_entry(copied, table, original->second, name);
      for (const Assignment& each : copied.values()) {
        if (each.key.starts_with(entry + '.') && each.key != entry + ".title")
          start.set(each.key, each.value);
      }
    }
  }
}

bool loads_as(const Json& object, const Tuning& defaults, const Tuning& tuning) {
  try {
    const SharedTuning loaded = apply_layers(defaults, std::array{layer_from_json(object)});
    return differences(*loaded, tuning).empty();
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

Json& nested_place(Json& object, const std::string& key) {
  std::istringstream parts(key);
  Json* place = &object;
  // Not by a JSON pointer, which would take an entry named "2" for a place in an array.
  for (std::string part; std::getline(parts, part, '.');) place = &(*place)[part];
  return *place;
}

bool Lineage::is_withdrawn(std::string_view key) const {
  return std::ranges::any_of(withdrawn, [key](const std::string& entry) {
    return key.starts_with(entry + '.') || key.find('.' + entry + '.') != std::string_view::npos;
  });
}

Json changes_json(const Tuning& defaults, const Tuning& tuning) {
  const Tunables known(defaults);
  const Tunables tunables(tuning);
  Json object = Json::object();
  const auto is_new = [&](const Tunable& tunable) { return known.find(tunable.key) == nullptr; };
  if (std::ranges::any_of(tunables.all(), is_new)) object["format"] = kContentFormat;
  for (const Assignment& each : tunables.values()) {
    const Json value = json_of(tunables, each);
    const bool is_wanted = known.find(each.key) != nullptr
                               ? known.get(each.key) != each.value
                               : !value.is_null() || is_worth_a_null(tuning, each.key);
    if (is_wanted) object[each.key] = value;
  }
  return object;
}

Json content_json(const Tuning& defaults, const Tuning& tuning, const Lineage& lineage) {
  std::vector<std::string> new_keys;
  for (Assignment& each : new_entries(defaults, tuning)) new_keys.push_back(std::move(each.key));
  if (new_keys.empty()) return changes_json(defaults, tuning);

  Tunables start(defaults);
  start.add_entries(new_keys);
  Json object{{"format", kContentFormat}};
  start_entries(defaults, tuning, lineage, start, object);
  const Tunables tunables(tuning);
  Assignments changed = tunables.values();
  std::erase_if(changed, [&](const Assignment& each) { return start.get(each.key) == each.value; });
  std::stable_partition(changed.begin(), changed.end(),
                        [](const Assignment& each) { return each.key.ends_with(".title"); });
  const EntryNames tables = entry_names(tuning);
  for (const Assignment& each : changed) {
    const bool is_content = tables.contains(each.key.substr(0, each.key.find('.')));
    (is_content ? nested_place(object, each.key) : object[each.key]) = json_of(tunables, each);
  }
  // Originals that were noted at different times could form a cycle.
  return loads_as(object, defaults, tuning) ? object : changes_json(defaults, tuning);
}

TuningLayer layer_from_json(const Json& object) {
  const auto document = std::make_shared<const Document>(Source{"The values", json_text(object)});
  return layer_from(document, document->root());
}

}  // namespace plusone::io
