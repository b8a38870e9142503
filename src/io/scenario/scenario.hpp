#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "io/json/schema.hpp"
#include "io/tuning/tuning_layer.hpp"
#include "sim/match/setup.hpp"

namespace plusone::io {

inline constexpr std::string_view kScenarioFormat = "plusone-scenario";
inline constexpr int kScenarioVersion = 1;

struct Scenario {
  // The file's own name where it gives none.
  std::string name;
  std::string description;
  // The content, with the scenario's values and then the overrides.
  SharedTuning tuning;
  // The scenario's values alone, for TuningSources.
  TuningLayer own_tuning;
  Setup setup;
  Duration length{};
  Json expect = Json::object();
  // Of values that have no effect or cannot work, the tuning's among them.
  std::vector<std::string> warnings;
};

// `overrides` are those of load_overrides. Both throw Error.
Scenario load_scenario(const std::filesystem::path& file, const Tuning& content,
                       std::span<const TuningLayer> overrides = {});
Scenario read_scenario(const std::shared_ptr<const Document>& document, const Tuning& content,
                       std::span<const TuningLayer> overrides = {});

// What a scenario's player and enemies are wherever it is silent.
struct UsualFighters {
  FighterSetup player;
  FighterSetup enemy;
};

// Of an object with a scenario's keys, which may lie inside another file. Throws Error.
Setup read_scenario_setup(const Field& object, const Tuning& tuning, const UsualFighters& usual);

const Schema& scenario_schema();

// Whether this top object has more the keys of a scenario than those of a tuning.
bool looks_like_scenario(const Field& root);

}  // namespace plusone::io
