// The gauntlet: every route's last wave and its boss, in an order that a seed decides, for a score.
// Each stage is an ordinary journey, so it is recorded and replayed like any other.
#pragma once

#include "meta/adventure/progress.hpp"
#include "sim/combat/state/fight.hpp"

namespace plusone::gauntlet {

// Everyone plays this hero, so that scores compare.
inline constexpr int kHeroLevel = 8;
inline constexpr Rating kArmor = Rating::medium;
inline constexpr int kWeaponLevel = 3;
// Of the hero's full health, after each stage.
inline constexpr double kHealShare = 0.25;

inline constexpr int kPointsPerXp = 2;
// A timed hit is worth this times the streak that it makes, and a perfect one twice that.
inline constexpr int kPointsPerTimedHit = 25;
inline constexpr int kLongestStreak = 5;
// Or a foe could be kept alive for points without end.
inline constexpr int kMostTimingPointsPerStage = 3000;
// For a stage that is won: the first by the share of health left, and the second for each second
// by which the boss fell within the par time.
inline constexpr int kPointsForFullHealth = 500;
inline constexpr int kPointsPerSecondSaved = 5;
inline constexpr std::chrono::seconds kBossPar{90};

inline constexpr std::int64_t kLargestSeed = 999'999'999'999;
inline constexpr std::size_t kMostBests = 100;

struct Score {
  std::int64_t foes = 0;
  std::int64_t timing = 0;
  std::int64_t health = 0;
  std::int64_t speed = 0;

  bool operator==(const Score&) const = default;
  std::int64_t total() const { return foes + timing + health + speed; }
};

class Run {
 public:
  // The content must have a route. Its last one always comes last.
  Run(const Tuning& tuning, std::int64_t seed);

  std::int64_t seed() const { return seed_; }
  const std::vector<RouteId>& order() const { return order_; }
  std::size_t stages_won() const { return won_; }
  bool is_lost() const { return lost_; }
  bool is_cleared() const { return won_ == order_.size(); }
  bool is_over() const { return lost_ || is_cleared(); }
  // Of each stage that has been decided.
  const std::vector<Score>& scores() const { return scores_; }
  Score score() const;
  // With what the stage under way has earned so far.
  std::int64_t points_during(const Fight& fight) const;
  int streak() const { return streak_; }
  // What the next stage begins with. None for full health.
  std::optional<int> hp() const { return hp_; }

  // The stage to play, or the last that was played.
  Journey journey(const Tuning& tuning) const;
  Setup stage_setup(const Tuning& tuning, const std::array<WeaponId, 2>& weapons) const;

  // Give it the events of the stage, and then the fight once that is decided.
  void observe(const Event& event);
  void finish_stage(const Fight& fight);

 private:
  std::int64_t seed_;
  std::vector<RouteId> order_;
  std::vector<Score> scores_;
  std::size_t won_ = 0;
  bool lost_ = false;
  std::optional<int> hp_;
  int streak_ = 0;
  std::int64_t stage_timing_ = 0;
  Instant stage_ended_;
};

Loadout loadout_with(const std::array<WeaponId, 2>& weapons);

// 30 December 2026 is 20261230.
std::int64_t seed_of_date(int year, int month, int day);
// Digits, which dashes and spaces may part, as in a date.
std::optional<std::int64_t> seed_from_text(std::string_view text);

std::optional<std::int64_t> best_score(const Progress& progress, std::int64_t seed, bool assisted);
// Keeps it if it beats the best of its kind. A full list loses its lowest other entry.
void enter(Progress& progress, const GauntletBest& result);

}  // namespace plusone::gauntlet
