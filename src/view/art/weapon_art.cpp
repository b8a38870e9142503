#include "view/art/looks.hpp"

namespace plusone::view {
namespace {

constexpr Color kBlade = rgb(0xD5DEEA);

Drawing straight_blade(float length, float half_width, float guard, float hilt) {
  const float shoulder = length - half_width * 3.5F;
  Drawing art;
  art.solid({{-half_width, 7},
             {half_width, 7},
             {half_width * 0.85F, shoulder},
             {0, length},
             {-half_width * 0.85F, shoulder}},
            kBlade, Finish::metal)
      .patch(slab({-half_width, 7}, {0, length}), rgb(0x9BA9BF), Finish::flat)
      .solid(slab({-1.7F, -hilt}, {1.7F, 6}), kDarkLeather)
      .solid(circle({0, -hilt - 1}, 2.7F), kBrass, Finish::metal)
      .solid({{-guard, 9.5F}, {-guard, 6.5F}, {0, 4.5F}, {guard, 6.5F}, {guard, 9.5F}, {0, 8.5F}},
             kBrass, Finish::metal);
  return art;
}

Drawing haft(float from, float to, float half_width = 1.7F) {
  return Drawing().solid(slab({-half_width, from}, {half_width, to}), kTimber, Finish::wood);
}

Drawing paint_sword() {
  return straight_blade(80, 3.3F, 9, 7);
}

Drawing paint_longsword() {
  return straight_blade(98, 3.2F, 12, 11);
}

Drawing paint_dagger() {
  return straight_blade(38, 2.8F, 6, 6);
}

Drawing paint_claymore() {
  return straight_blade(122, 5.2F, 8, 20)
      .solid(facets("0,4 17,13 16,17 0,10 -16,17 -17,13"), kBrass, Finish::metal)
      .solid(circle({0, 7.5F}, 2.4F), rgb(0x3FC1A5), Finish::metal);
}

Drawing paint_knife() {
  return Drawing()
      .solid(curve("-2,5! 3,5! 6,16 4,28 -5,38! -2,26! -4,22! -1,18!"), rgb(0xB9B3A6),
             Finish::metal)
      .solid(slab({-2, -7}, {2, 6}), kBone);
}

Drawing paint_mace() {
  return haft(-10, 56)
      .solid(facets("0,46 9,50 13,59 8,68 0,76 -8,68 -13,59 -9,50"), kIron, Finish::metal)
      .solid(facets("0,46 5,52 6,59 4,67 0,71 -4,67 -6,59 -5,52"), kSteel, Finish::metal)
      .solid(slab({-3, 42}, {3, 47}), kBrass, Finish::metal)
      .solid(circle({0, -11}, 2.8F), kBrass, Finish::metal);
}

Drawing paint_cleaver() {
  return haft(-10, 14, 2)
      .solid(facets("-3,10 9,12 11,36 8,39 12,42 15,72 -2,66 -10,72 -4,56"), kIron, Finish::metal)
      .patch(facets("6,10 20,10 20,76 10,76"), kBlade, Finish::metal)
      .mark(circle({2, 59}, 2), kInk);
}

Drawing paint_great_axe() {
  Drawing bit;
  bit.solid(curve("0,74! 12,72 19,58! 34,72 34,92 21,106! 12,91 0,90!"), kIron, Finish::metal)
      .patch(curve("15,54! 28,72 28,92 17,110! 44,110! 44,54!"), kBlade, Finish::metal);
  return haft(-26, 100, 2.2F)
      .add(bit, {0, 20}, 0, {-0.65F, 0.75F})
      .add(bit)
      .solid(facets("-4,70 4,70 4,94 0,108 -4,94"), kIron, Finish::metal);
}

Drawing paint_spear() {
  return haft(-58, 104, 1.5F)
      .solid(curve("-2,102! -8,94 -7,84! -1,92! 5,85! 6,96 2,102!"), rgb(0xE8DDC0))
      .solid(curve("-1.5,101! 1.5,101! 7,110 0,132! -7,110"), kBlade, Finish::metal)
      .seam("0,102 0,128", 0.7F, kCrease);
}

Drawing paint_staff() {
  return haft(-62, 84)
      .mark(circle({0, 93}, 10), rgb(0x7DF5B4).faded(0.5F), 5)
      .solid(curve("-2,78! 2,78! 13,86 13,100 5,106! 9,97 7,87 0,84 -7,87 -9,97 -5,106! -13,100 "
                   "-13,86"),
             kBrass, Finish::metal)
      .solid(facets("0,86 5,94 0,103 -5,94"), rgb(0x8CF7BE), Finish::metal);
}

Drawing paint_wand() {
  return Drawing()
      .mark(circle({0, 42}, 8), rgb(0xB48CFF).faded(0.55F), 4)
      .solid(facets("-2,-7 2,-7 1.2,36 -1.2,36"), rgb(0x5B3F63), Finish::wood)
      .solid(slab({-2.6F, 32}, {2.6F, 36}), kBrass, Finish::metal)
      .solid(facets("0,35 4.5,41 0,51 -4.5,41"), rgb(0xD0B4FF), Finish::metal);
}

Drawing paint_bow() {
  return Drawing()
      .solid(
          curve("0,3 24,3 46,-10 60,-11! 46,-14 24,-2 0,-2 -24,-2 -46,-14 -60,-11! -46,-10 -24,3"),
          rgb(0xC98B4A))
      .patch(slab({-7, -5}, {7, 5}), kDarkLeather);
}

Drawing paint_short_bow() {
  return Drawing()
      .solid(curve("0,1 18,7 32,-10 44,-8! 32,-16 17,1 0,-4 -17,1 -32,-16 -44,-8! -32,-10 -18,7"),
             rgb(0x7A4B33))
      .patch(slab({-6, -5}, {6, 5}), kBone);
}

Drawing paint_crossbow() {
  return Drawing()
      .line("-25,40 -6,14! 15,42", 0.9F, kBone)
      .solid(facets("-8,-22 3,-25 0,-4 3,2 -1,8 -2,54 -8,54"), kTimber, Finish::wood)
      .solid(curve("-27,38! -18,52 -5,55 8,53 17,40! 6,49 -5,50 -17,48"), kSteel, Finish::metal)
      .line("-9,14 -9,58", 1.4F, kBone)
      .solid(facets("-11,57 -7,57 -9,65"), kSteel, Finish::metal);
}

Drawing paint_knuckles() {
  return Drawing().solid(facets("-7,4 7,4 7,8 6,13 3.5,9 0,14 -3.5,9 -6,13 -7,8"), kBrass,
                         Finish::metal);
}

Drawing paint_nothing() {
  return {};
}

constexpr std::array<WeaponLook, 17> kWeaponLooks{{
    {"sword", Grip::one_hand, 80, paint_sword},
    {"bow", Grip::bow, 58, paint_bow},
    {"claymore", Grip::two_hands, 122, paint_claymore},
    {"mace", Grip::one_hand, 74, paint_mace},
    {"dagger", Grip::short_blade, 38, paint_dagger},
    {"knuckles", Grip::fists, 12, paint_knuckles},
    {"spear", Grip::pole, 132, paint_spear},
    {"crossbow", Grip::crossbow, 62, paint_crossbow},
    {"wand", Grip::wand, 46, paint_wand},
    {"longsword", Grip::one_hand, 98, paint_longsword},
    {"staff", Grip::pole, 102, paint_staff},
    {"short_bow", Grip::bow, 42, paint_short_bow},
    {"knife", Grip::short_blade, 38, paint_knife},
    {"cleaver", Grip::one_hand, 72, paint_cleaver},
    {"great_axe", Grip::two_hands, 106, paint_great_axe},
    {"fists", Grip::fists, 10, paint_nothing},
    {"natural", Grip::natural, 10, paint_nothing},
}};

}  // namespace

std::span<const WeaponLook> all_weapon_looks() {
  return kWeaponLooks;
}

const WeaponLook& weapon_look_named(std::string_view name, bool ranged) {
  for (const WeaponLook& look : kWeaponLooks) {
    if (look.name == name) return look;
  }
  return kWeaponLooks[ranged ? 1 : 0];
}

}  // namespace plusone::view
