#include "view/render/draw_swing.hpp"

#include "view/pose/skeleton.hpp"
#include "view/render/on_screen.hpp"

namespace plusone::view {
namespace {

// A crescent between the paths of the weapon's tip and of its middle, brightest at the blade.
void draw_trail(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure) {
  const Placement to_screen = figure_placement(frame.camera, figure);
  const Swing& swing = figure.animation.swing;
  const Costume& costume = figure.costume;
  const Grip grip = costume.weapon->grip;
  if (swing.opacity <= 0 || swing.head <= swing.tail || grip == Grip::bow || grip == Grip::crossbow)
    return;
  if (!is_blow(figure.move) || figure.move == MoveStyle::spin) return;

  const float pixel = glm::length(to_screen.y_axis);
  const Color color = frame.resolve(figure.trail_color).faded(swing.opacity);
  std::array<gfx::RibbonPoint, 22> edge;
  vec2 last_inner{};
  Color last_fill;
  for (std::size_t i = 0; i < edge.size(); ++i) {
    const float t = static_cast<float>(i) / (edge.size() - 1);
    const Skeleton bones =
        solve_skeleton(swing.strike->at(glm::mix(swing.tail, swing.head, t)), costume);
    const vec2 tip = striking_point(bones, costume, swing.strike->off_hand_leads);
    const vec2 hilt = swing.strike->off_hand_leads ? tip : bones.weapon.origin;
    const vec2 inner = to_screen(glm::mix(tip, hilt, (figure.heavy ? 0.95F : 0.7F) * std::sqrt(t)));
    const float width = (figure.heavy ? 9.0F : 4.0F) * (grip == Grip::fists ? 2.0F : 1.0F);
    edge[i] = {to_screen(tip), width * t * pixel,
               color.towards(kWhite.faded(swing.opacity), 0.5F * t).faded(std::sqrt(t))};
    Color fill = color.faded((figure.heavy ? 0.95F : 0.6F) * t);
    fill.a *= 0.6F;
    if (i > 0)
      canvas.graded_quad({edge[i - 1].at, edge[i].at, inner, last_inner},
                         {last_fill, fill, {}, {}});
    last_inner = inner;
    last_fill = fill;
  }
  canvas.ribbon(edge, 1.5F);
}

// Three raking streaks where a creature's blow lands.
void draw_rake(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure) {
  const Swing& swing = figure.animation.swing;
  if (swing.opacity <= 0 || !is_blow(figure.move) || figure.move == MoveStyle::spin) return;
  const float size = frame.camera.pixels_per_metre(figure.place) * (figure.heavy ? 0.8F : 0.5F);
  const vec2 jaws = weapon_point(frame, figure);
  const vec2 mirror{figure.ahead(), 1};
  const Color color =
      frame.resolve(figure.trail_color).faded(0.85F * swing.opacity * ramp(swing.head, -0.7F, 0));
  for (const float radius : {0.75F, 1.0F, 1.25F}) {
    std::array<gfx::RibbonPoint, 9> streak;
    for (std::size_t i = 0; i < streak.size(); ++i) {
      const float t = static_cast<float>(i) / (streak.size() - 1);
      streak[i] = {jaws + (heading(110 * t - 80) * radius - vec2(0.8F, 0)) * mirror * size,
                   0.11F * size * std::sin(kPi * t * t), color};
    }
    canvas.ribbon(streak, 1.5F);
  }
}

}  // namespace

void draw_swing(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure) {
  if (figure.costume.weapon->grip == Grip::natural) {
    draw_rake(canvas, frame, figure);
  } else {
    draw_trail(canvas, frame, figure);
  }
}

}  // namespace plusone::view
