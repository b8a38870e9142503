#include "io/json/document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/text.hpp"
#include "base/words.hpp"
#include "os/files.hpp"

namespace plusone::io {
namespace {

constexpr int kNumberOverflowId = 406;

// The parser gives no positions, so this counts the bytes that it has taken.
struct CountingIterator {
  // NOLINTBEGIN(readability-identifier-naming): the standard's names
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;
  // NOLINTEND(readability-identifier-naming)

  const char* at;
  std::size_t* taken;

  reference operator*() const { return *at; }
  CountingIterator& operator++() {
    ++at;
    ++*taken;
    return *this;
  }
  bool operator==(const CountingIterator& other) const { return at == other.at; }
};

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

// The parser's own words, without its error number, its position and its echo of the text.
std::string parser_complaint(std::string_view what) {
  const std::size_t start = what.find(" - ");
  if (start != std::string_view::npos) what.remove_prefix(start + 3);
  return std::string(what.substr(0, what.find("; last read")));
}

// Advice for the slips that people often make, given the text from the token at fault.
std::optional<std::string> advice_for(std::string_view rest) {
  for (const std::string_view quote : {"'", "“", "”", "„", "‘", "’"}) {
    if (rest.starts_with(quote)) return "text and keys need straight double quotes (\")";
  }
  if (rest.starts_with("−") || rest.starts_with("–")) return "write a minus sign as a hyphen (-)";
  if (rest.starts_with('.') || rest.starts_with("-."))
    return "a number needs a digit before its point, as in 0.5";
  if (rest.starts_with('%')) return "a number takes no % sign; write a share such as 70% as 0.7";
  return std::nullopt;
}

}  // namespace

// Turns the parser's events into nodes. Its other public functions are nlohmann's SAX interface.
class Document::Builder {
 public:
  Builder(Document& document, std::string_view strict)
      : document_(document), nodes_(document.nodes_), strict_(strict) {}

  void parse() {
    Json::sax_parse(CountingIterator{strict_.data(), &taken_},
                    CountingIterator{strict_.data() + strict_.size(), &taken_}, this);
  }

  bool null() { return add_scalar(nullptr); }
  bool boolean(bool value) { return add_scalar(value); }
  bool number_integer(std::int64_t value) { return add_scalar(value); }
  bool number_unsigned(std::uint64_t value) { return add_scalar(value); }
  bool number_float(double value, const std::string& /*text*/) { return add_scalar(value); }
  bool string(std::string& value) { return add_scalar(std::move(value)); }
  static bool binary(Json::binary_t& /*value*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(Json::value_t::object); }
  bool start_array(std::size_t /*size*/) { return open(Json::value_t::array); }
  bool end_array() { return close(); }

  bool end_object() {
    refuse_duplicate_keys();
    return close();
  }

  bool key(std::string& text) {
    key_ = lower_case(text);
    if (key_ != text) written_key_ = text;
    key_offset_ = next_offset();
    return true;
  }

  [[noreturn]] bool parse_error(std::size_t position, const std::string& token,
                                const Json::exception& error) {
    const std::size_t last_read = position > 0 ? position - 1 : 0;
    const std::size_t offset = std::min(last_read, peek_offset());
    Place place = document_.source_.place_of(offset);
    if (follows_decimal_comma(offset)) {
      place.key = document_.path_of(nodes_.size() - 1);
      throw Error(place,
                  "has a decimal comma; write numbers with a point, as in 0.5, and with no "
                  "separator of thousands");
    }
    if (!open_.empty()) place.key = document_.path_of(open_.back());
    if (!key_.empty()) place.key += (place.key.empty() ? "" : ".") + printable(key_);
    if (error.id == kNumberOverflowId) {
      throw Error(place, fmt::format("the number {} is too large", printable(token)));
    }
    throw Error(place, "not valid JSON: " + syntax_fault(offset, last_read, error));
  }

 private:
  // Where the token after the last one that was reported begins.
  std::size_t peek_offset() const {
    return std::min(strict_.find_first_not_of(",: \n\r\t", token_end_), strict_.size());
  }

  // Of the key or value that the parser is reporting.
  std::size_t next_offset() {
    const std::size_t offset = peek_offset();
    token_end_ = taken_;
    if (++items_ > kMaxJsonItems) {
      throw Error(document_.source_.place_of(offset),
                  fmt::format("holds more than the limit of {} keys and values", kMaxJsonItems));
    }
    return offset;
  }

  bool in_object() const {
    return !open_.empty() && nodes_[open_.back()].type == Json::value_t::object;
  }

