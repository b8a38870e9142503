#include "view/camp/camp_renderer.hpp"

#include "view/camp/clearing.hpp"
#include "view/common/materials.hpp"
#include "view/stage/atmosphere.hpp"

namespace plusone::view {
namespace {

constexpr float kPropDensity = 3;

// Something that stands on the ground, and hides what is further back.
struct Standee {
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

void draw_works(const CampBrush& camp, const CampSight& sight) {
  draw_flame(camp.canvas, camp.placement(kRefineryPlace + vec2(0, 3)), camp.pixels(34), sight.time);
  draw_smoke(camp.moved(kRefineryPlace + vec2(0, 96)), sight.time);
  draw_smoke(camp.moved(kForgePlace + vec2(24, 98), 0, vec2(0.7F)), sight.time + 2);
  draw_pile(camp.moved(kMinePlace + vec2(-84, -34)), CampProp::ore, sight.ore);
  draw_pile(camp.moved(kRefineryPlace + vec2(30, -30)), CampProp::ingot, sight.metal);
  draw_pile(camp.moved({724, 160}), CampProp::log, sight.wood);

  const auto pumper = std::ranges::find(sight.gnomes, Pastime::pumping, &GnomeSight::pastime);
  const float beat = sight.time + 0.37F * static_cast<float>(pumper - sight.gnomes.begin());
  const float lift = pumper == sight.gnomes.end() ? 0 : -7 * std::cos(2 * kPi * beat / 1.1F);
  for (const auto& [width, color] : {std::pair(4.6F, kInk), std::pair(2.8F, kIron)}) {
    camp.canvas.line(camp.placement(kPumpPlace + vec2(3, 48)),
                     camp.placement(kPumpPlace + vec2(33, 23 + lift)), camp.pixels(width), color);
  }
}

void add_growth(std::vector<Standee>& standees, const CampBrush& camp, const CampSight& sight) {
  constexpr std::array kCrops{CampProp::nothing, CampProp::seed, CampProp::sprout, CampProp::wheat};
  const auto stand = [&](CampProp prop, vec2 at, float sway) {
    standees.push_back({at.y, [&camp, prop, at, sway] { camp.moved(at, sway).stamp(prop); }});
  };
  int plot = 0;
  for (const Crop crop : sight.plots) {
    const vec2 at = plot_place(plot++);
    stand(kCrops.at(static_cast<std::size_t>(crop)), at,
          5 * std::sin(1.6F * sight.time + at.x / 50));
  }
  for (int stump = 0; stump < std::min(sight.stumps, kMostStumpsShown); ++stump) {
    const int row = stump / 3;
    const vec2 cell{static_cast<float>(stump % 3) + 0.45F * scatter(stump, 7),
                    static_cast<float>(row) + 0.4F * scatter(stump, 8)};
    stand(CampProp::stump, vec2(row < 2 ? 726 : 780, 8) + cell * vec2(row < 2 ? 58 : 40, 38), 0);
  }
}

void draw_night(const CampBrush& camp, const CampSight& sight, vec2 window) {
  const float dark = 1 - ramp(sight.hour, 4, 6.5F) + ramp(sight.hour, 18, 21);
  camp.glow(kFirePlace, {90, 50}, rgb(0xFF8A30).as_light(0.14F));
  if (dark <= 0) return;
  camp.canvas.fill({{}, window}, rgb(0x060A34).faded(0.5F * dark));
  camp.glow(kFirePlace + vec2(0, 14), {190, 120}, rgb(0xFF8A30).as_light(0.45F * dark));
  for (const vec2 lamp : lamp_places(sight.settlement)) {
    camp.glow(lamp, {52, 34}, rgb(0xFFA830).as_light(0.42F * dark));
  }
  for (int fly = 0; fly < 24; ++fly) {
    const vec2 at = vec2(scatter(fly, 1), 0.8F * scatter(fly, 2)) * kClearing +
                    14.0F * heading(sight.time * 25 + 360 * scatter(fly, 3));
    const float shine = 0.5F + 0.5F * std::sin(2 * sight.time + static_cast<float>(fly));
    camp.glow(at, vec2(5), rgb(0xE4FF8A).as_light(dark * shine));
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
  // From the top down, as a still is stored.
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

void CampRenderer::draw(gfx::SpriteBatch& canvas, const CampSight& sight, glm::ivec2 size,
                        const std::function<void()>& draw_hero) {
  const vec2 window = size;
  const Placement placement = camp_placement(sight, window);
  if (!props_) props_ = painter_.paint_sheet(paint_camp_props(), kPropDensity);
  props_->prepare_for(placement.x_axis.x);
  if (const Subject subject{sight.settlement, size, placement.origin}; painted_ != subject) {
    paint(subject, placement.x_axis.x);
  }
  picture_.show({}, size);

  const CampBrush camp{canvas, *props_, placement};
  draw_works(camp, sight);
  std::vector<Standee> standees{
      {kHeroPlace.y, draw_hero},
      {kFirePlace.y, [&] { draw_camp_hearth(camp.moved(kFirePlace), sight.time); }}};
  add_growth(standees, camp, sight);
  for (std::size_t i = 0; i < sight.gnomes.size(); ++i) {
    standees.push_back({whereabouts(sight, i).place.y, [&, i] { draw_gnome(camp, sight, i); }});
  }
  std::ranges::stable_sort(standees, std::greater(), &Standee::y);
  for (const Standee& standee : standees) standee.draw();
  draw_night(camp, sight, window);
}

}  // namespace plusone::view
