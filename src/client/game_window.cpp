#include "client/game_window.hpp"

#include <utility>

namespace plusone::client {

GameWindow::GameWindow(const PlayOptions& options, io::TuningFiles files,
                       const ModeFactory& first_mode, Pace pace)
    : window("Plusone", options.size),
      game(options, std::move(files), pace == Pace::stepped ? view::Sound::off : view::Sound::on),
      renderer(window,
               pace == Pace::stepped ? platform::Threading::single_thread : options.threading),
      director(game, first_mode) {
  if (pace == Pace::stepped) fixed_size_ = window.drawable_size();
}

platform::PixelSize GameWindow::picture_size() const {
  return fixed_size_.value_or(window.drawable_size());
}

void GameWindow::fit_gui() {
  const bool changed = fixed_size_ ? gui.fit(*fixed_size_, *fixed_size_)
                                   : gui.fit(window.size(), picture_size(), *game.settings);
  fonts_changed_ = fonts_changed_ || changed;
}

Picture GameWindow::build_picture(Duration elapsed, const std::function<void()>& between_parts) {
  fit_gui();
  Picture picture{.size = picture_size(), .has_deadline = !fixed_size_};
  gui.begin_frame(elapsed, director.wants_navigation());
  picture.scene = director.draw(
      {.size = {picture.size.width, picture.size.height}, .elapsed = elapsed}, between_parts);
  picture.overlays = gui.end_frame();
  return picture;
}

void GameWindow::show(Picture picture) {
  picture.new_fonts = std::exchange(fonts_changed_, false);
  renderer.show(std::move(picture));
}

gfx::Screenshot GameWindow::photograph(Picture picture) {
  picture.keep_pixels = true;
  show(std::move(picture));
  renderer.finish();
  return renderer.take_screenshot().value();
}

std::optional<std::string> GameWindow::close_recording() {
  return game.live.recording().close(game.live.session().now());
}

}  // namespace plusone::client
