// All that `plusone players` says.
#pragma once

#include "analysis/stats/presses.hpp"

namespace plusone::analysis {

// A window of this width, centred on this time after the cue.
struct AskedWindow {
  Duration target{};
  Duration width{};
};

struct Prediction {
  Rate rate;
  bool extrapolated{};
};

struct PlayerRow {
  std::string name;
  // Empty if nobody pressed.
  std::string played_by;
  std::size_t presses{};
  std::size_t missing{};
  std::optional<Window> waits;
  HumanTraits traits;
  Rate bias_ms;
  Rate spread_ms;
  Rate spread_power;
  Rate lapse_rate;
  // One for each window that was asked about.
  std::vector<Prediction> predictions;
};

struct PlayersReport {
  std::vector<AskedWindow> asked;
  std::vector<PlayerRow> players;

  void add(const PersonsPresses& person);
};

std::string players_text(const PlayersReport& report);
// One line.
std::string players_json(const PlayersReport& report);
std::string players_csv(const PlayersReport& report);

}  // namespace plusone::analysis
