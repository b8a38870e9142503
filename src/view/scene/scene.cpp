#include "view/scene/scene.hpp"

#include "platform/audio.hpp"
#include "sim/match/resting.hpp"
#include "view/camp/camp_view.hpp"
#include "view/common/extras.hpp"
#include "view/common/units.hpp"
#include "view/pose/skeleton.hpp"
#include "view/scene/captions.hpp"
#include "view/scene/fighter_visuals.hpp"
#include "view/scene/figure_builder.hpp"
#include "view/scene/frame_hold.hpp"
#include "view/scene/impacts.hpp"
#include "view/sound/sound_board.hpp"

namespace plusone::view {
namespace {

constexpr vec2 kDesignSize{1280, 720};
constexpr float kCaptionHeadroom = 175;
// What the HUD's boss bar takes at the top of the window.
constexpr float kBossBarHeight = 104;
// Metres behind a boss, where the emblem of its weakness hangs.
constexpr float kEmblemRoom = 1.7F;

// The living, and the dead for as long as their fall takes to watch.
std::vector<Subject> subjects_of(const Fight& fight) {
  std::vector<Subject> subjects;
  for (const Fighter& fighter : fight.fighters) {
    const bool long_dead = fighter.died && fight.now - *fighter.died > std::chrono::seconds(2);
    if (long_dead && fighter.id != kPlayer) continue;
    const vec2 place = to_vec2(fight.position(fighter));
    subjects.push_back({place, top_of(fight, fighter)});
    if (!fight.unit(fighter).boss) continue;
    const float behind =
        std::max(0.7F * back_of(look_named(fight.unit(fighter).look)), kEmblemRoom);
    subjects.push_back({place - vec2(fight.facing(fighter).x < 0 ? -behind : behind, 0)});
  }
  return subjects;
}

// Before the player, and always on the floor.
vec2 campsite(const Fight& fight) {
  const Fighter& player = fight.player();
  const vec2 ahead{fight.facing(player).x < 0 ? -1.7F : 1.7F, -0.2F};
  const vec2 limit = to_vec2(fight.half_size());
  return glm::clamp(to_vec2(fight.position(player)) + ahead, -limit, limit);
}

Rect free_area(const Presentation& presentation, const Fight& fight, float unit) {
  const Insets& insets = presentation.insets;
  const bool boss_bar = fight.waves && fight.waves->is_boss();
  const vec2 low{insets.left, std::max(insets.top, boss_bar ? kBossBarHeight * unit : 0)};
  return {low, glm::max(low, vec2(presentation.size) - vec2(insets.right, insets.bottom))};
}

// In a small area the captions shrink, as far as they stay legible: they must fit across it, and
// leave half of its height to the fighters.
float unit_within(const Rect& area, float unit) {
  constexpr vec2 kRoomNeeded{400, 2 * kCaptionHeadroom};
  constexpr float kSmallestUnit = 0.75F;
  constexpr float kSmallestShare = 0.6F;
  const vec2 fit = area.size() / kRoomNeeded;
  return std::min(unit, std::max({std::min(fit.x, fit.y), kSmallestUnit, kSmallestShare * unit}));
}

// Puts the middle of the floor where the hero stands in the camp.
Camera camp_camera(const CampView& camp, vec2 size) {
  constexpr float kUnitsAMetre = 60;
  const Placement placement = camp_placement(camp, size);
  return {.origin = placement(kHeroPlace), .zoom = kUnitsAMetre * placement.x_axis.x};
}

MusicSetting music_setting(const SceneOptions& options, const Presentation& presentation) {
  return {.backdrop = options.backdrop,
          .is_played = presentation.is_played,
          .in_camp = presentation.camp != nullptr,
          .speed = presentation.paused ? 0 : presentation.speed,
          .cue_delay = presentation.cue_delay,
          .volume = presentation.with_music ? options.volume * options.music_volume : 0};
}

}  // namespace

struct Scene::State {
  SceneOptions options;
  std::optional<SoundBoard> sounds;
  FigureBuilder figures;
  Impacts impacts;
  Captions captions;
  CameraRig rig;
  std::optional<vec2> campfire;
  FrameHold hold;
  SceneFramePtr last_frame;
  // On the wall clock, since that frame was made.
  Duration unshown{};
};

Scene::Scene(Sound sound) : state_(std::make_unique<State>()) {
  if (sound == Sound::on) play_through(std::make_unique<platform::AudioDevice>());
}

Scene::~Scene() = default;

SceneOptions& Scene::options() {
  return state_->options;
}

SoundBoard* Scene::sounds() {
  return state_->sounds ? &*state_->sounds : nullptr;
}

void Scene::play_through(std::unique_ptr<platform::Speaker> speaker) {
  state_->sounds.emplace(std::move(speaker));
}

void Scene::observe(const Event& event, const Fight& fight) {
  if (state_->sounds) state_->sounds->observe(event, fight, state_->options.volume);
  state_->figures.observe(event, fight);
  if (Extras(fight).has(event)) return;
  state_->impacts.observe(event, fight);
  state_->captions.observe(event, fight);
}

void Scene::clear() {
  if (state_->sounds) state_->sounds->cancel_scheduled();
  state_->figures = {};
  state_->impacts.clear();
  state_->captions = {};
  state_->rig = {};
  state_->campfire.reset();
  state_->last_frame.reset();
}

SceneFramePtr Scene::frame(const Fight& fight, const Presentation& presentation) {
  const SceneOptions& options = state_->options;
  if (state_->sounds) {
    state_->sounds->set_window_cue(options.stun_bar && !options.hide_windows);
    state_->sounds->set_cue_delay(presentation.cue_delay);
    state_->sounds->schedule(fight, presentation.paused ? 0 : presentation.speed, options.volume);
    state_->sounds->music().direct(music_for(fight, music_setting(options, presentation)));
  }

  state_->unshown += presentation.elapsed;
  const SceneFramePtr& last = state_->last_frame;
  const bool held = state_->hold.holds(fight.tuning->target, fight.now, presentation.paused);
  if (!held || !last || last->size != presentation.size || last->camp || presentation.camp) {
    Presentation fresh = presentation;
    fresh.elapsed = std::exchange(state_->unshown, {});
    state_->last_frame = new_frame(fight, fresh);
  }
  return state_->last_frame;
}

SceneFramePtr Scene::new_frame(const Fight& fight, const Presentation& presentation) {
  const SceneOptions& options = state_->options;
  auto frame = std::make_shared<SceneFrame>();
  frame->size = glm::max(presentation.size, 1);
  const vec2 fit = vec2(frame->size) / kDesignSize;
  frame->unit = std::min(fit.x, fit.y) * options.ui_scale;
  frame->time = loop_time(fight.now);
  frame->scenery = &scenery_named(options.backdrop);
  frame->debug_reach = options.debug_reach;
  frame->palette = options.safe_palette ? Palette::colour_blind : Palette::normal;
  frame->figures = state_->figures.build(fight);
  if (presentation.camp) {
    frame->camp = presentation.camp;
    frame->camera = camp_camera(*frame->camp, frame->size);
    return frame;
  }
  frame->upcoming_costumes = upcoming_costumes_for(*fight.tuning, options.backdrop);
  if (is_resting(fight)) frame->campfire = state_->campfire.value_or(campsite(fight));
  state_->campfire = frame->campfire;
  frame->missiles = missiles_of(fight);

  const Rect area = free_area(presentation, fight, frame->unit);
  frame->unit = unit_within(area, frame->unit);
  const Framing framing{
      .stage = {to_vec2(fight.half_size())},
      .area = area,
      .headroom = kCaptionHeadroom * frame->unit,
      .closest_zoom = static_cast<float>(frame->size.y) / frame->scenery->closest_view};
  frame->camera = state_->rig.follow(subjects_of(fight), framing, seconds(presentation.elapsed));
  // Captions come before the shake, which must not move the timing bars.
  state_->captions.show(*frame, fight, framing.area, presentation.insets.corners, options);
  state_->impacts.show(*frame, fight.now, presentation.elapsed, options);
  return frame;
}

glm::vec2 Scene::to_screen(glm::vec2 place, float height) const {
  return state_->rig.camera().project(place, height);
}

}  // namespace plusone::view
