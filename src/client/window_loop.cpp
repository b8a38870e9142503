#include "client/window_loop.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "os/clock_step.hpp"
#include "os/jobs.hpp"
#include "os/threads.hpp"
#include "platform/application.hpp"
#include "replay/output_file.hpp"

namespace plusone::client {
namespace {

using platform::Clock;

// A minimised window draws nothing, and wakes only to keep its clock and its files current.
constexpr std::chrono::milliseconds kMinimisedWake{100};

Duration in_microseconds(Clock::duration time) {
  return std::chrono::round<Duration>(time);
}

// SDL has no event for a change of mode, but one of these usually comes with it.
bool may_change_display(const SDL_Event& event) {
  constexpr std::array kSigns{SDL_WINDOWEVENT_MOVED, SDL_WINDOWEVENT_SIZE_CHANGED,
                              SDL_WINDOWEVENT_DISPLAY_CHANGED, SDL_WINDOWEVENT_RESTORED,
                              SDL_WINDOWEVENT_FOCUS_GAINED};
  return event.type == SDL_DISPLAYEVENT ||
         (event.type == SDL_WINDOWEVENT && std::ranges::count(kSigns, event.window.event) > 0);
}

}  // namespace

WindowLoop::WindowLoop(const PlayOptions& options, io::TuningFiles files,
                       const ModeFactory& first_mode, LoopProbe probe)
    : app_(options, std::move(files), first_mode, GameWindow::Pace::real_time),
      probe_(std::move(probe)),
      started_(start_clock()),
      clock_(started_),
      pacer_(started_, app_.window.frame_period(), app_.renderer.sync() == platform::Sync::vsync),
      frame_started_(started_),
      cpu_at_frame_(os::thread_cpu_time()) {
  platform::keep_running_when_closed();
}

platform::Instant WindowLoop::start_clock() {
  app_.fit_gui();
  return Clock::now();
}

bool WindowLoop::frame() {
  const platform::Instant begun = Clock::now();
  const bool can_draw = app_.renderer.restore();
  unseen_ = app_.window.take_hiding() || !can_draw;
  events_.collect();
  if (unseen_) pause_unseen();
  handle_events();
  // Not to the present, or the fight could pass the time of a key that has yet to be collected.
  advance_to(events_.complete_until());
  const platform::Instant now = Clock::now();
  if (const auto due = next_frame_due();
      can_draw && !app_.window.minimised() && due && now >= *due) {
    pacer_.frame_started(now);
    note_last_frame(now);
    show_frame();
  }
  handle_buttons(peripherals_.update(events_, pictured_));
  // Whoever was playing with it can no longer act, so the fight waits in the menu.
  if (peripherals_.take_gamepad_loss()) app_.director.open_menu();
  slices_left_ = os::jobs().run_slices(kJobTimeAFrame);
  last_turn_ = Clock::now() - begun;
  const auto& limit = app_.game.options.quit_after;
  return !quit_ && !app_.director.has_quit() && !(limit && now - started_ >= *limit);
}

void WindowLoop::finish() {
  const auto failure = app_.close_recording();
  app_.renderer.finish();
  if (auto taken = app_.renderer.take_screenshot()) screenshots_.add(std::move(*taken));
  for (; screenshots_wanted_ > 0; --screenshots_wanted_)
    screenshots_.add(app_.photograph(build_picture()));
  screenshots_.finish();
  if (const auto& path = app_.game.options.screenshot) {
    replay::write_output(*path, replay::OutputKind::png,
                         gfx::encode_png(app_.photograph(build_picture())));
  }
  if (failure) throw Error(*failure);
}

void WindowLoop::wait() {
  if (slices_left_) return;
  if (app_.window.minimised()) {
    platform::sleep_for(kMinimisedWake);
    return;
  }
  // The renderer wakes the queue when it is done. Until then the fight still has to move.
  events_.wait_until(next_frame_due().value_or(Clock::now() + pacer_.period()));
}

std::optional<platform::Instant> WindowLoop::next_frame_due() {
  if (!app_.renderer.idle()) return std::nullopt;
  if (app_.renderer.sync() == platform::Sync::animation_frames) return platform::Instant::min();
  if (const auto timing = app_.renderer.take_timing()) pacer_.frame_swapped(*timing);
  return pacer_.due();
}

// The player comes back to the menu, with the fight as it was last seen.
void WindowLoop::pause_unseen() {
  reached_ = std::max(reached_, events_.complete_until());
  clock_.skip_to(reached_);
  if (app_.game.display.had_hud()) app_.director.open_menu();
}

void WindowLoop::handle_events() {
  for (platform::StampedEvent& stamped : events_.take()) {
    stamped.at = std::max(stamped.at, reached_);
    for (const platform::KeyEvent& key : keyboard_.translate(stamped)) {
      if (probe_.on_key) probe_.on_key(key, stamped.arrived);
      handle_key(key);
    }
    handle_buttons(peripherals_.translate(stamped));
    app_.gui.queue(stamped.event);
    if (stamped.event.type == SDL_WINDOWEVENT) handle_window_event(stamped.event.window);
    if (may_change_display(stamped.event))
      pacer_.check_display(stamped.at, app_.window.frame_period());
    if (stamped.event.type == SDL_QUIT) quit_ = true;
    if (auto dropped = platform::take_dropped(stamped.event))
      app_.director.drop(std::move(*dropped));
  }
  carry_out(app_.director.take_window_control());
}

void WindowLoop::handle_key(const platform::KeyEvent& key) {
  // Only keys move the fight: an event before one may bear a later time than it.
  advance_to(key.at);
  // A release always gets through, or a key that went down before the typing would stay held.
  if (key.down && (unseen_ || app_.director.is_for_gui(app_.gui, key.key))) return;
  carry_out(app_.director.key(key));
}

void WindowLoop::carry_out(std::optional<ui::Control> control) {
  if (control == ui::Control::full_screen) {
    app_.game.settings.change([](io::Settings& to) { to.full_screen = !to.full_screen; });
  }
  if (control == ui::Control::screenshot) ++screenshots_wanted_;
}

void WindowLoop::handle_buttons(const std::vector<platform::KeyEvent>& buttons) {
  for (const platform::KeyEvent& button : buttons) {
    if (probe_.on_key) probe_.on_key(button, button.at);
    handle_key(button);
    app_.gui.queue(button);
  }
}

void WindowLoop::handle_window_event(const SDL_WindowEvent& event) {
  if (event.event == SDL_WINDOWEVENT_CLOSE) app_.director.request_quit();
  if (event.event == SDL_WINDOWEVENT_FOCUS_LOST) app_.director.set_focused(false);
  if (event.event == SDL_WINDOWEVENT_FOCUS_GAINED) app_.director.set_focused(true);
}

void WindowLoop::advance_to(platform::Instant now) {
  reached_ = std::max(reached_, now);
  const Duration played = clock_.at(reached_);
  app_.director.advance(played - played_);
  played_ = played;
}

Picture WindowLoop::build_picture() {
  const Duration elapsed = played_ - std::exchange(played_at_frame_, played_);
  return app_.build_picture(elapsed, [this] { events_.collect(); });
}

void WindowLoop::show_frame() {
  if (auto taken = app_.renderer.take_screenshot()) screenshots_.add(std::move(*taken));
  screenshots_.update();
  Picture picture = build_picture();
  picture.keep_pixels = screenshots_wanted_ > 0;
  if (picture.keep_pixels) --screenshots_wanted_;
  // Before the drawing thread is woken, which may take this one's core for a moment.
  events_.collect();
  app_.show(std::move(picture));
  pictured_ = true;
}

void WindowLoop::note_last_frame(platform::Instant now) {
  const Clock::duration cpu = os::thread_cpu_time();
  ui::FrameCost cost = app_.renderer.last_cost();
  cost.interval = in_microseconds(now - std::exchange(frame_started_, now));
  cost.main_work = in_microseconds(cpu - std::exchange(cpu_at_frame_, cpu));
  // A page cannot read the processor's time, but has one turn for each frame.
  if (app_.renderer.sync() == platform::Sync::animation_frames) {
    cost.main_work = in_microseconds(last_turn_);
  }
  cost.clock_step = os::coarse_clock_step();
  if (pacer_.locked()) cost.display_period = pacer_.period();
  app_.game.display.note_frame(cost);
  if (probe_.on_frame) probe_.on_frame(cost);
  app_.renderer.report_shaders(app_.game.notices);
}

}  // namespace plusone::client
