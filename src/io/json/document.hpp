#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/json/json.hpp"
#include "io/json/source.hpp"

namespace plusone::io {

inline constexpr std::size_t kMaxNesting = 64;
inline constexpr std::size_t kMaxJsonItems = 2'000'000;  // keys and values together

class Field;

// The one reader of JSON input. It takes files as people save them (docs/formats.md), and knows
// where each value stands, so that every complaint has a file, a line and a key.
class Document {
 public:
  // Both throw Error for text that is not JSON, gives a key twice or is beyond the limits above.
  explicit Document(const std::filesystem::path& file);
  explicit Document(Source source);
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;

  Field root() const&;
  Field root() const&& = delete;
  bool has_comments() const { return has_comments_; }

 private:
  friend class Field;
  class Builder;

  // Nodes are in reading order, so a node's descendants follow it up to `end`.
  struct Node {
    Json::value_t type = Json::value_t::null;
    Json scalar;
    std::string key;          // in lower case
    std::string written_key;  // only where it differs
    std::size_t key_offset = 0;
    std::size_t offset = 0;
    std::size_t parent = 0;
    std::size_t end = 0;
  };

  std::string path_of(std::size_t node) const;

  Source source_;
  std::vector<Node> nodes_;
  bool has_comments_ = false;
};

// Whether a Document can be made of it.
bool parses(const Source& source);

// One value of a Document, which must outlive it. A getter throws Error if the value does not suit.
// A number or a switch may be in quotes, as converters from spreadsheets write them.
// Keys are asked for, and given back, in lower case.
class Field {
 public:
  bool is_null() const { return node().type == Json::value_t::null; }
  bool is_object() const { return node().type == Json::value_t::object; }
  bool is_array() const { return node().type == Json::value_t::array; }
  bool is_text() const { return node().scalar.is_string(); }
  bool is_number() const { return node().scalar.is_number(); }

  bool boolean() const;
  double number() const;
  double number(double low, double high) const;
  std::int64_t integer(std::int64_t low, std::int64_t high) const;
  std::uint64_t unsigned_integer() const;
  const std::string& text() const;
  // The index of this text among `names`, in any letter case. `what` is such as "weapon".
  std::size_t choice(std::string_view what, std::span<const std::string_view> names) const;

  std::vector<Field> elements() const;
  std::vector<Field> elements(std::size_t count) const;
  std::vector<Field> members() const;
  std::optional<Field> find(std::string_view key) const;
  // As find, but null counts as not given.
  std::optional<Field> given(std::string_view key) const;
  Field at(std::string_view key) const;
  void allow_keys(std::span<const std::string_view> keys) const;
  void allow_keys(std::initializer_list<std::string_view> keys) const;

  // Checks the optional "format" and "version" of a file's top object.
  void check_format(std::string_view format, int newest_version) const;
  // For a file that the game writes, which must give both.
  void require_format(std::string_view format, int newest_version) const;

  const std::string& key() const { return node().key; }
  // In the file's own letter case, for a key that is a name of the user's.
  const std::string& written_key() const {
    return node().written_key.empty() ? key() : node().written_key;
  }
  enum class Keys : std::uint8_t { lower_case, as_written };
  Json to_json(Keys keys = Keys::lower_case) const;
  Place place() const;
  Place key_place() const;
  [[noreturn]] void fail(const std::string& cause) const;

 private:
  friend class Document;
  Field(const Document& document, std::size_t index) : document_(&document), index_(index) {}

  const Document::Node& node() const { return document_->nodes_[index_]; }
  std::vector<Field> children() const;
  [[noreturn]] void fail_type(std::string_view wanted) const;

  const Document* document_;
  std::size_t index_;
};

}  // namespace plusone::io
