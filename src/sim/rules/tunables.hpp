// A Tuning seen as flat, dotted keys. Files, flags, panels and recordings all go through here.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include "sim/rules/tuning.hpp"

namespace plusone {

// Times are seconds. Dice, choices and lists of names are text.
using Value = std::variant<bool, double, std::string>;

std::string to_text(const Value& value);

struct Assignment {
  std::string key;
  Value value;

  bool operator==(const Assignment&) const = default;
};
using Assignments = std::vector<Assignment>;

enum class ValueKind : std::uint8_t { flag, whole, number, choice, dice, text };
constexpr auto enum_names(ValueKind /*tag*/) {
  return name_list("flag", "whole", "number", "choice", "dice", "text");
}

enum class Measure : std::uint8_t {
  none,
  seconds,
  share,
  factor,
  points,
  points_a_second,
  hp,
  stamina,
  count,
  metres,
  metres_a_second,
  degrees,
  frames_a_second
};
constexpr auto enum_names(Measure /*tag*/) {
  return name_list("", "s", "share", "x", "points", "points/s", "HP", "stamina", "count", "m",
                   "m/s", "degrees", "fps");
}

// What a tunable's declaration says.
struct Tunable {
  // Such as "n_plus_one.start" or "units.knight.armor.head"; always lower case.
  std::string key;
  ValueKind kind{};
  Measure unit{};
  // For a content field, this is the value of an entry that leaves it out.
  Value initial;
  double low{};
  double high{};
  std::vector<std::string> choices;
  std::string_view help;
  // It can be left unset, as a hit's stun is to follow its weapon's.
  bool may_be_unset = false;
  // It is text that names entries, which a file may also give as an array.
  bool is_list = false;

  bool is_unset(const Value& value) const;
};

// The value of a tunable that is left unset.
inline Value unset_value() {
  return std::string();
}

class TuningError : public std::runtime_error {
 public:
  TuningError(std::string key, std::string cause, std::optional<std::string> other_key = {});

  const std::string& key() const { return key_; }
  const std::string& cause() const { return cause_; }
  // Where two values contradict each other, the key of the second.
  const std::optional<std::string>& other_key() const { return other_key_; }

 private:
  std::string key_;
  std::string cause_;
  std::optional<std::string> other_key_;
};

// A tunable tied to its place in one Tuning. `write` takes a value of the right kind and range.
struct Binding {
  std::function<Value()> read;
  std::function<void(const Value&)> write;
};

// An editable Tuning. Making one takes milliseconds, so keep it between frames.
class Tunables {
 public:
  // The declared defaults, with empty content tables.
  Tunables();
  explicit Tunables(const Tuning& tuning);

  // In order of declaration, which groups them by the key's first parts.
  std::span<const Tunable> all() const { return declared_; }
  const Tunable* find(std::string_view key) const;

  // Adds the entries of content tables that these keys name and that are not there yet, in order
  // of first mention, with default fields. Other keys are passed over. Throws TuningError for a
  // name that is not lower-case letters, digits and underscores. Earlier results of `all` and
  // `find` become invalid.
  void add_entries(std::span<const std::string> keys);

  // These throw TuningError for an unknown key, or a value of the wrong kind or out of range.
  Value get(std::string_view key) const;
  void set(std::string_view key, const Value& value);

  // One for each of all().
  Assignments values() const;
  // Without those that are unset.
  Assignments given_values() const;

  // Takes on another tuning, and returns its `differences` from the one before. With the same
  // entries, that is many times quicker.
  Assignments change_to(const Tuning& tuning);

  // The values as they stand, which may contradict each other in the middle of an edit.
  const Tuning& draft() const { return *tuning_; }
  // Throws TuningError if values contradict each other, as a window that ends before it starts.
  SharedTuning checked() const;

 private:
  void bind();
  std::size_t index_of(std::string_view key) const;

  // On the heap, so that the bindings survive a move.
  std::unique_ptr<Tuning> tuning_;
  std::vector<Tunable> declared_;
  std::vector<Binding> bindings_;
  std::map<std::string, std::size_t, std::less<>> index_;
};

// The names of each content table's entries, in the order of their ids.
using EntryNames = std::map<std::string, std::vector<std::string>, std::less<>>;
EntryNames entry_names(const Tuning& tuning);

// The values of `to` that `from` lacks or has otherwise.
Assignments differences(const Tuning& from, const Tuning& to);

// The values of the entries that `to` has and `from` lacks.
Assignments new_entries(const Tuning& from, const Tuning& to);

// `base` with the assignments applied, new entries included. Throws TuningError.
SharedTuning with_values(const Tuning& base, const Assignments& assignments);

}  // namespace plusone
