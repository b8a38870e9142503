#include "support/random_play.hpp"

#include "support/shipped.hpp"

namespace plusone::test {
namespace {

template <class Items>
auto one_of(const Items& items, Random& random) {
  return items[static_cast<std::size_t>(random.die(static_cast<int>(items.size())) - 1)];
}

FighterSetup random_fighter(const Tuning& tuning, Side side, Random& random) {
  FighterSetup setup{.unit = one_of(tuning.units.ids(), random), .side = side};
  setup.second_weapon = one_of(tuning.weapons.ids(), random);
  if (random.chance(0.5)) setup.weapon = one_of(tuning.weapons.ids(), random);
  if (random.chance(0.3)) setup.armor_effect = one_of(tuning.effects.ids(), random);
  if (random.chance(0.3)) setup.position = Vec2{random.between(-2, 2), random.between(-1, 1)};
  if (random.chance(0.3)) setup.will = 90;
  setup.ai = random.chance(0.5) ? Tier::none : one_of(every<Tier>(), random);
  setup.assists.skills_ready = random.chance(0.5);
  setup.ranks[Move::smash] = random.die(kLowestRank);
  return setup;
}

Command random_command(int fighters, Random& random) {
  const int roll = random.die(100);
  if (roll <= 65) return Press{Move::attack};
  if (roll <= 85) return Press{one_of(kSkills, random)};
  if (roll <= 89) return Walk{{random.between(-1, 1), random.between(-1, 1)}};
  if (roll <= 97) return Walk{};
  if (roll <= 98) return Swap{};
  return Aim{static_cast<FighterId>(random.die(fighters + 1) - 1)};
}

}  // namespace

RandomPlay random_play(std::uint64_t seed, Duration length) {
  static const SharedTuning with_n_plus_two =
      shipped_with({{"n_plus_two.enabled", true}, {"n_plus_two.tolerance", 0.15}});
  Random random(seed, 0);
  RandomPlay play{.tuning = random.chance(0.5) ? with_n_plus_two : shipped_tuning(),
                  .setup = {.seed = seed},
                  .end = kStart + length};
  const Tuning& tuning = *play.tuning;
  const int count = 1 + random.die(4);
  for (int i = 0; i < count; ++i) {
    const bool is_ally = i == 0 || (i > 1 && random.chance(0.3));
    play.setup.fighters.push_back(
        random_fighter(tuning, is_ally ? Side::player : Side::enemy, random));
  }
  if (random.chance(0.3)) play.setup.bot = default_bot(tuning);
  if (random.chance(0.2)) play.setup.journey = Journey{one_of(tuning.routes.ids(), random)};
  for (Instant at = kStart; at < play.end; at += from_seconds(random.between(0, 0.25))) {
    const auto by = static_cast<FighterId>(random.chance(0.5) ? 0 : random.die(count) - 1);
    play.inputs.push_back({at, Order{by, random_command(count, random)}});
  }
  return play;
}

}  // namespace plusone::test
