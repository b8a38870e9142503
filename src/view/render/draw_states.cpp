#include "view/render/draw_states.hpp"

#include "view/common/glint.hpp"
#include "view/pose/skeleton.hpp"
#include "view/render/on_screen.hpp"

namespace plusone::view {
namespace {

constexpr Color kRage = rgb(0xE0182C);

bool cannot_be_stopped(const FigureView& figure) {
  return figure.telegraph && figure.telegraph->unstoppable;
}

Color threat_color(const SceneFrame& frame, const Telegraph& telegraph) {
  return frame.resolve(telegraph.answer ? color_of(*telegraph.answer) : kHarm);
}

// Lengths are in metres.
struct StateBrush {
  gfx::SpriteBatch& canvas;
  const SceneFrame& frame;
  const FigureView& figure;
  float metre = frame.camera.pixels_per_metre(figure.place);
  float height = height_of(*figure.costume.look);
  float back = back_of(*figure.costume.look);
  vec2 middle = figure_placement(frame.camera, figure).origin +
                vec2(-0.38F * back * figure.ahead(), -0.5F * height) * metre;
  vec2 radii = vec2(0.5F * back + 0.55F, 0.55F * height) * metre;

  // Tongues of red that rise all round it.
  void rage() const {
    canvas.glow(middle, radii * 1.5F, kRage.faded(0.45F));
    for (int i = 0; i < 22; ++i) {
      const float life = glm::fract(frame.time * 0.9F + scatter(i, 1));
      const vec2 root = middle + heading(160 + 220 * scatter(i, 2)) * radii * 0.85F;
      const vec2 at = root - vec2(0, 0.7F * life * metre);
      const float size = std::sin(kPi * life) * metre;
      canvas.sliver(at + vec2(0, 0.4F * size), at - vec2(0, 0.5F * size), 0.2F * size,
                    kRage.towards(kGold, 0.5F * scatter(i, 3)).faded(0.85F));
    }
  }

  // Spikes that stand out further as the blow nears.
  void threat(const Telegraph& telegraph) const {
    const Color color = threat_color(frame, telegraph);
    canvas.glow(middle, radii * 1.35F, color.as_light(0.25F + 0.4F * telegraph.progress));
    for (int i = 0; i < 13; ++i) {
      const vec2 ray = heading(168 + 17.0F * static_cast<float>(i)) * radii;
      const float length = 1.05F + telegraph.progress * (i % 2 == 0 ? 0.35F : 0.2F);
      canvas.sliver(middle + ray * 0.55F, middle + ray * (length + 0.04F), 0.22F * metre,
                    kInk.faded(0.6F));
      canvas.sliver(middle + ray * 0.6F, middle + ray * length, 0.16F * metre, color);
    }
  }

  // A ring on the floor that runs out with the time.
  void exposure_ring(float left) const {
    const vec2 centre = frame.camera.project(figure.place);
    const vec2 ring = frame.camera.floor_radii(figure.place, figure.radius + 0.75F);
    canvas.glow(middle, radii * 1.4F, kGold.as_light(0.5F));
    canvas.arc(centre, ring, 9 * frame.unit, kInk.faded(0.5F));
    if (left > 0) canvas.arc(centre, ring, 5.5F * frame.unit, kGold, 90, 360 * left);
  }

  // Sights on the body, which invite a blow.
  void weak_spot() const {
    const vec2 spot =
        frame.camera.project(figure.place, figure.lift + std::min(0.42F * height, 1.4F));
    const float size = (0.34F + 0.04F * std::sin(frame.time * 9)) * metre;
    for (const auto& [width, color] : {std::pair(7.0F, kInk.faded(0.7F)), std::pair(3.5F, kGold)}) {
      for (const float start : {20.0F, 110.0F, 200.0F, 290.0F})
        canvas.arc(spot, vec2(size), width * frame.unit, color, start + frame.time * 60, 50);
    }
    draw_glint(canvas, spot, 0.75F * size, 0, kWhite);
  }
};

}  // namespace

Color state_wash(const SceneFrame& frame, const FigureView& figure) {
  if (cannot_be_stopped(figure))
    return threat_color(frame, *figure.telegraph).faded(0.1F + 0.25F * figure.telegraph->progress);
  // Partly light, since gold paint alone would turn a blue body grey.
  const float pulse = 0.26F + 0.06F * std::sin(frame.time * 6);
  if (figure.exposed) return kGold.as_light(pulse).towards(kGold.faded(pulse), 0.7F);
  return figure.later_phase ? kRage.faded(0.16F) : Color{};
}

void draw_states_behind(gfx::SpriteBatch& canvas, const SceneFrame& frame,
                        const FigureView& figure) {
  if (!figure.later_phase && !figure.exposed && !cannot_be_stopped(figure)) return;
  const StateBrush brush{canvas, frame, figure};
  if (cannot_be_stopped(figure)) {
    brush.threat(*figure.telegraph);
  } else if (figure.exposed) {
    brush.exposure_ring(*figure.exposed);
  } else {
    brush.rage();
  }
}

void draw_states_in_front(gfx::SpriteBatch& canvas, const SceneFrame& frame,
                          const FigureView& figure) {
  if (figure.exposed) StateBrush{canvas, frame, figure}.weak_spot();
}

}  // namespace plusone::view
