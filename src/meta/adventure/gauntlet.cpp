#include "meta/adventure/gauntlet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/hash.hpp"
#include "base/random.hpp"
#include "meta/adventure/spoils.hpp"

namespace plusone::gauntlet {
namespace {

// Seeds of neighbouring days must share no stage.
std::uint64_t seed_for(std::int64_t seed, std::string_view purpose) {
  return TextHash().add(fmt::format("gauntlet {} {}", seed, purpose)).value() %
         static_cast<std::uint64_t>(kLargestSeed);
}

std::vector<RouteId> order_for(const Tuning& tuning, std::int64_t seed) {
  std::vector<RouteId> order = tuning.routes.ids();
  Random random(seed_for(seed, "order"), 0);
  for (std::size_t count = order.size() - 1; count > 1; --count) {
    const auto pick = static_cast<std::size_t>(random.die(static_cast<int>(count)) - 1);
    std::swap(order[pick], order[count - 1]);
  }
  return order;
}

auto best_like(auto& bests, std::int64_t seed, bool assisted) {
  return std::ranges::find_if(bests, [=](const GauntletBest& best) {
    return best.seed == seed && best.assisted == assisted;
  });
}

}  // namespace

Run::Run(const Tuning& tuning, std::int64_t seed) : seed_(seed), order_(order_for(tuning, seed)) {}

Score Run::score() const {
  Score sum;
  for (const Score& stage : scores_) {
    sum = {sum.foes + stage.foes, sum.timing + stage.timing, sum.health + stage.health,
           sum.speed + stage.speed};
  }
  return sum;
}

std::int64_t Run::points_during(const Fight& fight) const {
  return score().total() + kPointsPerXp * xp_earned(fight) + stage_timing_;
}

Journey Run::journey(const Tuning& tuning) const {
  const RouteId route = order_[std::min(won_, order_.size() - 1)];
  return {route, Length::short_route, tuning.routes[route].waves[Length::short_route]};
}

Setup Run::stage_setup(const Tuning& tuning, const std::array<WeaponId, 2>& weapons) const {
  Setup setup = adventure_setup(tuning, loadout_with(weapons), journey(tuning));
  setup.seed = seed_for(seed_, std::to_string(won_));
  setup.fighters.front().hp = hp_;
  return setup;
}

void Run::observe(const Event& event) {
  if (event.as<FightEnded>()) stage_ended_ = event.at;
  const Attempt* attempt = players_try(event);
  if (attempt == nullptr) return;
  streak_ = is_success(attempt->verdict) ? std::min(streak_ + 1, kLongestStreak) : 0;
  const int points = kPointsPerTimedHit * streak_ * (attempt->perfect ? 2 : 1);
  stage_timing_ = std::min<std::int64_t>(stage_timing_ + points, kMostTimingPointsPerStage);
}

void Run::finish_stage(const Fight& fight) {
  Score& stage = scores_.emplace_back();
  stage.foes = kPointsPerXp * xp_earned(fight);
  stage.timing = std::exchange(stage_timing_, 0);
  lost_ = fight.winner != Side::player;
  if (lost_) return;
  const Fighter& hero = fight.player();
  const Duration saved = kBossPar - (stage_ended_ - fight.waves.value().began);
  stage.health = std::llround(kPointsForFullHealth * fight.health_share(hero));
  stage.speed = std::llround(kPointsPerSecondSaved * std::max(0.0, to_seconds(saved)));
  const int full = fight.max_hp(hero);
  hp_ = std::min(full, hero.hp + static_cast<int>(kHealShare * full));
  ++won_;
}

Loadout loadout_with(const std::array<WeaponId, 2>& weapons) {
  return {.weapons = weapons,
          .armor = {kArmor},
          .level = kHeroLevel,
          .weapon_levels = {kWeaponLevel, kWeaponLevel}};
}

std::int64_t seed_of_date(int year, int month, int day) {
  return (std::int64_t{year} * 100 + month) * 100 + day;
}

std::optional<std::int64_t> seed_from_text(std::string_view text) {
  std::optional<std::int64_t> seed;
  for (const char letter : text) {
    if (letter == ' ' || (letter == '-' && seed)) continue;
    if (letter < '0' || letter > '9') return std::nullopt;
    seed = seed.value_or(0) * 10 + (letter - '0');
    if (*seed > kLargestSeed) return std::nullopt;
  }
  return seed;
}

std::optional<std::int64_t> best_score(const Progress& progress, std::int64_t seed, bool assisted) {
  const auto found = best_like(progress.gauntlet_bests, seed, assisted);
  if (found == progress.gauntlet_bests.end()) return std::nullopt;
  return found->score;
}

void enter(Progress& progress, const GauntletBest& result) {
  if (result.score <= best_score(progress, result.seed, result.assisted).value_or(0)) return;
  std::vector<GauntletBest>& bests = progress.gauntlet_bests;
  if (const auto beaten = best_like(bests, result.seed, result.assisted); beaten != bests.end()) {
    bests.erase(beaten);
  }
  if (bests.size() >= kMostBests) bests.pop_back();
  bests.push_back(result);
  std::ranges::stable_sort(bests, std::greater{}, &GauntletBest::score);
}

}  // namespace plusone::gauntlet
