#include "support/campaigner.hpp"

#include "meta/adventure/gear_choice.hpp"
#include "meta/adventure/spoils.hpp"
#include "meta/camp/actions.hpp"
#include "meta/camp/work.hpp"
#include "sim/match/match.hpp"

namespace plusone::test {
namespace {

constexpr std::array kShoppingList{Building::gnome_hut,        Building::homestead,
                                   Building::gnome_house,      Building::manor_grounds,
                                   Building::training_grounds, Building::gnome_lodge,
                                   Building::great_estate,     Building::master_academy,
                                   Building::gnome_hall,       Building::gnome_village};
// In the order of rescue.
constexpr std::array kPostings{GnomeRole::adventure_fighter, GnomeRole::adventure_support,
                               GnomeRole::forager, GnomeRole::sower, GnomeRole::refiner};

// Tries all that it wants in order, and lets the camp refuse what it cannot have yet.
void tend_camp(const Tuning& tuning, Progress& progress) {
  Camp& camp = progress.camp;
  const auto did = [&](const CampAction& action) { return !perform(tuning, progress, action); };
  for (const Building building : kShoppingList) {
    if (!camp.built[building] && !did(Build{building})) break;
  }
  for (GnomeId gnome = 0; gnome < std::min(camp.gnomes.size(), kPostings.size()); ++gnome) {
    did(AssignRoles{gnome, {kPostings[gnome]}});
  }
  // Training has the first call on energy.
  const bool saves = std::ranges::any_of(camp.gnomes, [&](const Gnome& gnome) {
    const TrainingRules* next = next_training(tuning, gnome);
    return next != nullptr && !gnome.training && gnome.xp >= next->xp;
  });
  while (!saves && did(ClearStump{})) {
  }
  const WeaponId first = loadout_of(tuning, progress).weapons[0];
  while (did(RaiseWeapon{first})) {
  }
  const Cost next = cost_of(tuning, camp, RaiseWeapon{first});
  did(PauseChore{Chore::mine, saves || camp.stock[Resource::metal] >= next.stock[Resource::metal]});
}

// Gnomes start their training in the evening, and the hero waits for them before setting out.
void spend_night(const Tuning& tuning, Progress& progress) {
  Camp& camp = progress.camp;
  for (GnomeId gnome = 0; gnome < camp.gnomes.size(); ++gnome) {
    perform(tuning, progress, Train{gnome});
  }
  tend_camp(tuning, progress);
  const auto trains = [](const Gnome& gnome) { return gnome.training.has_value(); };
  rest(tuning, camp, length_of(tuning, RestLength::night));
  while (std::ranges::any_of(camp.gnomes, trains)) {
    rest(tuning, camp, length_of(tuning, RestLength::hour));
  }
  tend_camp(tuning, progress);
}

// A slower game makes a person's waits longer, and their errors less in the fight's time.
BotProfile at_speed(BotProfile hands, double speed) {
  for (Duration* time : {&hands.bias, &hands.spread, &hands.reaction}) *time = scaled(*time, speed);
  if (hands.human) hands.human->wait = scaled(hands.human->wait, speed);
  return hands;
}

bool wins_adventure(const SharedTuning& tuning, const Journey& journey, std::uint64_t seed,
                    const BotProfile& hands, Career& career) {
  using namespace std::chrono_literals;
  Setup setup = adventure_setup(*tuning, loadout_of(*tuning, career.progress), journey);
  setup.seed = seed;
  setup.bot = hands;
  Match match(tuning, setup);
  Events events;
  while (!match.over() && match.now() < kStart + 1h) {
    events.clear();
    match.play_until(march_destination(match.fight()).value_or(match.now()) + 1s, events);
    career.played += 1s;
  }
  if (const auto payout = RunLedger(journey, seed).settle(match.fight())) {
    collect(career.progress, *payout);
  }
  return match.fight().winner == Side::player;
}

}  // namespace

Career play_campaign(const SharedTuning& tuning, std::uint64_t seed, const Habits& habits) {
  Career career;
  Progress& progress = career.progress;
  bool lost = false;
  for (int run = 0; run < habits.most_runs && !career.finished; ++run) {
    const Journey journey{furthest_open_route(*tuning, progress)};
    const BotProfile hands =
        at_speed(habits.hands.value_or(default_bot(*tuning)), lost ? habits.speed_after_defeat : 1);
    progress = equipped_for(*tuning, journey.route, progress);
    lost = !wins_adventure(tuning, journey, seed * 1000 + static_cast<std::uint64_t>(run), hands,
                           career);
    career.defeats += lost ? 1 : 0;
    career.finished = count_of(progress.wins, tuning->routes.entries.back().name) > 0;
    if (habits.uses_camp && !career.finished) spend_night(*tuning, progress);
  }
  return career;
}

}  // namespace plusone::test
