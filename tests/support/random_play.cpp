#include "support/random_play.hpp"

#include "support/shipped.hpp"
#include "support/standard_skills.hpp"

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
  setup.ranks[kSmash] = random.die(kLowestRank);
  return setup;
}

void add_random_skill(const std::string& key, Random& random, Assignments& design) {
  const auto set = [&](std::string_view field, Value value) {
    design.push_back({key + std::string(field), std::move(value)});
  };
  const StrikeShape shape = one_of(every<StrikeShape>(), random);
  set("shape", std::string(name_of(shape)));
  set("instant", random.chance(0.5));
  set("range", random.chance(0.5) ? 0 : random.between(1, 6));
  set("cooldown", random.between(0, 2));
  if (random.chance(0.3)) {
    for (const BlowClass blow : every<BlowClass>()) {
      set("against." + std::string(name_of(blow)),
          std::string(name_of(one_of(every<StanceAnswer>(), random))));
    }
  }
  if (random.chance(0.3) && shape != StrikeShape::dash) set("step", random.between(0, 3));
  if (random.chance(0.3)) set("invulnerable_until", random.between(0, 0.5));
  if (random.chance(0.2)) {
    set("heals", std::string(random.chance(0.5) ? "self" : "ally"));
    set("heal", 5.0);
  }
}

void add_random_window(const std::string& key, Random& random, Assignments& design) {
  const auto set = [&](std::string_view field, Value value) {
    design.push_back({key + std::string(field), std::move(value)});
  };
  const WindowAnchor anchor = one_of(every<WindowAnchor>(), random);
  const bool incoming = anchor == WindowAnchor::incoming;
  const double edge = random.between(0, 0.3);
  set("anchor", std::string(name_of(anchor)));
  set("who", std::string("everyone"));
  set("start", incoming ? -0.3 - edge : edge);
  set("end", incoming ? -edge / 4 : edge + 0.5);
  set("grace", random.between(0, 0.1));
  set("press", std::string(random.chance(0.5) ? "attack" : "skill"));
  set("makes_move", std::string(name_of(one_of(every<MakesMove>(), random))));
  set("damage", 1.5);
  set("stamina", 1.0);
  set("stops_blow", incoming && random.chance(0.5));
  set("frees", holds_fighter(anchor) && random.chance(0.5));
  if (incoming || holds_fighter(anchor)) set("stuns_attacker", random.chance(0.5) ? 0.5 : 0);
}

SharedTuning with_random_design(const Tuning& base, Random& random) {
  Assignments design{{"weapons.sword.hit2.startup", 0.05},
                     {"weapons.bow.hit3.reach", 4.0},
                     {"target.fps", random.chance(0.3) ? 30.0 : 0.0}};
  for (const char* name : {"a", "b", "c"}) {
    add_random_skill(std::string("skills.") + name + ".", random, design);
    add_random_window(std::string("windows.") + name + ".", random, design);
  }
  design.push_back({"patterns.soldier.moves", std::string("attack a attack b c")});
  return with_values(base, design);
}

Command random_command(const Tuning& tuning, int fighters, Random& random) {
  const int roll = random.die(100);
  if (roll <= 65) return Press{Move::attack};
  if (roll <= 85) return Press{one_of(every_skill(tuning), random)};
  if (roll <= 89) return Walk{{random.between(-1, 1), random.between(-1, 1)}};
  if (roll <= 97) return Walk{};
  if (roll <= 98) return Swap{};
  return Aim{static_cast<FighterId>(random.die(fighters + 1) - 1)};
}

}  // namespace

RandomPlay random_play(std::uint64_t seed, Duration length, Content content) {
  static const SharedTuning with_n_plus_two =
      shipped_with({{"n_plus_two.enabled", true}, {"n_plus_two.tolerance", 0.15}});
  Random random(seed, 0);
  RandomPlay play{.tuning = random.chance(0.5) ? with_n_plus_two : shipped_tuning(),
                  .setup = {.seed = seed},
                  .end = kStart + length};
  if (content == Content::designed) play.tuning = with_random_design(*play.tuning, random);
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
    play.inputs.push_back({at, Order{by, random_command(tuning, count, random)}});
  }
  return play;
}

}  // namespace plusone::test
