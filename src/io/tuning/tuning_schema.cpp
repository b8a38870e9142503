#include "io/tuning/tuning_schema.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "io/tuning/look_names.hpp"
#include "io/tuning/tuning_layer.hpp"

namespace plusone::io {
namespace {

// Each table gets an entry of this name, whose keys stand for those of any entry.
constexpr std::string_view kAnyEntry = "any_entry";
constexpr std::string_view kEntryNamePattern = "[a-z0-9_]+";

// The keys as a tree of their parts.
struct KeyNode {
  std::string name;
  // What is allowed of a value. A group has children instead.
  std::optional<Schema> value;
  std::vector<KeyNode> children;

  KeyNode& at(std::string_view dotted) {
    KeyNode* node = this;
    while (!dotted.empty()) {
      const std::string_view part = dotted.substr(0, dotted.find('.'));
      dotted.remove_prefix(std::min(dotted.size(), part.size() + 1));
      const auto found = std::ranges::find(node->children, part, &KeyNode::name);
      node = found != node->children.end()
                 ? &*found
                 : &node->children.emplace_back(KeyNode{std::string(part)});
    }
    return *node;
  }
};

Schema choice_among(const std::vector<std::string>& names) {
  return Schema::choice(std::vector<std::string_view>(names.begin(), names.end()));
}

Schema text_like(std::string_view pattern) {
  return Schema::text().with_word("pattern", fmt::format("^{}$", pattern));
}

// Where any entry will do, the known ones are only offered: the same file may add another.
Schema names_schema(std::vector<std::string> names) {
  if (std::erase(names, kAnyEntry) == 0) return choice_among(names);
  return Schema::any_of(choice_among(names), text_like(kEntryNamePattern));
}

template <NamedEnum E>
std::vector<std::string> names_of_enum() {
  return {kNamesOf<E>.begin(), kNamesOf<E>.end()};
}

std::span<const std::string_view> looks_in(std::string_view table) {
  if (table == "weapons") return kWeaponLookNames;
  if (table == "units") return kUnitLookNames;
  if (table == "quirks") return kQuirkLookNames;
  return kSceneryNames;
}

std::string_view unit_in_words(Measure unit) {
  if (unit == Measure::seconds) return "seconds";
  if (unit == Measure::metres) return "metres";
  if (unit == Measure::factor) return "a factor";
  return unit == Measure::share ? "a share" : name_of(unit);
}

std::string description_of(const Tunable& tunable) {
  if (tunable.kind != ValueKind::whole && tunable.kind != ValueKind::number)
    return std::string(tunable.help);
  const std::string_view unit = unit_in_words(tunable.unit);
  return fmt::format("{} ({}{}{} to {})", tunable.help, unit, unit.empty() ? "" : ", ", tunable.low,
                     tunable.high);
}

// An object's keys are known to differ, which spares the search for each.
void append_member(Json& object, std::string key, Json value) {
  object.get_ref<Json::object_t&>().Container::emplace_back(std::move(key), std::move(value));
}

std::string joined_key(const std::string& group, std::string_view dot, std::string_view name) {
  return group.empty() ? std::string(name) : fmt::format("{}{}{}", group, dot, name);
}

class TuningSchemaWriter {
 public:
  explicit TuningSchemaWriter(const Tuning& content)
      : known_(entry_names(content)), tunables_(content) {
    std::vector<std::string> samples;
    for (const auto& table : known_) samples.push_back(joined_key(table.first, ".", kAnyEntry));
    tunables_.add_entries(samples);
    for (const Tunable& tunable : tunables_.all()) {
      if (is_general(tunable.key)) root_.at(tunable.key).value = value_schema(tunable);
    }
    add_standard_windows();
    for (const auto& table : known_) {
      root_.at(fmt::format("{}.{}.like", table.first, kAnyEntry)).value =
          Schema::name_in(table.first)
              .with_word("description", "It starts as a copy of that entry.");
    }
  }

  Json definitions() {
    Json all = Json::object();
    const EntryNames with_samples = entry_names(tunables_.draft());
    for (const auto& [table, names] : with_samples)
      append_member(all, "name_in_" + table, names_schema(names).json());
    for (const KeyNode& child : root_.children) define(child, child.name, all);
    append_member(all, std::string(kContentDefinition), file_schema().json());
    append_member(all, std::string(kTuningDefinition), known_entries_only().json());
    return all;
  }

