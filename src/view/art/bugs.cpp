// Whatever wears its skeleton outside.
#include "view/art/species.hpp"

namespace plusone::view {
namespace {

// Out to a raised knee, and down to a point `drop` below the hip.
Drawing jointed_leg(Color color, vec2 knee, float reach, float drop, float girth) {
  const vec2 foot{reach, -drop};
  const vec2 across = perpendicular(direction_of(knee)) * girth;
  const vec2 shin = glm::mix(knee, foot, 0.3F);
  return Drawing()
      .solid({-across, knee - across * 0.7F, knee + across * 0.7F, across}, color.shaded(0.85F))
      .solid({knee + vec2(-0.9F * girth, 0), knee + vec2(0.4F, 2.2F) * girth,
              shin + vec2(1.7F * girth, 0), foot, shin - vec2(0.6F * girth, 0)},
             color, Finish::metal);
}

Drawing pincer(Color color) {
  return Drawing().solid(curve("0,5! 16,8 26,-8! 17,-2! 14,-6! 11,-1! 0,-4!"), color,
                         Finish::metal);
}

Drawing feeler(Color color) {
  return Drawing().line("0,0 2,24 24,30", 3.4F, kInk).line("0,0 2,24 24,30", 1.6F, color);
}

Drawing shard(Color color) {
  return Drawing()
      .solid(facets("-6,0 6,0 10,44 0,62 -10,44"), color.shaded(0.72F), Finish::flat)
      .patch(facets("-1,-2 12,-2 12,44 0,64 -2,42"), color, Finish::flat)
      .patch(facets("-2,42 12,44 0,64"), color.towards(kWhite, 0.7F), Finish::flat)
      .patch(facets("4,0 6,0 9,42 6,42"), kWhite.faded(0.55F), Finish::flat);
}

}  // namespace

Drawing paint_crystals(Color color) {
  const Drawing one = shard(color);
  return Drawing()
      .add(one, {-7, 0}, 26, vec2(0.7F))
      .add(one, {8, 0}, -22, vec2(0.78F))
      .add(one)
      .add(one, {8, -2}, -52, vec2(0.45F));
}

Rig insect_rig() {
  Rig rig({.height = 128,
           .back = 78,
           .neck = {16, 92},
           .snout = {44, -12},
           .lunge = {8, -4},
           .droop = {22, -44},
           .clearance = 30,
           .pitch = 0.9F},
          rgb(0xB8FF6A));
  const Color shell = rgb(0xF09A2A);
  const Color dark = rgb(0x8A3E22);
  const auto leg = rig.add(jointed_leg(dark, {18, 6}, 28, 40, 2.6F));
  const auto scythe =
      rig.add(Drawing()
                  .solid(curve("-3,3! 4,4! 20,-16! 14,-21!"), shell)
                  .solid(curve("13,-19! 22,8 40,2 48,-28! 37,-12! 35,-17! 31,-8! 27,-13! 20,-21!"),
                         kBone, Finish::metal));
  const auto antenna = rig.add(feeler(shell));
  rig.on_body(scythe, {16, 76}, Joint::claw).moving(85).turned(12).far();
  rig.on_body(leg, {4, 40}, Joint::leg).moving(10, 180).far();
  rig.on_body(leg, {-10, 40}, Joint::leg).mirrored().far();
  rig.on_body(rig.add(Drawing()
                          .solid(curve("4,0! -10,22 -48,26 -72,10! -52,-16 -12,-16"), shell,
                                 Finish::metal)
                          .seam("-18,24 -12,2 -20,-18", 6, dark)
                          .seam("-34,26 -28,4 -36,-18", 6, dark)
                          .seam("-50,24 -45,4 -52,-14", 6, dark)),
              {-8, 46}, Joint::sway)
      .moving(4);
  rig.on_body(rig.add(Drawing()
                          .solid(curve("0,0! -24,26 -70,34! -44,4"), rgb(0xCFEFE8), Finish::metal)
                          .seam("0,0 -34,18 -68,33", 0.8F, kCrease)),
              {0, 64}, Joint::sway)
      .moving(9, 90)
      .sized(0.9F);
  rig.on_body(rig.add(Drawing()
                          .solid(curve("-16,36 -8,62 4,94 26,90 18,60 12,32"), shell, Finish::metal)
                          .seam("-6,60 8,54 20,58", 1.2F, kCrease)
                          .seam("-2,74 10,68 24,72", 1.2F, kCrease)),
              {});
  rig.on_body(leg, {0, 40}, Joint::leg).scale.x = 0.7F;
  rig.on_body(leg, {-14, 40}, Joint::leg).moving(10, 180).scale.x = -1.3F;
  rig.on_head(antenna, {8, 12}, Joint::sway).far();
  rig.on_head(antenna, {0, 12}, Joint::sway).moving(10, 120).turned(24);
  rig.on_head(rig.add(pincer(dark)), {16, -8}, Joint::jaw).moving(-40).sized(0.7F).turned(-20);
  rig.on_head(rig.add(Drawing().solid(curve("-14,4 -6,22 20,18 30,-8! 16,-14 -8,-8"), shell,
                                      Finish::metal)),
              {});
  rig.eye({9, 5}, 0.95F);
  rig.on_body(scythe, {8, 72}, Joint::claw).moving(62);
  return rig;
}

Rig crawler_rig() {
  Rig rig({.height = 108,
           .back = 112,
           .neck = {14, 78},
           .snout = {42, -4},
           .lunge = {36, 4},
           .droop = {22, -56},
           .pitch = 0.1F},
          rgb(0xFFE45A));
  const Color plate = rgb(0xD9503A);
  const Color amber = rgb(0xFFC878);
  const auto antenna = rig.add(feeler(amber));
  const auto fang = rig.add(pincer(kBone));
  rig.on_body(antenna, {-100, 26}, Joint::sway).mirrored().turned(20).moving(14);
  rig.string(rig.add(Drawing()
                         .solid(facets("-6,-10 4,-10 9,-23 0,-35 1,-22"), amber)
                         .solid(facets("-10,14 -16,30 4,17"), rgb(0x50283A))
                         .solid(curve("-14,-15 -18,18 16,22 18,-15"), plate, Finish::metal)
                         .patch(slab({-20, -18}, {20, -7}), rgb(0x50283A))
                         .patch(circle({-6, 3}, 3), amber)),
             {"-102,20 -70,30 -34,28 8,28 -2,62 14,80", {0.55F, 0.92F}, {0.5F, 1}, 5});
  rig.on_head(antenna, {10, 14}, Joint::sway).sized(0.8F);
  rig.on_head(fang, {22, 2}, Joint::jaw).moving(34).far();
  rig.on_head(
      rig.add(Drawing()
                  .solid(curve("-16,-14 -20,20 18,24 36,0 24,-16"), plate, Finish::metal)
                  .patch(curve("-22,8! 6,16 36,8! 36,30! -22,30!"), rgb(0x50283A), Finish::metal)),
      {});
  rig.on_head(fang, {20, -10}, Joint::jaw).moving(-44).scale.y = -1;
  rig.eye({14, 2}, 0.8F);
  return rig;
}

Rig beetle_lord_rig() {
  Rig rig({.height = 160,
           .back = 165,
           .neck = {-2, 62},
           .snout = {58, 10},
           .lunge = {12, 0},
           .droop = {0, -6},
           .clearance = 24,
           .pitch = 0.65F,
           .shell = 140},
          rgb(0xFF6A3A));
  const Color shell = rgb(0x3560C8);
  const Color dark = rgb(0x3A3358);
  const auto leg = rig.add(jointed_leg(rgb(0x7A6CA8), {24, 2}, 34, 44, 6.5F));
  for (const float x : {-4.0F, -56.0F, -104.0F}) {
    rig.on_body(leg, {x, 44}, Joint::leg).moving(10, 3.5F * x).far().scale.x = x < -90 ? -1 : 1;
  }
  Drawing back;
  back.solid(curve("-150,52 -130,24 -20,24 0,60"), dark);
  for (const vec2 at : {vec2(-138, 98), vec2(-112, 122), vec2(-80, 132)}) {
    back.add(Drawing().solid(facets("-8,-4 8,-4 -2,22"), kBrass, Finish::metal), at,
             -0.7F * (at.x + 70));
  }
  back.solid(curve("-164,44! -156,112 -84,146 -28,118 -26,46! -90,34"), shell, Finish::metal)
      .patch(curve("-170,40! -150,84 -90,76 -20,84! -20,30!"), rgb(0x5A3FB0).faded(0.6F))
      .seam("-158,62 -120,116 -40,112", 1.6F, kCrease)
      .seam("-150,48 -110,92 -34,90", 1.6F, kCrease)
      .seam("-164,47 -90,37 -26,49", 7, kBrass)
      .mark(oval({-72, 120}, {18, 4}), kWhite.faded(0.6F), 1.5F)
      .solid(curve("-34,112! -20,142 14,150! -4,128 -6,100!"), kBrass, Finish::metal)
      .solid(curve("-46,42! -52,100 -30,124 8,104 14,50! -14,38"), shell, Finish::metal)
      .seam("-43,42 -49,100 -30,121", 5, kBrass)
      .solid(facets("-20,70 -11,83 -20,96 -29,83"), rgb(0x5FF0C8), Finish::metal);
  rig.on_body(rig.add(back), {});
  const auto fang = rig.add(pincer(kBrass));
  rig.on_head(fang, {24, -18}, Joint::jaw).moving(-45).sized(1.1F);
  rig.on_head(
      rig.add(
          Drawing()
              .solid(
                  curve("14,14! 42,22 44,58 30,80! 47,70! 56,96! 60,66! 74,72! 64,44 62,4 26,-8!"),
                  kBrass, Finish::metal)
              .solid(curve("-12,-20 -12,24 24,26 42,-4 28,-26"), dark.shaded(1.4F), Finish::metal)),
      {});
  rig.eye({16, 0}, 1);
  for (const float x : {-22.0F, -74.0F, -120.0F}) {
    rig.on_body(leg, {x, 44}, Joint::leg).moving(10, 3.5F * x + 240).scale.x = x < -60 ? -1 : 1;
  }
  return rig;
}

Rig crystal_spider_rig() {
  Rig rig({.height = 180,
           .back = 165,
           .neck = {-14, 78},
           .snout = {58, -12},
           .lunge = {14, 0},
           .droop = {0, -4},
           .clearance = 40,
           .pitch = 0.6F},
          rgb(0xFFE45A));
  const Color hide = rgb(0xC8409A);
  const Color gem = rgb(0x8FF4FF);
  const Color chitin = rgb(0xF0E4FF);
  const auto add_leg = [&](vec2 knee, float reach) {
    return rig.add(jointed_leg(chitin, knee, reach, 62, 5.2F)
                       .add(shard(gem), knee + vec2(1, 4), -12, vec2(0.36F)));
  };
  const auto long_leg = add_leg({62, 34}, 98);
  const auto short_leg = add_leg({22, 24}, 32);
  const auto stride = [&](std::size_t leg, float x, float phase) -> Piece& {
    return rig.on_body(leg, {x, 62}, Joint::leg).moving(10, phase);
  };
  const auto spike = rig.add(jointed_leg(gem, {44, 44}, 74, -6, 4.6F));
  rig.on_body(spike, {-12, 84}, Joint::claw).moving(50).turned(16).far();
  rig.on_body(spike, {-14, 80}, Joint::claw).moving(46).turned(-10);
  stride(long_leg, -36, 0).far();
  stride(short_leg, -72, 180).mirrored().far();
  stride(long_leg, -70, 0).mirrored().far();
  const Drawing crystals = paint_crystals(gem);
  rig.on_body(
         rig.add(
             Drawing()
                 .add(crystals, {-92, 44}, 52, vec2(0.8F))
                 .add(crystals, {-26, 52}, -18, vec2(0.75F))
                 .add(crystals, {-60, 56}, 12, vec2(1.05F))
                 .solid(facets("4,4 -8,44 -42,66 -84,60 -110,28 -104,-8 -68,-26 -24,-20"), hide)
                 .patch(facets("-8,44 -42,66 -84,60 -58,30"), kWhite.faded(0.22F), Finish::flat)
                 .patch(facets("-110,28 -58,30 -68,-26 -104,-8"), kInk.faded(0.2F), Finish::flat)
                 .patch(facets("-56,56 -40,34 -56,12 -72,34"), gem, Finish::flat)
                 .patch(facets("-56,45 -48,34 -56,23 -64,34"), kWhite, Finish::flat)),
         {-46, 78}, Joint::sway)
      .moving(2.5F)
      .turned(-8);
  rig.on_body(rig.add(Drawing().solid(curve("-66,52 -60,98 -12,104 8,66 -14,44"), hide.shaded(0.7F),
                                      Finish::metal)),
              {});
  stride(long_leg, -52, 180).mirrored();
  stride(short_leg, -44, 0).mirrored();
  stride(short_leg, -36, 180);
  const auto fang =
      rig.add(Drawing().solid(curve("-7,2! 8,4 15,-16 0,-38! 1,-16"), gem, Finish::metal));
  rig.on_head(fang, {46, -12}, Joint::jaw).moving(60);
  rig.on_head(rig.add(Drawing()
                          .add(crystals, {20, 26}, 8, vec2(0.45F))
                          .solid(facets("-4,-14 -4,18 16,34 44,29 58,4 50,-18 18,-26"), hide)),
              {});
  rig.on_head(fang, {26, -18}, Joint::jaw).moving(45);
  rig.eye({21, 2}, 1.15F);
  rig.eye({46, 2}, 0.9F).mirrored();
  rig.eye({20, 20}, 0.55F);
  rig.eye({38, 19}, 0.5F).mirrored();
  return rig;
}

}  // namespace plusone::view
