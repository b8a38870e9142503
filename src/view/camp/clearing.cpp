#include "view/camp/clearing.hpp"

#include "view/camp/buildings.hpp"
#include "view/common/materials.hpp"

namespace plusone::view {
namespace {

struct Fixture {
  Drawing art;
  vec2 foot{};
  float scale = 1;
};

struct HomeSite {
  Drawing (*paint)() = nullptr;
  vec2 foot{};
};

constexpr auto kHomeSites = std::to_array<HomeSite>({{paint_gnome_hut, {296, 282}},
                                                     {paint_gnome_house, {192, 262}},
                                                     {paint_gnome_lodge, {72, 256}},
                                                     {paint_gnome_hall, {250, 376}},
                                                     {paint_gnome_village, {92, 380}}});
constexpr vec2 kAcademyPlace{636, 366};

vec2 seat_place(int land) {
  return land == 0 ? vec2(440, 300) : vec2(446, 340 + 10 * static_cast<float>(land));
}

Drawing camp_fir(Color needles) {
  Drawing art;
  art.solid(slab({-5, 0}, {5, 26}), rgb(0x6A4630), Finish::wood);
  for (const float level : {0.0F, 1.0F, 2.0F}) {
    art.add(
        Drawing().solid(curve("0,52! 12,22 36,0! 20,2! 14,-5! 0,0! -14,-5! -20,2! -36,0! -12,22"),
                        needles.shaded(0.88F + 0.1F * level)),
        {0, 20 + 27 * level}, 0, vec2(1 - 0.19F * level));
  }
  return art;
}

Drawing camp_bush(Color leaf) {
  return Drawing().solid(
      curve("-24,0! -32,11 -21,17! -18,30 -6,27! 3,37 12,26! 26,26 23,15! 32,9 24,0! 0,-5"), leaf);
}

Drawing camp_oak(Color leaf) {
  Drawing art;
  art.solid(curve("-12,0! -5,10 -5,60! 5,60! 5,10 13,0!"), rgb(0x8A6240), Finish::wood);
  for (const vec2 at : {vec2(0, 72), vec2(-22, 50), vec2(23, 52), vec2(0, 42)}) {
    art.add(camp_bush(leaf.shaded(0.8F + at.y / 260)), at);
  }
  return art;
}

Fixture tree_at(vec2 foot, int seed) {
  const float kind = scatter(seed, 1);
  const Color leaf = kind > 0.92F ? rgb(0xE0A038) : rgb(0x5CA845);
  return {kind < 0.6F ? camp_fir(rgb(0x2F7A52).towards(rgb(0x4C9650), scatter(seed, 2)))
                      : camp_oak(leaf),
          foot, 0.8F + 0.35F * scatter(seed, 3)};
}

// Each piece of land pushes the woods back, and a building fells what stands on its site.
void add_woods(std::vector<Fixture>& fixtures, int land) {
  std::vector<Fixture> trees;
  const auto is_clear = [&](vec2 foot) {
    const float depth =
        std::array{318.0F, 356.0F, 396.0F, 420.0F}.at(static_cast<std::size_t>(land));
    const float reach = foot.x < 230 && land < 2 ? depth - 90 + 0.3F * foot.x : depth;
    if (foot.x > -24 && foot.x < kClearing.x + 50 && foot.y < reach) return true;
    return std::ranges::any_of(fixtures, [&](const Fixture& built) {
      const vec2 off = foot - built.foot;
      return std::abs(off.x) < 0.5F * built.art.bounds().size().x + 14 && off.y < 16 && off.y > -90;
    });
  };
  constexpr int kAcross = 32;
  for (int i = 0; i < 11 * kAcross; ++i) {
    const int row = i / kAcross;
    const vec2 foot{-620 + 60 * (static_cast<float>(i % kAcross) + scatter(i, 4)),
                    440 - 44 * static_cast<float>(row) - 18 * scatter(i, 5)};
    const bool thinned = row > 3 && scatter(i, 6) < 0.55F;
    if (!thinned && !is_clear(foot)) trees.push_back(tree_at(foot, i));
  }
  fixtures.insert(fixtures.end(), trees.begin(), trees.end());
}

// Scrub and boulders stand where the later land and buildings will be.
void add_scrub(std::vector<Fixture>& fixtures, const Settlement& settlement) {
  const Drawing boulder =
      Drawing()
          .solid(facets("-20,0 -17,13 -7,21 7,20 16,11 20,0"), kRock, Finish::stone)
          .patch(facets("-19,12 -8,14 2,16 18,13 8,24 -9,24"), rgb(0x7DB84E));
  const auto thicket = [&](vec2 at) {
    fixtures.push_back({camp_bush(rgb(0x4E9A48)), at, 0.9F});
    fixtures.push_back({camp_bush(rgb(0x6FB44E)), at + vec2(-26, -7), 0.6F});
    fixtures.push_back({boulder, at + vec2(25, -8), 0.75F});
  };
  if (settlement.land == 0) thicket({210, 138});
  if (settlement.land == 0) fixtures.push_back(tree_at({40, 130}, 3));
  if (settlement.land < 2) thicket({96, 186});
  if (!settlement.homes[0]) thicket({282, 280});
  if (!settlement.grounds) thicket(kGroundsPlace + vec2(92, -34));
}

Drawing field_fence(int land) {
  Drawing art;
  if (land >= 2) {
    for (const float x : {-140.0F, -100.0F, -60.0F, 60.0F, 100.0F}) {
      art.add(camp_bush(rgb(0x4E9A48)), {x, 0}, 0, vec2(0.62F));
      for (const float at : {-8.0F, 1.0F, 9.0F}) {
        art.mark(circle({x + at, 13 - 0.6F * std::abs(at)}, 2), rgb(0xFF9EC0));
      }
    }
    return art;
  }
  art.solid(slab({-150, 12}, {130, 15}), kTimber);
  for (int post = 0; post < 8; ++post) {
    art.add(Drawing().solid(facets("-3,0 3,0 3,20 0,24 -3,20"), kTimber),
            {-146 + 39 * static_cast<float>(post), 0});
  }
  return art;
}

Drawing lamp_post() {
  return Drawing()
      .solid(slab({-1.5F, 0}, {1.5F, 40}), kIron)
      .solid(facets("-3,39 3,39 5,50 -5,50"), kLamplight, Finish::flat)
      .solid(facets("-7,50 7,50 0,56"), kIron);
}

std::vector<Fixture> buildings_of(const Settlement& settlement) {
  std::vector<Fixture> built{{paint_seat(settlement.land), seat_place(settlement.land)},
                             {paint_mine(), kMinePlace},
                             {paint_refinery(), kRefineryPlace},
                             {paint_forge(), kForgePlace},
                             {paint_pump(), kPumpPlace}};
  for (std::size_t i = 0; i < kHomeSites.size(); ++i) {
    if (settlement.homes.at(i)) built.push_back({kHomeSites.at(i).paint(), kHomeSites.at(i).foot});
  }
  if (settlement.academy) built.push_back({paint_academy(), kAcademyPlace});
  return built;
}

void add_beds(Drawing& art, int rows) {
  for (int row = rows - 1; row >= 0; --row) {
    art.add(Drawing()
                .solid(curve("-24,-2 -18,-12 120,-13 262,-12 270,-2 266,11 120,12 -16,11"),
                       rgb(0x7C5236), Finish::stone)
                .seam("-12,-1 120,0 258,-1", 3, kInk.faded(0.2F)),
            plot_place(row * kFieldColumns));
  }
}

void add_hearth(Drawing& art) {
  art.mark(oval(kFirePlace, {22, 9}), rgb(0x33262A), 3);
  for (int stone = 0; stone < 10; ++stone) {
    art.solid(oval(kFirePlace + heading(36 * static_cast<float>(stone)) * vec2(23, 10), {6, 4}),
              kRock, Finish::stone);
  }
}

}  // namespace

Drawing paint_clearing(const Settlement& settlement) {
  Drawing art;
  add_beds(art, settlement.field_rows());
  add_hearth(art);
  if (settlement.grounds) art.add(paint_training_grounds(), kGroundsPlace);

  std::vector<Fixture> fixtures = buildings_of(settlement);
  add_woods(fixtures, std::clamp(settlement.land, 0, 3));
  add_scrub(fixtures, settlement);
  if (settlement.land > 0) {
    fixtures.push_back({field_fence(settlement.land),
                        plot_place(settlement.field_rows() * kFieldColumns) + vec2(130, -8)});
  }
  for (const vec2 foot : {vec2(376, 304), vec2(520, 304), vec2(626, 176), vec2(356, 150)}) {
    if (settlement.land >= 2) fixtures.push_back({lamp_post(), foot});
  }
  std::ranges::stable_sort(fixtures, std::greater(), [](const Fixture& f) { return f.foot.y; });
  for (const Fixture& fixture : fixtures) {
    const float half = std::min(0.5F * fixture.scale * fixture.art.bounds().size().x, 90.0F);
    art.mark(oval(fixture.foot - vec2(0.15F * half, 0), {half, 4 + 0.1F * half}),
             rgb(0x10281C).faded(0.3F), 4);
    art.add(fixture.art, fixture.foot, 0, vec2(fixture.scale));
  }
  return art;
}

std::vector<vec2> lamp_places(const Settlement& settlement) {
  std::vector<vec2> places{kMinePlace + vec2(-22, 40), kForgePlace + vec2(24, 20)};
  if (settlement.land > 0) places.push_back(seat_place(settlement.land) + vec2(0, 26));
  if (settlement.academy) places.push_back(kAcademyPlace + vec2(0, 88));
  for (std::size_t i = 0; i < kHomeSites.size(); ++i) {
    if (settlement.homes.at(i)) places.push_back(kHomeSites.at(i).foot + vec2(0, 18));
  }
  return places;
}

}  // namespace plusone::view
