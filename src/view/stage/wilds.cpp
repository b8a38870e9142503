#include "view/stage/wilds.hpp"

#include "view/art/species.hpp"

namespace plusone::view {
namespace {

constexpr Color kSnow = rgb(0xEEF6FF);

// Copies at these metres along the edge, each a little different in size.
void plant_along(Drawing& art, const Drawing& prop, std::initializer_list<float> places,
                 float size = 1) {
  for (const float x : places) {
    const float scale = size * (0.8F + 0.4F * scatter(static_cast<int>(x * 10), 5));
    art.add(prop, {100 * x, -3}, 0, vec2(scale));
  }
}

Drawing boulder(Color stone, Color cap) {
  return Drawing()
      .solid(facets("-58,0 -50,36 -22,62 18,58 46,32 56,0"), stone, Finish::stone)
      .patch(facets("-54,34 -30,40 -16,32 4,44 24,34 50,36 20,66 -24,66"), cap)
      .seam("-4,34 4,18! -2,4", 1.4F, kCrease)
      .solid(facets("34,0 42,20 62,24 78,0"), stone, Finish::stone);
}

Drawing foliage(Color leaf) {
  return Drawing().solid(
      curve("-60,0! -76,26 -52,40! -46,70 -16,64! 6,88 30,62! 62,64 56,36! 78,22 60,0! 0,-12"),
      leaf);
}

Drawing oak() {
  Drawing art;
  art.solid(curve("-30,0! -12,30 -14,130 -50,190! -2,156! 40,200! 14,130 14,30 32,0!"),
            rgb(0x8A6240), Finish::wood);
  for (const vec2 at : {vec2(0, 250), vec2(-75, 200), vec2(78, 204), vec2(0, 180)}) {
    art.add(foliage(rgb(0x62AE48).shaded(0.7F + at.y / 800)), at, 0, vec2(1.15F));
  }
  return art;
}

Drawing fence() {
  Drawing art;
  art.solid(facets("-120,52 120,56 120,66 -120,62"), kTimber)
      .solid(facets("-120,26 120,22 120,32 -120,36"), kTimber);
  for (const float x : {-100.0F, 0.0F, 100.0F}) {
    art.add(Drawing().solid(facets("-7,0 7,0 7,76 0,84 -7,76"), kTimber, Finish::wood), {x, 0});
  }
  return art;
}

Drawing fir(Color needles, Color tips) {
  Drawing art;
  art.solid(facets("-16,0 16,0 9,120 -9,120"), rgb(0x6A4630), Finish::wood);
  const Drawing tier =
      Drawing()
          .solid(curve("0,120! 34,50 100,0! 58,6! 46,-12! 18,2! 0,-16! -20,2! -48,-12! -58,6! "
                       "-100,0! -34,50"),
                 needles)
          .patch(facets("0,124 90,14 50,30 38,20 16,38 -2,26 -22,42 -50,34"), tips);
  for (int i = 0; i < 5; ++i) {
    const auto level = static_cast<float>(i);
    art.add(tier, {0, 84 + 66 * level - 2 * level * level}, 0, vec2(1.1F - 0.17F * level));
  }
  return art;
}

Drawing gnarled_tree() {
  return Drawing()
      .solid(curve("10,230! 90,250 120,330 210,350! 130,352! 140,420! 96,330 60,290 0,290!"),
             rgb(0x3C3850), Finish::wood)
      .solid(curve("-10,300! -90,310 -170,400! -80,350 0,360!"), rgb(0x3C3850), Finish::wood)
      .solid(curve("-96,0! -34,30 -50,200 -14,380 -50,960! 40,960! 52,380 16,200 40,40 100,0!"),
             rgb(0x48425E), Finish::wood)
      .seam("-20,10 -24,190 10,360", 2.5F, kCrease)
      .patch(oval({-6, 150}, {11, 22}), kInk, Finish::flat);
}

Drawing toadstools(Color cap) {
  const Drawing one = Drawing()
                          .mark(circle({0, 34}, 26), cap.faded(0.3F), 18)
                          .solid(curve("-6,0! -2,16 -4,32! 4,32! 6,16 6,0!"), rgb(0xC8D8D8))
                          .solid(curve("-24,28! -16,50 16,50 24,28! 0,24"), cap, Finish::flat)
                          .patch(circle({-7, 38}, 3.5F), kWhite, Finish::flat)
                          .patch(circle({9, 35}, 2.5F), kWhite, Finish::flat);
  return Drawing().add(one).add(one, {28, 0}, -12, vec2(0.6F)).add(one, {-24, 0}, 14, vec2(0.45F));
}

Drawing spire(Color stone) {
  return Drawing()
      .solid(facets("-70,0 -52,90 -36,110 -26,230 2,290 22,210 34,190 46,80 74,0"), stone)
      .patch(facets("2,290 -2,190 10,120 0,0 80,0 40,220"), kWhite.faded(0.12F), Finish::flat)
      .seam("-36,110 -10,96! 10,120! 40,112", 1.6F, kCrease);
}

Drawing prayer_flags() {
  constexpr std::array kCloths{rgb(0x3F7FD8), kBone, rgb(0xD8483C), rgb(0x4FA860), kGold};
  Drawing art;
  art.line("-170,196 0,130 170,196", 1.6F, kInk);
  for (std::size_t i = 0; i < 9; ++i) {
    const float x = 34 * (static_cast<float>(i) - 4);
    art.add(Drawing().solid(facets("-11,0 11,0 7,-26 -15,-24"), kCloths.at(i % kCloths.size())),
            {x, 163 + x * x / 876}, x / 8);
  }
  return art.solid(slab({-174, 0}, {-167, 204}), kDarkLeather)
      .solid(slab({167, 0}, {174, 204}), kDarkLeather);
}

Drawing glowing_crystals(Color color) {
  return Drawing().mark(circle({0, 30}, 36), color.faded(0.3F), 24).add(paint_crystals(color));
}

Drawing ribcage() {
  Drawing art;
  for (int i = 0; i < 5; ++i) {
    const auto rib = static_cast<float>(i);
    art.add(Drawing().solid(curve("-8,0! -34,90 -6,160 50,176! 4,146 -14,88 10,0!"), kBone),
            {44 * rib - 90, 0}, 0, vec2(1 - 0.12F * rib));
  }
  return art;
}

Drawing basalt_columns() {
  Drawing art;
  for (const int i : {2, 1, 3, 0, 4}) {
    const float x = 36 * static_cast<float>(i - 2);
    const float top = 210 - 1.7F * std::abs(x) + 50 * scatter(i, 2);
    art.solid({{x - 20, 0}, {x + 20, 0}, {x + 20, top}, {x + 4, top + 10}, {x - 20, top + 4}},
              rgb(0x4A3840), Finish::stone)
        .patch(slab({x + 12, 0}, {x + 22, top + 10}), rgb(0xFF6A1E).faded(0.4F), Finish::flat);
  }
  return art;
}

}  // namespace

Drawing paint_meadow_props() {
  Drawing art;
  plant_along(art, oak(), {-15, -10.5F, -5.2F, 6.4F, 11.5F, 16});
  for (const float x : {-780.0F, -260.0F, 380.0F, 900.0F}) art.add(fence(), {x, -3});
  plant_along(art, foliage(rgb(0x58A446)), {-12, -6.2F, -4.2F, 5.3F, 7.6F, 13}, 0.7F);
  plant_along(art, boulder(rgb(0xA8A49C), rgb(0x8CC058)), {-9.4F, 1.6F, 10.6F}, 0.5F);
  return art;
}

Drawing paint_pine_props() {
  Drawing art;
  plant_along(art, fir(rgb(0x2E6050), rgb(0x4A8058)), {-14, -9.2F, -6.3F, -3.4F, 4.4F, 8, 12.4F},
              0.85F);
  plant_along(art, fir(rgb(0x2A6A48), rgb(0x62A050)), {-16, -11.5F, -7.8F, -4.9F, 6, 10, 15}, 1.3F);
  plant_along(art, boulder(kRock, rgb(0x6E9A48)), {-6.4F, -2.2F, 3.4F, 8.6F}, 0.7F);
  plant_along(art, foliage(rgb(0xB8803A)), {-9, -3.2F, 4.8F, 11}, 0.45F);
  return art;
}

Drawing paint_forest_props() {
  Drawing art;
  plant_along(art, gnarled_tree(), {-15, -11.2F, -7.6F, -4, 4.7F, 8.4F, 12, 16}, 1.15F);
  plant_along(art, foliage(rgb(0x24484A)), {-9.4F, -5.6F, -2.6F, 3.4F, 6.6F, 10}, 0.7F);
  plant_along(art, toadstools(rgb(0x5FF0D8)), {-10.4F, -4.8F, 2.4F, 7.6F, 13});
  plant_along(art, toadstools(rgb(0xC88CFF)), {-6.8F, -1.6F, 5.4F, 11}, 0.75F);
  return art;
}

Drawing paint_mountain_props() {
  Drawing art;
  plant_along(art, spire(rgb(0x8A8090)), {-15, -12, -7.4F, 8.2F, 13, 16}, 1.7F);
  plant_along(art, spire(rgb(0x9C9090)), {-10.5F, -6.2F, 6.9F, 11.4F}, 0.9F);
  art.add(prayer_flags(), {-380, -3}).add(prayer_flags(), {980, -3});
  plant_along(art, boulder(rgb(0x968C8C), kSnow), {-8.6F, -5.4F, -2, 3.6F, 5.8F, 8.2F}, 0.7F);
  return art;
}

Drawing paint_cave_props() {
  Drawing art;
  plant_along(art, spire(rgb(0x463C6A)), {-14, -9.6F, -5.8F, 6.6F, 10.4F, 15}, 1.1F);
  plant_along(art, glowing_crystals(rgb(0x58D8F0)), {-12, -4, 4, 12}, 2.8F);
  plant_along(art, glowing_crystals(rgb(0xE878E0)), {-16, -8, 8, 16}, 3.3F);
  plant_along(art, glowing_crystals(rgb(0xA890FF)), {-6.6F, -2.6F, 0.6F, 5.2F, 9.6F}, 0.9F);
  plant_along(art, boulder(rgb(0x463C6A), rgb(0x5A5090)), {-8.2F, -4.3F, 3.6F, 7.7F}, 0.6F);
  return art;
}

Drawing paint_tundra_props() {
  Drawing art;
  plant_along(art, fir(rgb(0x2E5068), kSnow), {-15, -11, -8.4F, -6.6F, 8, 10.2F, 14}, 0.9F);
  art.add(ribcage(), {-400, -3});
  plant_along(art, paint_crystals(rgb(0x9FDCF8)), {-12.6F, 5.2F, 12}, 3);
  plant_along(art, boulder(rgb(0x66789C), kSnow), {-9.6F, -5.4F, 2.8F, 6.4F}, 0.65F);
  return art;
}

Drawing paint_volcano_props() {
  Drawing art;
  plant_along(art, spire(rgb(0x3A2A34)), {-15, -10.6F, -7, 7.6F, 11.4F, 16}, 1.6F);
  plant_along(art, basalt_columns(), {-12.6F, -5.4F, 5.8F, 13.4F});
  plant_along(art, boulder(rgb(0x3E2E36), rgb(0x6A4038)), {-8.6F, -3.6F, 2.2F, 9.2F}, 0.6F);
  return art;
}

}  // namespace plusone::view
