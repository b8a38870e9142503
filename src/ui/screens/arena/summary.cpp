#include "ui/screens/arena/summary.hpp"

#include <fmt/format.h>

#include "ui/hud/body.hpp"
#include "wording/numbers.hpp"

namespace plusone::ui {
namespace {

constexpr float kTileHeight = 78;
constexpr float kTileGap = 6;
constexpr int kTilesInLine = 3;

struct SummaryTile {
  std::string name;
  std::string value;
  std::string detail;
  ImU32 ink = colour::kText;
};

std::string share_text(int part, int whole) {
  return whole == 0 ? "" : fmt::format("{:.0f}%", 100.0 * part / whole);
}

std::vector<SummaryTile> summary_tiles(const Tally& tally, const Fight& fight) {
  const Duration length = tally.ended.value_or(fight.now) - kStart;
  const auto is_foe = [](const Fighter& fighter) { return fighter.side() == Side::enemy; };
  const auto foes = std::ranges::count_if(fight.fighters, is_foe);
  const auto fallen = std::ranges::count_if(
      fight.fighters, [&](const Fighter& fighter) { return is_foe(fighter) && !fighter.alive(); });
  return {{"LENGTH", clock_text(length), fmt::format("{} of {} felled", fallen, foes)},
          {"DAMAGE DEALT", std::to_string(tally.dealt), "", colour::kGood},
          {"DAMAGE TAKEN", std::to_string(tally.taken), fmt::format("{} absorbed", tally.absorbed),
           colour::kBad},
          {"BLOWS AVOIDED", fmt::format("{} of {}", tally.avoided, tally.faced),
           share_text(tally.avoided, tally.faced), colour::kEarly},
          {"EXTENSIONS", fmt::format("{} of {}", tally.extensions, tally.attempts),
           tally.extensions > 0 ? fmt::format("{} perfect", tally.perfect) : "", colour::kGold},
          {"BEST COMBO", std::to_string(tally.best_combo), tally.best_combo == 1 ? "hit" : "hits",
           colour::kGold}};
}

void draw_tile(const Canvas& canvas, const Box& box, const SummaryTile& tile) {
  canvas.fill(box, faded(colour::kInk, 0.7F), 8);
  canvas.text(box.point({0.5F, 0.1F}), tile.name,
              {.font = Font::caption, .colour = colour::kMuted, .anchor = anchor::kTop});
  canvas.text(box.point({0.5F, 0.5F}), tile.value,
              {.font = Font::title, .colour = tile.ink, .anchor = anchor::kCentre});
  canvas.text(box.point({0.5F, 0.7F}), tile.detail,
              {.font = Font::small, .colour = colour::kMuted, .anchor = anchor::kTop});
}

}  // namespace

Box draw_summary(const Canvas& canvas, const Box& box, const Tally& tally, const Fight& fight) {
  const Point pitch((box.width() + kTileGap) / kTilesInLine, kTileHeight + kTileGap);
  float bottom = 0;
  int index = 0;
  for (const SummaryTile& tile : summary_tiles(tally, fight)) {
    const int line = index / kTilesInLine;
    const Box place =
        Box::at(box.min + pitch * Point(index % kTilesInLine, line), pitch - kTileGap);
    draw_tile(canvas, place, tile);
    bottom = place.max.y;
    ++index;
  }

  const Point corner(box.min.x + 6, bottom + 14);
  draw_body(canvas, corner, fight, fight.player(), true);
  const Point words = corner + Point(kBodySize.x + 18, 0);
  canvas.text(words, "YOUR WOUNDS", {.font = Font::caption, .colour = colour::kMuted});
  const Point list = words + Point(0, 19);
  if (draw_wounds(canvas, list, box.max.x - 6 - list.x, fight, fight.player(), true) == 0) {
    canvas.text(list, "None", {.font = Font::small});
  }
  return {{box.min.x, corner.y + kBodySize.y + 16}, box.max};
}

}  // namespace plusone::ui
