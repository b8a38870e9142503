#pragma once

#include "client/director.hpp"
#include "client/game.hpp"
#include "client/menu_keys.hpp"
#include "support/paths.hpp"
#include "ui/kit/imgui_context.hpp"

namespace plusone::test {

// The whole game but for its window: keys and time are given by hand, and frames are built and
// thrown away.
class GameRig {
 public:
  explicit GameRig(const std::filesystem::path& data_dir, io::TuningSources sources = {},
                   const client::ModeFactory& mode = client::mode_named("dojo"), bool demo = false)
      : GameRig(client::PlayOptions{.user_dirs = os::user_dirs(data_dir), .demo = demo},
                std::move(sources), mode) {}
  GameRig(client::PlayOptions options, io::TuningSources sources, const client::ModeFactory& mode)
      : game(std::move(options), io::TuningFiles(without_criticals(std::move(sources))),
             view::Sound::off),
        director(game, mode) {}

  void key(platform::Key key, bool down, bool shift = false) {
    SDL_Event event{};
    event.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                 .keysym = {.scancode = key, .sym = code_of(key)}};
    if (!down || !director.is_for_gui(gui, key))
      director.key({.key = key, .down = down, .shift = shift});
    gui.queue(event);
  }

  void tap(platform::Key which, bool shift = false) {
    key(which, true, shift);
    key(which, false, shift);
  }

  // A tap, and the frames that ImGui needs to act on it.
  void tap_and_settle(platform::Key which, bool shift = false) {
    tap(which, shift);
    frames(5);
  }

  void tap_each(const Keys& keys) {
    for (const platform::Key which : keys) tap(which);
  }

  void wait(Duration time) { director.advance(time); }

  // They take no time on the fight's clock.
  void frames(int count = 1) {
    for (int frame = 0; frame < count; ++frame) {
      constexpr std::chrono::milliseconds kElapsed{16};
      director.advance({});
      gui.fit(size, size, *game.settings);
      gui.begin_frame(kElapsed, director.wants_navigation());
      director.draw({.size = {size.width, size.height}, .elapsed = kElapsed});
      gui.end_frame();
    }
  }

  const Fight& fight() const { return game.live.fight(); }

  platform::PixelSize size = platform::Window::kDefaultSize;
  ui::Gui gui;
  client::Game game;
  client::Director director;

 private:
  static io::TuningSources without_criticals(io::TuningSources sources) {
    sources.sets.emplace_back("critical.chance=0");
    return sources;
  }

  // SDL knows the layout only once it has a display.
  static SDL_Keycode code_of(platform::Key key) {
    if (key == SDL_SCANCODE_RETURN) return SDLK_RETURN;
    if (key == SDL_SCANCODE_ESCAPE) return SDLK_ESCAPE;
    if (key == SDL_SCANCODE_SPACE) return SDLK_SPACE;
    return SDL_SCANCODE_TO_KEYCODE(key);
  }
};

}  // namespace plusone::test
