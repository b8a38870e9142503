#pragma once

#include <chrono>
#include <filesystem>
#include <glm/glm.hpp>
#include <memory>
#include <optional>
#include <string>

#include "sim/rules/per_move.hpp"

namespace plusone {
struct Fight;
struct Event;
}  // namespace plusone

namespace plusone::platform {
class Speaker;
}  // namespace plusone::platform

namespace plusone::view {

struct CampView;
class SoundBoard;

struct SceneOptions {
  std::string backdrop = "dojo";  // "dojo", "arena" or a route's look; unknown gives the arena
  bool debug_reach = false;       // circles of reach and body, and facing, on the floor
  bool shake = true;
  bool flashes = true;
  bool safe_palette = false;  // for colour-blind players
  bool stun_bar = true;
  bool hide_windows = false;  // for a blind test: nothing draws, sounds or measures a window
  bool hide_figures = false;  // the window shows, but no word or number says how wide it is
  float volume = 0.8F;        // 0 to 1
  float music_volume = 0.7F;  // as a share of that
  float ui_scale = 1;         // of bars and text, on top of the window's size
  PerMove<std::string> keys;  // what is printed on the key of each reflex, for its prompt
};

// Pixels of the drawable that panels and the HUD cover on each side. The backdrop fills the whole
// window; the camera keeps the fighters and their bars inside the rest.
struct Insets {
  float left = 0;
  float top = 0;
  float right = 0;
  float bottom = 0;
  // How far plates reach in from both upper corners. The stun bar and the verdict stay between.
  float corners = 0;
};

// How one frame is shown.
struct Presentation {
  glm::ivec2 size{1280, 720};  // of the drawable, in pixels
  Insets insets;
  std::chrono::microseconds elapsed{};  // on the wall clock, since the frame before
  double speed = 1;                     // of the fight's clock
  bool paused = false;
  // Takes the place of the backdrop. Of the fight, only the player is then drawn.
  std::shared_ptr<const CampView> camp;
  // How much later than its picture the window's sound is played. It may be negative.
  std::chrono::microseconds cue_delay{};
  // Otherwise the fight is only the picture behind a screen, and the music takes no notice of it.
  bool is_played = true;
  bool with_music = true;
};

// All that one picture needs. It refers to nothing else, so it can go to another thread.
struct SceneFrame;
using SceneFramePtr = std::shared_ptr<const SceneFrame>;

enum class Sound { on, off };

// Turns a fight and its events into frames and sounds. For the main thread; it makes no GL call.
class Scene {
 public:
  // With sound on it opens the audio device, and is silent if there is none.
  explicit Scene(Sound sound = Sound::on);
  ~Scene();
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;

  SceneOptions& options();
  // Null with sound off.
  SoundBoard* sounds();
  // Turns the sound on, with a speaker of the caller's.
  void play_through(std::unique_ptr<platform::Speaker> speaker);

  // Call for each event in order, as soon as it is known: its sound starts here. `fight` is the
  // fight at or shortly after the event.
  void observe(const Event& event, const Fight& fight);

  // Forgets effects and scheduled sounds. Call on a reset, a restore, a seek or a new fight.
  void clear();

  // The picture of the fight at its present time. Call once a frame, also while paused, and right
  // after advancing the fight to the wall clock: sounds are scheduled ahead from that instant.
  // With `target.fps` set, the picture stays the same until the next of that rate's frames.
  SceneFramePtr frame(const Fight& fight, const Presentation& presentation);

  // The pixel, in the last frame, of a point `height` metres above a place on the floor.
  glm::vec2 to_screen(glm::vec2 place, float height = 0) const;

 private:
  SceneFramePtr new_frame(const Fight& fight, const Presentation& presentation);

  struct State;
  std::unique_ptr<State> state_;
};

// How a frame gets the art that has not been painted yet. In slices, no frame waits long for it,
// and a new backdrop is soft for its first moments.
enum class Painting { whole, in_slices };

// Draws frames. Make, use and destroy it on the thread where the GL 3.3 context is current.
class SceneRenderer {
 public:
  // Throws std::runtime_error, naming the file and the cause, if a shader is missing or broken.
  explicit SceneRenderer(const std::filesystem::path& shader_folder);
  ~SceneRenderer();
  SceneRenderer(const SceneRenderer&) = delete;
  SceneRenderer& operator=(const SceneRenderer&) = delete;

  // Covers all of the bound framebuffer, so no clear is needed. It wants no depth buffer and no
  // multisampling.
  void draw(const SceneFrame& frame, Painting painting = Painting::whole);

  // Reads the shaders again. A broken one keeps its last good version, and its error is returned.
  std::optional<std::string> reload_shaders();

  // Tell it how long each frame took to draw and swap, less any wait for the next one. When frames
  // are slow it drops decoration, never feedback.
  void note_frame_time(std::chrono::microseconds work);
  bool effects_reduced() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace plusone::view
