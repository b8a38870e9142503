#include "sim/rules/declaration.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <sstream>

#include "base/words.hpp"

namespace plusone {
namespace {

Tunable numeric(std::string_view name, ValueKind kind, Figure figure, std::string_view help) {
  return {.key = std::string(name),
          .kind = kind,
          .unit = figure.unit,
          .initial = figure.initial,
          .low = figure.low,
          .high = figure.high,
          .help = help};
}

Tunable textual(std::string_view name, ValueKind kind, std::string initial, std::string_view help) {
  return {.key = std::string(name), .kind = kind, .initial = std::move(initial), .help = help};
}

Dice read_dice(const std::string& text) {
  if (const auto dice = parse_dice(text)) return *dice;
  throw BadText(fmt::format("\"{}\" is not dice such as 2d8+4 (at most {} dice, figures up to {})",
                            text, Dice::kMostDice, Dice::kLargestFigure));
}

}  // namespace

Declarer Declarer::group(std::string_view name) const {
  Declarer inner = *this;
  inner.prefix_.append(name).append(".");
  return inner;
}

void Declarer::flag(std::string_view name, bool& member, bool initial,
                    std::string_view help) const {
  add({.key = std::string(name), .kind = ValueKind::flag, .initial = initial, .help = help},
      {[&member] { return Value(member); },
       [&member](const Value& value) { member = std::get<bool>(value); }});
}

void Declarer::figure(std::string_view name, int& member, Figure figure,
                      std::string_view help) const {
  add(numeric(name, ValueKind::whole, figure, help),
      {[&member] { return Value(static_cast<double>(member)); },
       [&member](const Value& value) { member = static_cast<int>(std::get<double>(value)); }});
}

void Declarer::figure(std::string_view name, double& member, Figure figure,
                      std::string_view help) const {
  add(numeric(name, ValueKind::number, figure, help),
      {[&member] { return Value(member); },
       [&member](const Value& value) { member = std::get<double>(value); }});
}

void Declarer::figure(std::string_view name, Duration& member, Figure figure,
                      std::string_view help) const {
  figure.unit = Measure::seconds;
  add(numeric(name, ValueKind::number, figure, help),
      {[&member] { return Value(to_seconds(member)); },
       [&member](const Value& value) { member = from_seconds(std::get<double>(value)); }});
}

template <class T>
void Declarer::figure(std::string_view name, std::optional<T>& member, Figure figure,
                      std::string_view help) const {
  constexpr bool kIsTime = std::is_same_v<T, Duration>;
  if (kIsTime) figure.unit = Measure::seconds;
  Tunable tunable =
      numeric(name, std::is_same_v<T, int> ? ValueKind::whole : ValueKind::number, figure, help);
  tunable.initial = unset_value();
  tunable.may_be_unset = true;
  const auto read = [&member] {
    if (!member) return unset_value();
    if constexpr (kIsTime) {
      return Value(to_seconds(*member));
    } else {
      return Value(static_cast<double>(*member));
    }
  };
  const auto write = [&member](const Value& value) {
    const double* number = std::get_if<double>(&value);
    if (number == nullptr) {
      member.reset();
    } else if constexpr (kIsTime) {
      member = from_seconds(*number);
    } else {
      member = static_cast<T>(*number);
    }
  };
  add(std::move(tunable), {read, write});
}

template void Declarer::figure(std::string_view, std::optional<int>&, Figure,
                               std::string_view) const;
template void Declarer::figure(std::string_view, std::optional<double>&, Figure,
                               std::string_view) const;
template void Declarer::figure(std::string_view, std::optional<Duration>&, Figure,
                               std::string_view) const;

void Declarer::text(std::string_view name, std::string& member, std::string initial,
                    std::string_view help) const {
  add(textual(name, ValueKind::text, std::move(initial), help),
      {[&member] { return Value(member); },
       [&member](const Value& value) { member = std::get<std::string>(value); }});
}

void Declarer::look(std::string& member, std::string entry_name, std::string_view help) const {
  add(textual("look", ValueKind::text, std::move(entry_name), help),
      {[&member] { return Value(member); },
       [&member](const Value& value) {
         member = lower_case(trimmed(std::get<std::string>(value)));
       }});
}

void Declarer::dice(std::string_view name, Dice& member, Dice initial,
                    std::string_view help) const {
  add(textual(name, ValueKind::dice, to_text(initial), help),
      {[&member] { return Value(to_text(member)); },
       [&member](const Value& value) { member = read_dice(std::get<std::string>(value)); }});
}

void Declarer::dice(std::string_view name, std::optional<Dice>& member,
                    std::string_view help) const {
  add(textual(name, ValueKind::dice, "", help),
      {[&member] { return Value(member ? to_text(*member) : ""); },
       [&member](const Value& value) {
         const auto& text = std::get<std::string>(value);
         member = text.empty() ? std::nullopt : std::optional(read_dice(text));
       }});
}

void Declarer::pairs(std::string_view name, std::vector<std::pair<GnomeRole, GnomeRole>>& member,
                     std::string initial, std::string_view help) const {
  const auto read = [&member] {
    std::string text;
    for (const auto& [one, other] : member) {
      text += fmt::format("{}{}+{}", text.empty() ? "" : " ", name_of(one), name_of(other));
    }
    return Value(text);
  };
  const auto write = [&member](const Value& value) {
    const std::vector<std::string> roles(kNamesOf<GnomeRole>.begin(), kNamesOf<GnomeRole>.end());
    std::string text = std::get<std::string>(value);
    std::replace(text.begin(), text.end(), ',', ' ');
    std::istringstream words(text);
    std::vector<std::pair<GnomeRole, GnomeRole>> found;
    for (std::string word; words >> word;) {
      const std::size_t plus = word.find('+');
      if (plus == std::string::npos) {
        throw BadText(fmt::format("\"{}\" is not a pair such as sower+forager", word));
      }
      found.emplace_back(static_cast<GnomeRole>(position_of(word.substr(0, plus), roles)),
                         static_cast<GnomeRole>(position_of(word.substr(plus + 1), roles)));
    }
    member = std::move(found);
  };
  add(textual(name, ValueKind::text, std::move(initial), help), {read, write});
}

std::size_t Declarer::position_of(const std::string& choice,
                                  const std::vector<std::string>& choices) {
  const auto found = std::find(choices.begin(), choices.end(), lower_case(choice));
  if (found == choices.end()) {
    throw BadText(fmt::format("\"{}\" is not one of: {}", choice, fmt::join(choices, ", ")));
  }
  return static_cast<std::size_t>(found - choices.begin());
}

std::vector<std::size_t> Declarer::positions_of(std::string text,
                                                const std::vector<std::string>& choices,
                                                bool may_be_empty) {
  std::replace(text.begin(), text.end(), ',', ' ');
  std::istringstream words(text);
  std::vector<std::size_t> positions;
  for (std::string word; words >> word;) positions.push_back(position_of(word, choices));
  if (positions.empty() && !may_be_empty) {
    throw BadText(fmt::format("must list at least one of: {}", fmt::join(choices, ", ")));
  }
  return positions;
}

void Declarer::add(Tunable tunable, Binding binding) const {
  tunable.key.insert(0, prefix_);
  declared_->push_back(std::move(tunable));
  bindings_->push_back(std::move(binding));
}

}  // namespace plusone
