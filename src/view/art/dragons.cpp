// The sky serpent and the frost wyrm.
#include "view/art/species.hpp"

namespace plusone::view {
namespace {

struct Hide {
  Color scales;
  Color belly;
  Color crest;
};

Drawing scaled_segment(const Hide& hide) {
  return Drawing()
      .solid(curve("-10,16! -20,36! 2,28 10,16!"), hide.crest)
      .solid(curve("-15,19! 2,21 20,18 20,-18 2,-21 -15,-19! -13,-8! -20,0 -13,6! -19,13"),
             hide.scales, Finish::flat)
      .patch(slab({-22, 11}, {22, 22}), kWhite.faded(0.22F), Finish::flat)
      .patch(slab({-22, -9}, {22, -1}), kInk.faded(0.18F), Finish::flat)
      .patch(slab({-22, -22}, {22, -8}), hide.belly, Finish::flat)
      .patch(slab({-22, -22}, {22, -16}), kInk.faded(0.18F), Finish::flat);
}

void add_dragon_head(Rig& rig, const Hide& hide, Color horn) {
  Drawing jaw;
  Drawing skull;
  for (const float x : {22.0F, 32.0F, 42.0F}) {
    jaw.solid({{x - 3, -1}, {x + 3, -1}, {x + 1, 7}}, kWhite, Finish::flat);
    skull.solid({{x + 5, -5}, {x + 12, -5}, {x + 8, -7 - 0.25F * x}}, kWhite, Finish::flat);
  }
  jaw.solid(curve("-10,8! 48,0! 46,-9 22,-10! 12,-19! 8,-12! -10,-12!"), hide.belly)
      .seam("-4,6 42,0", 4.5F, rgb(0xB03A50));
  skull.solid(curve("10,14! 0,36 -24,46! -6,30 -2,12!"), horn.shaded(0.75F), Finish::metal)
      .solid(curve("-20,-8 -16,20 14,24 28,12! 46,9! 54,13 61,2 58,-7! 12,-7! 0,-16"), hide.scales)
      .seam("6,17 26,11", 3, kInk.faded(0.3F))
      .mark(oval({52, 4}, {2.6F, 1.6F}), kInk)
      .solid(curve("2,16! -16,32 -46,32! -20,22 -10,8!"), horn, Finish::metal)
      .solid(facets("-4,4 -30,10 -20,1 -32,-6 -18,-8 -24,-19 -2,-8"), hide.crest);
  rig.on_head(rig.add(jaw), {6, -9}, Joint::jaw).moving(-40);
  rig.on_head(rig.add(skull), {});
  rig.eye({16, 7}, 0.7F);
}

Drawing feathered_wing(const Hide& hide) {
  const Drawing feather = Drawing()
                              .solid(curve("0,0! -12,30 -7,62 0,74! 9,56 10,26"), rgb(0xFFF6E4))
                              .patch(facets("-14,46 0,53 14,46 14,80 -14,80"), hide.crest)
                              .patch(facets("-14,40 0,47 14,40 14,46 0,53 -14,46"), kGold);
  Drawing art;
  for (int i = 0; i < 7; ++i) {
    const float t = static_cast<float>(i) / 6;
    art.add(feather, glm::mix(vec2(-2, 6), vec2(-10, 52), t), 104 - 78 * t, vec2(0.7F + 0.42F * t));
  }
  return art.solid(
      curve("8,-4! 10,36 -2,62 -24,80! -20,60! -32,56! -23,44! -33,34! -21,27! -27,14! "
            "-10,0!"),
      hide.scales);
}

}  // namespace

Rig sky_serpent_rig() {
  Rig rig({.height = 196,
           .back = 175,
           .neck = {-8, 150},
           .snout = {58, -6},
           .lunge = {54, -44},
           .droop = {24, -124},
           .pitch = 0.08F,
           .hover = 10},
          rgb(0xFFE45A));
  const Hide hide{rgb(0x22B8A0), rgb(0xFFE6A0), rgb(0xF0583C)};
  const auto wing = rig.add(feathered_wing(hide));
  const auto plume = rig.add(Drawing()
                                 .solid(curve("0,0! -9,22 0,48! 9,22"), hide.crest)
                                 .patch(oval({0, 26}, {3.5F, 7}), kGold));
  rig.on_body(wing, {-44, 96}, Joint::wing).moving(16, 30).turned(0).far().follow = 0.35F;
  for (const float turn : {-5.0F, 30.0F, 65.0F}) {
    rig.on_body(plume, {-160, 70}, Joint::sway).turned(turn).moving(9, 3 * turn).sized(0.8F);
  }
  rig.string(rig.add(scaled_segment(hide)),
             {"-160,70 -158,14 -116,14 -96,66 -64,14 0,10 8,62 -48,104 -42,148 -8,150",
              {0.4F, 0.92F},
              {0.55F, 1},
              7});
  rig.on_body(wing, {-40, 80}, Joint::wing).moving(18).turned(30).follow = 0.35F;
  for (const float turn : {20.0F, 50.0F, 80.0F}) {
    rig.on_head(plume, {-4, 10}, Joint::sway).turned(turn).moving(7, 3 * turn);
  }
  add_dragon_head(rig, hide, kGold);
  return rig;
}

Rig frost_wyrm_rig() {
  Rig rig({.height = 184,
           .back = 200,
           .neck = {-10, 140},
           .snout = {58, -6},
           .lunge = {52, -44},
           .droop = {34, -92},
           .clearance = 26,
           .pitch = 0.18F},
          rgb(0xB8FFFF));
  const Hide hide{rgb(0x4468C0), rgb(0xCFE2F8), rgb(0x9FE0FF)};
  const auto segment = rig.add(scaled_segment(hide));
  const auto ice = rig.add(paint_crystals(rgb(0xB8F2FF)));
  const auto leg = rig.add(
      Drawing()
          .solid(curve("-20,18 18,20 18,-14 6,-34! 20,-40 20,-50! -14,-50! -12,-30! -22,-14"),
                 hide.scales)
          .solid(facets("16,-42 29,-50 15,-50"), kBone)
          .solid(facets("5,-42 17,-50 4,-50"), kBone)
          .solid(facets("-16,-12 -30,-12 -14,-24"), hide.crest));
  const auto wing = rig.add(
      Drawing()
          .solid(curve("0,0! -6,70! -56,92 -104,66! -76,58 -84,28! -58,34 -52,4! -30,12 -18,-8!"),
                 rgb(0x8FB0F0))
          .seam("-6,70 -52,56 -84,28", 2.2F, hide.scales)
          .seam("-6,70 -34,42 -52,4", 2.2F, hide.scales)
          .seam("0,0 -7,69! -56,90 -104,66", 9, hide.scales.shaded(0.8F))
          .solid(facets("-12,71 -3,68 4,88"), kBone));
  rig.on_body(wing, {-42, 90}, Joint::sway).moving(5, 40).turned(-16).far();
  rig.on_body(leg, {-10, 50}, Joint::leg).moving(14, 180).far();
  rig.on_body(leg, {-82, 50}, Joint::leg).moving(14).far();
  rig.on_body(ice, {-190, 62}, Joint::sway).turned(20).sized(0.55F).moving(6);
  rig.string(segment, {"-190,62 -188,18 -146,22 -108,60", {0.4F, 0.95F}, {2, 3}, 5});
  rig.on_body(ice, {-150, 40}, Joint::frost).turned(24).sized(0.7F);
  rig.on_body(ice, {-108, 76}, Joint::frost).turned(40).sized(1.05F);
  rig.on_body(rig.add(Drawing()
                          .solid(curve("-124,44 -112,88 -50,106 -6,84 -4,34 -60,22"), hide.scales)
                          .patch(curve("-126,40! -60,46 -4,60! 0,16! -126,16!"), hide.belly)
                          .seam("-76,42 -74,24", 1.2F, kCrease)
                          .seam("-62,45 -58,24", 1.2F, kCrease)
                          .seam("-48,48 -44,26", 1.2F, kCrease)),
              {});
  rig.string(segment, {"-30,70 -8,92 -44,126 -10,140", {1.15F, 0.9F}, {0, 1}, 1});
  rig.on_body(wing, {-58, 84}, Joint::sway).moving(6).turned(8);
  rig.on_body(leg, {-98, 50}, Joint::leg).moving(14, 180);
  rig.on_body(leg, {-32, 50}, Joint::leg).moving(14);
  rig.on_body(ice, {-98, 50}, Joint::frost).turned(30).sized(0.75F);
  rig.on_body(ice, {-64, 60}, Joint::frost).turned(12).sized(0.85F);
  rig.on_body(ice, {-30, 48}, Joint::frost).turned(-12).sized(0.8F);
  rig.on_head(ice, {6, 14}, Joint::frost).turned(16).sized(0.62F);
  add_dragon_head(rig, hide, rgb(0xE8F8FF));
  return rig;
}

}  // namespace plusone::view
