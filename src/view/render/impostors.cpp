#include "view/render/impostors.hpp"

#include <algorithm>
#include <limits>

#include "view/render/draw_figure.hpp"
#include "view/render/on_screen.hpp"

namespace plusone::view {
namespace {

constexpr int kAtlasSide = 2048;
constexpr glm::ivec2 kAtlasCell{170, 170};
constexpr glm::ivec2 kAtlasCells{kAtlasSide / kAtlasCell.x, kAtlasSide / kAtlasCell.y};
constexpr std::size_t kMostImpostors = std::size_t{kAtlasCells.x} * std::size_t{kAtlasCells.y};
constexpr std::size_t kNewImpostorsAFrame = 3;
// In centimetres or degrees. A pose that differs by less gets no picture of its own.
constexpr float kLooksAlike = 12;

float unlikeness(const FigureView& a, const FigureView& b) {
  constexpr float kOtherState = 4 * kLooksAlike;
  const Animation& one = a.animation;
  const Animation& other = b.animation;
  float most = a.alive != b.alive ? kOtherState : 0;
  for (const auto joint :
       {&Pose::hip, &Pose::front_foot, &Pose::rear_foot, &Pose::hand, &Pose::off_hand}) {
    const vec2 apart = glm::abs(one.pose.*joint - other.pose.*joint);
    most = std::max({most, apart.x, apart.y});
  }
  return std::max({most, std::abs(one.pose.lean - other.pose.lean),
                   std::abs(one.pose.aim - other.pose.aim) / 2,
                   std::abs(one.tumble - other.tumble) / 4,
                   std::abs(one.whitening - other.whitening) * kOtherState / 2});
}

// Without what only this one shows, or shows only here.
FigureView as_a_model(FigureView figure) {
  figure.place = {};
  figure.opacity = 1;
  figure.invulnerable = false;
  figure.exposed.reset();
  figure.telegraph.reset();
  return figure;
}

void draw_with_shadow(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure,
                      const gfx::SpriteSheet& sheet, const Placement& upright) {
  canvas.glow(upright.origin, vec2(46, 13) * upright.x_axis.x, kInk.faded(0.6F));
  draw_body(canvas, frame, figure, sheet, upright);
}

Rect bounds_of_all(const gfx::SpriteBatch& canvas) {
  Rect bounds;
  for (const auto& vertex : canvas.vertices())
    bounds = bounds.joined({vertex.position, vertex.position});
  return bounds;
}

}  // namespace

float share_worth_drawing(const SceneFrame& frame) {
  constexpr float kSquareMetresEach = 2;
  constexpr float kMostScreens = 2.2F;
  float pixels = 0;
  for (const FigureView& figure : frame.figures) {
    const float metre = frame.camera.pixels_per_metre(figure.place);
    if (figure.is_extra) pixels += kSquareMetresEach * metre * metre;
  }
  const float most = kMostScreens * static_cast<float>(frame.size.x * frame.size.y);
  return pixels > most ? most / pixels : 1;
}

bool Impostors::draw(gfx::SpriteBatch& canvas, const SceneFrame& frame, const FigureView& figure,
                     const gfx::SpriteSheet& sheet) {
  // A picture cannot fade.
  if (figure.opacity < 0.5F) return true;
  Picture* picture = picture_for(frame, figure, sheet);
  if (picture == nullptr) return false;
  picture->last_shown = frames_;
  Placement upright = figure_placement(frame.camera, figure);
  upright.x_axis.y = 0;
  gfx::Sprite sprite = picture->sprite;
  sprite.bounds = upright.image_of(sprite.bounds);
  if (upright.x_axis.x < 0) std::swap(sprite.texels.min.x, sprite.texels.max.x);
  canvas.layer(sprite);
  return true;
}

Impostors::Picture* Impostors::picture_for(const SceneFrame& frame, const FigureView& figure,
                                           const gfx::SpriteSheet& sheet) {
  constexpr float kMostRezoom = 0.2F;
  Picture* nearest = nullptr;
  float least = std::numeric_limits<float>::infinity();
  for (Picture& picture : pictures_) {
    if (picture.model.costume != figure.costume || picture.scenery != frame.scenery) continue;
    const float rezoom = std::abs(picture.zoom / frame.camera.zoom - 1) / kMostRezoom;
    const float apart = std::max(unlikeness(picture.model, figure), rezoom * kLooksAlike);
    if (apart >= least) continue;
    nearest = &picture;
    least = apart;
  }
  const bool has_time = nearest == nullptr || new_cells_.size() < kNewImpostorsAFrame;
  Picture* fresh = least > kLooksAlike && has_time ? spare_picture() : nullptr;
  if (fresh == nullptr) return nearest;
  paint(*fresh, frame, figure, sheet);
  return fresh;
}

// Room for all is taken at once, so that a new one does not move the others.
Impostors::Picture* Impostors::spare_picture() {
  pictures_.reserve(kMostImpostors);
  if (pictures_.size() < kMostImpostors) return &pictures_.emplace_back();
  Picture& oldest = *std::ranges::min_element(pictures_, {}, &Picture::last_shown);
  return oldest.last_shown < frames_ ? &oldest : nullptr;
}

void Impostors::paint(Picture& picture, const SceneFrame& frame, const FigureView& figure,
                      const gfx::SpriteSheet& sheet) {
  if (atlas_.id() == 0) atlas_ = gfx::make_texture(kAtlasSide, kAtlasSide);
  picture = {as_a_model(figure), frame.scenery, frame.camera.zoom};
  gfx::SpriteBatch trial;
  draw_with_shadow(trial, frame, picture.model, sheet, {});
  const Rect bounds = bounds_of_all(trial);

  const auto index = static_cast<int>(&picture - pictures_.data());
  const glm::ivec2 cell = glm::ivec2(index % kAtlasCells.x, index / kAtlasCells.x) * kAtlasCell;
  // A clear rim keeps the neighbours out of the filtering.
  const vec2 fit = vec2(kAtlasCell - 2) / bounds.size();
  const float sharp = frame.camera.pixels_per_metre({0, frame.camera.stage.half_size.y}) *
                      figure.costume.look->build.size / 100;
  const float scale = std::min({fit.x, fit.y, sharp});
  const Rect in_atlas = Rect::at(vec2(cell + 1), bounds.size() * scale);
  const vec2 origin = in_atlas.min + vec2(-bounds.min.x, bounds.max.y) * scale;
  draw_with_shadow(new_pictures_, frame, picture.model, sheet, {origin, {scale, 0}, {0, -scale}});

  // A texture's rows count from the bottom.
  const auto texel = [](vec2 pixel) {
    return vec2(pixel.x, kAtlasSide - pixel.y) / float{kAtlasSide};
  };
  picture.sprite = {atlas_.id(), {texel(in_atlas.min), texel(in_atlas.max)}, bounds};
  new_cells_.push_back(
      {cell.x, kAtlasSide - cell.y - kAtlasCell.y, cell.x + kAtlasCell.x, kAtlasSide - cell.y});
}

void Impostors::end_frame(gfx::SpriteRenderer& renderer) {
  ++frames_;
  if (new_cells_.empty()) return;
  const gfx::GlRenderTarget target(atlas_, kAtlasSide, kAtlasSide,
                                   gfx::GlRenderTarget::Content::kept);
  for (const gfx::GlCorners& cell : std::exchange(new_cells_, {})) gfx::clear_pixels(cell);
  renderer.draw(new_pictures_, {kAtlasSide, kAtlasSide});
  new_pictures_.clear();
}

}  // namespace plusone::view
