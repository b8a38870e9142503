#include "view/scene.hpp"

#include <epoxy/gl.h>

namespace plusone::view {

struct SceneFrame {};
struct Scene::State {
  SceneOptions options;
};
struct SceneRenderer::State {};

Scene::Scene(Sound /*sound*/) : state_(std::make_unique<State>()) {}
Scene::~Scene() = default;
SceneOptions& Scene::options() {
  return state_->options;
}
void Scene::observe(const Event& /*event*/, const Fight& /*fight*/) {}
void Scene::clear() {}
SceneFramePtr Scene::frame(const Fight& /*fight*/, const Presentation& /*presentation*/) {
  return std::make_shared<SceneFrame>();
}
glm::vec2 Scene::to_screen(glm::vec2 place, float /*height*/) const {
  return place;
}

SceneRenderer::SceneRenderer(const std::filesystem::path& /*shader_folder*/) {}
SceneRenderer::~SceneRenderer() = default;
void SceneRenderer::draw(const SceneFrame& /*frame*/) {
  glClearColor(0.1F, 0.08F, 0.08F, 1);
  glClear(GL_COLOR_BUFFER_BIT);
}
std::optional<std::string> SceneRenderer::reload_shaders() {
  return std::nullopt;
}
void SceneRenderer::note_frame_time(std::chrono::microseconds /*work*/) {}
bool SceneRenderer::effects_reduced() const {
  return false;
}

}  // namespace plusone::view
