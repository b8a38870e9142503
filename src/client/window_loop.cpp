#include "client/window_loop.hpp"

#include <SDL_hints.h>

#include <algorithm>
#include <thread>

#include "base/error.hpp"
#include "replay/output_file.hpp"

namespace plusone::client {
namespace {

using platform::Clock;

// A minimised window draws nothing, and wakes only to keep its clock and its files current.
constexpr std::chrono::milliseconds kMinimisedWake{100};

Duration in_microseconds(Clock::duration time) {
  return std::chrono::round<Duration>(time);
}

}  // namespace

WindowLoop::WindowLoop(const PlayOptions& options, io::TuningFiles files,
                       const ModeFactory& first_mode, LoopProbe probe)
    : window_("Plusone", options.size),
      game_(options, std::move(files), view::Sound::on),
      painter_(window_, options.threading),
      director_(game_, first_mode),
      probe_(std::move(probe)),
      started_(Clock::now()),
      clock_(started_),
      pacer_(started_, window_.frame_period()),
      frame_started_(started_),
      cpu_at_frame_(platform::thread_cpu_time()) {
  // The close button may be answered with a question. A signal still quits at once.
  SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
}

bool WindowLoop::step() {
  handle_buttons(peripherals_.update(events_, pictured_));
  wait();
  handle_events();
  // Not to the present, or the fight could pass the time of a key that has yet to be collected.
  advance_to(events_.complete_until());
  const platform::Instant now = Clock::now();
  if (!window_.minimised() && now >= pacer_.due() && painter_.idle()) {
    pacer_.frame_started(now);
    note_last_frame(now);
    show_frame();
  }
  const auto& limit = game_.options.quit_after;
  return !game_.quit && !(limit && now - started_ >= *limit);
}

void WindowLoop::finish() {
  const auto failure = game_.live.recording().close(game_.live.session().now());
  painter_.finish();
  if (auto taken = painter_.take_screenshot()) screenshots_.add(std::move(*taken));
  for (; screenshots_wanted_ > 0; --screenshots_wanted_) screenshots_.add(photograph());
  screenshots_.finish();
  if (const auto& path = game_.options.screenshot) {
    replay::write_output(*path, replay::OutputKind::png, gfx::encode_png(photograph()));
  }
  if (failure) throw Error(*failure);
}

void WindowLoop::wait() {
  if (window_.minimised()) {
    // Not SDL's wait, which polls every millisecond while a gamepad is attached.
    std::this_thread::sleep_for(kMinimisedWake);
    events_.collect();
    return;
  }
  // The painter wakes the queue when it is done. Until then the fight still has to move.
  events_.wait_until(painter_.idle() ? pacer_.due() : Clock::now() + pacer_.period());
}

void WindowLoop::handle_events() {
  for (platform::StampedEvent& stamped : events_.take()) {
    stamped.at = std::max(stamped.at, reached_);
    for (const platform::KeyEvent& key : keyboard_.translate(stamped)) {
      if (probe_.on_key) probe_.on_key(key, stamped.arrived);
      handle_key(key);
    }
    handle_buttons(peripherals_.translate(stamped));
    gui_.queue(stamped.event);
    if (stamped.event.type == SDL_WINDOWEVENT) handle_window_event(stamped.event.window);
    if (stamped.event.type == SDL_QUIT) game_.quit = true;
  }
}

void WindowLoop::handle_key(const platform::KeyEvent& key) {
  // Only keys move the fight: an event before one may bear a later time than it.
  advance_to(key.at);
  // A release always gets through, or a key that went down before the typing would stay held.
  if (key.down && director_.is_for_gui(gui_, key.key)) return;
  const auto control = director_.key(key);
  if (control == ui::Control::full_screen) {
    game_.settings.change([](io::Settings& to) { to.full_screen = !to.full_screen; });
  }
  if (control == ui::Control::screenshot) ++screenshots_wanted_;
}

void WindowLoop::handle_buttons(const std::vector<platform::KeyEvent>& buttons) {
  for (const platform::KeyEvent& button : buttons) {
    if (probe_.on_key) probe_.on_key(button, button.at);
    handle_key(button);
    gui_.queue(button);
  }
}

void WindowLoop::handle_window_event(const SDL_WindowEvent& event) {
  if (event.event == SDL_WINDOWEVENT_CLOSE) director_.request_quit();
  if (event.event == SDL_WINDOWEVENT_FOCUS_LOST) director_.set_focused(false);
  if (event.event == SDL_WINDOWEVENT_FOCUS_GAINED) director_.set_focused(true);
  if (event.event == SDL_WINDOWEVENT_MOVED) pacer_.set_period(window_.frame_period());
}

void WindowLoop::advance_to(platform::Instant now) {
  reached_ = std::max(reached_, now);
  const Duration played = clock_.at(reached_);
  director_.advance(played - played_);
  played_ = played;
}

Picture WindowLoop::build_picture() {
  const platform::PixelSize pixels = window_.drawable_size();
  const Duration elapsed = played_ - std::exchange(played_at_frame_, played_);
  fonts_changed_ = gui_.fit(window_.size(), pixels, *game_.settings) || fonts_changed_;
  Picture picture{.size = pixels, .new_fonts = std::exchange(fonts_changed_, false)};
  gui_.begin_frame(elapsed, director_.wants_navigation());
  picture.scene = director_.draw({.size = {pixels.width, pixels.height}, .elapsed = elapsed},
                                 [this] { events_.collect(); });
  picture.overlays = gui_.end_frame();
  return picture;
}

void WindowLoop::show_frame() {
  if (auto taken = painter_.take_screenshot()) screenshots_.add(std::move(*taken));
  screenshots_.update();
  Picture picture = build_picture();
  picture.keep_pixels = screenshots_wanted_ > 0;
  if (picture.keep_pixels) --screenshots_wanted_;
  // Before the drawing thread is woken, which may take this one's core for a moment.
  events_.collect();
  painter_.show(std::move(picture));
  pictured_ = true;
}

void WindowLoop::note_last_frame(platform::Instant now) {
  const Clock::duration cpu = platform::thread_cpu_time();
  ui::FrameCost cost = painter_.last_cost();
  cost.interval = in_microseconds(now - std::exchange(frame_started_, now));
  cost.main_work = in_microseconds(cpu - std::exchange(cpu_at_frame_, cpu));
  game_.display.note_frame(cost);
  if (probe_.on_frame) probe_.on_frame(cost);
  painter_.report_shaders(game_.notices);
}

gfx::Screenshot WindowLoop::photograph() {
  Picture picture = build_picture();
  picture.keep_pixels = true;
  painter_.show(std::move(picture));
  painter_.finish();
  return painter_.take_screenshot().value();
}

}  // namespace plusone::client
