#include "support/camps.hpp"

#include "meta/camp/work.hpp"

namespace plusone::test {
namespace {

template <NamedEnum E>
E any_of(Random& random) {
  return static_cast<E>(random.die(static_cast<int>(kNamesOf<E>.size())) - 1);
}

}  // namespace

Camp camp_of(const std::vector<std::vector<GnomeRole>>& crew, int level) {
  Camp camp;
  camp.built[Building::gnome_village] = true;
  for (const std::vector<GnomeRole>& roles : crew) {
    Gnome& gnome = camp.gnomes[add_gnome(camp).value()];
    gnome.roles = roles;
    gnome.level = level;
  }
  return camp;
}

CampAction random_action(const Tuning& tuning, const Camp& camp, Random& random) {
  const auto index_to = [&](std::size_t last) {
    return static_cast<std::size_t>(random.die(static_cast<int>(last) + 1) - 1);
  };
  const GnomeId gnome = index_to(camp.gnomes.size());
  const std::vector<CampAction> actions{
      NameGnome{gnome, std::string(index_to(kLongestGnomeName + 1), 'o')},
      AssignRoles{gnome, {any_of<GnomeRole>(random)}},
      AssignRoles{gnome, {any_of<GnomeRole>(random), any_of<GnomeRole>(random)}},
      MoveIn{gnome, index_to(camp.gnomes.size())},
      Train{gnome},
      ClearStump{},
      Build{any_of<Building>(random)},
      Build{any_of<Building>(random)},
      RaiseWeapon{static_cast<WeaponId>(index_to(tuning.weapons.entries.size()))},
      PauseChore{any_of<Chore>(random), random.chance(0.2)},
      Grant{random.die(40'000), random.die(40), random.die(300), random.die(2) - 1}};
  return actions[index_to(actions.size() - 1)];
}

Camp random_camp(const Tuning& tuning, Random& random) {
  Camp camp;
  Means means{.forge_level = tuning.camp.forge.top_level};
  for (int left = random.die(200); left > 0; --left) {
    perform(tuning, camp, means, random_action(tuning, camp, random));
    if (!random.chance(0.1)) continue;
    (random.chance(0.5) ? rest : work_while_away)(tuning, camp,
                                                  from_seconds(random.share() * 3000));
  }
  return camp;
}

}  // namespace plusone::test
