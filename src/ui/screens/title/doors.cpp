#include "ui/screens/title/doors.hpp"

#include <cmath>
#include <numbers>

namespace plusone::ui {
namespace {

constexpr float kHalfTurn = std::numbers::pi_v<float>;
constexpr float kDoorFrame = 7;
constexpr float kDoorLabelHeight = 84;

void trace_arch(const Canvas& canvas, const Box& box) {
  const float radius = box.width() / 2;
  canvas.list().PathArcTo(to_imgui(box.min + Point(radius, radius)), radius, kHalfTurn,
                          2 * kHalfTurn, 32);
  canvas.list().PathLineTo(to_imgui(box.max));
  canvas.list().PathLineTo({box.min.x, box.max.y});
}

void fill_arch(const Canvas& canvas, const Box& box, ImU32 ink) {
  trace_arch(canvas, box);
  canvas.list().PathFillConvex(ink);
}

// Draws in a square at the foot of an arch, by shares of its side.
struct DoorPicture {
  const Canvas& canvas;
  Box arch;
  float seconds;

  Point at(float x, float y) const {
    return {arch.min.x + x * arch.width(), arch.max.y - (1 - y) * arch.width()};
  }
  void sky(ImU32 top, ImU32 bottom) const {
    fill_arch(canvas, arch, top);
    canvas.list().AddRectFilledMultiColor({arch.min.x, arch.min.y + arch.width() / 2},
                                          to_imgui(arch.max), top, top, bottom, bottom);
  }
  // Convex, and clockwise.
  void shape(std::initializer_list<Point> corners, ImU32 ink) const {
    for (const Point corner : corners) canvas.list().PathLineTo(to_imgui(at(corner.x, corner.y)));
    canvas.list().PathFillConvex(ink);
  }
  void disc(Point centre, float radius, ImU32 ink) const {
    canvas.disc(at(centre.x, centre.y), radius * arch.width(), ink);
  }
  void bar(Point from, Point to, ImU32 ink) const {
    canvas.fill({at(from.x, from.y), at(to.x, to.y)}, ink, 3);
  }
  void halo(Point centre, float radius, ImU32 ink) const {
    for (const float more : {1.2F, 1.45F, 1.75F}) disc(centre, radius * more, faded(ink, 0.12F));
  }
  // From 0 to 1 and back.
  float sway(float pace, float phase = 0) const {
    return 0.5F + 0.5F * std::sin(pace * seconds + phase);
  }
};

void paint_pine(const DoorPicture& picture, Point foot, float height, ImU32 ink) {
  for (const float tier : {0.0F, 0.3F, 0.55F}) {
    const float half = height * 0.3F * (1 - 0.7F * tier);
    const Point base = foot - Point(0, height * tier);
    picture.shape({base - Point(half, 0), base - Point(0, height * 0.5F), base + Point(half, 0)},
                  ink);
  }
}

// The road to the volcano, at sunrise.
void paint_road(const DoorPicture& picture) {
  constexpr ImU32 kSun = IM_COL32(255, 226, 150, 255);
  picture.sky(IM_COL32(92, 62, 122, 255), IM_COL32(255, 176, 92, 255));
  picture.halo({0.32F, 0.36F}, 0.13F + 0.01F * picture.sway(2), kSun);
  picture.disc({0.32F, 0.36F}, 0.13F, kSun);
  picture.shape({{0, 0.72F}, {0, 0.52F}, {0.14F, 0.42F}, {0.5F, 0.72F}},
                IM_COL32(132, 80, 118, 255));
  for (int puff = 0; puff < 4; ++puff) {
    const float risen = std::fmod(picture.seconds * 0.2F + static_cast<float>(puff) / 4, 1.0F);
    picture.disc({0.66F - 0.1F * risen, 0.27F - 0.26F * risen}, 0.03F + 0.05F * risen,
                 faded(IM_COL32(255, 190, 150, 150), 1 - risen));
  }
  picture.shape({{0.26F, 0.72F}, {0.59F, 0.28F}, {0.73F, 0.28F}, {1, 0.64F}, {1, 0.72F}},
                IM_COL32(70, 44, 84, 255));
  picture.shape({{0.59F, 0.28F}, {0.73F, 0.28F}, {0.69F, 0.34F}, {0.65F, 0.45F}, {0.62F, 0.35F}},
                IM_COL32(255, 118, 50, 255));
  picture.shape({{0, 0.7F}, {0.4F, 0.67F}, {1, 0.7F}, {1, 1}, {0, 1}}, IM_COL32(52, 92, 76, 255));
  picture.shape({{0, 0.84F}, {0.3F, 0.8F}, {1, 0.86F}, {1, 1}, {0, 1}}, IM_COL32(38, 72, 62, 255));
  constexpr ImU32 kRoad = IM_COL32(236, 186, 116, 255);
  picture.shape({{0.6F, 0.68F}, {0.63F, 0.68F}, {0.52F, 0.8F}, {0.4F, 0.79F}}, kRoad);
  picture.shape({{0.4F, 0.785F}, {0.52F, 0.795F}, {0.74F, 1}, {0.36F, 1}}, kRoad);
  constexpr ImU32 kPine = IM_COL32(20, 44, 46, 255);
  paint_pine(picture, {0.14F, 0.96F}, 0.38F, kPine);
  paint_pine(picture, {0.29F, 0.82F}, 0.18F, kPine);
  paint_pine(picture, {0.87F, 0.93F}, 0.3F, kPine);
}

// A target under a stun bar, whose marker runs into the window.
void paint_target(const DoorPicture& picture) {
  constexpr ImU32 kWood = IM_COL32(96, 58, 40, 255);
  constexpr ImU32 kRed = IM_COL32(206, 62, 62, 255);
  constexpr ImU32 kStraw = IM_COL32(246, 234, 208, 255);
  constexpr Point kBull(0.5F, 0.54F);
  picture.sky(IM_COL32(26, 44, 88, 255), IM_COL32(70, 142, 160, 255));
  picture.shape({{0, 0.86F}, {1, 0.86F}, {1, 1}, {0, 1}}, IM_COL32(142, 88, 54, 255));
  picture.shape({{0.42F, 0.6F}, {0.48F, 0.6F}, {0.34F, 0.94F}, {0.28F, 0.94F}}, kWood);
  picture.shape({{0.52F, 0.6F}, {0.58F, 0.6F}, {0.72F, 0.94F}, {0.66F, 0.94F}}, kWood);
  const float run = std::fmod(0.82F + picture.seconds * 0.6F, 1.0F);
  if (run > 0.7F) picture.halo(kBull, 0.26F, colour::kGold);
  picture.disc(kBull, 0.27F, kWood);
  bool red = false;
  for (const float radius : {0.25F, 0.19F, 0.13F, 0.07F}) {
    picture.disc(kBull, radius, red ? kRed : kStraw);
    red = !red;
  }
  const auto along = [](float share) { return 0.2F + 0.6F * share; };
  picture.bar({0.18F, 0.08F}, {0.82F, 0.19F}, colour::kInk);
  picture.bar({along(0), 0.1F}, {along(0.7F), 0.17F}, IM_COL32(150, 158, 196, 255));
  picture.bar({along(0.7F), 0.1F}, {along(0.95F), 0.17F}, colour::kGold);
  picture.bar({along(run) - 0.01F, 0.06F}, {along(run) + 0.01F, 0.21F}, IM_COL32_WHITE);
}

// A gear over sliders, on squared paper.
void paint_blueprint(const DoorPicture& picture) {
  constexpr ImU32 kPaper = IM_COL32(46, 38, 96, 255);
  constexpr ImU32 kChalk = IM_COL32(206, 196, 255, 255);
  constexpr Point kHub(0.5F, 0.22F);
  constexpr int kSquares = 8;
  constexpr int kTeeth = 8;
  picture.sky(kPaper, IM_COL32(96, 76, 176, 255));
  for (int line = 1; line < kSquares; ++line) {
    const float share = static_cast<float>(line) / kSquares;
    const float drop = 0.5F - std::sqrt(share * (1 - share));
    const Point foot = picture.at(share, 1);
    picture.canvas.line({foot.x, picture.arch.min.y + drop * picture.arch.width()}, foot,
                        faded(kChalk, 0.13F));
    if (picture.at(0, share).y < picture.arch.min.y + picture.arch.width() / 3) continue;
    picture.canvas.line(picture.at(0, share), picture.at(1, share), faded(kChalk, 0.13F));
  }
  for (int tooth = 0; tooth < kTeeth; ++tooth) {
    const float angle = picture.seconds * 0.6F + 2 * kHalfTurn * static_cast<float>(tooth) / kTeeth;
    const Point out(std::cos(angle), std::sin(angle));
    const Point side(-out.y, out.x);
    picture.shape({kHub + out * 0.13F - side * 0.045F, kHub + out * 0.21F - side * 0.028F,
                   kHub + out * 0.21F + side * 0.028F, kHub + out * 0.13F + side * 0.045F},
                  kChalk);
  }
  picture.disc(kHub, 0.155F, kChalk);
  picture.disc(kHub, 0.065F, kPaper);
  float y = 0.57F;
  for (const ImU32 ink : {colour::kGold, colour::kStamina, colour::kEarly}) {
    const float x = 0.28F + 0.46F * picture.sway(1.1F, 15 * y);
    picture.bar({0.14F, y - 0.02F}, {0.86F, y + 0.02F}, faded(colour::kInk, 0.7F));
    picture.bar({0.14F, y - 0.02F}, {x, y + 0.02F}, ink);
    picture.disc({x, y}, 0.045F, IM_COL32_WHITE);
    y += 0.15F;
  }
}

}  // namespace

void draw_door(const Canvas& canvas, const Box& box, Door door, bool lit) {
  if (lit) {
    for (const float glow : {4.0F, 8.0F, 13.0F}) {
      fill_arch(canvas, box.grown(glow), faded(colour::kGold, 0.09F));
    }
  }
  fill_arch(canvas, box, lit ? blend(colour::kControl, colour::kDeepGold, 0.33F) : colour::kPanel);
  const Box arch{box.min + kDoorFrame, box.max - Point(kDoorFrame, kDoorLabelHeight)};
  const DoorPicture picture{canvas, arch, lit ? static_cast<float>(ImGui::GetTime()) : 0};
  switch (door) {
    case Door::play: paint_road(picture); break;
    case Door::practise: paint_target(picture); break;
    case Door::design: paint_blueprint(picture); break;
  }
  if (!lit) fill_arch(canvas, arch, faded(colour::kInk, 0.4F));
  trace_arch(canvas, box);
  canvas.list().PathStroke(lit ? colour::kGold : colour::kLine, ImDrawFlags_Closed, 2);

  Box line = canvas.text(arch.point({0.5F, 1}) + Point(0, 10), spec_of(door).title,
                         {Font::title, lit ? colour::kGold : colour::kText, anchor::kTop});
  for (const std::string_view words : spec_of(door).note) {
    line = canvas.text({arch.centre().x, line.max.y + 3}, words,
                       {Font::small, lit ? colour::kText : colour::kMuted, anchor::kTop});
  }
}

}  // namespace plusone::ui
