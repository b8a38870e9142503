#include "sim/match/setup.hpp"

#include <algorithm>

namespace plusone {
namespace {

// Ranks are centred on the floor's middle line, and fill outwards from it.
void form_ranks(const Tuning& tuning, std::vector<FighterSetup>& fighters, Side side) {
  constexpr int kRankSize = 4;
  const FieldRules& field = tuning.field;
  const auto on_side = [&](const FighterSetup& fighter) { return fighter.side == side; };
  const auto count = static_cast<int>(std::count_if(fighters.begin(), fighters.end(), on_side));
  const double gap = field.depth / (kRankSize + 1);
  int index = 0;
  for (FighterSetup& fighter : fighters) {
    if (!on_side(fighter)) continue;
    const int rank = index / kRankSize;
    const int in_rank = std::min(kRankSize, count - rank * kRankSize);
    // A rank slants, so that nobody in it stands hidden behind another.
    const double back = (rank + (index % kRankSize) / 2.0) * gap;
    const double x = std::min(field.width / 2, field.line_up_distance / 2 + back);
    const double y = (index++ % kRankSize - (in_rank - 1) / 2.0) * gap;
    fighter.position = Vec2{side == Side::player ? -x : x, y};
  }
}

}  // namespace

FighterSetup default_player(const Tuning& tuning) {
  return {.unit = tuning.units.find(kHeroUnit).value(), .side = Side::player};
}

FighterSetup default_enemy(const Tuning& tuning) {
  return {.unit = tuning.units.find(kDummyUnit).value(), .side = Side::enemy};
}

Setup adventure_setup(const FighterSetup& hero, const Journey& journey, std::uint64_t seed) {
  return {.seed = seed, .venue = Venue::adventure, .fighters = {hero}, .journey = journey};
}

void line_up(const Tuning& tuning, std::vector<FighterSetup>& fighters) {
  for (const Side side : every<Side>()) form_ranks(tuning, fighters, side);
}

}  // namespace plusone
