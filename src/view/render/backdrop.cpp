#include "view/render/backdrop.hpp"

#include <utility>

namespace plusone::view {
namespace {

// Softer than the figures, which sets it behind them.
constexpr glm::ivec2 kFieldTexels{2816, 1344};
constexpr glm::ivec2 kSurroundTexels{2304, 1152};
constexpr std::chrono::milliseconds kPaintingSlice{6};
// Pixels that the camera can pan or shake before the cache must follow.
constexpr int kCacheMargin = 40;

Rect field_area(const Stage& stage) {
  return {{-stage.picture_half_width(), -stage.drop_at(stage.half_size.y) - 3.2F},
          {stage.picture_half_width(), -stage.drop_at(stage.wall_depth()) + 8.4F}};
}

// From the pixels of a canvas, in which `origin` is the floor's middle.
Placement metres_from(vec2 origin, vec2 pixels_per_metre) {
  return Placement{origin, {pixels_per_metre.x, 0}, {0, pixels_per_metre.y}}.inverted();
}

// The rest of `whole`.
std::vector<Rect> strips_around(const Rect& hole, const Rect& whole) {
  const Rect in = hole.within(whole);
  std::vector<Rect> strips{{whole.min, {whole.max.x, in.min.y}},
                           {{whole.min.x, in.max.y}, whole.max},
                           {{whole.min.x, in.min.y}, {in.min.x, in.max.y}},
                           {{in.max.x, in.min.y}, {whole.max.x, in.max.y}}};
  std::erase_if(strips, [](const Rect& strip) { return strip.empty(); });
  return strips;
}

}  // namespace

Backdrop::Backdrop(gfx::Shaders& shaders, const gfx::Painter& painter,
                   gfx::SpriteRenderer& renderer)
    : shaders_(shaders), painter_(painter), renderer_(renderer) {
  for (const Scenery& scenery : all_scenery()) {
    shaders.add("area.vert", {"noise.glsl", "backdrop.glsl", "landscape.glsl",
                              std::string(scenery.name) + ".frag"});
  }
}

bool Backdrop::prepare(const Scenery& scenery, const Camera& camera, glm::ivec2 screen,
                       Painting painting) {
  const Placement to_metres = metres_from(camera.origin, {camera.zoom, -camera.zoom});
  const Rect reach = Rect{{}, screen}.grown(2 * kCacheMargin + 2);
  const Rect seen = to_metres.image_of(reach);
  bool painted = sketch(scenery, camera.stage, seen);
  // A frame that sketches has had its slice.
  if (!painted || painting == Painting::whole) {
    const auto now = std::chrono::steady_clock::now();
    const auto deadline =
        painting == Painting::whole ? BackdropPicture::Deadline::max() : now + kPaintingSlice;
    painted = field_->refine(seen, seen.centre(), deadline) || painted;
    for (const Rect& strip : strips_around(field_->area(), seen)) {
      if (painted && painting == Painting::in_slices) break;
      painted = surround_->refine(strip, seen.centre(), deadline) || painted;
    }
    // The rest is made ready for the camera, a tile a frame.
    if (!painted && painting == Painting::in_slices) {
      field_->refine(field_->area(), seen.centre(), now);
    }
  }
  if (painted) zoom_.reset();
  return painted;
}

bool Backdrop::sketch(const Scenery& scenery, const Stage& stage, const Rect& seen) {
  const bool changed = scenery_ != &scenery || stage_ != stage;
  if (changed) {
    scenery_ = &scenery;
    stage_ = stage;
    field_.emplace(shaders_, painter_, scenery, stage, field_area(stage), kFieldTexels);
    surround_.reset();
  }
  if (field_->area().holds(seen) || (surround_ && surround_->area().holds(seen))) return changed;
  const Rect both = seen.joined(field_->area());
  surround_.emplace(shaders_, painter_, scenery, stage, both.grown(0.25F * both.size().x),
                    kSurroundTexels);
  return true;
}

void Backdrop::draw(const Camera& camera, glm::ivec2 screen, bool reduced) {
  const glm::ivec2 origin = glm::round(camera.origin);
  const glm::ivec2 size = screen + 2 * kCacheMargin;
  if (size != cache_.size) cache_origin_.reset();
  if (std::exchange(zoom_, camera.zoom) != camera.zoom) {
    cache_origin_.reset();
    // Filtering costs most in a wide view, where it is missed least.
    const bool rough = reduced && camera.zoom < field_->texels_per_metre();
    canvas_.clear();
    lay(metres_from(camera.origin, {camera.zoom, -camera.zoom}), {{}, screen},
        rough ? gfx::Filter::nearest : gfx::Filter::linear);
    renderer_.draw(canvas_, screen);
    return;
  }
  if (!cache_origin_ || !Rect{{}, size}.holds(Rect{{}, screen}.moved(*cache_origin_ - origin))) {
    scroll_cache(camera, origin + kCacheMargin, size);
  }
  cache_.show(*cache_origin_ - origin, screen);
}

void Backdrop::lay(const Placement& to_metres, const Rect& pixels, gfx::Filter filter) {
  const Rect field = to_metres.inverted().image_of(field_->area());
  const Rect inside = Rect{glm::floor(field.min), glm::ceil(field.max)}.within(pixels);
  field_->lay(canvas_, to_metres, inside, filter);
  for (const Rect& strip : strips_around(inside, pixels)) {
    if (surround_) surround_->lay(canvas_, to_metres, strip, filter);
  }
}

// What the old cache shows is copied, and only the strips that are new are drawn.
void Backdrop::scroll_cache(const Camera& camera, glm::ivec2 origin, glm::ivec2 size) {
  std::swap(cache_, spare_cache_);
  cache_.resize(size);
  const gfx::GlRenderTarget target(cache_.texture, size.x, size.y,
                                   gfx::GlRenderTarget::Content::kept);
  const Rect whole{{}, size};
  const glm::ivec2 shift = cache_origin_ ? origin - *cache_origin_ : size;
  const Rect kept = whole.moved(shift).within(whole);
  if (!kept.empty()) {
    const glm::ivec4 to{kept.min, kept.max};
    const glm::ivec4 from = to - glm::ivec4(shift, shift);
    gfx::copy_pixels(spare_cache_.texture, {from.x, from.y, from.z, from.w},
                     {to.x, to.y, to.z, to.w});
  }
  // A canvas puts its top row last, so this one is laid upside down.
  const auto upturned = [size](vec2 pixel) {
    return vec2(pixel.x, static_cast<float>(size.y) - pixel.y);
  };
  canvas_.clear();
  for (const Rect& strip : strips_around(kept, whole)) {
    lay(metres_from(upturned(origin), vec2(camera.zoom)),
        Rect::between(upturned(strip.min), upturned(strip.max)), gfx::Filter::linear);
  }
  renderer_.draw(canvas_, size);
  cache_origin_ = origin;
}

}  // namespace plusone::view
