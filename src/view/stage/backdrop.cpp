#include "view/stage/backdrop.hpp"

namespace plusone::view {
namespace {

// Softer than the figures, which sets it behind them.
constexpr glm::ivec2 kBackdropTexels{2816, 1344};

// What shaders/backdrop.glsl fades to at its edges.
constexpr Color kBeyondBackdrop = rgb(0x09080E);

}  // namespace

void draw_flame(Canvas& canvas, vec2 base, float metre, float time) {
  const float flicker = 0.85F + 0.1F * std::sin(time * 9) + 0.05F * std::sin(time * 23);
  canvas.glow(base - vec2(0, 0.2F * metre), vec2(0.55F * metre),
              rgb(0xFF8A30).as_light(0.4F * flicker));
  constexpr std::array kLayers{rgb(0xF0581E), rgb(0xFFA632), rgb(0xFFF0B0)};
  float size = metre;
  for (const Color color : kLayers) {
    std::array<RibbonPoint, 6> tongue;
    for (std::size_t i = 0; i < tongue.size(); ++i) {
      const float t = static_cast<float>(i) / (tongue.size() - 1);
      const float sway = 0.07F * t * std::sin(time * 8 - t * 5);
      tongue[i] = {base + vec2(sway, -0.62F * t * flicker) * size,
                   0.32F * size * std::sin(kPi * (0.3F + 0.7F * t)) * (1 - 0.4F * t), color};
    }
    canvas.ribbon(tongue, 2);
    size *= 0.68F;
  }
}

void draw_campfire(Canvas& canvas, const Camera& camera, vec2 place, float time) {
  const vec2 base = camera.project(place);
  const float metre = camera.pixels_per_metre(place);
  canvas.glow(base, camera.floor_radii(place, 2.2F), rgb(0xFF8A30).as_light(0.35F));
  for (const float side : {-1.0F, 1.0F}) {
    const vec2 from = base + vec2(0.36F * side, 0.03F) * metre;
    const vec2 to = base - vec2(0.24F * side, 0.12F) * metre;
    canvas.line(from, to, 0.14F * metre, kInk);
    canvas.line(from, to, 0.11F * metre, rgb(0x7A4B33));
  }
  for (const float x : {-0.13F, 0.14F, 0.0F}) {
    draw_flame(canvas, base + vec2(x, -0.08F) * metre, (1.3F - 4 * std::abs(x)) * metre,
               time + 9 * x);
  }
}

Backdrop::Backdrop(Shaders& shaders, const Painter& painter)
    : shaders_(shaders), painter_(painter) {
  for (const Scenery& scenery : all_scenery()) {
    shaders.add("area.vert", {"noise.glsl", "backdrop.glsl", "landscape.glsl",
                              std::string(scenery.name) + ".frag"});
  }
}

void Backdrop::draw(Canvas& canvas, const Scenery& scenery, const Camera& camera, vec2 screen,
                    bool reduced) {
  if (scenery_ != &scenery || stage_ != camera.stage) {
    scenery_ = &scenery;
    stage_ = camera.stage;
    paint();
  }
  // Filtering costs most in a wide view, where it is missed least.
  const bool shrunk = camera.zoom * picture_.size().x < kBackdropTexels.x;
  glBindTexture(GL_TEXTURE_2D, texture_.id());
  for (const GLenum filter : std::array<GLenum, 2>{GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER}) {
    glTexParameteri(GL_TEXTURE_2D, filter, reduced && shrunk ? GL_NEAREST : GL_LINEAR);
  }
  const vec2 scale{camera.zoom, -camera.zoom};
  const Rect whole{camera.origin + picture_.at({0, 1}) * scale,
                   camera.origin + picture_.at({1, 0}) * scale};
  // Staying clear of the texture's rim keeps a software renderer on its fast path.
  const Rect inner = whole.grown(-0.1F * camera.zoom);
  const Rect seen{glm::clamp(glm::ceil(inner.low), vec2(), screen),
                  glm::clamp(glm::floor(inner.high), vec2(), screen)};
  if (seen.size() != screen) canvas.fill({{}, screen}, kBeyondBackdrop);
  const auto texel_at = [&](vec2 pixel) {
    const vec2 share = (pixel - whole.low) / whole.size();
    return vec2(share.x, 1 - share.y);
  };
  canvas.picture({texture_.id(), {texel_at(seen.low), texel_at(seen.high)}, seen});
}

void Backdrop::paint() {
  const float wall_scale = stage_.scale_at(stage_.wall_depth());
  const vec2 wall_foot{0, -stage_.drop_at(stage_.wall_depth())};
  const float half_width = stage_.picture_half_width();
  picture_ = {{-half_width, -stage_.drop_at(stage_.half_size.y) - 3.2F},
              {half_width, wall_foot.y + 8.4F}};
  const Rect wall{(picture_.low - wall_foot) / wall_scale,
                  (picture_.high - wall_foot) / wall_scale};

  const glm::ivec2 size = kBackdropTexels;
  const platform::GlTexture props = platform::make_texture(size.x, size.y);
  {
    const platform::GlRenderTarget target(props, size.x, size.y);
    painter_.paint(scenery_->paint_props(), {wall.low * 100.0F, wall.high * 100.0F}, size);
  }
  texture_ = platform::make_texture(size.x, size.y);
  const platform::GlRenderTarget target(texture_, size.x, size.y);
  glBindTexture(GL_TEXTURE_2D, props.id());
  // Blending stays on: with it off, Mesa's software renderer compiles this large shader twice.
  const ActiveShader shader = shaders_.use(std::string(scenery_->name));
  shader.set("eye", vec2(stage_.eye_distance(), stage_.eye_height()));
  shader.set("field", stage_.half_size);
  shader.set("wall_depth", stage_.wall_depth());
  shader.set("wall_view", std::array{wall.low, wall.high});
  // The wall and the floor go separately: a software renderer would shade both for every texel.
  shader.set("on_floor", 0);
  painter_.cover(shader, {{picture_.low.x, wall_foot.y}, picture_.high}, picture_);
  shader.set("on_floor", 1);
  painter_.cover(shader, {picture_.low, {picture_.high.x, wall_foot.y}}, picture_);
}

void draw_atmosphere(Canvas& canvas, const Scenery& scenery, const Camera& camera, float time,
                     bool reduced) {
  const Stage& stage = camera.stage;
  for (const vec2 flame : scenery.flames) {
    const vec2 place{flame.x, stage.wall_depth()};
    draw_flame(canvas, camera.project(place, flame.y), camera.pixels_per_metre(place),
               time + flame.x * 1.7F);
  }
  const Drift& drift = scenery.drift;
  for (int i = 0; i < (reduced ? 0 : 56); ++i) {
    const float life =
        glm::fract(time / (drift.seconds * (1 + 0.7F * scatter(i, 1))) + scatter(i, 2));
    const vec2 start = (vec2(scatter(i, 3), scatter(i, 4)) * 2.0F - 1.0F) * stage.half_size;
    const vec2 place =
        start + vec2(drift.travel.x * (life - 0.5F) + 0.2F * std::sin(time + start.x * 9), 0);
    const vec2 at = camera.project(place, std::max(0.0F, -drift.travel.y) + drift.travel.y * life);
    const float size = drift.size * camera.pixels_per_metre(place);
    if (drift.glows) {
      canvas.glow(at, vec2(4 * size), scenery.motes.as_light(0.6F * std::sin(kPi * life)));
    }
    const vec2 tumble = heading(time * 90 + start.y * 200) * size * (drift.glows ? 0.1F : 0.7F);
    canvas.line(at - tumble, at + tumble, size, scenery.motes.faded(0.6F * std::sin(kPi * life)));
  }
}

}  // namespace plusone::view
