#pragma once

#include <atomic>

#include "analysis/lab/forecast.hpp"
#include "os/jobs.hpp"

namespace plusone::client {

// Plays one forecast in the background. Destroying it stops the work.
class ForecastJob {
 public:
  ForecastJob(const SharedTuning& tuning, const Journey& journey, const Loadout& loadout)
      : forecaster_(tuning, journey, loadout), job_(os::jobs().start_sliced([this] {
          forecaster_.step();
          runs_played_ = forecaster_.runs_played();
          return !forecaster_.result();
        })) {}

  bool is_for(const SharedTuning& tuning, const Journey& journey, const Loadout& loadout) const {
    return forecaster_.is_for(tuning, journey, loadout);
  }
  std::size_t runs_played() const { return runs_played_; }
  std::optional<analysis::Forecast> result() const {
    return job_.finished() ? forecaster_.result() : std::nullopt;
  }

 private:
  analysis::Forecaster forecaster_;
  std::atomic<std::size_t> runs_played_ = 0;
  os::Job<> job_;  // last, so that it stops before the rest goes
};

}  // namespace plusone::client
