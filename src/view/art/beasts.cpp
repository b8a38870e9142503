// Whatever has fur.
#include "view/art/species.hpp"

namespace plusone::view {
namespace {

struct Coat {
  Color fur;
  Color pale;
  Color dark;
};

// Both are 56 cm from the joint to the floor.
Drawing foreleg(const Coat& coat) {
  return Drawing()
      .solid(curve("-13,12 12,14 9,-22 5,-46! 16,-49 16,-56! -6,-56! -6,-30! -13,-22! -11,-16!"),
             coat.fur)
      .patch(facets("-12,-38 -2,-32 3,-39 12,-33 20,-58 -12,-58"), coat.pale)
      .seam("8,-51 9,-56", 0.9F, kInk);
}

Drawing hind_leg(const Coat& coat) {
  return Drawing()
      .solid(curve("-20,16 16,18 16,-16 -6,-34! -6,-47! 6,-50 6,-56! -16,-56! -20,-30! -14,-18"),
             coat.fur)
      .patch(slab({-22, -58}, {10, -42}), coat.pale)
      .seam("-2,-51 -1,-56", 0.9F, kInk);
}

Drawing wolf_head(const Coat& coat) {
  return Drawing()
      .solid(facets("4,14 8,38 19,15"), coat.dark)
      .solid(curve("-22,-4! -14,2! -19,10! -6,22 18,20 25,8! 48,3! 49,-7! 14,-9! 2,-20! -4,-15! "
                   "-16,-18! -12,-10!"),
             coat.fur)
      .patch(curve("-20,-22! -6,-2 16,-2 52,-1! 52,-22!"), coat.pale)
      .solid(facets("37,-7 43,-7 40,-16"), kWhite, Finish::flat)
      .solid(facets("26,-8 31,-8 28,-13"), kWhite, Finish::flat)
      .solid(curve("42,5! 52,5 50,-3 43,-1"), kInk, Finish::metal)
      .solid(facets("-11,12 -11,40 7,17"), coat.fur)
      .patch(facets("-7,16 -8,32 1,18"), rgb(0xC87888));
}

Rig wolf_rig(const Physique& physique, const Coat& coat, Color iris, float head, bool maned) {
  Rig rig(physique, iris);
  const auto fore = rig.add(foreleg(coat));
  const auto hind = rig.add(hind_leg(coat));
  const float rump = 42 - physique.back;
  rig.on_body(fore, {2, 56}, Joint::leg).moving(18, 180).far();
  rig.on_body(hind, {rump + 22, 56}, Joint::leg).moving(18, 30).far();
  rig.on_body(rig.add(Drawing()
                          .solid(curve("4,4! -14,22 -36,22 -54,34! -50,16! -56,14! -42,2! -44,-3! "
                                       "-18,-8 2,-6!"),
                                 coat.fur)
                          .patch(facets("-34,40 -38,18 -32,12 -42,-8 -70,0 -70,40"), coat.pale)),
              {rump, 68}, Joint::sway)
      .moving(12);
  rig.on_body(
      rig.add(Drawing().add(
          Drawing()
              .solid(curve("-88,52 -86,82 -46,78 -10,96 16,76 10,40 -24,36 -54,54"), coat.fur)
              .patch(facets("-92,72 -70,66 -62,71 -50,63 -42,70 -28,64 20,100 -92,100"), coat.dark),
          {}, 0, {(10 - rump) / 88, 1})),
      {});
  rig.on_body(hind, {rump + 10, 56}, Joint::leg).moving(18, 210);
  rig.on_body(fore, {-12, 56}, Joint::leg).moving(18);
  if (maned) {
    rig.on_body(
        rig.add(Drawing()
                    .solid(facets("16,100 2,122 -2,113 -20,124 -19,112 -40,116 -34,104 -54,101 "
                                  "-41,92 -52,80 -36,78 -40,64 -24,67 -22,50 -10,57 0,36 8,50 "
                                  "17,44 26,72"),
                           coat.pale)
                    .seam("-26,102 -12,98", 1.2F, kCrease)
                    .seam("-28,84 -14,86", 1.2F, kCrease)
                    .seam("-10,66 -3,76", 1.2F, kCrease)),
        {});
  }
  rig.on_head(rig.add(Drawing()
                          .solid(facets("30,0 35,0 33,7"), kWhite, Finish::flat)
                          .solid(curve("-6,5! 38,1! 38,-7 4,-12 -6,-6!"), coat.pale)
                          .seam("0,3 32,1", 3.4F, rgb(0xB03A50))),
              vec2(7, -9) * head, Joint::jaw)
      .moving(-38)
      .sized(head);
  Drawing face = wolf_head(coat);
  if (maned) face.line("6,20 18,-3", 1.4F, rgb(0xE89A9A));
  rig.on_head(rig.add(face), {}).sized(head);
  rig.eye(vec2(14, 8) * head, (maned ? 0.6F : 0.72F) * head);
  return rig;
}

}  // namespace

Rig wolf_cub_rig() {
  return wolf_rig({.height = 130,
                   .back = 84,
                   .neck = {8, 82},
                   .snout = {60, -4},
                   .lunge = {10, 0},
                   .droop = {8, -20},
                   .clearance = 38},
                  {rgb(0xD0A878), rgb(0xFFF4E4), rgb(0x8A6A58)}, rgb(0xFFD84A), 1.25F, false);
}

Rig alpha_wolf_rig() {
  return wolf_rig({.height = 130,
                   .back = 118,
                   .neck = {2, 92},
                   .snout = {46, -6},
                   .lunge = {14, -16},
                   .droop = {16, -36},
                   .clearance = 38,
                   .pitch = 0.55F},
                  {rgb(0x6E7898), rgb(0xDDE2F0), rgb(0x404664)}, rgb(0xFF5A3A), 0.92F, true);
}

Rig beast_rig() {
  Rig rig({.height = 108,
           .back = 84,
           .neck = {10, 58},
           .snout = {48, -4},
           .lunge = {8, 6},
           .clearance = 18,
           .pitch = 0.8F,
           .shell = 100},
          rgb(0xFFB03A));
  const Color fur = rgb(0xB0703F);
  const Color bristle = rgb(0x5A3030);
  const auto leg = rig.add(Drawing()
                               .solid(curve("-14,12 14,12 8,-16 6,-28! 9,-36! -6,-36! -8,-16"), fur)
                               .patch(slab({-10, -38}, {12, -28}), bristle.shaded(0.6F)));
  rig.on_body(leg, {10, 36}, Joint::leg).moving(14, 180).far();
  rig.on_body(leg, {-42, 36}, Joint::leg).moving(14).far();
  rig.on_body(rig.add(Drawing().solid(curve("2,2! -12,6 -22,22! -22,4 -12,-2 2,-3!"), bristle)),
              {-66, 58}, Joint::sway)
      .moving(20);
  rig.on_body(
      rig.add(
          Drawing()
              .solid(facets("20,78 12,104 4,95 -6,110 -12,97 -26,106 -28,92 -44,97 -43,84 -60,84 "
                            "-54,68"),
                     bristle)
              .solid(curve("-72,32 -70,72 -14,98 26,80 26,30 -20,22"), fur)
              .seam("-22,84 -30,68 -26,54", 3.5F, bristle.faded(0.6F))
              .seam("-38,78 -45,66 -42,54", 3.5F, bristle.faded(0.6F))),
      {});
  rig.on_body(leg, {-54, 36}, Joint::leg).moving(14, 180);
  rig.on_body(leg, {-4, 36}, Joint::leg).moving(14);
  rig.on_head(rig.add(Drawing()
                          .solid(curve("-14,-18 -16,22 14,28 28,6! 44,0! 44,-16! 14,-20"), fur)
                          .solid(oval({44, -8}, {5, 9.5F}), rgb(0xE89A94))
                          .mark(oval({45, -7}, {1.5F, 3}), kInk)
                          .solid(curve("-8,14! -16,38! 4,30 5,20!"), bristle)),
              {});
  rig.on_head(rig.add(Drawing()
                          .solid(curve("-4,4! 32,2! 30,-8 0,-10"), fur.shaded(0.85F))
                          .solid(curve("16,-2! 20,12 30,28! 29,8 26,-3!"), kBone)),
              {8, -18}, Joint::jaw)
      .moving(-34);
  rig.eye({15, 8}, 0.66F);
  return rig;
}

Rig flyer_rig() {
  Rig rig({.height = 160,
           .back = 66,
           .neck = {10, 46},
           .snout = {24, -4},
           .lunge = {10, -6},
           .droop = {14, -22},
           .pitch = 1.1F,
           .hover = 72},
          rgb(0xFFE45A));
  const Color fur = rgb(0x8058B8);
  const Color skin = rgb(0xE8709A);
  const auto wing = rig.add(
      Drawing()
          .solid(curve("0,0! -8,44! -42,58 -78,44! -58,36 -62,16! -44,20 -38,-2! -22,6 -8,-14!"),
                 skin)
          .seam("-8,44 -40,34 -62,16", 1.6F, fur.shaded(0.7F))
          .seam("-8,44 -26,24 -38,-2", 1.6F, fur.shaded(0.7F))
          .seam("0,0 -9,43! -42,56 -78,44", 6, fur)
          .solid(facets("-11,44 -5,43 -2,54"), kBone));
  const auto talon =
      rig.add(Drawing().solid(facets("-3,2 3,2 4,-10 11,-14 3,-14 1,-20 -3,-12"), rgb(0xFFC878)));
  rig.on_body(wing, {6, 34}, Joint::wing).moving(-26).mirrored().far().sized(0.8F);
  rig.on_body(talon, {4, 10}, Joint::claw).moving(80).far();
  rig.on_body(rig.add(Drawing()
                          .solid(curve("-28,-4! -16,14 -18,46 18,48 18,14 0,2"), fur)
                          .patch(oval({12, 24}, {11, 16}), rgb(0xD8BCE8))),
              {});
  rig.on_body(talon, {-4, 8}, Joint::claw).moving(90);
  rig.on_body(wing, {-8, 32}, Joint::wing).moving(34);
  rig.on_head(rig.add(Drawing()
                          .solid(curve("6,10! 20,38! 22,16 18,6!"), fur.shaded(0.8F))
                          .solid(curve("-12,6! -16,22 -8,42! 6,14!"), fur)
                          .patch(facets("-9,14 -8,33 0,15"), skin)
                          .solid(curve("-16,-10 -14,18 18,20 28,-2 16,-16"), fur)
                          .mark(oval({22, -1}, {3, 2.2F}), skin)),
              {});
  rig.on_head(rig.add(Drawing()
                          .solid(curve("-8,0! 9,1! 6,-11 -5,-11"), rgb(0x4A1230), Finish::flat)
                          .mark(facets("-7,0 -2,0 -4,-9"), kWhite)
                          .mark(facets("3,1 8,1 5,-8"), kWhite)),
              {13, -6}, Joint::mouth);
  rig.eye({6, 5}, 0.7F);
  return rig;
}

}  // namespace plusone::view
