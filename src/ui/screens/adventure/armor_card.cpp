#include "ui/screens/adventure/armor_card.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ui/kit/menu/screen.hpp"
#include "ui/screens/adventure/colours.hpp"
#include "wording/adventure.hpp"
#include "wording/fighter.hpp"
#include "wording/names.hpp"

namespace plusone::ui {
namespace {

constexpr float kEmblemSize = 92;
constexpr float kProtectionPitch = 25;

// Draws convex pieces of the right half, clockwise, and their mirror images a shade lighter.
struct Smith {
  const Canvas& canvas;
  Point centre;
  float size;

  void plate(ImU32 ink, std::initializer_list<Point> corners) const {
    for (const float side : {1.0F, -1.0F}) {
      std::vector<ImVec2> points;
      for (const Point corner : corners) {
        points.push_back(to_imgui(centre + corner * Point(side, 1) * size));
      }
      if (side < 0) std::ranges::reverse(points);
      canvas.list().AddConvexPolyFilled(points.data(), static_cast<int>(points.size()),
                                        side < 0 ? blend(ink, colour::kText, 0.22F) : ink);
    }
  }
};

void draw_protection(const Canvas& canvas, const Box& line, Location location, int armor, int other,
                     int most) {
  canvas.text(line.point({0, 0.5F}), display_name(name_of(location)),
              {.font = Font::small, .colour = colour::kMuted, .anchor = anchor::kLeft});
  const Box bar{line.min + Point(52, 7), line.max - Point(62, 8)};
  const auto part = [&](int from, int to) {
    return bar.span(static_cast<float>(from) / static_cast<float>(most),
                    static_cast<float>(to) / static_cast<float>(most));
  };
  const ImU32 change = armor > other ? colour::kGood : colour::kBad;
  canvas.fill(bar, colour::kInk, 3);
  canvas.fill(part(0, std::max(armor, other)), faded(change, armor > other ? 1 : 0.4F), 3);
  canvas.fill(part(0, std::min(armor, other)), blend(colour::kMuted, colour::kText, 0.5F), 3);
  canvas.text(line.point({1, 0.5F}) - Point(34, 0), std::to_string(armor),
              {.font = Font::bold, .anchor = anchor::kRight});
  if (armor == other) return;
  canvas.text(line.point({1, 0.5F}), fmt::format("{:+}", armor - other),
              {.font = Font::bold, .colour = change, .anchor = anchor::kRight});
}

std::string armor_effect_words(const Tuning& tuning, const OwnedArmor& armor) {
  if (armor.effect.empty()) return "Honest plate, with no effect.";
  const auto effect = tuning.effects.find(armor.effect);
  return effect ? journey_effect_text(tuning.effects[*effect])
                : "The game's content has no such effect, so it does nothing.";
}

}  // namespace

void draw_armor_emblem(const Canvas& canvas, Point centre, float size, const OwnedArmor& armor) {
  const ImU32 ink = rating_colour(armor.rating);
  const ImU32 steel = blend(ink, colour::kControl, 0.42F);
  const ImU32 shade = blend(ink, colour::kInk, 0.66F);
  for (const float radius : {0.6F, 0.52F, 0.44F})
    canvas.disc(centre, size * radius, faded(ink, 0.06F));
  const Smith smith{canvas, centre, size};
  smith.plate(shade, {{0, -0.4F}, {0.15F, -0.42F}, {0.2F, -0.2F}, {0, -0.2F}});
  smith.plate(shade, {{0, 0.1F}, {0.22F, 0.1F}, {0.25F, 0.3F}, {0, 0.34F}});
  if (armor.rating >= Rating::medium) {
    smith.plate(steel, {{0.02F, 0.28F}, {0.23F, 0.24F}, {0.3F, 0.4F}, {0.04F, 0.47F}});
  }
  smith.plate(
      steel,
      {{0, -0.27F}, {0.15F, -0.42F}, {0.27F, -0.37F}, {0.29F, -0.1F}, {0.21F, 0.15F}, {0, 0.22F}});
  smith.plate(ink, {{0, -0.27F}, {0.15F, -0.42F}, {0.18F, -0.41F}, {0, -0.21F}});
  if (armor.rating >= Rating::high) {
    smith.plate(shade, {{0.31F, -0.2F}, {0.47F, -0.2F}, {0.48F, -0.02F}, {0.35F, -0.04F}});
  }
  if (armor.rating >= Rating::extreme) {
    smith.plate(ink, {{0.29F, -0.38F}, {0.47F, -0.54F}, {0.41F, -0.3F}});
  }
  if (armor.rating >= Rating::low) {
    smith.plate(
        ink, {{0.24F, -0.41F}, {0.38F, -0.38F}, {0.47F, -0.28F}, {0.48F, -0.17F}, {0.29F, -0.21F}});
  }
  if (armor.effect.empty()) return;
  smith.plate(shade, {{0, -0.17F}, {0.105F, -0.04F}, {0, 0.09F}});
  smith.plate(IM_COL32(190, 246, 255, 255), {{0, -0.13F}, {0.07F, -0.04F}, {0, 0.05F}});
}

void draw_armor_card(const Canvas& canvas, const Box& box, const SharedTuning& tuning,
                     const OwnedArmor& armor, const OwnedArmor& other) {
  draw_armor_emblem(canvas, box.min + Point(kEmblemSize / 2 + 4, kEmblemSize / 2 + 12), kEmblemSize,
                    armor);
  const Point words = box.min + Point(kEmblemSize + 24, 2);
  const float width = box.max.x - words.x;
  canvas.text(words, display_name(name_of(armor.rating)) + " armor",
              {.font = Font::title, .colour = rating_colour(armor.rating)});
  const ArmorPiece piece = piece_of(*tuning, armor);
  const std::string effect = piece.effect ? tuning->effects[*piece.effect].title : armor.effect;
  canvas.text(words + Point(0, 27), fitted(effect, Font::bold, width), {.font = Font::bold});
  canvas.text(words + Point(0, effect.empty() ? 29 : 48), armor_effect_words(*tuning, armor),
              {.font = Font::small, .colour = colour::kMuted, .wrap_width = width});

  const auto& ratings = tuning->adventure.armor;
  int most = 1;
  for (const Armor& each : ratings.items) most = std::max(most, std::ranges::max(each.items));
  Box line = Box::at(box.min + Point(0, kEmblemSize + 32), {box.width(), kProtectionPitch});
  for (const Location location : every<Location>()) {
    draw_protection(canvas, line, location, ratings[armor.rating][location],
                    ratings[other.rating][location], most);
    line = line.moved({0, kProtectionPitch});
  }

  Loadout loadout = loadout_of(*tuning, {});
  loadout.armor = piece;
  const Fight fitting(tuning, std::array{equipped_hero(*tuning, loadout)}, 1);
  const std::string defense =
      fmt::format("{} · {}", armor_class_text(fitting.armor_class(fitting.player())),
                  guard_text(fitting, fitting.player()));
  canvas.text(line.min + Point(0, 8), fitted(defense, Font::small, box.width()),
              {.font = Font::small});
}

}  // namespace plusone::ui
