// A tuning as JSON: in full for a program to read, or in short for a person.
#pragma once

#include <map>
#include <set>

#include "io/tuning/tuning_layer.hpp"

namespace plusone::io {

// What a designer knows of their entries and a Tuning does not. An entry is named as its keys
// begin, such as "weapons.katana".
struct Lineage {
  // The name of what each copy was made from.
  std::map<std::string, std::string> originals;
  // Entries whose making was undone.
  std::set<std::string> withdrawn;

  // Whether the key is of such an entry, or is a weapon's own edge for one.
  bool is_withdrawn(std::string_view key) const;
};

// The differences from `defaults`, with dotted keys. A new entry is given in full, so that it comes
// out the same when laid over another of its name.
Json changes_json(const Tuning& defaults, const Tuning& tuning);

// The same as a person would write it. With new entries, content is nested, and each new one lists
// only how it differs from its original, or else from a blank entry.
Json content_json(const Tuning& defaults, const Tuning& tuning, const Lineage& lineage);

// Where a dotted key lies in nested objects, which are made as needed.
Json& nested_place(Json& object, const std::string& key);

TuningLayer layer_from_json(const Json& object);

}  // namespace plusone::io
