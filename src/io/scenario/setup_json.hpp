// Fighters and forced dice, which scenarios and recordings write alike.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "io/json/schema.hpp"
#include "sim/match/setup.hpp"

namespace plusone::io {

inline constexpr std::size_t kMaxFighters = 1000;

template <NamedEnum E>
E read_enum(const Field& field, std::string_view what) {
  return static_cast<E>(field.choice(what, kNamesOf<E>));
}

// An entry of a content table by its name.
template <class Id, class Spec>
Id read_id(const Field& field, std::string_view what, const plusone::Table<Id, Spec>& table) {
  std::vector<std::string_view> names;
  names.reserve(table.entries.size());
  for (const Spec& entry : table.entries) names.emplace_back(entry.name);
  return static_cast<Id>(field.choice(what, names));
}

FighterId read_fighter_id(const Field& field, std::span<const std::string> names);

// In a recording, those who arrive after the start continue the count of the enemies.
std::string recorded_name(FighterId id, std::span<const std::string> first_fighters);
FighterId read_recorded_id(const Field& field, std::span<const std::string> first_fighters);

// {"route", "length", "first_wave"}
Journey read_journey(const Field& field, const Tuning& tuning);
Json journey_json(const Journey& journey, const Tuning& tuning);

// `fighter` holds what applies where the object is silent, and the side.
FighterSetup read_fighter(const Field& field, const Tuning& tuning, FighterSetup fighter);
// For the player and for enemies.
void refuse_aid(const Field& field, const FighterSetup& fighter);
Json fighter_json(const FighterSetup& fighter, const Tuning& tuning);

Forced read_forced(const Field& field);

const Schema& journey_schema();
const Schema& fighter_schema();
const Schema& forced_schema();

}  // namespace plusone::io
