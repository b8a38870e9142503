#include "view/stage/backdrop_picture.hpp"

#include <algorithm>

namespace plusone::view {
namespace {

constexpr int kSketchShrink = 6;
// About 2 ms of a software renderer's time.
constexpr glm::ivec2 kTileTexels{128, 64};
// A shader may look for props this many texels away, for their shadows.
constexpr int kPropReach = 10;
constexpr float kCentimetres = 100;

}  // namespace

BackdropPicture::BackdropPicture(const gfx::Shaders& shaders, const gfx::Painter& painter,
                                 const Scenery& scenery, const Stage& stage, const Rect& area,
                                 glm::ivec2 texels)
    : shaders_(shaders),
      painter_(painter),
      scenery_(scenery),
      stage_(stage),
      area_(area),
      texels_(texels),
      drawing_(scenery.paint_props()),
      sketch_props_{.size = texels / kSketchShrink},
      tile_props_{.size = kTileTexels + 2 * kPropReach} {
  for (const Stroke& stroke : drawing_.strokes()) stroke_bounds_.push_back(stroke.bounds());
  const auto point_of = [this](glm::ivec2 texel) {
    return glm::mix(area_.min, area_.max, vec2(texel) / vec2(texels_));
  };
  for (glm::ivec2 corner{}; corner.y < texels.y; corner.y += kTileTexels.y) {
    for (corner.x = 0; corner.x < texels.x; corner.x += kTileTexels.x) {
      tiles_.push_back({{point_of(corner), point_of(corner + kTileTexels)}});
    }
  }
  paint_props(sketch_props_, area_);
  const glm::ivec2 size = sketch_props_.size;
  sketch_ = gfx::make_texture(size.x, size.y);
  const gfx::GlRenderTarget target(sketch_, size.x, size.y);
  shade(area_, sketch_props_);
}

// Staying clear of the texture's rim keeps a software renderer on its fast path.
Rect BackdropPicture::area() const {
  return area_.grown(-2 * kSketchShrink / texels_per_metre());
}

bool BackdropPicture::refine(const Rect& wanted, vec2 focus, Deadline deadline) {
  std::vector<Tile*> due;
  for (Tile& tile : tiles_) {
    if (!tile.finished && tile.area.overlaps(wanted)) due.push_back(&tile);
  }
  std::ranges::stable_sort(
      due, {}, [focus](const Tile* tile) { return glm::distance(tile->area.centre(), focus); });
  for (Tile* tile : due) {
    finish(*tile);
    if (deadline == Deadline::max()) continue;
    if (std::chrono::steady_clock::now() >= deadline) break;
    // The clock must see the work, and not only the order for it.
    gfx::wait_until_drawn();
    if (std::chrono::steady_clock::now() >= deadline) break;
  }
  return !due.empty();
}

void BackdropPicture::lay(gfx::SpriteBatch& canvas, const Placement& to_metres, const Rect& pixels,
                          gfx::Filter filter) const {
  const auto show = [&](const gfx::GlTexture& texture, const Rect& part) {
    const auto texel_at = [&](vec2 pixel) { return (to_metres(pixel) - area_.min) / area_.size(); };
    if (!part.empty())
      canvas.picture({texture.id(), {texel_at(part.min), texel_at(part.max)}, part});
  };
  const Placement to_pixels = to_metres.inverted();
  const auto pixels_of = [&](const Tile& tile) {
    const Rect exact = to_pixels.image_of(tile.area);
    return Rect{glm::round(exact.min), glm::round(exact.max)}.within(pixels);
  };
  if (fine_.id() != 0) gfx::set_filter(fine_, filter);
  const bool all_finished = std::ranges::all_of(
      tiles_, [&](const Tile& tile) { return tile.finished || pixels_of(tile).empty(); });
  show(all_finished ? fine_ : sketch_, pixels);
  if (all_finished) return;
  for (const Tile& tile : tiles_) {
    if (tile.finished) show(fine_, pixels_of(tile));
  }
}

Rect BackdropPicture::on_wall(const Rect& area) const {
  const float scale = stage_.scale_at(stage_.wall_depth());
  const vec2 foot{0, -stage_.drop_at(stage_.wall_depth())};
  return {(area.min - foot) / scale, (area.max - foot) / scale};
}

void BackdropPicture::paint_props(Props& props, const Rect& area) const {
  props.wall = on_wall(area);
  const Rect view{props.wall.min * kCentimetres, props.wall.max * kCentimetres};
  std::vector<Stroke> strokes;
  for (std::size_t i = 0; i < stroke_bounds_.size(); ++i) {
    if (stroke_bounds_[i].overlaps(view)) strokes.push_back(drawing_.strokes()[i]);
  }
  if (props.texture.id() == 0) props.texture = gfx::make_texture(props.size.x, props.size.y);
  const gfx::GlRenderTarget target(props.texture, props.size.x, props.size.y);
  painter_.paint(strokes, view, props.size);
}

// Blending stays on, as the painter left it: with it off, Mesa's software renderer compiles this
// large shader twice.
void BackdropPicture::shade(const Rect& area, const Props& wall_props) const {
  const gfx::ActiveShader shader = shaders_.use(std::string(scenery_.name));
  const Rect wall = on_wall(area_);
  shader.set("eye", vec2(stage_.eye_distance(), stage_.eye_height()));
  shader.set("field", stage_.half_size);
  shader.set("wall_depth", stage_.wall_depth());
  shader.set("wall_view", std::array{wall.min, wall.max});
  const auto cover = [&](const Rect& part, bool on_floor, const Props& props) {
    if (part.empty()) return;
    gfx::bind_texture(props.texture);
    shader.set("props_view", std::array{props.wall.min, props.wall.max});
    shader.set("on_floor", on_floor ? 1 : 0);
    painter_.cover(shader, part, area_);
  };
  // The wall and the floor go separately: a software renderer would shade both for every texel.
  const float foot = -stage_.drop_at(stage_.wall_depth());
  cover(area.within({{area_.min.x, foot}, area_.max}), false, wall_props);
  // The floor mirrors props from far away, and softly.
  cover(area.within({area_.min, {area_.max.x, foot}}), true, sketch_props_);
}

void BackdropPicture::finish(Tile& tile) {
  const auto grown = [&](int texels) {
    const vec2 margin = area_.size() * vec2(static_cast<float>(texels)) / vec2(texels_);
    return Rect{tile.area.min - margin, tile.area.max + margin};
  };
  paint_props(tile_props_, grown(kPropReach));
  if (fine_.id() == 0) fine_ = gfx::make_texture(texels_.x, texels_.y);
  const gfx::GlRenderTarget target(fine_, texels_.x, texels_.y, gfx::GlRenderTarget::Content::kept);
  // One texel over, which filtering reads.
  shade(grown(1), tile_props_);
  tile.finished = true;
}

}  // namespace plusone::view
