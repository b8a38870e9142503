#include "io/json/schema.hpp"

#include <algorithm>
#include <cmath>

namespace plusone::io {
namespace {

Json bound_json(double bound) {
  return bound == std::floor(bound) ? Json(static_cast<std::int64_t>(bound)) : Json(bound);
}

Schema of_type(std::string_view type) {
  return Schema(Json{{"type", type}});
}

Schema within(const Schema& number, double low, double high) {
  return number.with_word("minimum", bound_json(low)).with_word("maximum", bound_json(high));
}

}  // namespace

Schema Schema::flag() {
  return of_type("boolean");
}

Schema Schema::text() {
  return of_type("string");
}

Schema Schema::text(std::size_t longest) {
  return text().with_word("maxLength", longest);
}

Schema Schema::number() {
  return of_type("number");
}

Schema Schema::number(double low, double high) {
  return within(number(), low, high);
}

Schema Schema::whole() {
  return of_type("integer");
}

Schema Schema::whole(double low, double high) {
  return within(whole(), low, high);
}

Schema Schema::choice(std::span<const std::string_view> names) {
  return Schema(Json{{"enum", std::vector<std::string>(names.begin(), names.end())}});
}

Schema Schema::list(const Schema& element) {
  return of_type("array").with_word("items", element.json_);
}

Schema Schema::list(const Schema& element, std::size_t fewest, std::size_t most) {
  return list(element).with_word("minItems", fewest).with_word("maxItems", most);
}

Schema Schema::any_of(const Schema& one, const Schema& other) {
  return Schema(Json{{"anyOf", Json::array({one.json_, other.json_})}});
}

Schema Schema::object(const std::vector<SchemaKey>& keys) {
  return of_type("object").with_word("additionalProperties", false).with(keys);
}

Schema Schema::map(const Schema& value) {
  return of_type("object").with_word("additionalProperties", value.json_);
}

// Draft 7 ignores whatever stands beside a reference, such as a description, so it is wrapped.
Schema Schema::defined(std::string_view name) {
  const Json reference{{"$ref", "#/definitions/" + std::string(name)}};
  return Schema(Json{{"allOf", Json::array({reference})}});
}

Schema Schema::name_in(std::string_view table) {
  return defined("name_in_" + std::string(table));
}

Schema Schema::with(const std::vector<SchemaKey>& keys) const {
  Schema grown = *this;
  for (const SchemaKey& key : keys) {
    if (std::ranges::count(keys_, key.name) == 0) grown.keys_.push_back(key.name);
    grown.json_["properties"][std::string(key.name)] =
        key.value.with_word("description", key.help).json_;
  }
  return grown;
}

Schema Schema::as_file(std::string_view format, int newest_version) const {
  return with({{"format", choice({&format, 1}), "The kind of file."},
               {"version", whole(1, newest_version), "The version of its format."},
               {kSchemaKey, text(), "Where an editor finds this schema. Plusone ignores it."}});
}

Schema Schema::requiring(std::span<const std::string_view> keys) const {
  return with_word("required", std::vector<std::string>(keys.begin(), keys.end()));
}

Schema Schema::with_word(const std::string& keyword, Json value) const {
  Schema changed = *this;
  changed.json_[keyword] = std::move(value);
  return changed;
}

Schema Schema::or_null() const {
  if (json_.contains("type")) return with_word("type", Json::array({json_["type"], "null"}));
  return any_of(*this, of_type("null"));
}

}  // namespace plusone::io