 private:
  // Whether the key is of no particular entry.
  bool is_general(std::string_view key) const {
    const std::string_view table = key.substr(0, key.find('.'));
    if (!known_.contains(table)) return true;
    if (!key.starts_with(fmt::format("{}.{}.", table, kAnyEntry))) return false;
    const std::vector<std::string>& windows = known_.at("windows");
    return std::none_of(windows.begin() + kStandardWindows, windows.end(), [&](const auto& name) {
      return key.starts_with(fmt::format("weapons.{}.windows.{}.", kAnyEntry, name));
    });
  }

  // A list's declaration keeps its names to itself, but shows which it takes.
  Schema element_schema(const Tunable& list) {
    for (const std::vector<std::string>& names :
         {tunables_.draft().skills.names(), names_of_enum<BlowClass>(), names_of_enum<Family>(),
          names_of_enum<WeaponKind>(), names_of_enum<Building>()}) {
      const Value before = tunables_.get(list.key);
      try {
        tunables_.set(list.key, fmt::to_string(fmt::join(names, " ")));
      } catch (const TuningError&) {
        continue;
      }
      tunables_.set(list.key, before);
      return names_schema(names);
    }
    return Schema::text();
  }

  Schema bare_schema(const Tunable& tunable) {
    switch (tunable.kind) {
      case ValueKind::flag: return Schema::flag();
      case ValueKind::whole: return Schema::whole(tunable.low, tunable.high);
      case ValueKind::number: return Schema::number(tunable.low, tunable.high);
      case ValueKind::choice: return names_schema(tunable.choices);
      case ValueKind::dice:
        return Schema::any_of(text_like(" *([0-9]* *[dD] *[0-9]+ *([+-] *[0-9]+)?|[0-9]*) *"),
                              Schema::whole(0, Dice::kLargestFigure));
      case ValueKind::text: break;
    }
    if (tunable.is_list)
      return Schema::any_of(Schema::list(element_schema(tunable)), Schema::text());
    if (!tunable.key.ends_with(".look")) return Schema::text();
    return Schema::any_of(Schema::choice(looks_in(tunable.key.substr(0, tunable.key.find('.')))),
                          Schema::text());
  }

  Schema value_schema(const Tunable& tunable) {
    Schema schema = tunable.may_be_unset ? bare_schema(tunable).or_null() : bare_schema(tunable);
    const Value usual = tunables_.get(tunable.key);
    if (!tunable.is_unset(usual) && usual != Value(std::string(kAnyEntry)))
      schema = schema.by_default(value_json(usual));
    return schema.with_word("description", description_of(tunable));
  }

  // N+1's and N+2's keys may also be written under "windows". The reader knows which.
  void add_standard_windows() {
    for (const std::string& name : std::span(known_.at("windows")).first(kStandardWindows)) {
      std::vector<std::string> keys;
      for (const std::string& group : {name, fmt::format("windows.{}", kAnyEntry)}) {
        for (const KeyNode& field : root_.at(group).children)
          keys.push_back(fmt::format("windows.{}.{}", name, field.name));
      }
      for (const std::string& key : keys) {
        const Tunable* meant =
            tunables_.find(layer_from_flags(std::array{key + '='}).values[0].key);
        if (meant != nullptr) root_.at(key).value = value_schema(*meant);
      }
    }
  }

  // A key below some group: as a pattern, and spelt out where an editor should offer it.
  struct DottedKey {
    std::string definition;
    std::string pattern;
    std::vector<std::string> spellings{""};
    // How many parts follow the first entry's name in it, if it has one.
    std::optional<int> below_entry;
  };

