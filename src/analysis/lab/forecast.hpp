// The forecast of an adventure: how the default bot fares in the simulator's first runs of it.
#pragma once

#include <vector>

#include "analysis/lab/experiment.hpp"
#include "analysis/stats/sample.hpp"
#include "meta/adventure/gear.hpp"
#include "sim/match/match.hpp"

namespace plusone::analysis {

inline constexpr std::size_t kForecastRuns = 50;

// A part of the route.
struct Stretch {
  // With a foe on the field.
  Duration fighting{};
  // Less what is healed on the way.
  double hp_lost{};
};

enum class Outlook : std::uint8_t { easy, fair, risky, deadly };
constexpr auto enum_names(Outlook /*tag*/) {
  return name_list("easy", "fair", "risky", "deadly");
}

struct Forecast {
  // With their 95% intervals.
  Rate win_rate;
  Rate hp_lost;
  // Means over all runs, so one that ends in the waves spends nothing on the boss.
  Stretch waves;
  Stretch boss;
  double boss_reached_rate{};
  int max_hp{};

  Outlook outlook() const;
};

// Plays the runs a few seconds at a time, so that a job can be made of its steps.
class Forecaster {
 public:
  Forecaster(const SharedTuning& tuning, const Journey& journey, const Loadout& loadout);

  // Safe while another thread steps.
  bool is_for(const SharedTuning& tuning, const Journey& journey, const Loadout& loadout) const;
  // Does nothing once there is a result.
  void step();
  std::size_t runs_played() const { return runs_.size(); }
  // Empty until every run is played.
  const std::optional<Forecast>& result() const { return result_; }

 private:
  // Both count from the start of the run.
  struct Run {
    std::optional<Stretch> before_boss;
    Stretch whole;
    bool won{};
  };

  Match next_match();
  Stretch stretch_so_far() const;
  Forecast summary() const;

  Loadout loadout_;
  lab::RunSetup case_;
  std::vector<Run> runs_;
  Match match_;
  int max_hp_;
  std::optional<Stretch> before_boss_;
  std::optional<Forecast> result_;
};

Forecast forecast(const SharedTuning& tuning, const Journey& journey, const Loadout& loadout);

}  // namespace plusone::analysis
