// The keys of the files that people write. A reader takes its list of keys from such a declaration,
// and `plusone content schemas` writes the same one as JSON Schema (draft 7) for editors.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/json/document.hpp"

namespace plusone::io {

// Names a file's schema for an editor. Every reader passes over it.
inline constexpr std::string_view kSchemaKey = "$schema";

struct SchemaKey;

class Schema {
 public:
  explicit Schema(Json json) : json_(std::move(json)) {}

  static Schema flag();
  static Schema text();
  static Schema text(std::size_t longest);
  static Schema number();
  static Schema number(double low, double high);
  static Schema whole();
  static Schema whole(double low, double high);
  static Schema choice(std::span<const std::string_view> names);
  template <NamedEnum E>
  static Schema choice() {
    return choice(kNamesOf<E>);
  }
  static Schema list(const Schema& element);
  static Schema list(const Schema& element, std::size_t fewest, std::size_t most);
  static Schema any_of(const Schema& one, const Schema& other);
  // It has no keys but these.
  static Schema object(const std::vector<SchemaKey>& keys);
  // An object whose keys are names.
  static Schema map(const Schema& value);
  // One of the definitions of tuning_schema.hpp, which depend on the content.
  static Schema defined(std::string_view name);
  // An entry of a content table, such as "weapons".
  static Schema name_in(std::string_view table);

  // A key that it has already is replaced.
  Schema with(const std::vector<SchemaKey>& keys) const;
  // With the keys that the top of a file may have.
  Schema as_file(std::string_view format, int newest_version) const;
  Schema requiring(std::span<const std::string_view> keys) const;
  Schema with_word(const std::string& keyword, Json value) const;
  Schema by_default(Json value) const { return with_word("default", std::move(value)); }
  Schema or_null() const;

  const Json& json() const { return json_; }
  std::span<const std::string_view> keys() const { return keys_; }

 private:
  Json json_;
  std::vector<std::string_view> keys_;
};

struct SchemaKey {
  // It must outlive the schema.
  std::string_view name;
  Schema value;
  std::string_view help;
};

}  // namespace plusone::io