  bool follows_decimal_comma(std::size_t offset) const {
    const std::string_view text = strict_;
    return in_object() && offset >= 2 && offset < text.size() && is_digit(text[offset]) &&
           text[offset - 1] == ',' && is_digit(text[offset - 2]);
  }

  std::string syntax_fault(std::size_t offset, std::size_t last_read,
                           const Json::exception& error) const {
    if (last_read >= strict_.size())
      return "the text ends too soon; a closing quote or bracket is missing";
    const std::string_view rest = strict_.substr(offset);
    if (auto advice = advice_for(rest)) return *advice;
    const std::string complaint = parser_complaint(error.what());
    const std::string found = printable(trimmed(rest.substr(0, rest.find_first_of("\r\n"))));
    if (complaint.starts_with("invalid literal")) {
      return fmt::format(
          "cannot read `{}`; keys and text need double quotes, and true, false and null are in "
          "lower case",
          found);
    }
    const bool missing_comma =
        complaint.ends_with("expected '}'") || complaint.ends_with("expected ']'");
    return fmt::format("{}{} at `{}`", complaint, missing_comma ? " or a comma" : "", found);
  }

  void add_node(Json::value_t type, Json scalar) {
    nodes_.push_back({.type = type,
                      .scalar = std::move(scalar),
                      .key = std::exchange(key_, {}),
                      .written_key = std::exchange(written_key_, {}),
                      .key_offset = key_offset_,
                      .offset = next_offset(),
                      .parent = open_.empty() ? 0 : open_.back(),
                      .end = nodes_.size() + 1});
  }

  bool add_scalar(Json value) {
    const Json::value_t type = value.type();
    add_node(type, std::move(value));
    // The parser finds the end of a number by taking one byte more.
    if (nodes_.back().scalar.is_number()) --token_end_;
    return true;
  }

  bool open(Json::value_t type) {
    add_node(type, nullptr);
    open_.push_back(nodes_.size() - 1);
    if (open_.size() <= kMaxNesting) return true;
    throw Error(document_.source_.place_of(nodes_.back().offset),
                fmt::format("nesting is deeper than the limit of {} levels", kMaxNesting));
  }

  bool close() {
    nodes_[open_.back()].end = nodes_.size();
    open_.pop_back();
    token_end_ = taken_;
    return true;
  }

  void refuse_duplicate_keys() {
    keys_.clear();
    for (std::size_t child = open_.back() + 1; child < nodes_.size(); child = nodes_[child].end) {
      keys_.emplace_back(nodes_[child].key, child);
    }
    std::sort(keys_.begin(), keys_.end());
    const auto twin = std::ranges::adjacent_find(keys_, {}, &KeyedNode::first);
    if (twin == keys_.end()) return;
    const Field first(document_, twin[0].second);
    const Field second(document_, twin[1].second);
    throw Error(second.key_place(),
                fmt::format("duplicate key; it is first given on line {}", first.key_place().line));
  }

  using KeyedNode = std::pair<std::string_view, std::size_t>;

  Document& document_;
  std::vector<Node>& nodes_;
  std::string_view strict_;
  std::size_t taken_ = 0;
  std::size_t token_end_ = 0;
  std::size_t items_ = 0;
  std::vector<std::size_t> open_;
  std::string key_;
  std::string written_key_;
  std::size_t key_offset_ = 0;
  std::vector<KeyedNode> keys_;
};

Document::Document(const std::filesystem::path& file)
    : Document(Source{file.string(), os::read_text(file)}) {}

Document::Document(Source source) : source_(std::move(source)) {
  const StrictJson strict = to_strict_json(source_);
  has_comments_ = strict.had_comments;
  if (trimmed(strict.text).empty()) {
    throw Error({source_.name}, has_comments_
                                    ? "holds only comments; expected a JSON object such as {}"
                                    : "is empty");
  }
  // Enough for a line of a recording.
  constexpr std::size_t kUsualNodes = 32;
  nodes_.reserve(kUsualNodes);
  Builder(*this, strict.text).parse();
}

bool parses(const Source& source) {
  try {
    const Document document(source);
    return true;
  } catch (const Error&) {
    return false;
  }
}

Field Document::root() const& {
  return {*this, 0};
}

std::string Document::path_of(std::size_t node) const {
  std::string path;
  for (; node != 0; node = nodes_[node].parent) {
    const std::size_t parent = nodes_[node].parent;
    if (nodes_[parent].type == Json::value_t::object) {
      path.insert(0, (parent == 0 ? "" : ".") + printable(nodes_[node].key));
      continue;
    }
    std::size_t index = 0;
    for (std::size_t child = parent + 1; child != node; child = nodes_[child].end) ++index;
    path.insert(0, fmt::format("[{}]", index));
  }
  return path;
}

}  // namespace plusone::io
