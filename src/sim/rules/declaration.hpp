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
    const bool may_be_empty = optional || initial.empty();
    add({.key = std::string(name), .kind = ValueKind::text, .initial = initial, .help = help},
        {[&member] {
           std::string text;
           for (const E item : member) text.append(text.empty() ? "" : " ").append(name_of(item));
           return Value(text);
         },
         [&member, may_be_empty](const Value& value) {
           const auto positions =
               positions_of(std::get<std::string>(value), {kNamesOf<E>.begin(), kNamesOf<E>.end()},
                            may_be_empty);
           member.clear();
           for (const std::size_t position : positions) member.push_back(static_cast<E>(position));
         }});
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

 private:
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
void declare_adventures(const Declarer& root, Tuning& tuning);
void declare_camp(const Declarer& root, Tuning& tuning);

// Throws TuningError for the first values that contradict each other.
void check_consistency(const Tuning& tuning);

}  // namespace plusone
