#include "view/stage/scenery.hpp"

#include "view/art/looks.hpp"
#include "view/stage/wilds.hpp"

namespace plusone::view {
namespace {

constexpr Color kLacquer = rgb(0x4A2A20);
constexpr Color kCrimson = rgb(0xA8322E);

Drawing paper_lantern() {
  Drawing art;
  art.line("0,30 0,220", 2, kInk)
      .solid(oval({}, {25, 31}), rgb(0xF2703A), Finish::flat)
      .mark(oval({}, {15, 21}), rgb(0xFFE2A0), 7);
  for (const float y : {-20.0F, -10.0F, 0.0F, 10.0F, 20.0F}) {
    art.patch(slab({-26, y - 0.5F}, {26, y + 0.5F}), kCrimson.faded(0.35F), Finish::flat);
  }
  return art.solid(slab({-11, 27}, {11, 34}), kInk)
      .solid(slab({-11, -34}, {11, -27}), kInk)
      .solid(facets("0,-35 4,-58 -4,-58"), kCrimson);
}

Drawing weapon_rack() {
  Drawing art;
  art.solid(slab({-62, 0}, {-54, 128}), kLacquer).solid(slab({54, 0}, {62, 128}), kLacquer);
  const auto stand = [&](std::string_view weapon, vec2 at, float degrees) {
    art.add(weapon_look_named(weapon).paint(), at, degrees);
  };
  stand("spear", {-38, 66}, 2);
  stand("claymore", {-8, 132}, 180);
  stand("mace", {18, 70}, -2);
  stand("longsword", {41, 108}, 181);
  return art.solid(slab({-68, 92}, {68, 99}), kLacquer).solid(slab({-68, 0}, {68, 16}), kLacquer);
}

Drawing great_drum() {
  return Drawing()
      .solid(facets("-50,0 -38,0 30,80 20,86"), kLacquer)
      .solid(facets("50,0 38,0 -30,80 -20,86"), kLacquer)
      .solid(oval({12, 98}, {52, 50}), kCrimson, Finish::wood)
      .solid(oval({-6, 98}, {44, 49}), kLacquer)
      .solid(oval({-7, 98}, {38, 43}), rgb(0xE6D2A6))
      .patch(oval({-8, 98}, {22, 25}), kLacquer)
      .patch(oval({-8, 98}, {19, 21.5F}), rgb(0xE6D2A6))
      .patch(facets("-8,116 8,98 -8,80 -24,98"), kCrimson);
}

// A brushed ring around "+1".
Drawing hanging_scroll() {
  return Drawing()
      .solid(slab({-36, 0}, {36, 160}), rgb(0x39466B), Finish::flat)
      .patch(slab({-29, 20}, {29, 142}), rgb(0xEADFC4), Finish::flat)
      .line("6,114 -24,114 -25,72 24,70 25,104 14,111", 4.5F, kInk.faded(0.85F))
      .line("-14,91 0,92", 3.4F, kInk)
      .line("-7,99 -7,84", 3.4F, kInk)
      .line("4,99 9,103! 9,81", 3.8F, kInk)
      .mark(slab({12, 30}, {22, 41}), kCrimson)
      .solid(slab({-41, -4}, {41, 2}), kLacquer)
      .solid(slab({-39, 158}, {39, 163}), kLacquer);
}

Drawing potted_pine() {
  Drawing art;
  art.solid(curve("-6,50! -14,76 8,92 -2,122! 18,92 -2,74 8,50!"), kDarkLeather);
  for (const vec2 at : {vec2(-24, 90), vec2(26, 104), vec2(-2, 126)}) {
    art.add(Drawing().solid(curve("-26,-6! -22,8 -8,9! 0,17 13,9! 24,8 27,-6!"), rgb(0x47774A)),
            at);
  }
  return art.solid(facets("-30,54 30,54 23,36 -23,36"), rgb(0x39466B), Finish::metal)
      .solid(facets("-38,36 38,36 38,0 30,0 28,27 -28,27 -30,0 -38,0"), kLacquer);
}

Drawing paint_dojo_props() {
  Drawing art;
  art.add(weapon_rack(), {-425, 0}).add(great_drum(), {435, 0});
  for (const float side : {-1.0F, 1.0F}) {
    art.add(hanging_scroll(), {side * 750, 100}).add(potted_pine(), {side * 1040, 0});
    for (const float x : {300.0F, 900.0F}) art.add(paper_lantern(), {side * x, 232});
  }
  return art;
}

Drawing war_banner(Color cloth) {
  return Drawing()
      .solid(facets("-38,0 38,0 38,-150 0,-122 -38,-150"), cloth, Finish::wood)
      .seam("-31,0 -31,-136! 0,-113! 31,-136! 31,0", 2.5F, kBrass)
      .add(weapon_look_named("sword").paint(), {-16, -82}, -32, vec2(0.75F))
      .add(weapon_look_named("sword").paint(), {16, -82}, 32, vec2(0.75F))
      .solid(slab({-46, -3}, {46, 4}), kDarkLeather);
}

Drawing fire_basket() {
  return Drawing()
      .solid(facets("-4,-14 4,-14 2,-58 -2,-58"), kIron.shaded(0.5F), Finish::metal)
      .solid(curve("-21,2! 21,2! 14,-18 -14,-18"), kIron.shaded(0.6F), Finish::metal);
}

constexpr std::array<vec2, 6> kArenaFlames{
    {{-10, 1.7F}, {-6, 1.7F}, {-2, 1.7F}, {2, 1.7F}, {6, 1.7F}, {10, 1.7F}}};

Drawing paint_arena_props() {
  Drawing art;
  for (const vec2 flame : kArenaFlames) art.add(fire_basket(), flame * 100.0F);
  for (const float x : {400.0F, 1200.0F}) {
    art.add(war_banner(rgb(0x2F5F9E)), {-x, 240}).add(war_banner(kCrimson), {x, 240});
  }
  return art;
}

constexpr std::array<Scenery, 9> kScenery{{
    {"arena", paint_arena_props, kArenaFlames, 6.2F, rgb(0xFFF3E4), rgb(0xFFB060), {-0.75F, 0.26F}},
    {"dojo", paint_dojo_props, {}, 5, rgb(0xFFF8F0), rgb(0xFFC4D2), {-0.35F, 0.33F}},
    {"meadow_path",
     paint_meadow_props,
     {},
     6.2F,
     rgb(0xFFFDF4),
     rgb(0xFFFBE0),
     {-0.45F, 0.24F},
     {{4, 1.6F}}},
    {"pine_vale", paint_pine_props, {}, 6.2F, rgb(0xFFF4E2), rgb(0xFFDC90), {-0.8F, 0.28F}},
    {"dark_forest",
     paint_forest_props,
     {},
     6.2F,
     rgb(0xDCE6FF),
     rgb(0xD4FF7A),
     {-0.3F, 0.34F},
     {{1, 2.2F}, 7, 0.026F, true}},
    {"mountain_pass",
     paint_mountain_props,
     {},
     6.2F,
     rgb(0xFFF6EE),
     rgb(0xFFFFFF),
     {-0.7F, 0.22F},
     {{-9, -2.5F}, 3}},
    {"crystal_caves",
     paint_cave_props,
     {},
     6.2F,
     rgb(0xEEE8FF),
     rgb(0x8FF0FF),
     {0.2F, 0.3F},
     {{0.5F, 3.4F}, 11, 0.02F, true}},
    {"frozen_tundra",
     paint_tundra_props,
     {},
     6.2F,
     rgb(0xEAF4FF),
     rgb(0xFFFFFF),
     {-0.4F, 0.3F},
     {{-4, -5}, 4, 0.04F}},
    {"volcano_core",
     paint_volcano_props,
     {},
     6.2F,
     rgb(0xFFE8D8),
     rgb(0xFF9A3A),
     {0.1F, 0.36F},
     {{1.5F, 5}, 4, 0.024F, true}},
}};

}  // namespace

std::span<const Scenery> all_scenery() {
  return kScenery;
}

const Scenery& scenery_named(std::string_view name) {
  for (const Scenery& scenery : kScenery) {
    if (scenery.name == name) return scenery;
  }
  return kScenery.front();
}

}  // namespace plusone::view
