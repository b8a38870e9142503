// The notation in which tunables are declared.
#pragma once

#include <string>
#include <vector>

#include "sim/rules/tunables.hpp"

namespace plusone {

struct Figure {
  double initial{};
  double low{};
  double high{};
  Measure unit{};
};

// Ties members of a Tuning to their declarations, under one key prefix.
class Declarer {
 public:
  Declarer(std::vector<Tunable>& declared, std::vector<Binding>& bindings)
      : declared_(&declared), bindings_(&bindings) {}

  Declarer group(std::string_view name) const;

  void flag(std::string_view name, bool& member, bool initial, std::string_view help) const;
  void figure(std::string_view name, int& member, Figure figure, std::string_view help) const;
  void figure(std::string_view name, double& member, Figure figure, std::string_view help) const;
  void figure(std::string_view name, Duration& member, Figure figure, std::string_view help) const;
  // It is unset by default, so the figure's `initial` is not used.
  template <class T>
  void figure(std::string_view name, std::optional<T>& member, Figure figure,
              std::string_view help) const;
  void text(std::string_view name, std::string& member, std::string initial,
            std::string_view help) const;
  // The name of a drawing, in any letter case. By default it is the entry's own name.
  void look(std::string& member, std::string entry_name, std::string_view help) const;
  void dice(std::string_view name, Dice& member, Dice initial, std::string_view help) const;
  void dice(std::string_view name, std::optional<Dice>& member, std::string_view help) const;

  // Names with spaces or commas between them. It may be empty if `initial` is, or if `optional`.
  template <NamedEnum E>
  void list(std::string_view name, std::vector<E>& member, const std::string& initial,
            std::string_view help, bool optional = false) const {
    list_among(
        name, member,
        [] { return std::vector<std::string>(kNamesOf<E>.begin(), kNamesOf<E>.end()); }, initial,
        help, optional);
  }

  // The same, of a content table's entries.
  template <class Id, class Spec>
  void list(std::string_view name, std::vector<Id>& member, const Table<Id, Spec>& table,
            const std::string& initial, std::string_view help) const {
    list_among(
        name, member, [&table] { return table.names(); }, initial, help, false);
  }

  // Such as "a+b c+d".
  void pairs(std::string_view name, std::vector<std::pair<GnomeRole, GnomeRole>>& member,
             std::string initial, std::string_view help) const;

  template <NamedEnum E>
  void choice(std::string_view name, E& member, E initial, std::string_view help) const {
    choose(name, member, {kNamesOf<E>.begin(), kNamesOf<E>.end()},
           static_cast<std::size_t>(initial), help);
  }

  // Names an entry of a content table, by default its first.
  template <class Id, class Spec>
  void reference(std::string_view name, Id& member, const Table<Id, Spec>& table,
                 std::string_view help) const {
    if (!table.entries.empty()) choose(name, member, table.names(), 0, help);
  }

  // Names an entry, or is "none".
  template <class Id, class Spec>
  void reference(std::string_view name, std::optional<Id>& member, const Table<Id, Spec>& table,
                 std::string_view help) const {
    std::vector<std::string> choices = table.names();
    choices.insert(choices.begin(), "none");
    add({.key = std::string(name),
         .kind = ValueKind::choice,
         .initial = choices[0],
         .choices = choices,
         .help = help},
        {[&member, choices] {
           return Value(choices[member ? static_cast<std::size_t>(*member) + 1 : 0]);
         },
         [&member, choices](const Value& value) {
           const std::size_t position = position_of(std::get<std::string>(value), choices);
           member = position > 0 ? std::optional(static_cast<Id>(position - 1)) : std::nullopt;
         }});
  }

  // The member holds the position of its name among `choices`.
  template <class E>
  void choose(std::string_view name, E& member, const std::vector<std::string>& choices,
              std::size_t initial, std::string_view help) const {
    add({.key = std::string(name),
         .kind = ValueKind::choice,
         .initial = choices[initial],
         .choices = choices,
         .help = help},
        {[&member, choices] { return Value(choices[static_cast<std::size_t>(member)]); },
         [&member, choices](const Value& value) {
           member = static_cast<E>(position_of(std::get<std::string>(value), choices));
         }});
  }

  // A choice that is unset until it is given. `first` is the member's value for the first name.
  template <class E>
  void required_choice(std::string_view name, std::optional<E>& member,
                       const std::vector<std::string>& choices, std::string_view help,
                       E first = {}) const {
    const auto offset = static_cast<std::size_t>(first);
    add({.key = std::string(name),
         .kind = ValueKind::choice,
         .initial = unset_value(),
         .choices = choices,
         .help = help,
         .may_be_unset = true},
        {[&member, choices, offset] {
           return member ? Value(choices[static_cast<std::size_t>(*member) - offset])
                         : unset_value();
         },
         [&member, choices, offset](const Value& value) {
           member.reset();
           if (value == unset_value()) return;
           member = static_cast<E>(offset + position_of(std::get<std::string>(value), choices));
         }});
  }

 private:
  template <class E, class Names>
  void list_among(std::string_view name, std::vector<E>& member, Names names,
                  const std::string& initial, std::string_view help, bool optional) const {
    const bool may_be_empty = optional || initial.empty();
    add({.key = std::string(name),
         .kind = ValueKind::text,
         .initial = initial,
         .help = help,
         .is_list = true},
        {[&member, names] {
           std::string text;
           for (const E item : member) {
             text.append(text.empty() ? "" : " ").append(names()[static_cast<std::size_t>(item)]);
           }
           return Value(text);
         },
         [&member, names, may_be_empty](const Value& value) {
           const auto positions = positions_of(std::get<std::string>(value), names(), may_be_empty);
           member.clear();
           for (const std::size_t position : positions) member.push_back(static_cast<E>(position));
         }});
  }

  static std::size_t position_of(const std::string& choice,
                                 const std::vector<std::string>& choices);
  static std::vector<std::size_t> positions_of(std::string text,
                                               const std::vector<std::string>& choices,
                                               bool may_be_empty);
  void add(Tunable tunable, Binding binding) const;

  std::vector<Tunable>* declared_;
  std::vector<Binding>* bindings_;
  std::string prefix_;
};

// Thrown by a binding for text that it cannot read; Tunables adds the key.
class BadText : public std::invalid_argument {
  using std::invalid_argument::invalid_argument;
};

void declare_rules(const Declarer& root, Tuning& tuning);
void declare_content(const Declarer& root, Tuning& tuning);
void declare_skills(const Declarer& root, Tuning& tuning);
void declare_windows(const Declarer& root, Tuning& tuning);
void declare_own_edges(const Declarer& in, WeaponSpec& weapon, const Tuning& tuning);
void declare_adventures(const Declarer& root, Tuning& tuning);
void declare_camp(const Declarer& root, Tuning& tuning);

// Throws TuningError for the first values that contradict each other.
void check_consistency(const Tuning& tuning);
// Its part for skills, chains and windows.
void check_moves(const Tuning& tuning);

}  // namespace plusone
