#include <algorithm>
#include <utility>

#include "gfx/sprite_renderer.hpp"
#include "view/art/sprite_cache.hpp"
#include "view/camp/camp_renderer.hpp"
#include "view/render/backdrop.hpp"
#include "view/render/draw_bursts.hpp"
#include "view/render/draw_captions.hpp"
#include "view/render/draw_figure.hpp"
#include "view/render/draw_quirks.hpp"
#include "view/render/draw_signs.hpp"
#include "view/render/draw_states.hpp"
#include "view/render/effects_governor.hpp"
#include "view/render/impostors.hpp"
#include "view/scene/scene.hpp"
#include "view/stage/atmosphere.hpp"

namespace plusone::view {

struct SceneRenderer::State {
  explicit State(const std::filesystem::path& shader_folder) : shaders(shader_folder) {}

  void warm_up_shaders(const SceneFrame& frame);
  void preload_costumes(const SceneFrame& frame, Painting painting);
  void draw_camp(const SceneFrame& frame);
  void draw_fighters(const SceneFrame& frame);
  void draw_flash(const SceneFrame& frame);

  gfx::Shaders shaders;
  gfx::SpriteRenderer sprite_renderer{shaders};
  gfx::Painter painter{shaders};
  Backdrop backdrop{shaders, painter, sprite_renderer};
  CampRenderer camp{shaders, painter};
  SpriteCache sprite_cache{painter};
  Impostors impostors;
  gfx::Typeface typeface;
  gfx::SpriteBatch canvas;
  EffectsGovernor governor;
  bool warmed_up = false;
  // Such a frame says nothing of what the others cost.
  bool painted_last_frame = false;
  bool drew_extras = false;
};

// A driver compiles a shader when it is first used. This uses them under the first backdrop, so
// that the first blow does not stutter.
void SceneRenderer::State::warm_up_shaders(const SceneFrame& frame) {
  typeface.draw(canvas, "+1", vec2(16), {});
  canvas.fill({{}, vec2(16)}, kWhite.as_light());
  canvas.sprite(sprite_cache.weapon_sheet(frame.camera.zoom).sprites.back(), {vec2(16)}, kWhite,
                kWhite);
  sprite_renderer.draw(canvas, frame.size);
  canvas.clear();
}

void SceneRenderer::State::preload_costumes(const SceneFrame& frame, Painting painting) {
  for (const Costume& costume : frame.upcoming_costumes) {
    if (painted_last_frame && painting == Painting::in_slices) return;
    painted_last_frame = painted_last_frame || !sprite_cache.has(costume);
    sprite_cache.sheet_for(costume, frame.camera.zoom);
  }
}

void SceneRenderer::State::draw_camp(const SceneFrame& frame) {
  camp.draw(canvas, *frame.camp, frame.size, [&] {
    for (const FigureView& figure : frame.figures) {
      if (!figure.is_player) continue;
      canvas.glow(frame.camera.origin, vec2(0.55F, 0.18F) * frame.camera.zoom, kInk.faded(0.55F));
      draw_figure(canvas, frame, figure, sprite_cache.sheet_for(figure.costume, frame.camera.zoom));
    }
  });
  sprite_renderer.draw(canvas, frame.size);
}

void SceneRenderer::State::draw_fighters(const SceneFrame& frame) {
  const bool full_effects = !governor.reduced();
  const auto sheet_of = [&](const FigureView& figure) -> const gfx::SpriteSheet& {
    return sprite_cache.sheet_for(figure.costume, frame.camera.zoom);
  };
  const gfx::SpriteSheet& weapon_sheet = sprite_cache.weapon_sheet(frame.camera.zoom);
  const auto is_plain = [&](const FigureView& figure) { return figure.is_extra && !full_effects; };
  drew_extras = std::ranges::any_of(frame.figures, &FigureView::is_extra);
  const auto for_each_in_full = [&](auto draw) {
    for (const FigureView& figure : frame.figures) {
      if (!is_plain(figure)) draw(canvas, frame, figure);
    }
  };
  for (const FigureView& figure : frame.figures) {
    if (full_effects) draw_cast_shadow(canvas, frame, figure, sheet_of(figure));
  }
  for_each_in_full(draw_shadow);
  if (frame.campfire) draw_campfire(canvas, frame.camera, *frame.campfire, frame.time);
  for_each_in_full(draw_quirk_on_floor);
  for_each_in_full(draw_floor_signs);
  for (const Burst& burst : frame.bursts) draw_floor_burst(canvas, frame, burst);
  const float share = full_effects ? 1 : share_worth_drawing(frame);
  for (const FigureView& figure : frame.figures) {
    // By its id, so that the same ones are left out in every frame.
    if (is_plain(figure) && scatter(static_cast<int>(figure.id), 1) > share) continue;
    if (is_plain(figure) && impostors.draw(canvas, frame, figure, sheet_of(figure))) continue;
    draw_states_behind(canvas, frame, figure);
    if (full_effects) draw_afterimage(canvas, frame, figure, sheet_of(figure));
    draw_spare_weapon(canvas, frame, figure, weapon_sheet);
    draw_figure(canvas, frame, figure, sheet_of(figure));
    draw_air_signs(canvas, frame, figure);
    draw_states_in_front(canvas, frame, figure);
  }
  for (const FigureView& figure : frame.figures) {
    if (is_plain(figure)) continue;
    draw_afflictions(canvas, frame, figure);
    draw_quirk(canvas, frame, figure, weapon_sheet);
  }
}

void SceneRenderer::State::draw_flash(const SceneFrame& frame) {
  if (frame.flash == Color{}) return;
  canvas.fill({{}, frame.size}, frame.flash.faded(0.13F));
  if (!governor.reduced())
    canvas.glow(frame.flash_centre, vec2(1.3F * frame.camera.zoom), frame.flash.faded(0.4F));
}

SceneRenderer::SceneRenderer(const std::filesystem::path& shader_folder)
    : state_(std::make_unique<State>(shader_folder)) {}

SceneRenderer::~SceneRenderer() = default;

void SceneRenderer::draw(const SceneFrame& frame, Painting painting) {
  State& state = *state_;
  gfx::SpriteBatch& canvas = state.canvas;
  gfx::reset_draw_state();
  canvas.clear();
  state.typeface.begin_frame();
  state.sprite_cache.begin_frame();

  if (!std::exchange(state.warmed_up, true)) state.warm_up_shaders(frame);
  state.painted_last_frame = false;
  if (frame.camp) {
    state.draw_camp(frame);
    return;
  }
  state.painted_last_frame =
      state.backdrop.prepare(*frame.scenery, frame.camera, frame.size, painting);
  state.preload_costumes(frame, painting);
  state.draw_flash(frame);
  draw_atmosphere(canvas, *frame.scenery, frame.camera, frame.time, state.governor.reduced());
  state.draw_fighters(frame);
  for (const MissileView& missile : frame.missiles) draw_missile(canvas, frame, missile);
  for (const Burst& burst : frame.bursts) draw_burst(canvas, frame, burst);
  draw_captions(canvas, state.typeface, frame);
  state.impostors.end_frame(state.sprite_renderer);
  state.backdrop.draw(frame.camera, frame.size, state.governor.reduced());
  state.sprite_renderer.draw(canvas, frame.size);
}

std::optional<std::string> SceneRenderer::reload_shaders() {
  state_->backdrop.forget();
  state_->camp.forget();
  state_->sprite_cache.forget();
  state_->impostors.forget();
  return state_->shaders.reload();
}

void SceneRenderer::note_frame_time(std::chrono::microseconds work) {
  const bool painted = std::exchange(state_->painted_last_frame, false);
  // A crowd is too slow to wait for the painting's end, and fast again only through its impostors.
  const bool tells = std::exchange(state_->drew_extras, false) ? !effects_reduced() : !painted;
  if (tells) state_->governor.note(work);
}

bool SceneRenderer::effects_reduced() const {
  return state_->governor.reduced();
}

}  // namespace plusone::view
