#include "fuzz/readers/uses.hpp"

#include "io/scenario/result.hpp"
#include "meta/adventure/gear_choice.hpp"
#include "meta/adventure/spoils.hpp"
#include "meta/camp/prospects.hpp"
#include "meta/camp/titles.hpp"
#include "meta/camp/work.hpp"
#include "sim/match/session.hpp"
#include "support/camps.hpp"

namespace plusone::fuzz {

using namespace std::chrono_literals;

void play_briefly(const SharedTuning& tuning, Setup setup) {
  setup.bot = default_bot(*tuning);
  Session session(tuning, setup);
  Events events;
  session.play_until(kStart + 15s, events);
  io::ResultLog result;
  result.add(session.fight(), events);
  std::move(result).finish(session.fight());
}

void keep_camp(const Tuning& tuning, Progress& progress, std::uint64_t seed) {
  Random random(seed, 0);
  prospects(tuning, progress.camp);
  rest(tuning, progress.camp, 70min);
  for (int step = 0; step < 20; ++step) {
    const CampAction action = test::random_action(tuning, progress.camp, random);
    cost_text(cost_of(tuning, progress.camp, action));
    perform(tuning, progress, action);
  }
  work_while_away(tuning, progress.camp, 150s);
}

void go_on_adventure(const SharedTuning& tuning, Progress& progress, const Journey& journey) {
  const Loadout loadout = loadout_of(*tuning, progress);
  equipped_for(*tuning, journey.route, progress);
  play_briefly(tuning, adventure_setup(*tuning, loadout, journey));
  const RouteSpec& route = tuning->routes[journey.route];
  collect(progress, {.lessons = Lessons{{{"smash", 1}}, {{progress.weapons[0], 1}}},
                     .spoils = Spoils{.route = route.name,
                                      .gold = gold_for(*tuning, journey, loadout.armor.effect),
                                      .xp = 1,
                                      .armor = drop_for(*tuning, journey.route, 1),
                                      .boss = route.name},
                     .absence = Absence{tuning, 100s}});
}

}  // namespace plusone::fuzz
