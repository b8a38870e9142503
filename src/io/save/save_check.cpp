#include "io/save/save_check.hpp"

#include <fmt/format.h>

#include <set>

#include "base/text.hpp"
#include "base/words.hpp"
#include "io/save/save.hpp"
#include "meta/adventure/gear.hpp"
#include "meta/camp/titles.hpp"

namespace plusone::io {
namespace {

std::vector<std::string> unknown_names(const Progress& progress, const Tuning& content) {
  std::vector<std::string> lines;
  const auto check = [&](std::string_view what, const auto& table, const std::string& name) {
    if (name.empty() || table.find(name)) return;
    lines.push_back(fmt::format("the content has no {} \"{}\"; it stays in the save, unused", what,
                                printable(name)));
  };
  std::set<std::string> weapons(progress.weapons.begin(), progress.weapons.end());
  for (const auto& used : progress.weapon_extensions) weapons.insert(used.first);
  for (const auto& forged : progress.camp.weapon_levels) weapons.insert(forged.first);

  for (const auto& won : progress.wins) check("route", content.routes, won.first);
  for (const std::string& weapon : weapons) check("weapon", content.weapons, weapon);
  for (const OwnedArmor& armor : progress.inventory) {
    check("armor effect", content.effects, armor.effect);
  }
  for (const Gnome& gnome : progress.camp.gnomes) check("unit", content.units, gnome.rescued_from);
  return lines;
}

void check_role_pair(const Field& roles, const Gnome& gnome, const Camp& camp,
                     const Tuning& content) {
  if (are_incompatible(content, gnome.roles[0], gnome.roles[1])) {
    roles.fail(fmt::format("{} and {} do not go together", name_of(gnome.roles[0]),
                           name_of(gnome.roles[1])));
  }
  if (!camp.built[Building::master_academy]) {
    roles.fail(fmt::format("two roles need the {}", title_of(Building::master_academy)));
  }
}

// `camp` is what was read from `field`.
void check_camp(const Field& field, const Camp& camp, const Tuning& content) {
  for (const auto& forged : camp.weapon_levels) {
    field.at("weapon_levels").at(forged.first).integer(0, content.camp.forge.top_level);
  }
  for (GnomeId id = 0; id < camp.gnomes.size(); ++id) {
    if (camp.gnomes[id].roles.size() < kMostRoles) continue;
    check_role_pair(field.at("gnomes").elements()[id].at("roles"), camp.gnomes[id], camp, content);
  }
}

}  // namespace

CheckedFile check_save(const Field& root, const Tuning& content) {
  const Progress progress = read_progress(root);
  if (const auto camp = root.find("camp")) check_camp(*camp, progress.camp, content);
  CheckedFile checked{fmt::format("a save at level {} with {} gold and {}",
                                  level_of(content, progress).grade, progress.gold,
                                  counted(progress.inventory.size(), "armor"))};
  for (const std::string& line : unknown_names(progress, content)) {
    checked.warnings.push_back(fmt::format("{}: {}", root.place().source, line));
  }
  return checked;
}

}  // namespace plusone::io
