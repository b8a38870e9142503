// Slimes and plants.
#include "view/art/species.hpp"

namespace plusone::view {
namespace {

constexpr Color kGullet = rgb(0x4A1230);

// Light seems to pass through it: a bright heart, bubbles, and a wet gleam on top.
Drawing jelly(std::string_view shape, Color color, vec2 heart, float radius) {
  const Color pale = color.towards(kWhite, 0.55F);
  Drawing art;
  art.solid(curve(shape), color)
      .mark(oval(heart, vec2(0.6F, 0.42F) * radius), pale.faded(0.5F), 0.25F * radius);
  for (int i = 0; i < 7; ++i) {
    const vec2 at = heart + heading(110 + 26.0F * static_cast<float>(i)) * radius *
                                vec2(0.8F, 0.5F) * (0.4F + 0.6F * scatter(i, 1));
    const float size = 1.5F + 0.07F * radius * scatter(i, 2);
    art.mark(circle(at, size), pale.faded(0.55F))
        .mark(circle(at + 0.3F * size, 0.35F * size), kWhite.faded(0.8F));
  }
  return art.add(Drawing()
                     .mark(oval({}, vec2(0.22F, 0.08F) * radius), kWhite.faded(0.85F))
                     .mark(circle({0.33F * radius, -0.04F * radius}, 0.05F * radius), kWhite),
                 heart + vec2(0.25F, 0.72F) * radius, -28);
}

Drawing gooey_mouth() {
  return Drawing()
      .solid(curve("-15,2! 0,-1 15,3! 12,-17 -10,-17"), kGullet, Finish::flat)
      .patch(oval({0, -15}, {9, 6}), rgb(0xE8607A), Finish::flat)
      .patch(facets("-11,3 -5,3 -8,-7"), kWhite, Finish::flat)
      .patch(facets("5,3 11,3 8,-6"), kWhite, Finish::flat);
}

Drawing crown() {
  return Drawing()
      .solid(facets("-24,0 0,-3 24,0 32,30 17,17 11,35 0,19 -11,35 -17,17 -32,30"), kGold,
             Finish::metal)
      .seam("-25,5 0,1 25,5", 2, kCrease)
      .solid(facets("0,4 5,10 0,16 -5,10"), rgb(0xE8345A), Finish::metal)
      .solid(circle({16, 9}, 2.6F), rgb(0x58E0FF), Finish::metal)
      .solid(circle({-16, 9}, 2.6F), rgb(0x58E0FF), Finish::metal);
}

Drawing trap_lobe(Color hide) {
  Drawing art;
  for (const float x : {14.0F, 24.0F, 34.0F, 44.0F}) {
    art.solid({{x - 4, 2}, {x + 4, 2}, {x + 1, -9}}, kBone);
  }
  return art.solid(curve("-8,-2! -12,24 18,34 46,22 54,-1!"), hide)
      .patch(circle({4, 20}, 4), rgb(0xFFE9B8))
      .patch(circle({36, 16}, 3), rgb(0xFFE9B8))
      .patch(circle({-2, 9}, 2.5F), rgb(0xFFE9B8))
      .seam("-8,0 54,1", 6, rgb(0xFFC94A));
}

}  // namespace

Rig slime_rig() {
  Rig rig({.height = 98,
           .back = 52,
           .neck = {16, 44},
           .snout = {34, 0},
           .lunge = {6, 0},
           .pitch = 0,
           .jelly = 1},
          kWhite);
  rig.on_body(rig.add(jelly("-48,-2 -56,22 -38,64 -10,78 -12,98! 14,80 40,62 55,22 48,-2 0,-5",
                            rgb(0x35B8F0), {0, 30}, 48)),
              {});
  rig.eye({-6, 4}, 1);
  rig.eye({20, 4}, 0.85F).mirrored();
  rig.on_head(rig.add(gooey_mouth()), {8, -13}, Joint::mouth).sized(0.85F);
  return rig;
}

Rig slime_minion_rig() {
  Rig rig({.height = 88,
           .back = 44,
           .neck = {12, 40},
           .snout = {30, 0},
           .lunge = {6, 0},
           .pitch = 0,
           .jelly = 1.2F},
          rgb(0xFFF2A0));
  const Color color = rgb(0xF58AD8);
  rig.on_body(rig.add(Drawing().solid(curve("-5,0! -1,14 -10,24 2,32 11,23 3,14 7,0!"), color)),
              {-6, 60}, Joint::sway)
      .moving(22);
  rig.on_body(rig.add(jelly("-42,-2 -48,14 -36,26 -34,66 30,70 38,28 48,12 40,-2 0,-5", color,
                            {-2, 26}, 40)),
              {});
  rig.eye({3, 2}, 1.4F);
  rig.on_head(rig.add(gooey_mouth()), {5, -17}, Joint::mouth).sized(0.7F);
  return rig;
}

Rig giant_slime_rig() {
  Rig rig({.height = 172,
           .back = 135,
           .neck = {4, 78},
           .snout = {44, -20},
           .lunge = {10, -4},
           .pitch = 0,
           .jelly = 0.8F},
          rgb(0xFFF2A0));
  const Color color = rgb(0xA855E8);
  const Color sunk = rgb(0xF0DCFF).faded(0.5F);
  rig.on_body(rig.add(Drawing().add(weapon_look_named("longsword").paint(), {}, 0, vec2(0.8F))),
              {-112, 126})
      .turned(-138);
  rig.on_body(
      rig.add(
          jelly("-128,-3 -142,14 -120,34 -112,104 -48,150 24,126 46,60 44,28 60,10 44,-4 -40,-8",
                color, {-38, 56}, 92)
              .mark(curve("-92,52 -78,66 -62,54 -68,42! -69,35! -83,34! -84,41!"), sunk)
              .mark(circle({-81, 50}, 3.4F), color.shaded(0.6F))
              .mark(circle({-71, 50}, 3.4F), color.shaded(0.6F))
              .line("-62,18 -38,27", 4, sunk)
              .line("-64,22 -60,14", 5, sunk)
              .line("-40,31 -36,23", 5, sunk)),
      {});
  rig.on_body(rig.add(crown()), {-30, 132}, Joint::sway).moving(4).turned(6).sized(1.15F);
  rig.eye({-18, 8}, 1.6F);
  rig.eye({20, 8}, 1.3F).mirrored();
  rig.on_head(rig.add(gooey_mouth()), {2, -18}, Joint::mouth).sized(1.9F);
  return rig;
}

Rig plant_rig() {
  Rig rig({.height = 142,
           .back = 55,
           .neck = {-4, 102},
           .snout = {50, 0},
           .lunge = {46, 0},
           .droop = {26, -74},
           .pitch = 0.25F,
           .jelly = 0.2F},
          rgb(0xFFF06A));
  const Color green = rgb(0x4FB04A);
  const Color hide = rgb(0xE03E68);
  const auto leaf = rig.add(Drawing()
                                .solid(curve("0,0! 8,22 34,30 58,14! 34,8 16,-4"), green)
                                .seam("2,1 22,18 54,15", 1.4F, kCrease));
  const auto root = rig.add(
      Drawing().solid(curve("-5,4! 8,4 18,-10 34,-14! 12,-16 2,-6"), rgb(0x8A6238), Finish::wood));
  const auto vine = rig.add(Drawing()
                                .solid(facets("22,4 26,15 30,5"), kBone)
                                .solid(facets("38,2 46,10 45,-2"), kBone)
                                .solid(curve("0,-4! 0,4! 36,14 62,-16! 34,4"), green));
  const auto petal = rig.add(Drawing().solid(curve("0,0! -10,16 0,36! 10,16"), rgb(0xFFB83D)));
  const auto lobe = rig.add(trap_lobe(hide));
  rig.on_body(vine, {0, 34}, Joint::claw).moving(100).turned(14).far();
  rig.on_body(leaf, {-4, 14}, Joint::sway).mirrored().turned(-28).far();
  rig.on_body(root, {8, 14}, Joint::leg);
  rig.on_body(root, {-8, 14}, Joint::leg).mirrored().moving(10, 180);
  rig.string(rig.add(Drawing()
                         .solid(facets("-10,14 -8,34 6,14"), kBone)
                         .solid(curve("-18,17! 24,18 24,-18 -18,-17! -10,0!"), green)),
             {"0,16 10,44 -30,70 -6,102", {0.6F, 0.42F}, {0, 1}, 2});
  rig.on_body(rig.add(Drawing()
                          .solid(curve("-22,4 -20,28 0,36 20,28 22,4"), rgb(0x7FA83C))
                          .seam("-6,34 -14,20 -8,4", 1.2F, kCrease)
                          .seam("6,34 14,20 8,4", 1.2F, kCrease)),
              {});
  rig.on_body(leaf, {-6, 10}, Joint::sway).mirrored().moving(8, 90).sized(0.9F);
  rig.on_body(leaf, {6, 10}, Joint::sway).moving(8, 200).sized(0.7F);
  for (const float turn : {5.0F, 45.0F, 90.0F, 135.0F, 175.0F}) {
    rig.on_head(petal, {2, 0}, Joint::sway).turned(turn).moving(6, 2 * turn);
  }
  rig.on_head(lobe, {0, -3}, Joint::jaw).moving(-52).turned(-8).scale = {0.92F, -0.7F};
  rig.on_head(lobe, {});
  rig.eye({21, 17}, 0.75F);
  return rig;
}

}  // namespace plusone::view
