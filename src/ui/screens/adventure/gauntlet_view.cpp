#include "ui/screens/adventure/gauntlet_view.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "meta/camp/titles.hpp"
#include "ui/screens/adventure/colours.hpp"

namespace plusone::ui {
namespace {

// Lines with a name at the left and a figure at the right.
struct ScoreLines {
  const Canvas& canvas;
  Box room;

  bool has_room() const { return room.height() >= kGauntletLinePitch - 4; }
  Point left() const { return room.min + Point(0, kGauntletLinePitch / 2); }

  void add(const Phrase& name, const std::string& figure, ImU32 ink) {
    if (!has_room()) return;
    name.draw(canvas, left());
    canvas.text({room.max.x, left().y}, figure, {Font::bold, ink, anchor::kRight});
    room.min.y += kGauntletLinePitch;
  }
};

}  // namespace

void draw_gauntlet_stages(const Canvas& canvas, const Box& box, const Tuning& tuning,
                          const gauntlet::Run& run) {
  ScoreLines lines{canvas, box};
  for (std::size_t stage = 0; stage < run.order().size(); ++stage) {
    const RouteId route = run.order()[stage];
    const bool current = stage == run.stages_won();
    const bool ahead = stage > run.stages_won();
    Phrase name(current ? Font::bold : Font::body);
    name.dot(faded(route_colour(route), ahead ? 0.5F : 1))
        .words(tuning.units[tuning.routes[route].boss].title,
               ahead ? colour::kMuted : colour::kText);
    if (current && run.is_lost()) name.words("you fell", colour::kBad);
    if (stage < run.scores().size()) {
      lines.add(name, amount_text(run.scores()[stage].total()), colour::kText);
    } else {
      lines.add(name, current ? "Next" : "", colour::kGold);
    }
  }
}

void draw_gauntlet_score(const Canvas& canvas, const Box& box, const gauntlet::Score& score,
                         const Phrase& verdict) {
  const Box total =
      canvas.text(box.min, amount_text(score.total()), {Font::display, colour::kGold});
  ScoreLines lines{canvas, {{box.min.x, total.max.y}, box.max}};
  lines.add(verdict, "", colour::kText);
  lines.room.min.y += 6;
  const auto part = [&](const char* name, std::int64_t points) {
    lines.add(Phrase().words(name, colour::kMuted), amount_text(points), colour::kText);
  };
  part("Foes felled", score.foes);
  part("Timed hits", score.timing);
  part("Health kept", score.health);
  part("Quick bosses", score.speed);
}

void draw_gauntlet_bests(const Canvas& canvas, const Box& box, const Progress& progress,
                         std::int64_t seed) {
  std::vector<GauntletBest> bests = progress.gauntlet_bests;
  std::stable_partition(bests.begin(), bests.end(),
                        [=](const GauntletBest& best) { return best.seed == seed; });
  ScoreLines lines{canvas, box};
  if (bests.empty()) lines.add(Phrase().words("None yet", colour::kMuted), "", colour::kText);
  for (const GauntletBest& best : bests) {
    const ImU32 ink = best.seed == seed ? colour::kGold : colour::kText;
    Phrase name(Font::small);
    name.words(std::to_string(best.seed), ink).words(counted(best.stages, "boss"), colour::kMuted);
    if (best.assisted) name.words("assisted", colour::kKnockdown);
    lines.add(name, amount_text(best.score), ink);
  }
}

Phrase gauntlet_status(const gauntlet::Run& run, std::int64_t points) {
  Phrase status(Font::bold);
  const std::size_t stages = run.order().size();
  status.words(fmt::format("Stage {} of {}", std::min(run.stages_won() + 1, stages), stages))
      .words(amount_text(points) + " points", colour::kGold);
  if (run.streak() > 1) status.words(fmt::format("streak ×{}", run.streak()), colour::kGood);
  return status;
}

}  // namespace plusone::ui
