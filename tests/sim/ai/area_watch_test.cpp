#include "sim/ai/area_watch.hpp"

#include <gmock/gmock.h>

#include <set>
#include <tuple>

#include "sim/combat/state/strike_area.hpp"
#include "sim/match/match.hpp"
#include "support/shipped.hpp"

namespace plusone {
namespace {

using namespace std::chrono_literals;
using StrikersAndVictims = std::set<std::pair<FighterId, FighterId>>;

Match bosses_against_a_crowd() {
  const SharedTuning tuning = test::shipped_tuning();
  Setup setup{.fighters = {default_player(*tuning)}, .bot = default_bot(*tuning)};
  for (int rank = 0; rank < 20; ++rank)
    setup.fighters.push_back({.unit = test::unit_named("warrior"), .side = setup.fighters[0].side});
  for (const char* boss : {"alpha_wolf", "giant_slime", "beetle_lord", "frost_wyrm"})
    setup.fighters.push_back({.unit = test::unit_named(boss), .hp = 5000});
  line_up(*tuning, setup.fighters);
  return {tuning, setup};
}

auto course_and_move(const Fighter& fighter) {
  const Action& action = fighter.action;
  return std::tuple(fighter.motion.from, fighter.motion.velocity, fighter.standing(), action.phase,
                    action.lands, action.mark, action.target);
}

StrikersAndVictims under_areas(const Fight& fight) {
  StrikersAndVictims found;
  for (const FighterId id : fight.roster.in_startup) {
    if (!is_area(fight.tuning->skills[fight[id].action.move].shape)) continue;
    for (const Fighter& other : fight.fighters) {
      if (is_coming_at(fight, fight[id], other)) found.emplace(id, other.id);
    }
  }
  return found;
}

TEST(AreaWatch, FindsAllWhomALookAtEveryoneFinds) {
  Match match = bosses_against_a_crowd();
  const Fight& fight = match.fight();
  AreaWatch watch;
  std::vector<decltype(course_and_move(fight.fighters[0]))> known;
  Events events;
  std::size_t caught = 0;
  while (match.now() < kStart + 30s && !HasFailure()) {
    match.advance_to(match.now() + 7ms, events);
    known.resize(fight.fighters.size());
    watch.make_room_for(fight.fighters.back().id);
    for (const Fighter& each : fight.fighters) {
      const auto now = course_and_move(each);
      if (std::exchange(known[static_cast<std::size_t>(each.id)], now) != now)
        watch.notice(fight, each);
    }
    StrikersAndVictims told;
    watch.look(fight, [&](const Fighter& striker, const Fighter& victim) {
      return told.emplace(striker.id, victim.id).second;
    });
    EXPECT_EQ(told, under_areas(fight));
    caught += told.size();
  }
  EXPECT_GT(caught, 1000U);
}

}  // namespace
}  // namespace plusone