  DottedKey key_below(const DottedKey& above, const KeyNode& group, const KeyNode& child) const {
    DottedKey key{joined_key(above.definition, ".", child.name), {}, {}, above.below_entry};
    std::vector<std::string> names{child.name};
    std::string pattern = child.name;
    if (key.below_entry) ++*key.below_entry;
    if (child.name == kAnyEntry) {
      names = known_.at(group.name);
      pattern.clear();
      for (const KeyNode& other : group.children) {
        if (&other == &child) continue;
        std::erase(names, other.name);
        pattern += fmt::format("(?!{}(\\.|$))", other.name);
      }
      pattern += kEntryNamePattern;
      // The attack has its figures from the weapon.
      if (group.name == "skills") names.erase(names.begin());
      key.below_entry = key.below_entry.value_or(0);
    }
    key.pattern = joined_key(above.pattern, "\\.", pattern);
    // An entry's dotted keys are offered only in full, and without its hits and windows. The rest
    // would be thousands more.
    const bool is_in_full = above.pattern.find("\\.") != std::string::npos;
    if (key.below_entry.value_or(0) > (is_in_full ? 1 : 0)) return key;
    for (const std::string& start : above.spellings) {
      for (const std::string& name : names) key.spellings.push_back(joined_key(start, ".", name));
    }
    return key;
  }

  // A file may nest a key or write it with dots, at any of its parts.
  // NOLINTNEXTLINE(misc-no-recursion): no deeper than a key has parts
  void add_keys(const KeyNode& group, const DottedKey& above, Json& object) const {
    for (const KeyNode& child : group.children) {
      const DottedKey key = key_below(above, group, child);
      const Json reference{{"$ref", "#/definitions/" + key.definition}};
      for (const std::string& spelling : key.spellings)
        append_member(object["properties"], spelling, reference);
      if (key.below_entry)
        append_member(object["patternProperties"], '^' + key.pattern + '$', reference);
      add_keys(child, key, object);
    }
  }

  Schema group_schema(const KeyNode& group, const std::string& path) const {
    Json object{{"type", "object"},
                {"additionalProperties", false},
                {"properties", Json::object()},
                {"patternProperties", Json::object()}};
    add_keys(group, {.definition = path}, object);
    return Schema(std::move(object));
  }

  // NOLINTNEXTLINE(misc-no-recursion): no deeper than a key has parts
  void define(const KeyNode& node, const std::string& path, Json& all) const {
    append_member(all, path, node.value ? node.value->json() : group_schema(node, path).json());
    for (const KeyNode& child : node.children) define(child, path + '.' + child.name, all);
  }

  Schema file_schema() const {
    return group_schema(root_, "")
        .as_file(kTuningFormat, kTuningVersion)
        .with({{"format", Schema::choice(name_list(kTuningFormat, kContentFormat)),
                "Only content may add entries, such as a new weapon."},
               {kCommentKey, Schema::text(), "A note. Plusone ignores it."},
               {kDerivedKey, derived_schema(),
                "What follows from the values, in an export. Plusone ignores it."}});
  }

  static Schema derived_schema() {
    const auto nested = [](std::string_view key) {
      return Schema::defined(fmt::format("weapons.{}.{}", kAnyEntry, key));
    };
    const Schema weapon = Schema::object(
        {{"chain", Schema::list(nested("hit1")), "Every figure of each hit."},
         {"windows", nested("windows"), "Every window's edges with this weapon in hand."}});
    const Schema unit =
        Schema::object({{"skills", Schema::list(Schema::name_in("skills")), "All that it has."}});
    return Schema::object({{"weapons", Schema::map(weapon), "By name."},
                           {"units", Schema::map(unit), "By name."}})
        .with_word("readOnly", true);
  }

  Schema known_entries_only() const {
    Json rule{{"propertyNames", {{"allOf", Json::array()}}}};
    for (const auto& [table, names] : known_) {
      const std::string entry = fmt::format("({})(\\.|$)", fmt::join(names, "|"));
      rule["properties"][table]["propertyNames"]["pattern"] = '^' + entry;
      rule["propertyNames"]["allOf"].push_back(
          {{"pattern", fmt::format("^(?!{0}\\.)|^{0}\\.{1}", table, entry)}});
    }
    const Json is_content{{"required", Json::array({"format"})},
                          {"properties", {{"format", {{"const", kContentFormat}}}}}};
    return Schema::defined(kContentDefinition).with_word("if", is_content).with_word("else", rule);
  }

  EntryNames known_;
  Tunables tunables_;
  KeyNode root_;
};

}  // namespace

Json schema_definitions(const Tuning& content) {
  return TuningSchemaWriter(content).definitions();
}

}  // namespace plusone::io
