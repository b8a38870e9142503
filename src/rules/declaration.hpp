// The notation in which tunables are declared.
#pragma once

#include <string>
#include <vector>

#include "rules/tunables.hpp"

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
  void dice(std::string_view name, Dice& member, Dice initial, std::string_view help) const;
  void dice(std::string_view name, std::optional<Dice>& member, std::string_view help) const;
  void moves(std::string_view name, std::vector<Move>& member, std::string_view help) const;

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

// Throws TuningError for the first values that contradict each other.
void check_consistency(const Tuning& tuning);

}  // namespace plusone
