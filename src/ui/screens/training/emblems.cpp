#include "ui/screens/training/emblems.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace plusone::ui {
namespace {

using training::Medal;

constexpr float kPipRadius = 7;

void fill_triangle(const Canvas& canvas, Point a, Point b, Point c, ImU32 colour) {
  canvas.list().AddTriangleFilled(to_imgui(a), to_imgui(b), to_imgui(c), colour);
}

// Five overlapping triangles, so that no seam shows.
void draw_medal_star(const Canvas& canvas, Point centre, float radius, ImU32 colour) {
  const auto corner = [&](int tenth, float share) {
    const float angle = static_cast<float>(tenth) * std::numbers::pi_v<float> / 5;
    return centre + radius * share * Point(std::sin(angle), -std::cos(angle));
  };
  constexpr float kWaist = 0.382F;
  for (int tip = 0; tip < 10; tip += 2) {
    fill_triangle(canvas, corner(tip, 1), corner(tip + 3, kWaist), corner(tip + 7, kWaist), colour);
  }
  canvas.disc(centre, radius * kWaist, colour);
}

void draw_heart(const Canvas& canvas, Point at, ImU32 colour) {
  canvas.disc(at + Point(-3.3F, -2.2F), 4, colour);
  canvas.disc(at + Point(3.3F, -2.2F), 4, colour);
  fill_triangle(canvas, at + Point(-6.7F, 0), at + Point(6.7F, 0), at + Point(0, 7), colour);
}

void draw_pip(const Canvas& canvas, Point at, Pip pip) {
  switch (pip) {
    case Pip::to_come: canvas.arc(at, kPipRadius - 1, 0, 1, colour::kMuted, 1.5F); break;
    case Pip::success:
      canvas.disc(at, kPipRadius + 0.5F, colour::kGood);
      canvas.line(at + Point(-4.3F, -0.6F), at + Point(-1, 2.8F), colour::kInk, 2);
      canvas.line(at + Point(-1.8F, 2.8F), at + Point(3.4F, -3.4F), colour::kInk, 2);
      break;
    case Pip::miss:
      canvas.line(at - 4.5F, at + 4.5F, colour::kBad, 2.5F);
      canvas.line(at + Point(-4.5F, 4.5F), at + Point(4.5F, -4.5F), colour::kBad, 2.5F);
      break;
    case Pip::life: draw_heart(canvas, at, colour::kHealth); break;
    case Pip::lost_life: draw_heart(canvas, at, colour::kLine); break;
  }
}

}  // namespace

ImU32 medal_colour(Medal medal) {
  const EnumArray<Medal, ImU32> kMetals{
      {IM_COL32(208, 134, 78, 255), IM_COL32(204, 212, 226, 255), IM_COL32(250, 204, 78, 255)}};
  return kMetals[medal];
}

void draw_medal(const Canvas& canvas, Point centre, float radius, Medal medal, bool earned) {
  const ImU32 metal = medal_colour(medal);
  if (!earned) {
    canvas.disc(centre, radius, colour::kInk);
    canvas.arc(centre, radius - 0.5F, 0, 1, faded(metal, 0.6F), std::max(1.5F, radius / 20));
    return;
  }
  const ImU32 shade = blend(metal, colour::kInk, 0.42F);
  canvas.disc(centre + Point(0, radius / 10), radius, shade);
  canvas.disc(centre, radius, metal);
  canvas.disc(centre, 0.78F * radius, blend(metal, shade, 0.6F));
  draw_medal_star(canvas, centre, 0.66F * radius, blend(metal, IM_COL32_WHITE, 0.55F));
}

void draw_ribbon(const Canvas& canvas, Point medal_centre, float radius) {
  for (const float side : {-1.0F, 1.0F}) {
    const auto at = [&](float x, float y) { return medal_centre + radius * Point(side * x, y); };
    const ImU32 cloth = blend(colour::kHealth, colour::kInk, side < 0 ? 0.35F : 0.1F);
    canvas.list().AddQuadFilled(to_imgui(at(0.25F, -1.6F)), to_imgui(at(0.95F, -1.6F)),
                                to_imgui(at(0.3F, -0.5F)), to_imgui(at(-0.4F, -0.5F)), cloth);
  }
}

void draw_medal_row(const Canvas& canvas, Point left_middle, const training::Drill& drill,
                    std::optional<int> score) {
  constexpr float kRadius = 8;
  const std::optional<Medal> best = drill.medal_for(score);
  for (const Medal medal : every<Medal>()) {
    const bool earned = best >= medal;
    draw_medal(canvas, left_middle + Point(kRadius, 0), kRadius, medal, earned);
    const Box figure =
        canvas.text(left_middle + Point(2 * kRadius + 5, 0), std::to_string(drill.medals[medal]),
                    {.font = Font::caption,
                     .colour = earned ? medal_colour(medal) : colour::kMuted,
                     .anchor = anchor::kLeft});
    left_middle.x = figure.max.x + 12;
  }
}

float draw_pips(const Canvas& canvas, Point left_middle, std::span<const Pip> pips) {
  for (const Pip pip : pips) {
    draw_pip(canvas, left_middle + Point(kPipRadius, 0), pip);
    left_middle.x += kPipPitch;
  }
  return left_middle.x;
}

std::vector<Pip> try_pips(const training::DrillRun& run, std::size_t most) {
  const std::span tries(run.tries());
  std::vector<Pip> pips;
  for (const training::Finding& finding : tries.last(std::min(most, tries.size()))) {
    pips.push_back(finding.succeeded() ? Pip::success : Pip::miss);
  }
  if (const std::optional<int> allowed = run.drill().limits.tries; allowed && !run.ended()) {
    pips.resize(std::min(most, static_cast<std::size_t>(*allowed)), Pip::to_come);
  }
  return pips;
}

}  // namespace plusone::ui
