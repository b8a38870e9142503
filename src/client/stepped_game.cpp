#include "client/stepped_game.hpp"

#include <SDL.h>

#include <utility>

#include "base/error.hpp"

namespace plusone::client {

SteppedGame::SteppedGame(const PlayOptions& options, io::TuningFiles files,
                         const ModeFactory& first_mode)
    : window_("Plusone", options.size),
      size_(window_.drawable_size()),
      game_(options, std::move(files), view::Sound::off),
      painter_(window_, platform::Threading::single_thread),
      director_(game_, first_mode) {}

void SteppedGame::show(Duration elapsed) {
  Picture picture = next_picture(elapsed);
  picture.new_fonts = std::exchange(fonts_changed_, false);
  painter_.show(std::move(picture));
}

gfx::Screenshot SteppedGame::photograph(Duration elapsed) {
  Picture picture = next_picture(elapsed);
  picture.new_fonts = std::exchange(fonts_changed_, false);
  picture.keep_pixels = true;
  painter_.show(std::move(picture));
  return painter_.take_screenshot().value();
}

bool SteppedGame::closed() {
  for (SDL_Event event; SDL_PollEvent(&event) != 0;)
    game_.quit = game_.quit || event.type == SDL_QUIT;
  return game_.quit;
}

void SteppedGame::finish() {
  if (const auto failure = game_.live.recording().close(game_.live.session().now())) {
    throw Error(*failure);
  }
}

Picture SteppedGame::next_picture(Duration elapsed) {
  director_.advance(elapsed);
  fonts_changed_ = gui_.fit(size_, size_) || fonts_changed_;
  Picture picture{.size = size_, .has_deadline = false};
  gui_.begin_frame(elapsed, false);
  picture.scene = director_.draw({.size = {size_.width, size_.height}, .elapsed = elapsed});
  picture.overlays = gui_.end_frame();
  return picture;
}

}  // namespace plusone::client
