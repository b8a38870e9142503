#include "view/art/looks.hpp"

#include "view/art/species.hpp"

namespace plusone::view {
namespace {

constexpr Look kVillager{.name = "villager"};

// clang-format off
constexpr std::array kLooks{
    Look{.name = "hero", .hair_color = rgb(0x2E2A3C), .hair = Hair::topknot,
         .headwear = Headwear::band, .garment = Garment::gi, .cloth = rgb(0xF4EFE4),
         .trousers = rgb(0x35406E), .scarf = true},
    Look{.name = "dummy", .race = Race::straw},
    Look{.name = "militia", .build = {.size = 0.97F, .girth = 0.92F},
         .headwear = Headwear::straw_hat, .cloth = rgb(0xC9B68C), .trousers = rgb(0x6E6046)},
    Look{.name = "warrior", .build = {.girth = 1.08F}, .skin = rgb(0xE2A67A),
         .hair_color = rgb(0xB5602A), .beard = true, .cloth = rgb(0x7C6A58)},
    Look{.name = "veteran", .build = {.size = 1.03F, .girth = 1.08F}, .skin = rgb(0xC98F68),
         .hair_color = rgb(0xDAD9DE), .beard = true, .headwear = Headwear::brush,
         .cloth = rgb(0x45424F), .trousers = rgb(0x38343C), .back_item = BackItem::cape,
         .shield = ShieldShape::kite},
    Look{.name = "knight", .build = {.size = 1.07F, .girth = 1.14F, .head = 0.95F},
         .hair_color = rgb(0xD8B25C), .cloth = rgb(0xE5E2DA), .back_item = BackItem::cape,
         .shield = ShieldShape::kite},
    Look{.name = "archer", .build = {.girth = 0.9F}, .hair_color = rgb(0xD9A441),
         .hair = Hair::flowing, .headwear = Headwear::feathered_cap, .cloth = rgb(0x5E9448),
         .trousers = rgb(0x6A5338), .back_item = BackItem::quiver},
    Look{.name = "crossbowman", .build = {.size = 0.97F, .girth = 1.14F}, .skin = rgb(0xA8704C),
         .hair_color = rgb(0x2A2226), .headwear = Headwear::kettle, .cloth = rgb(0xD2A23F),
         .back_item = BackItem::quiver},
    Look{.name = "healer", .build = {.size = 0.96F, .girth = 0.88F}, .skin = rgb(0xF5CBA7),
         .hair_color = rgb(0xA9482E), .hair = Hair::flowing, .headwear = Headwear::mitre,
         .garment = Garment::robe, .cloth = rgb(0xF6F1E2), .trousers = rgb(0xD9D0BC)},
    Look{.name = "scout", .build = {.size = 0.94F, .girth = 0.85F, .hunch = 6},
         .skin = rgb(0xD9A078), .headwear = Headwear::hood, .cloth = rgb(0x4B5F5C),
         .trousers = rgb(0x343C42), .back_item = BackItem::quiver, .scarf = true},
    Look{.name = "gnome",
         .build = {.size = 0.56F, .girth = 1.8F, .head = 1.9F, .legs = 0.62F, .arms = 0.95F},
         .skin = rgb(0xF6C09A), .hair_color = rgb(0xFBF8F2), .beard = true,
         .headwear = Headwear::cone, .cloth = rgb(0x4C82B0), .trousers = rgb(0x6B5232)},
    Look{.name = "goblin", .race = Race::goblin,
         .build = {.size = 0.72F, .girth = 0.9F, .head = 1.5F, .legs = 0.85F, .arms = 1.08F,
                   .hunch = 14},
         .skin = rgb(0x9CC44B), .hair = Hair::none, .garment = Garment::bare, .trousers = rgb(0x6B5232)},
    Look{.name = "orc_warrior", .race = Race::orc,
         .build = {.size = 1.08F, .girth = 1.28F, .legs = 0.92F, .hunch = 8},
         .skin = rgb(0x6FA05A), .hair_color = rgb(0x26222A), .headwear = Headwear::horns,
         .garment = Garment::bare, .trousers = rgb(0x4A3A34), .shield = ShieldShape::spiked},
    Look{.name = "orc_archer", .race = Race::orc, .build = {.girth = 1.05F, .hunch = 8},
         .skin = rgb(0x8AA860), .hair_color = rgb(0x2B2530), .hair = Hair::crest,
         .headwear = Headwear::band, .garment = Garment::bare, .trousers = rgb(0x5C4A34),
         .back_item = BackItem::quiver, .shield = ShieldShape::spiked},
    Look{.name = "orc_brute", .race = Race::orc,
         .build = {.size = 1.24F, .girth = 1.5F, .head = 0.88F, .legs = 0.86F, .arms = 1.08F,
                   .hunch = 11},
         .skin = rgb(0x54875A), .hair_color = rgb(0x26222A), .hair = Hair::topknot, .beard = true,
         .headwear = Headwear::band, .garment = Garment::bare, .trousers = rgb(0x3F3230),
         .shield = ShieldShape::spiked},
    Look{.name = "troll", .race = Race::troll,
         .build = {.size = 1.55F, .girth = 1.7F, .head = 0.88F, .legs = 0.72F, .arms = 1.25F,
                   .hunch = 18},
         .skin = rgb(0x7C9BAA), .hair_color = rgb(0x5E7F3C), .hair = Hair::crest, .garment = Garment::bare,
         .trousers = rgb(0x7C9BAA), .shield = ShieldShape::spiked},
    Look{.name = "slime", .build = {.size = 1}, .rig = slime_rig},
    Look{.name = "slime_minion", .build = {.size = 0.9F}, .rig = slime_minion_rig},
    Look{.name = "insect", .build = {.size = 1.05F}, .rig = insect_rig},
    Look{.name = "beast", .build = {.size = 1.05F}, .rig = beast_rig},
    Look{.name = "wolf_cub", .build = {.size = 0.68F}, .rig = wolf_cub_rig},
    Look{.name = "flyer", .build = {.size = 1}, .rig = flyer_rig},
    Look{.name = "crawler", .build = {.size = 1.05F}, .rig = crawler_rig},
    Look{.name = "plant", .build = {.size = 1.05F}, .rig = plant_rig},
    Look{.name = "giant_slime", .build = {.size = 1.5F}, .rig = giant_slime_rig},
    Look{.name = "beetle_lord", .build = {.size = 1.5F}, .rig = beetle_lord_rig},
    Look{.name = "alpha_wolf", .build = {.size = 1.85F}, .rig = alpha_wolf_rig},
    Look{.name = "sky_serpent", .build = {.size = 1.45F}, .rig = sky_serpent_rig},
    Look{.name = "crystal_spider", .build = {.size = 1.5F}, .rig = crystal_spider_rig},
    Look{.name = "frost_wyrm", .build = {.size = 1.55F}, .rig = frost_wyrm_rig},
    Look{.name = "lava_titan", .race = Race::titan,
         .build = {.size = 2.1F, .girth = 1.6F, .head = 0.95F, .legs = 0.74F, .arms = 1.2F,
                   .hunch = 12}},
};
// clang-format on

}  // namespace

std::span<const Look> all_looks() {
  return kLooks;
}

const Look& look_named(std::string_view name) {
  for (const Look& look : kLooks) {
    if (look.name == name) return look;
  }
  return kVillager;
}

Plating plating_for(Location location, int armor) {
  // Each kind of armor rates higher on the torso than elsewhere.
  const bool torso = location == Location::torso;
  if (armor >= (torso ? 7 : 5)) return Plating::plate;
  if (armor >= (torso ? 4 : 3)) return Plating::mail;
  return armor >= (torso ? 2 : 1) ? Plating::leather : Plating::none;
}

bool Costume::holds_shield() const {
  return shield && !takes_both_hands(weapon->grip);
}

Material material_of(Race race, Plating plating) {
  if (plating == Plating::leather) return {race == Race::human ? kLeather : kDarkLeather};
  if (race == Race::troll) return {kRock, Finish::stone};
  return {race == Race::human ? kSteel : kIron,
          plating == Plating::mail ? Finish::mail : Finish::metal};
}

}  // namespace plusone::view
