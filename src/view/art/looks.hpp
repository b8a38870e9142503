// What each `look` of a unit or weapon in assets/ stands for.
#pragma once

#include <span>
#include <string_view>

#include "base/drawing.hpp"
#include "sim/rules/terms.hpp"
#include "view/common/materials.hpp"

namespace plusone::view {

// Proportions, against a human of about 1.75 m.
struct Build {
  float size = 1;
  float girth = 1;
  float head = 1;
  float legs = 1;
  float arms = 1;
  float hunch = 0;  // degrees
};

enum class Race { human, orc, goblin, troll, straw, titan };
enum class Hair { none, cropped, topknot, flowing, crest };
enum class Headwear {
  none,
  band,
  straw_hat,
  feathered_cap,
  hood,
  mitre,
  kettle,
  horns,
  brush,
  cone
};
enum class Garment { tunic, gi, robe, bare };
enum class BackItem { none, cape, quiver };
enum class ShieldShape { round, kite, spiked };

struct Rig;

struct Look {
  std::string_view name;
  Race race = Race::human;
  Build build;
  Color skin = rgb(0xF0B98F);
  Color hair_color = rgb(0x5A3A26);
  Hair hair = Hair::cropped;
  bool beard = false;
  Headwear headwear = Headwear::none;
  Garment garment = Garment::tunic;
  Color cloth = rgb(0x9A8E78);
  Color trousers = rgb(0x554A48);
  BackItem back_item = BackItem::none;
  ShieldShape shield = ShieldShape::round;
  bool scarf = false;
  // A body that is not a biped. Of all the above, only its size counts.
  Rig (*rig)() = nullptr;
};

// How a weapon is held and swung.
enum class Grip { one_hand, two_hands, short_blade, pole, fists, bow, crossbow, wand, natural };

constexpr bool takes_both_hands(Grip grip) {
  return grip == Grip::two_hands || grip == Grip::pole || grip == Grip::bow ||
         grip == Grip::crossbow;
}

struct WeaponLook {
  std::string_view name;
  Grip grip = Grip::one_hand;
  // Centimetres from the hand to the tip; for a bow, to each end of its string.
  float length = 0;
  // Points along y from the hand at the origin, with its edge towards x.
  Drawing (*paint)() = nullptr;
};

std::span<const Look> all_looks();
std::span<const WeaponLook> all_weapon_looks();

// An unknown name gives a plain villager.
const Look& look_named(std::string_view name);
// An unknown name gives a sword, or a bow for a weapon that shoots.
const WeaponLook& weapon_look_named(std::string_view name, bool ranged = false);

enum class Plating : std::uint8_t { none, leather, mail, plate };

Plating plating_for(Location location, int armor);

// All that decides how a fighter's parts are painted.
struct Costume {
  const Look* look = nullptr;
  const WeaponLook* weapon = nullptr;
  EnumArray<Location, Plating> plating;
  Color team;
  bool shield = false;

  bool operator==(const Costume&) const = default;
  // A shield is slung on the back while both hands are needed.
  bool holds_shield() const;
};

// The metal that this race's armor is made of, and its finish.
struct Material {
  Color color;
  Finish finish = Finish::matte;
};
Material material_of(Race race, Plating plating);

}  // namespace plusone::view
