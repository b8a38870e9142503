#include "view/camp/buildings.hpp"

#include "view/common/materials.hpp"

namespace plusone::view {
namespace {

constexpr Color kPlaster = rgb(0xF3E4C4);
constexpr Color kAshlar = rgb(0xCFC6BA);
constexpr Color kBeam = rgb(0x6E452B);
constexpr Color kThatch = rgb(0xDDB35A);
constexpr Color kTile = rgb(0xC4553C);
constexpr Color kSlate = rgb(0x4C6FA8);
constexpr Color kCavity = rgb(0x1B1420);

Outline arch(vec2 foot, vec2 size) {
  Outline outline{foot + vec2(size.x / 2, 0)};
  for (int step = 0; step <= 8; ++step) {
    outline.push_back(foot + vec2(0, size.y - size.x / 2) +
                      heading(22.5F * static_cast<float>(step)) * size.x / 2.0F);
  }
  outline.push_back(foot - vec2(size.x / 2, 0));
  return outline;
}

void add_door(Drawing& art, vec2 foot, vec2 size, Color color = kLeather) {
  art.solid(arch(foot, size), color, Finish::wood)
      .mark(circle(foot + size * vec2(0.26F, 0.42F), 1.3F), kBrass);
}

void add_windows(Drawing& art, std::initializer_list<float> places, float y, vec2 size = {10, 14}) {
  for (const float x : places) {
    art.solid(arch({x, y}, size), kLamplight, Finish::flat)
        .patch(slab({x - 0.6F, y}, {x + 0.6F, y + size.y}), kBeam)
        .patch(slab({x - size.x, y + 0.42F * size.y}, {x + size.x, y + 0.5F * size.y}), kBeam);
  }
}

// Courses of stone, logs or tiles on the last solid, with joints if `brick` is a width.
void add_courses(Drawing& art, const Rect& area, float pitch, float brick = 0) {
  const Color joint = kInk.faded(0.22F);
  for (int row = 0; static_cast<float>(row + 1) * pitch < area.size().y; ++row) {
    const float y = area.min.y + static_cast<float>(row + 1) * pitch;
    art.patch(slab({area.min.x, y - 0.5F}, {area.max.x, y + 0.5F}), joint, Finish::flat);
    for (int i = 0; brick > 0 && static_cast<float>(i) * brick < area.size().x; ++i) {
      const float x = area.min.x + (static_cast<float>(i) + scatter(row, i)) * brick;
      art.patch(slab({x, y - pitch}, {x + 1, y}), joint, Finish::flat);
    }
  }
}

void add_masonry(Drawing& art, const Rect& wall, Color stone = kAshlar) {
  art.solid(slab(wall.min, wall.max), stone, Finish::stone);
  add_courses(art, wall, 9, 22);
}

void add_half_timber(Drawing& art, const Rect& wall, int bays) {
  art.solid(slab(wall.min, wall.max), kPlaster);
  for (int bay = 0; bay <= bays; ++bay) {
    const float x = wall.point({static_cast<float>(bay) / static_cast<float>(bays), 0}).x;
    art.patch(slab({x - 2, wall.min.y}, {x + 2, wall.max.y}), kBeam);
  }
  art.patch(slab(wall.min, {wall.max.x, wall.min.y + 4}), kBeam);
}

// `ridge` is the ridge's share of the eaves' length.
void add_roof(Drawing& art, const Rect& roof, float ridge, Color color,
              Finish finish = Finish::matte) {
  art.solid({roof.min, roof.point({1, 0}), roof.point({0.5F + ridge / 2, 1}),
             roof.point({0.5F - ridge / 2, 1})},
            color, finish);
  add_courses(art, roof, finish == Finish::straw ? 13 : 7);
}

void add_pennant(Drawing& art, vec2 foot, Color color) {
  art.add(Drawing()
              .line("0,0 0,22", 1.6F, kBeam)
              .solid(curve("0,22! 8,23 19,17! 8,16 0,13!"), color, Finish::flat),
          foot);
}

Drawing tower(float half_width, float height, Color roof) {
  Drawing art;
  add_masonry(art, {{-half_width, 0}, {half_width, height}});
  add_windows(art, {0}, height - 26, {9, 16});
  add_pennant(art, {0, height + 2.2F * half_width}, kGold);
  add_roof(art, {{-half_width - 6, height}, {half_width + 6, height + 2.5F * half_width}}, 0.02F,
           roof);
  return art;
}

Drawing toadstool(Color cap) {
  Drawing art;
  art.solid(curve("-24,0! -27,16 -19,42! 19,42! 27,16 24,0!"), kPlaster)
      .shade(slab({-30, 27}, {30, 44}));
  add_door(art, {-7, 0}, {15, 24});
  add_windows(art, {13}, 12, {9, 10});
  art.solid(slab({14, 56}, {22, 76}), kRock, Finish::stone)
      .solid(curve("-44,34 -36,58 -12,76 16,74 38,56 44,34 0,30"), cap);
  for (const glm::vec3 spot : {glm::vec3(-24, 48, 6), glm::vec3(0, 62, 7), glm::vec3(24, 50, 6.5F),
                               glm::vec3(-1, 42, 4), glm::vec3(-22, 66, 4)}) {
    art.patch(oval({spot.x, spot.y}, {spot.z, 0.75F * spot.z}), kBone);
  }
  return art;
}

Drawing paint_tent() {
  return Drawing()
      .line("-22,58 -64,0", 0.9F, kBone)
      .solid(curve("-22,60! 4,54 30,58! 44,24 62,2! 14,0!"), rgb(0xD8C49A))
      .seam("6,56 18,24 34,0", 5, kTile)
      .solid(curve("-22,60! -34,24 -54,0! 16,0! -8,24"), rgb(0xEADBB6))
      .patch(curve("-22,46! -25,16 -36,0! -4,0! -18,16"), kCavity)
      .line("-22,58 -22,68", 2.4F, kBeam);
}

Drawing paint_homestead() {
  Drawing art;
  add_half_timber(art, {{-56, 0}, {56, 46}}, 5);
  add_door(art, {0, 0}, {18, 32});
  add_windows(art, {-34, 34}, 16, {12, 16});
  add_masonry(art, {{24, 60}, {38, 100}}, kRock);
  add_roof(art, {{-66, 42}, {66, 88}}, 0.6F, kThatch, Finish::straw);
  return art;
}

Drawing paint_manor(Color roof) {
  Drawing art;
  add_masonry(art, {{-72, 0}, {72, 38}});
  add_half_timber(art, {{-75, 38}, {75, 72}}, 6);
  add_windows(art, {-54, -34, 34, 54}, 12);
  add_windows(art, {-62, -38, 38, 62}, 48);
  add_masonry(art, {{40, 90}, {52, 120}}, kRock);
  add_roof(art, {{-84, 70}, {84, 108}}, 0.72F, roof);
  art.solid(facets("-22,0 22,0 22,84 0,112 -22,84"), kPlaster)
      .solid(facets("-30,80 0,120 30,80 24,78 0,109 -24,78"), roof.shaded(0.8F));
  add_door(art, {0, 0}, {22, 34});
  add_windows(art, {0}, 52, {16, 26});
  return art;
}

}  // namespace

Drawing paint_gnome_hut() {
  return toadstool(rgb(0xE2483C));
}

Drawing paint_gnome_house() {
  Drawing art;
  add_half_timber(art, {{-34, 0}, {34, 40}}, 3);
  add_door(art, {0, 0}, {16, 26}, rgb(0x3F8F6A));
  add_windows(art, {-22, 22}, 14, {9, 12});
  art.solid(curve("-46,34! -20,56 -10,88 16,98! 8,82 20,56 46,34! 0,30"), rgb(0x4E86D8));
  add_courses(art, {{-46, 32}, {46, 90}}, 8);
  add_windows(art, {0}, 46, {11, 12});
  return art;
}

Drawing paint_gnome_lodge() {
  Drawing art;
  art.solid(slab({-48, 0}, {48, 42}), kTimber);
  add_courses(art, {{-48, 0}, {48, 42}}, 6);
  add_windows(art, {-34, 34}, 13);
  add_masonry(art, {{-38, 50}, {-26, 86}}, kRock);
  add_roof(art, {{-58, 36}, {58, 74}}, 0.66F, rgb(0x6FA845), Finish::straw);
  art.solid(facets("-20,0 20,0 20,44 0,68 -20,44"), kTimber.shaded(1.15F), Finish::wood)
      .solid(facets("-28,38 8,84 11,80 -23,35"), kBeam)
      .solid(facets("28,38 -8,84 -11,80 23,35"), kBeam);
  add_door(art, {0, 0}, {18, 28}, kTile);
  add_windows(art, {0}, 40, {9, 10});
  return art;
}

Drawing paint_gnome_hall() {
  Drawing art;
  add_masonry(art, {{-58, 0}, {58, 46}}, rgb(0xDDBF94));
  add_windows(art, {-44, -26, 26, 44}, 12, {10, 22});
  add_door(art, {0, 0}, {26, 36});
  art.solid(slab({-10, 80}, {10, 104}), kPlaster).solid(arch({0, 88}, {10, 12}), kBrass);
  add_roof(art, {{-15, 103}, {15, 126}}, 0.02F, rgb(0x8E58C0));
  art.solid(curve("-70,42! -52,58 -42,86! 42,86! 52,58 70,42!"), rgb(0x8E58C0));
  add_courses(art, {{-70, 42}, {70, 86}}, 7);
  add_windows(art, {-24, 0, 24}, 56, {9, 11});
  return art;
}

Drawing paint_gnome_village() {
  Drawing art;
  art.solid(curve("-92,0! -66,40 0,58 62,38 88,0!"), rgb(0x74B24C))
      .seam("2,0 -14,16 8,28 0,44", 8, rgb(0xD2B27C))
      .add(toadstool(rgb(0xFFB02E)), {0, 44}, 0, {0.72F, 0.95F})
      .add(toadstool(rgb(0x36B8A8)), {-44, 26}, 4, vec2(0.62F))
      .add(toadstool(rgb(0xF06EA0)), {42, 24}, -4, vec2(0.64F))
      .add(toadstool(rgb(0xE2483C)), {-64, -6}, 0, vec2(0.56F))
      .add(toadstool(rgb(0x5A8EF0)), {30, -8}, 0, vec2(0.52F));
  add_pennant(art, {0, 113}, kTile);
  return art;
}

Drawing paint_seat(int land) {
  if (land < 2) return land == 1 ? paint_homestead() : paint_tent();
  if (land == 2) return paint_manor(kTile);
  return Drawing()
      .add(tower(20, 128, kSlate), {-34, 4})
      .add(paint_manor(kSlate))
      .add(tower(17, 88, kSlate), {-86, -3})
      .add(tower(17, 88, kSlate), {86, -3});
}

Drawing paint_academy() {
  Drawing art;
  add_masonry(art, {{-30, 50}, {30, 104}}, kBone);
  add_windows(art, {-17, 0, 17}, 84, {8, 14});
  art.solid(curve("-34,103! -34,130 -6,140 0,156! 6,140 34,130 34,103!"), rgb(0x35B0A4),
            Finish::metal)
      .seam("0,150 -16,128 -14,103", 1, kCrease)
      .seam("0,150 16,128 14,103", 1, kCrease)
      .solid(facets("0,172 3,164 10,161 3,158 0,150 -3,158 -10,161 -3,164"), kGold, Finish::flat)
      .solid(slab({-52, 6}, {52, 56}), kAshlar.shaded(0.62F), Finish::stone);
  add_door(art, {0, 8}, {20, 34}, kSlate);
  for (const float x : {-48.0F, -33.0F, -18.0F, 18.0F, 33.0F, 48.0F}) {
    art.solid(slab({x - 4, 8}, {x + 4, 56}), kBone);
  }
  art.solid(facets("-62,54 62,54 62,60 0,82 -62,60"), kBone)
      .patch(facets("-44,60 44,60 0,76"), kSlate)
      .patch(circle({0, 66}, 4.5F), kGold)
      .solid(slab({-58, 4}, {58, 9}), kAshlar)
      .solid(slab({-64, -1}, {64, 4}), kAshlar);
  return art;
}

Drawing paint_training_grounds() {
  Drawing art;
  art.solid(oval({0, 6}, {104, 54}), kTimber, Finish::flat)
      .solid(oval({0, 6}, {100, 51}), rgb(0xE6CB90), Finish::flat)
      .patch(oval({0, 4}, {62, 30}), rgb(0xD9B978), Finish::flat)
      .patch(oval({0, 4}, {58, 27}), rgb(0xE6CB90), Finish::flat);
  for (const float degrees : {15.0F, 50.0F, 130.0F, 165.0F}) {
    const vec2 foot = vec2(0, 6) + heading(degrees) * vec2(102, 52);
    art.solid(slab(foot - vec2(2.5F, 0), foot + vec2(2.5F, 20)), kTimber);
    add_pennant(art, foot + vec2(0, 16), degrees < 90 ? kTile : kSlate);
  }
  art.line("-86,-6 -76,26! -64,-6", 3, kBeam)
      .solid(circle({-75, 20}, 15), kBone)
      .patch(circle({-75, 20}, 11), kTile)
      .patch(circle({-75, 20}, 7), kBone)
      .patch(circle({-75, 20}, 3.4F), kGold);
  return art;
}

Drawing paint_mine() {
  Drawing art;
  art.solid(facets("-40,20 -20,128 24,168 70,150 120,186 190,120 230,10"), kRock.shaded(0.86F),
            Finish::stone)
      .patch(facets("-26,112 4,126 30,142 66,132 110,160 160,132 200,130 120,200 20,180"),
             rgb(0x6FA845))
      .solid(facets("-98,0 -84,54 -52,98 -4,116 46,100 84,66 130,54 150,-6"), rgb(0xA29A92),
             Finish::stone)
      .seam("-52,96 -44,76! -58,60", 1.2F, kCrease)
      .seam("46,98 34,72! 52,50! 44,28", 1.2F, kCrease)
      .patch(facets("-70,80 -48,88 -30,96 -6,100 20,98 40,104 0,124 -56,104"), rgb(0x7DB84E))
      .patch(arch({-22, 0}, {48, 62}), kCavity, Finish::flat)
      .solid(slab({-51, 0}, {-43, 58}), kTimber, Finish::wood)
      .solid(slab({-1, 0}, {7, 58}), kTimber, Finish::wood)
      .solid(facets("-58,54 14,56 14,65 -58,63"), kTimber)
      .solid(oval({-22, 46}, {3.5F, 5}), kLamplight, Finish::flat);
  for (const float y : {-3.0F, -10.0F, -17.0F, -24.0F}) {
    art.solid(slab({-38 + 0.7F * y, y}, {-6 + 0.7F * y, y + 2.6F}), kBeam, Finish::flat);
  }
  art.line("-30,4 -52,-27", 1.8F, kSteel)
      .line("-11,4 -32,-27", 1.8F, kSteel)
      .solid(facets("34,-24 36,6 54,24 78,12 88,-22"), kRock, Finish::stone);
  for (const vec2 at : {vec2(48, 0), vec2(68, -8), vec2(62, 12), vec2(64, 56), vec2(26, 80)}) {
    art.add(Drawing().solid(facets("-5,-3 -3,5 3,7 6,-1 1,-5"), rgb(0xF0A040), Finish::metal), at);
  }
  return art;
}

Drawing paint_refinery() {
  Drawing art;
  art.solid(curve("-34,0! -36,36 -14,56 -11,92! 11,92! 14,56 36,36 34,0!"), rgb(0xB8684A),
            Finish::stone);
  add_courses(art, {{-36, 0}, {36, 92}}, 8, 15);
  art.seam("-30,46 0,42 30,46", 4, kIron)
      .solid(slab({-14, 88}, {14, 95}), kIron)
      .solid(arch({0, 0}, {34, 32}), kAshlar, Finish::stone)
      .solid(arch({0, 0}, {24, 26}), rgb(0x5A1A0C), Finish::flat);
  return art;
}

Drawing paint_forge() {
  Drawing art;
  art.solid(slab({-42, 4}, {42, 54}), kBeam.shaded(0.7F), Finish::wood);
  add_masonry(art, {{10, 2}, {38, 98}}, kRock);
  art.solid(arch({24, 12}, {18, 20}), rgb(0xFF8A30), Finish::flat);
  for (const float x : {-32.0F, -20.0F, -8.0F}) {
    art.add(Drawing()
                .solid(facets("-1.8,0 0,-4 1.8,0 1.8,18 -1.8,18"), kSteel, Finish::flat)
                .line("-4,18 4,18", 1.8F, kBrass)
                .line("0,18 0,24", 1.8F, kLeather),
            {x, 22});
  }
  art.solid(slab({-46, 0}, {-40, 54}), kTimber).solid(slab({40, 0}, {46, 54}), kTimber);
  add_roof(art, {{-54, 50}, {54, 76}}, 0.8F, rgb(0x66607A));
  art.solid(slab({-24, -14}, {-4, -2}), kLeather, Finish::wood)
      .solid(curve("-23,-2! -18,3 -22,7! -32,8 -38,14! -1,14! -1,9! -11,5 -5,-2!"), kIron,
             Finish::metal);
  return art;
}

Drawing paint_pump() {
  Drawing art;
  art.solid(oval({-6, 0}, {38, 12}), kAshlar, Finish::stone)
      .solid(curve("0,40! -20,42 -24,30! -18,29! -15,35 0,33!"), rgb(0x3E8A7C), Finish::metal)
      .solid(curve("-8,0! -5,8! -5,46! -8,48! 0,56 8,48! 5,46! 5,8! 8,0!"), rgb(0x3E8A7C),
             Finish::metal)
      .solid(facets("-36,12 -33,-6 -11,-6 -8,12"), kTimber, Finish::wood)
      .seam("-36,2 -22,0 -8,2", 2, kIron)
      .solid(oval({-22, 12}, {14, 4}), rgb(0x62BFF0), Finish::flat);
  return art;
}

}  // namespace plusone::view
