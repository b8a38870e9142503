#include "analysis/handoff/exports.hpp"

#include <sstream>

#include "io/scenario/scenario.hpp"
#include "io/study/study_file.hpp"
#include "io/training/exercises.hpp"
#include "io/tuning/content_text.hpp"
#include "io/tuning/tuning_schema.hpp"
#include "replay/output_file.hpp"
#include "sim/rules/moveset.hpp"
#include "sim/rules/window_edges.hpp"

namespace plusone::analysis {
namespace {

io::Json exported_value(const Tunable& tunable, const Value& value) {
  if (tunable.is_unset(value)) return {};
  if (!tunable.is_list) return io::value_json(value);
  io::Json names = io::Json::array();
  std::istringstream words(std::get<std::string>(value));
  for (std::string word; words >> word;) names.push_back(word);
  return names;
}

io::Json derived_weapon(const Tuning& tuning, const WeaponSpec& weapon) {
  io::Json object;
  for (int earlier = 0; earlier < weapon.hits; ++earlier) {
    const ChainHit hit = chain_hit(tuning, weapon, earlier);
    object["chain"].push_back({{"startup", to_seconds(hit.startup)},
                               {"recovery", to_seconds(hit.recovery)},
                               {"stun", to_seconds(hit.stun)},
                               {"damage", hit.damage},
                               {"knockdown_rate", hit.knockdown_rate},
                               {"reach", hit.reach},
                               {"stamina", hit.stamina}});
  }
  for (const WindowId id : tuning.windows.ids()) {
    const auto [start, end] = edge_names(id);
    const EdgePair edges = edges_of(tuning, id, &weapon);
    object["windows"][tuning.windows[id].name] = {{start, edges.start}, {end, edges.end}};
  }
  return object;
}

// What a port would otherwise have to piece together from several values.
io::Json derived_values(const Tuning& tuning) {
  io::Json object;
  for (const WeaponSpec& weapon : tuning.weapons.entries)
    object["weapons"][weapon.name] = derived_weapon(tuning, weapon);
  for (const UnitSpec& unit : tuning.units.entries) {
    io::Json& skills = object["units"][unit.name]["skills"] = io::Json::array();
    for (const Move skill : skills_of(tuning, unit)) skills.push_back(tuning.skills[skill].name);
  }
  return object;
}

// Each holds all its definitions, so that it can be used alone. Indents would double its size.
std::string schema_text(std::string_view kind, const io::Schema& schema,
                        const io::Json& definitions) {
  io::Json object{{io::kSchemaKey, replay::kSchemaDraft},
                  {io::kCommentKey, replay::kExportMark},
                  {"title", "Plusone " + std::string(kind)},
                  // For Visual Studio Code.
                  {"allowComments", true},
                  {"allowTrailingCommas", true}};
  object.update(schema.json());
  if (!object.contains("definitions")) object["definitions"] = definitions;
  return io::json_text(object) + '\n';
}

}  // namespace

std::string resolved_values(const Tuning& defaults, const Tuning& tuning, std::string_view schema) {
  io::Json object = io::Json::object();
  if (!schema.empty()) object[std::string(io::kSchemaKey)] = schema;
  object.update({{io::kCommentKey, replay::kExportMark},
                 {"format", io::kContentFormat},
                 {"version", io::kTuningVersion}});
  const Tunables shipped(defaults);
  const Tunables tunables(tuning);
  for (const Tunable& tunable : tunables.all()) {
    const Value value = tunables.get(tunable.key);
    // Only a null undoes a shipped value.
    const bool is_as_shipped =
        shipped.find(tunable.key) == nullptr || shipped.get(tunable.key) == value;
    if (tunable.is_unset(value) && is_as_shipped) continue;
    io::nested_place(object, tunable.key) = exported_value(tunable, value);
  }
  object[std::string(io::kDerivedKey)] = derived_values(tuning);
  return io::json_text(object, 2) + '\n';
}

std::string content_schema(const Tuning& content) {
  return schema_text("content", io::Schema::defined(io::kContentDefinition),
                     io::schema_definitions(content));
}

std::vector<io::NamedText> schemas_of(const Tuning& content, const io::BindingNames& bindings) {
  const io::Json definitions = io::schema_definitions(content);
  std::vector<io::NamedText> files;
  const auto add = [&](const std::string& kind, const io::Schema& schema) {
    files.push_back({kind + ".schema.json", schema_text(kind, schema, definitions)});
  };
  add("tuning", io::Schema::defined(io::kTuningDefinition));
  add("content", io::Schema::defined(io::kContentDefinition));
  add("scenario", io::scenario_schema());
  add("lesson", io::lesson_schema());
  add("drill", io::drill_schema());
  add("study", io::study_schema());
  add("settings", io::settings_schema(bindings));
  return files;
}

}  // namespace plusone::analysis
