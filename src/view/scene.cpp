#include "view/scene.hpp"

#include "platform/audio.hpp"
#include "view/feedback/captions.hpp"
#include "view/feedback/impacts.hpp"
#include "view/figure/cast.hpp"
#include "view/figure/skeleton.hpp"
#include "view/sound/sound_board.hpp"
#include "view/units.hpp"

namespace plusone::view {
namespace {

constexpr vec2 kDesignSize{1280, 720};
constexpr float kCaptionHeadroom = 175;

// The living, and the dead for as long as their fall takes to watch.
std::vector<Subject> subjects_of(const Fight& fight) {
  std::vector<Subject> subjects;
  for (const Fighter& fighter : fight.fighters) {
    const bool long_dead = fighter.died && fight.now - *fighter.died > std::chrono::seconds(2);
    if (long_dead && fighter.id != kPlayer) continue;
    subjects.push_back(
        {to_vec2(fight.position(fighter)), height_of(look_named(fight.unit(fighter).look))});
  }
  return subjects;
}

Rect free_area(const Presentation& presentation) {
  const Insets& insets = presentation.insets;
  const vec2 low{insets.left, insets.top};
  return {low, glm::max(low, vec2(presentation.size) - vec2(insets.right, insets.bottom))};
}

}  // namespace

struct Scene::State {
  SceneOptions options;
  std::optional<SoundBoard> sounds;
  Cast cast;
  Impacts impacts;
  Captions captions;
  CameraRig rig;
};

Scene::Scene(Sound sound) : state_(std::make_unique<State>()) {
  if (sound == Sound::on) state_->sounds.emplace(std::make_unique<platform::AudioDevice>());
}

Scene::~Scene() = default;

SceneOptions& Scene::options() {
  return state_->options;
}

void Scene::observe(const Event& event, const Fight& fight) {
  if (state_->sounds) state_->sounds->observe(event, fight, state_->options.volume);
  state_->cast.observe(event, fight);
  state_->impacts.observe(event, fight);
  state_->captions.observe(event, fight);
}

void Scene::clear() {
  if (state_->sounds) state_->sounds->cancel_scheduled();
  state_->cast = {};
  state_->impacts.clear();
  state_->captions = {};
  state_->rig = {};
}

SceneFramePtr Scene::frame(const Fight& fight, const Presentation& presentation) {
  const SceneOptions& options = state_->options;
  if (state_->sounds) {
    state_->sounds->schedule(fight, presentation.paused ? 0 : presentation.speed, options.volume);
  }

  auto frame = std::make_shared<SceneFrame>();
  frame->size = glm::max(presentation.size, 1);
  const vec2 fit = vec2(frame->size) / kDesignSize;
  frame->unit = std::min(fit.x, fit.y) * options.ui_scale;
  frame->time = loop_time(fight.now);
  frame->scenery = &scenery_named(options.backdrop);
  frame->debug_reach = options.debug_reach;
  frame->figures = state_->cast.figures(fight);
  frame->missiles = missiles_of(fight);

  const Framing framing{
      .stage = {to_vec2(fight.half_size())},
      .area = free_area(presentation),
      .headroom = kCaptionHeadroom * frame->unit,
      .closest_zoom = static_cast<float>(frame->size.y) / frame->scenery->closest_view};
  frame->camera = state_->rig.follow(subjects_of(fight), framing, seconds(presentation.elapsed));
  // Captions come before the shake, which must not move the stun bar.
  state_->captions.show(*frame, fight, framing.area, options.stun_bar);
  state_->impacts.show(*frame, fight.now, presentation.elapsed, options);
  if (!options.flashes) {
    for (FigureView& figure : frame->figures) figure.animation.whitening = 0;
  }
  return frame;
}

glm::vec2 Scene::to_screen(glm::vec2 place, float height) const {
  return state_->rig.camera().project(place, height);
}

}  // namespace plusone::view
