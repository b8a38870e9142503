#include "meta/camp/camp.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/numbers.hpp"
#include "base/words.hpp"

namespace plusone {
namespace {

template <class Merit>
std::optional<Building> best_built(const Camp& camp, std::span<const Building> kind, Merit merit) {
  std::optional<Building> best;
  for (const Building building : kind) {
    if (camp.built[building] && (!best || merit(building) >= merit(*best))) best = building;
  }
  return best;
}

std::string unused_name(const Camp& camp) {
  constexpr auto kNames = name_list("Pip", "Bramble", "Tansy", "Nettle", "Burdock", "Sorrel",
                                    "Cinder", "Fennel", "Clover", "Thistle", "Yarrow", "Moss");
  for (std::size_t tried = camp.gnomes.size();; ++tried) {
    std::string name(kNames[tried % kNames.size()]);
    if (tried >= kNames.size()) name += fmt::format(" {}", tried / kNames.size() + 1);
    if (std::ranges::find(camp.gnomes, name, &Gnome::name) == camp.gnomes.end()) return name;
  }
}

// How many bytes the UTF-8 character at the front takes; none for a control or a broken one.
std::optional<std::size_t> character_size(std::string_view text) {
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(text[at]); };
  const unsigned char lead = byte(0);
  if (lead < 0x80) return is_control(text[0]) ? std::nullopt : std::optional(1U);
  const std::size_t size = 2U + (lead >= 0xe0 ? 1U : 0U) + (lead >= 0xf0 ? 1U : 0U);
  if (lead < 0xc2 || lead > 0xf4 || text.size() < size) return std::nullopt;
  char32_t code = lead & (0x7fU >> size);
  for (std::size_t at = 1; at < size; ++at) {
    if (!continues_a_character(text[at])) return std::nullopt;
    code = code << 6U | (byte(at) & 0x3fU);
  }
  constexpr std::array<char32_t, 3> kLeast{0xa0, 0x800, 0x10000};
  const bool surrogate = code >= 0xd800 && code <= 0xdfff;
  if (code < kLeast[size - 2] || surrogate || code > 0x10ffff) return std::nullopt;
  return size;
}

}  // namespace

bool Gnome::has(GnomeRole role) const {
  return std::ranges::find(roles, role) != roles.end();
}

bool is_gnome_name(std::string_view text) {
  std::size_t characters = 0;
  for (; !text.empty(); ++characters) {
    const auto size = character_size(text);
    if (!size) return false;
    text.remove_prefix(*size);
  }
  return characters > 0 && characters <= kLongestGnomeName;
}

Land land_of(const Camp& camp) {
  if (camp.built[Building::great_estate]) return Land::great_estate;
  if (camp.built[Building::manor_grounds]) return Land::manor_grounds;
  return camp.built[Building::homestead] ? Land::homestead : Land::clearing;
}

std::optional<Building> best_home(const Tuning& tuning, const Camp& camp) {
  return best_built(camp, kHomes, [&](Building home) { return tuning.camp.buildings[home].holds; });
}

std::optional<Building> best_school(const Tuning& tuning, const Camp& camp) {
  return best_built(camp, kSchools,
                    [&](Building school) { return tuning.camp.buildings[school].time_cut; });
}

int beds(const Tuning& tuning, const Camp& camp) {
  const auto home = best_home(tuning, camp);
  return home ? tuning.camp.buildings[*home].holds : 0;
}

int stumps_left(const Tuning& tuning, const Camp& camp) {
  return std::max(0, tuning.camp.land[land_of(camp)].stumps - camp.stumps_cleared);
}

int weapon_level(const Tuning& tuning, const Camp& camp, WeaponId weapon) {
  const auto found = camp.weapon_levels.find(tuning.weapons[weapon].name);
  if (found == camp.weapon_levels.end()) return 0;
  return static_cast<int>(std::min<std::int64_t>(found->second, tuning.camp.forge.top_level));
}

int weapon_bonus(const Tuning& tuning, int level) {
  return level * tuning.camp.forge.damage;
}

GnomeState state_of(const Tuning& tuning, const Camp& camp, const Gnome& gnome) {
  if (gnome.training) return GnomeState::training;
  if (gnome.bed >= beds(tuning, camp)) return GnomeState::waiting_for_housing;
  return gnome.roles.empty() ? GnomeState::idle : GnomeState::working;
}

double role_effect(const Tuning& tuning, GnomeRole role, int level, bool dual) {
  const RoleRules& rules = tuning.camp.roles[role];
  return as_on_paper((rules.base + rules.per_level * level) * (dual ? tuning.camp.dual_share : 1));
}

double effect_now(const Tuning& tuning, const Gnome& gnome, GnomeRole role) {
  return role_effect(tuning, role, gnome.level, gnome.roles.size() > 1);
}

std::optional<double> effect_next(const Tuning& tuning, const Gnome& gnome, GnomeRole role) {
  if (gnome.level >= kTopGnomeLevel) return std::nullopt;
  return role_effect(tuning, role, gnome.level + 1, gnome.roles.size() > 1);
}

std::int64_t forager_wood(const Tuning& tuning, double effect, int stumps_cleared) {
  const StumpRules& rules = tuning.camp.stumps;
  const double factor =
      std::min(static_cast<double>(stumps_cleared) / rules.for_full_rate, rules.most_factor);
  return static_cast<std::int64_t>(std::floor(as_on_paper(effect * factor)));
}

bool are_incompatible(const Tuning& tuning, GnomeRole one, GnomeRole other) {
  return std::ranges::any_of(tuning.camp.incompatible, [&](const auto& pair) {
    return pair == std::pair(one, other) || pair == std::pair(other, one);
  });
}

std::optional<Chore> chore_of(GnomeRole role) {
  switch (role) {
    case GnomeRole::waterer: return Chore::water;
    case GnomeRole::pump_operator: return Chore::pump;
    case GnomeRole::sower: return Chore::sow;
    case GnomeRole::harvester: return Chore::harvest;
    case GnomeRole::miners_friend: return Chore::mine;
    case GnomeRole::seed_catcher: return Chore::catch_seeds;
    case GnomeRole::forager: return Chore::forage;
    case GnomeRole::refiner: return Chore::refine;
    case GnomeRole::adventure_fighter:
    case GnomeRole::adventure_support: break;
  }
  return std::nullopt;
}

const TrainingRules* next_training(const Tuning& tuning, const Gnome& gnome) {
  if (gnome.level >= kTopGnomeLevel) return nullptr;
  return &tuning.camp.training[static_cast<std::size_t>(gnome.level)];
}

double training_minutes(const Tuning& tuning, int level, std::optional<Building> school) {
  const double cut = school ? tuning.camp.buildings[*school].time_cut : 0;
  return as_on_paper(tuning.camp.training.at(static_cast<std::size_t>(level - 1)).minutes *
                     (1 - cut));
}

bool has_rescued(const Camp& camp, std::string_view boss) {
  return std::ranges::find(camp.gnomes, boss, &Gnome::rescued_from) != camp.gnomes.end();
}

std::optional<GnomeId> rescue(Camp& camp, std::string_view boss) {
  if (has_rescued(camp, boss)) return std::nullopt;
  const auto id = add_gnome(camp);
  if (id) camp.gnomes[*id].rescued_from = boss;
  return id;
}

std::optional<GnomeId> add_gnome(Camp& camp) {
  const GnomeId id = camp.gnomes.size();
  if (id >= kMostGnomes) return std::nullopt;
  camp.gnomes.push_back({.name = unused_name(camp), .bed = static_cast<int>(id)});
  return id;
}

}  // namespace plusone
