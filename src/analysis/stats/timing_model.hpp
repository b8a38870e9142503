// Fits the model of sim/ai/timing_error.hpp to one person's presses. docs/players.md has the
// method.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "analysis/stats/sample.hpp"
#include "sim/ai/timing_error.hpp"

namespace plusone::analysis {

// One chance to press. Its times count from the moment that was aimed at.
struct TimedChance {
  std::optional<Duration> wait;
  // Empty if no press came.
  std::optional<Duration> error;
  // A press outside these would have gone unseen.
  std::optional<Window> limits;
  // Whether a chance with no press would have been kept too. Only then does it tell of lapses.
  bool owed = false;
};

// The share of presses after this wait that fall in the window, which counts from the aim.
double share_inside(const BotProfile& hands, std::optional<Duration> wait, Window window);
// The same, of all chances: a lapse is a miss.
double hit_rate(const BotProfile& hands, std::optional<Duration> wait, Window window);

// One person's timing, and the doubt that their presses leave about it.
class TimingModel {
 public:
  using Figure = std::function<double(const BotProfile&)>;

  // With few presses it stays near the usual person, and with none it is that person.
  explicit TimingModel(std::span<const TimedChance> chances);

  // The likeliest. It has no reaction time.
  const BotProfile& hands() const { return hands_; }
  std::size_t presses() const { return presses_; }
  // The chances with no press.
  std::size_t missing() const { return missing_; }
  // From the shortest wait that had a press to the longest.
  const std::optional<Window>& waits() const { return waits_; }
  bool extrapolates_to(Duration wait) const { return !waits_ || !waits_->contains(wait); }

  // Any figure that follows from the hands, with its 95% interval.
  Rate estimate(const Figure& figure) const;
  Rate estimate_rate(const Figure& rate) const;
  // For a window of this width, centred on the wait.
  Rate predict(Duration wait, Duration width) const;

 private:
  // In rising order.
  std::vector<double> plausible_values(const Figure& figure) const;

  BotProfile hands_;
  // Other hands that these presses could be of, each as likely as the next.
  std::vector<BotProfile> plausible_;
  std::size_t presses_ = 0;
  std::size_t missing_ = 0;
  std::optional<Window> waits_;
};

}  // namespace plusone::analysis
