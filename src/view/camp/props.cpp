#include "view/camp/props.hpp"

#include "view/common/materials.hpp"

namespace plusone::view {
namespace {

constexpr Color kGnomeSkin = rgb(0xF6C09A);
constexpr Color kCutWood = rgb(0xE8C68C);

Drawing hafted(float length) {
  return Drawing().solid(slab({-5, -1.1F}, {length, 1.1F}), kTimber, Finish::flat);
}

Drawing gnome_head() {
  return Drawing()
      .solid(oval({0, 6}, {10, 9}), kGnomeSkin)
      .solid(curve("-9,7! -3,2 5,4 12,4! 13,-7 4,-17! -7,-9"), rgb(0xFBF8F2), Finish::straw)
      .solid(oval({-9, 7}, {2.4F, 3.2F}), kGnomeSkin)
      .mark(oval({1.4F, 8.4F}, {1.2F, 1.7F}), kInk)
      .mark(oval({7.6F, 8.6F}, {1.1F, 1.6F}), kInk)
      .solid(oval({6.4F, 4.2F}, {3.6F, 2.9F}), rgb(0xF29A84));
}

Drawing wheat_sheaf() {
  Drawing art;
  const Drawing stalk = Drawing()
                            .line("0,0 0,16", 1.4F, rgb(0xC9A23C))
                            .solid(oval({0, 20}, {2.5F, 6.5F}), rgb(0xFFD355));
  for (const float lean : {-26.0F, 24.0F, -10.0F, 8.0F}) art.add(stalk, {-lean / 8, 0}, lean);
  return art;
}

Drawing tree_stump() {
  return Drawing()
      .solid(curve("-19,-2! -11,3 -11,17! 11,17! 11,4 20,-2! 8,-2! 2,-6! -5,-2!"), rgb(0x8A6240),
             Finish::wood)
      .solid(oval({0, 17}, {11, 4.6F}), kCutWood, Finish::flat)
      .patch(oval({0, 17}, {6.5F, 2.6F}), kTimber, Finish::flat)
      .patch(oval({0, 17}, {5, 1.8F}), kCutWood, Finish::flat);
}

Drawing paint_gnome_part(CampProp prop) {
  Drawing art;
  switch (prop) {
    case CampProp::boot: return art.solid(curve("-4,0! -4,10! 3,10! 3,5 10,6 9,0!"), kDarkLeather);
    case CampProp::coat:
      return art.solid(curve("-12,0! -14,12 -7,26 7,26 14,12 12,0! 0,-2"), kWhite)
          .seam("-14,7 0,5 14,7", 3.4F, rgb(0x504440));
    case CampProp::sleeve: return art.solid(curve("-4,-4 12,-3! 12,3! -4,4"), kWhite);
    case CampProp::hand: return art.solid(circle({}, 3), kGnomeSkin);
    case CampProp::head: return gnome_head();
    case CampProp::hat:
      return art.solid(curve("-12,0! 0,1 12,2! 7,16 1,29 -9,35! -6,24 -9,12"), kWhite)
          .seam("-12,2 0,3 12,4", 3, kInk.faded(0.2F));
    default: return art;
  }
}

Drawing paint_camp_tool(CampProp prop) {
  Drawing art;
  switch (prop) {
    case CampProp::can:
      return art.line("-3,-2 2,5 9,-2", 1.5F, kIron)
          .solid(facets("9,-11 22,-3 24,-6 25,1 20,1 9,-7"), kSteel, Finish::flat)
          .solid(slab({-4, -14}, {10, -2}), kSteel, Finish::metal);
    case CampProp::pouch: return art.solid(curve("-2,1! 3,1! 9,-11 0,-14 -8,-10"), rgb(0xD9BE92));
    case CampProp::sickle:
      return hafted(7).solid(curve("6,1! 14,10 25,6 25,-7! 21,3 14,5 8,-1!"), kSteel,
                             Finish::metal);
    case CampProp::pick:
      return hafted(24).solid(curve("17,14! 28,0 17,-14! 21,0"), kSteel, Finish::metal);
    case CampProp::sword:
      return hafted(4)
          .solid(facets("4,-2.2 24,-2.2 29,0 24,2.2 4,2.2"), kSteel, Finish::metal)
          .solid(slab({3, -5}, {5, 5}), kBrass, Finish::flat);
    case CampProp::ladle: return hafted(20).solid(oval({21, 0}, {4, 3}), kTimber);
    case CampProp::net:
      return hafted(22)
          .mark(curve("22,0! 26,-20 36,-18 38,0!"), kWhite.faded(0.7F))
          .solid(oval({30, 0}, {8, 2.6F}), kBone, Finish::flat);
    case CampProp::axe:
      return hafted(24).solid(curve("17,3! 23,3! 27,-9! 20,-12 13,-9!"), kSteel, Finish::metal);
    case CampProp::bellows:
      return hafted(28).solid(curve("2,6! 12,9 22,0! 12,-9 2,-6! 5,0!"), kLeather);
    case CampProp::dumbbell:
      return art.line("0,-12 0,12", 2.2F, kIron)
          .solid(circle({0, 12}, 5.5F), kIron, Finish::metal)
          .solid(circle({0, -12}, 5.5F), kIron, Finish::metal);
    case CampProp::skewer: return hafted(26).solid(slab({24, -2.4F}, {31, 2.4F}), kBone);
    default: return art;
  }
}

Drawing paint_camp_thing(CampProp prop) {
  Drawing art;
  switch (prop) {
    case CampProp::seed:
      return art.mark(oval({}, {7, 3}), rgb(0x55361F))
          .line("0,0 0,4 -3,6", 1.6F, rgb(0xA6DC62))
          .line("0,3 3,6", 1.6F, rgb(0xA6DC62));
    case CampProp::sprout:
      return art.solid(curve("0,0! -10,4 -12,14! -2,10"), rgb(0x62B848))
          .solid(curve("0,0! 10,4 12,14! 2,10"), rgb(0x62B848))
          .solid(curve("0,0! -5,11 0,21! 5,11"), rgb(0x86D456));
    case CampProp::wheat: return wheat_sheaf();
    case CampProp::stump: return tree_stump();
    case CampProp::log:
      return art.solid(circle({0, 5}, 5.4F), rgb(0x8A6240)).patch(circle({0, 5}, 3.8F), kCutWood);
    case CampProp::ore:
      return art.solid(facets("-6,0 -5,7 1,10 6,6 6,0"), kRock, Finish::stone)
          .patch(circle({1, 5}, 2.4F), rgb(0xF0A040));
    case CampProp::ingot: return art.solid(facets("-6,0 -4,8 4,8 6,0"), kSteel, Finish::metal);
    case CampProp::dummy:
      return art.solid(slab({-2, 0}, {2, 40}), kTimber)
          .solid(slab({-16, 31}, {16, 35}), kTimber)
          .solid(oval({0, 27}, {9, 13}), rgb(0xE6BE5C), Finish::straw)
          .patch(circle({0, 27}, 4), rgb(0xC4553C))
          .solid(circle({0, 46}, 7), rgb(0xD9BE92));
    case CampProp::cauldron:
      return art.solid(curve("-11,18! -18,6 -8,-2 8,-2 18,6 11,18!"), rgb(0x4A4658), Finish::metal)
          .solid(oval({0, 18}, {12, 3.6F}), rgb(0x62F0A0), Finish::flat);
    case CampProp::block:
      return art.add(tree_stump(), {}, 0, vec2(0.8F)).solid(slab({-4, 13}, {4, 26}), kCutWood);
    default: return art;
  }
}

Drawing paint_camp_prop(CampProp prop) {
  if (prop < CampProp::can) return paint_gnome_part(prop);
  return prop < CampProp::seed ? paint_camp_tool(prop) : paint_camp_thing(prop);
}

}  // namespace

std::vector<Drawing> paint_camp_props() {
  std::vector<Drawing> drawings;
  for (int prop = 0; prop <= static_cast<int>(CampProp::block); ++prop) {
    drawings.push_back(paint_camp_prop(static_cast<CampProp>(prop)));
  }
  return drawings;
}

}  // namespace plusone::view
