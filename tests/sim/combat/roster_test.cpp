// The roster may only save work: whatever it says, a look at everyone must say too.
#include <gmock/gmock.h>

#include <functional>

#include "sim/match/match.hpp"
#include "support/shipped.hpp"

namespace plusone {
namespace {

using namespace std::chrono_literals;
using Ids = std::vector<FighterId>;

template <class Set>
Ids members_of(const Set& set) {
  Ids ids;
  for (const FighterId id : set) ids.push_back(id);
  return ids;
}

Ids those_who(const Fight& fight, const std::function<bool(const Fighter&)>& test) {
  Ids ids;
  for (const Fighter& fighter : fight.fighters) {
    if (test(fighter)) ids.push_back(fighter.id);
  }
  return ids;
}

TEST(FighterSet, ALoopMeetsThoseWhomItAddsFurtherOnAndNoOthers) {
  FighterSet set;
  set.make_room_for(FighterId{200});
  set.insert(FighterId{63});
  set.insert(FighterId{70});
  Ids met;
  for (const FighterId id : set) {
    met.push_back(id);
    if (id != FighterId{63}) continue;
    for (const FighterId added : {FighterId{5}, FighterId{64}, FighterId{200}}) set.insert(added);
    set.erase(FighterId{70});
  }
  EXPECT_EQ(met, (Ids{FighterId{63}, FighterId{64}, FighterId{200}}));
  EXPECT_EQ(set.size(), 4U);
  EXPECT_EQ(set.sole_member(), std::nullopt);
}

TEST(Timetable, GivesTheFirstWhoIsDueAsItGrows) {
  Random random(1, 1);
  Timetable table;
  std::vector<Instant> times;
  for (std::size_t step = 0; step < 2000; ++step) {
    if (step % 20 == 0) {
      table.make_room_for(static_cast<FighterId>(times.size()));
      times.push_back(kNever);
    }
    const auto who = static_cast<std::size_t>(random.die(static_cast<int>(times.size())) - 1);
    times[who] = random.chance(0.2) ? kNever : kStart + Duration(random.die(30));
    table.set(static_cast<FighterId>(who), times[who]);
    ASSERT_EQ(table.earliest(), *std::ranges::min_element(times));
    const Instant by = std::max(table.earliest(), kStart + Duration(random.die(30)));
    const auto first = std::ranges::find_if(times, [by](Instant at) { return at <= by; });
    ASSERT_EQ(table.first_due_by(by), static_cast<FighterId>(first - times.begin()));
  }
}

Match mixed_crowd() {
  const SharedTuning tuning = test::shipped_tuning();
  Setup setup{.fighters = {default_player(*tuning)}, .bot = default_bot(*tuning)};
  for (int rank = 0; rank < 10; ++rank) {
    for (const char* unit : {"warrior", "archer", "scout", "goblin"}) {
      for (const Side side : every<Side>())
        setup.fighters.push_back({.unit = test::unit_named(unit), .side = side, .hp = 15});
    }
  }
  setup.fighters.push_back({.unit = test::unit_named("alpha_wolf")});
  line_up(*tuning, setup.fighters);
  return {tuning, setup};
}

void expect_true_sets(const Fight& fight) {
  const Roster& roster = fight.roster;
  EXPECT_EQ(members_of(roster.living), those_who(fight, &Fighter::alive));
  EXPECT_EQ(members_of(roster.in_startup), those_who(fight, [](const Fighter& each) {
              return each.action.phase == Phase::startup;
            }));
  EXPECT_EQ(members_of(roster.moving),
            those_who(fight, [](const Fighter& each) { return each.motion.velocity != Vec2{}; }));
  EXPECT_EQ(members_of(roster.with_pending_skill),
            those_who(fight, [](const Fighter& each) { return each.pending.has_value(); }));
  EXPECT_THAT(members_of(roster.bodies.rushing()),
              testing::IsSupersetOf(those_who(fight, [&](const Fighter& each) {
                return each.alive() && length(each.motion.velocity) > roster.bodies.pace();
              })));
  for (const Fighter& target : fight.fighters) {
    EXPECT_EQ(roster.combos.on(target.id), std::ssize(those_who(fight, [&](const Fighter& each) {
                return each.combo.hits > 0 && each.combo.target == target.id;
              })));
  }
}

TEST(Roster, AgreesWithALookAtEveryoneAtAnyInstantOfACrowdsFight) {
  Match match = mixed_crowd();
  const Fight& fight = match.fight();
  Random random(2, 1);
  Events events;
  std::size_t ruled_out = 0;
  while (match.now() < kStart + 20s && !HasFailure()) {
    match.advance_to(match.now() + from_seconds(random.between(0, 0.1)), events);
    expect_true_sets(fight);
    const Vec2 centre{random.between(-10, 10), random.between(-5, 5)};
    const double range = random.between(0, 3);
    const Ids offered = members_of(fight.touching(fight.roster.living, centre, range));
    EXPECT_THAT(offered, testing::IsSupersetOf(those_who(fight, [&](const Fighter& each) {
                  return each.alive() &&
                         length(fight.position(each) - centre) <= range + fight.unit(each).radius;
                })));
    ruled_out += fight.roster.living.size() - offered.size();
  }
  EXPECT_GT(ruled_out, 10'000U);
  EXPECT_LT(fight.roster.living.size(), fight.fighters.size());
}

}  // namespace
}  // namespace plusone
