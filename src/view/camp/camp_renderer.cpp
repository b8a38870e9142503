#include "view/camp/camp_renderer.hpp"

#include "view/camp/clearing.hpp"
#include "view/common/materials.hpp"
#include "view/stage/atmosphere.hpp"

namespace plusone::view {
namespace {

constexpr float kPropDensity = 3;

// Something that stands on the ground, and hides what is further back.
struct Billboard {
  float y = 0;
  std::function<void()> draw;
};

void draw_pile(const CampBrush& brush, CampProp prop, float share) {
  constexpr int kBase = 4;
  auto left = static_cast<int>(std::ceil(share * 10));
  for (int row = 0; row < kBase; ++row) {
    for (int i = 0; i < kBase - row && left > 0; ++i, --left) {
      brush.moved({static_cast<float>(12 * i + 6 * row), static_cast<float>(9 * row)}).stamp(prop);
    }
  }
}

void draw_smoke(const CampBrush& brush, float time) {
  for (int puff = 0; puff < 6; ++puff) {
    const float age = glm::fract(time / 5 + static_cast<float>(puff) / 6);
    brush.glow({-22 * age * age + 3 * std::sin(age * 9), 70 * age}, vec2(8 + 18 * age),
               rgb(0xECE8EC).faded(0.6F * std::sin(kPi * age) * (1 - 0.5F * age)));
  }
}

void draw_camp_hearth(const CampBrush& fire, float time) {
  for (const float side : {-1.0F, 1.0F}) {
    fire.canvas.line(fire.placement({15 * side, -2}), fire.placement({-9 * side, 6}),
                     fire.pixels(5), rgb(0x7A4B33));
  }
  for (const float x : {-6.0F, 6.0F, 0.0F}) {
    draw_flame(fire.canvas, fire.placement({x, 3}), fire.pixels(58 - 4 * std::abs(x)), time + x);
  }
  draw_smoke(fire.moved({0, 30}, 0, vec2(0.7F)), time);
}

void draw_works(const CampBrush& brush, const CampView& camp) {
  draw_flame(brush.canvas, brush.placement(kRefineryPlace + vec2(0, 3)), brush.pixels(34),
             camp.time);
  draw_smoke(brush.moved(kRefineryPlace + vec2(0, 96)), camp.time);
  draw_smoke(brush.moved(kForgePlace + vec2(24, 98), 0, vec2(0.7F)), camp.time + 2);
  draw_pile(brush.moved(kMinePlace + vec2(-84, -34)), CampProp::ore, camp.ore);
  draw_pile(brush.moved(kRefineryPlace + vec2(30, -30)), CampProp::ingot, camp.metal);
  draw_pile(brush.moved({724, 160}), CampProp::log, camp.wood);

  const auto pumper = std::ranges::find(camp.gnomes, GnomeActivity::pumping, &GnomeView::activity);
  const float beat = camp.time + 0.37F * static_cast<float>(pumper - camp.gnomes.begin());
  const float lift = pumper == camp.gnomes.end() ? 0 : -7 * std::cos(2 * kPi * beat / 1.1F);
  for (const auto& [width, color] : {std::pair(4.6F, kInk), std::pair(2.8F, kIron)}) {
    brush.canvas.line(brush.placement(kPumpPlace + vec2(3, 48)),
                      brush.placement(kPumpPlace + vec2(33, 23 + lift)), brush.pixels(width),
                      color);
  }
}

void add_growth(std::vector<Billboard>& billboards, const CampBrush& brush, const CampView& camp) {
  constexpr std::array kCrops{CampProp::nothing, CampProp::seed, CampProp::sprout, CampProp::wheat};
  const auto stand = [&](CampProp prop, vec2 at, float sway) {
    billboards.push_back({at.y, [&brush, prop, at, sway] { brush.moved(at, sway).stamp(prop); }});
  };
  int plot = 0;
  for (const Crop crop : camp.plots) {
    const vec2 at = plot_place(plot++);
    stand(kCrops.at(static_cast<std::size_t>(crop)), at,
          5 * std::sin(1.6F * camp.time + at.x / 50));
  }
  for (int stump = 0; stump < std::min(camp.stumps, kMostStumpsShown); ++stump) {
    const int row = stump / 3;
    const vec2 cell{static_cast<float>(stump % 3) + 0.45F * scatter(stump, 7),
                    static_cast<float>(row) + 0.4F * scatter(stump, 8)};
    stand(CampProp::stump, vec2(row < 2 ? 726 : 780, 8) + cell * vec2(row < 2 ? 58 : 40, 38), 0);
  }
}

void draw_night(const CampBrush& brush, const CampView& camp, vec2 window) {
  const float dark = 1 - ramp(camp.hour, 4, 6.5F) + ramp(camp.hour, 18, 21);
  brush.glow(kFirePlace, {90, 50}, rgb(0xFF8A30).as_light(0.14F));
  if (dark <= 0) return;
  brush.canvas.fill({{}, window}, rgb(0x060A34).faded(0.5F * dark));
  brush.glow(kFirePlace + vec2(0, 14), {190, 120}, rgb(0xFF8A30).as_light(0.45F * dark));
  for (const vec2 lamp : lamp_places(camp.settlement)) {
    brush.glow(lamp, {52, 34}, rgb(0xFFA830).as_light(0.42F * dark));
  }
  for (int fly = 0; fly < 24; ++fly) {
    const vec2 at = vec2(scatter(fly, 1), 0.8F * scatter(fly, 2)) * kClearing +
                    14.0F * heading(camp.time * 25 + 360 * scatter(fly, 3));
    const float shine = 0.5F + 0.5F * std::sin(2 * camp.time + static_cast<float>(fly));
    brush.glow(at, vec2(5), rgb(0xE4FF8A).as_light(dark * shine));
  }
}

}  // namespace

CampRenderer::CampRenderer(gfx::Shaders& shaders, const gfx::Painter& painter)
    : shaders_(shaders), painter_(painter) {
  shaders.add("area.vert", {"noise.glsl", "camp.frag"});
}

void CampRenderer::forget() {
  painted_.reset();
  props_.reset();
}

void CampRenderer::paint(const Subject& subject, float scale) {
  const glm::ivec2 size = subject.size;
  // From the top down, as a ScreenImage is stored.
  const vec2 top_left = vec2(-subject.origin.x, subject.origin.y) / scale;
  const Rect view{top_left, top_left + vec2(size.x, -size.y) / scale};
  picture_.resize(size);
  const gfx::GlRenderTarget target(picture_.texture, size.x, size.y);
  const gfx::ActiveShader shader = shaders_.use("camp");
  shader.set("land", static_cast<float>(subject.settlement.land));
  painter_.cover(shader, view, view);
  painter_.paint(paint_clearing(subject.settlement).strokes(), view, size);
  painted_ = subject;
}

void CampRenderer::draw(gfx::SpriteBatch& canvas, const CampView& camp, glm::ivec2 size,
                        const std::function<void()>& draw_hero) {
  const vec2 window = size;
  const Placement placement = camp_placement(camp, window);
  if (!props_) props_ = painter_.paint_sheet(paint_camp_props(), kPropDensity);
  props_->prepare_for(placement.x_axis.x);
  if (const Subject subject{camp.settlement, size, placement.origin}; painted_ != subject) {
    paint(subject, placement.x_axis.x);
  }
  picture_.show({}, size);

  const CampBrush brush{canvas, *props_, placement};
  draw_works(brush, camp);
  std::vector<Billboard> billboards{
      {kHeroPlace.y, draw_hero},
      {kFirePlace.y, [&] { draw_camp_hearth(brush.moved(kFirePlace), camp.time); }}};
  add_growth(billboards, brush, camp);
  for (std::size_t i = 0; i < camp.gnomes.size(); ++i) {
    billboards.push_back({gnome_position(camp, i).place.y, [&, i] { draw_gnome(brush, camp, i); }});
  }
  std::ranges::stable_sort(billboards, std::greater(), &Billboard::y);
  for (const Billboard& billboard : billboards) billboard.draw();
  draw_night(brush, camp, window);
}

}  // namespace plusone::view
