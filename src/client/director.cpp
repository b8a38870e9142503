#include "client/director.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "base/error.hpp"
#include "ui/hud/goal_line.hpp"
#include "ui/screens/help_overlay.hpp"

namespace plusone::client {
namespace {

using ui::Control;

constexpr std::chrono::milliseconds kFirstRepeat{350};
constexpr std::chrono::milliseconds kNextRepeat{50};
// ImGui lets go of a widget in the second frame that lacks it.
constexpr int kGuiLagFrames = 2;
constexpr const char* kQuitQuestion = "Quit the game?";

// Steps and seeks repeat while held. Nothing that the fight judges does.
bool repeats_while_held(Control control) {
  return TimeControl::is_step(control) || control == Control::left || control == Control::right;
}

bool is_for_window(Control control) {
  return control == Control::full_screen || control == Control::screenshot;
}

}  // namespace

Director::Director(Game& game, const ModeFactory& first_mode) : game_(game) {
  game_.live.set_listener(this);
  game_.live.set_viewer([this](const Event& event) {
    if (shows_live_fight()) game_.display.show(event, game_.live.shown());
  });
  // The settings have given the session its speed and lag while nobody listened.
  game_.tools.follow_new_session();
  mode_ = first_mode(game_);
  if (game_.options.title) menu_.greet();
  if (game_.options.record) {
    game_.live.recording().start(*game_.options.record, game_.live.session());
  }
}

Director::~Director() {
  game_.live.set_listener(nullptr);
  game_.live.set_viewer(nullptr);
}

void Director::advance(Duration elapsed) {
  game_.live.recording().update(elapsed);
  // A viewer that the last frame opened stops the live fight from that frame on.
  enter_approved_mode();
  carry_out_click();
  guarded([&] {
    if (menu_.holds_the_mode()) return;
    follow(mode_->advance(elapsed));
    repeat_held(elapsed);
  });
  game_.tools.update();
  game_.settings.update();
  page_keeper_.update();
  change_mode();
}

std::optional<Control> Director::key(const platform::KeyEvent& event) {
  if (event.down) game_.bindings.set_last_used(platform::device_of(event.key));
  game_.bindings.set_in_menu(help_open_ || menu_.is_open() || game_.dock.steering() ||
                             !game_.display.had_hud());
  if (menu_.capture(event)) return std::nullopt;
  const auto control = game_.bindings.control_at(event.key);
  if (!event.down) {
    std::erase_if(held_, [&event](const Held& held) { return held.key == event.key; });
  } else if (!control || event.shortcut) {
    return std::nullopt;
  } else if (is_for_window(*control)) {
    return press_window_control(*control);
  } else if (const KeyPress press{*control, event.shift}; !press_overlay(press)) {
    // Any key of the game puts the help away, so that it can be tried at once.
    help_open_ = false;
    held_.push_back({event.key, press, kFirstRepeat});
    tell_live_fight();
    press_mode(press);
  }
  tell_live_fight();
  change_mode();
  return std::nullopt;
}

void Director::set_focused(bool focused) {
  focused_ = focused;
  tell_live_fight();
}

void Director::open_menu() {
  if (!menu_.is_open() && !mode_->is_locked()) menu_.open();
  tell_live_fight();
}

std::vector<std::string_view> Director::losses_on_quitting() {
  std::vector<std::string_view> losses;
  if (has_run_at_stake()) losses.emplace_back("this run");
  if (!game_.save.flush()) losses.emplace_back("unsaved progress");
  if (game_.tools.has_unsaved_edits()) losses.emplace_back("tuning edits");
  return losses;
}

void Director::request_quit() {
  const std::vector<std::string_view> losses = losses_on_quitting();
  // Asking to quit a second time is an answer.
  if (losses.empty() || menu_.is_asking(kQuitQuestion)) {
    quit_ = true;
    return;
  }
  help_open_ = false;
  menu_.ask({kQuitQuestion, fmt::format("You lose {}", fmt::join(losses, ", ")), "Quit anyway",
             [this] { quit_ = true; }});
  tell_live_fight();
}

// The Gui knows only the last frames, and would hold on to the keys of a panel that has closed.
bool Director::is_for_gui(const ui::Gui& gui, platform::Key key) const {
  return gui.claims(key) && (wants_navigation() || (gui.busy() && stale_gui_frames_ == 0));
}

bool Director::wants_navigation() const {
  return !help_open_ && !menu_.is_open() && game_.dock.steering();
}

view::SceneFramePtr Director::draw(view::Presentation presentation,
                                   const std::function<void()>& between_parts) {
  // The mode's captions and hints would lie among the menu's.
  std::optional<ui::Clip> hidden;
  if (menu_.is_open()) hidden.emplace(ui::Canvas::over_scene(), ui::Box{});
  game_.display.set_back_leaves(waiting_ != nullptr);
  guarded([this] { follow(mode_->draw()); });
  draw_goal();
  if (menu_.is_greeting()) game_.display.set_stage(ui::room_beside_title());
  if (mode_->is_viewer()) {
    game_.display.add_status(ui::Phrase(ui::Font::small)
                                 .key(game_.bindings.label(Control::back))
                                 .words(waiting_ ? "Leave" : "Menu"));
  }
  if (between_parts) between_parts();
  if (const auto opened = browser_.update(presentation.elapsed)) approved_mode_ = mode_for(*opened);
  take_files();
  guarded([this] { take_study_request(); });
  guarded([this] { take_miss(); });
  if (const auto control = game_.display.take_click()) clicked_ = control;
  game_.tools.offer_lab(game_.dock);
  if (const auto run = game_.tools.take_lab_replay()) {
    approved_mode_ = mode_for(ToReplay{run->playback, run->file});
  }
  if (menu_.is_open()) game_.notices.hang_from(ui::window_area().grown(-ui::kMargin).point({1, 0}));
  game_.dock.draw(game_.bindings, game_.notices.height(ui::Dock::kColumnWidth));
  if (between_parts) between_parts();
  game_.live.recording().draw_badge(game_.bindings);
  Showing showing = mode_->showing();
  showing.paused = showing.paused || menu_.holds_the_mode();
  presentation.cue_delay = game_.live.session().lag().sound_delay();
  presentation.with_music = !mode_->measures_player() && !game_.tools.blind();
  presentation.is_played = !menu_.is_greeting();
  auto frame = game_.display.finish_frame(showing, presentation, game_.notices);
  hidden.reset();
  if (menu_.is_open() && !help_open_) {
    follow(menu_.draw(presentation.elapsed));
    tell_live_fight();
  }
  stale_gui_frames_ = std::max(0, stale_gui_frames_ - 1);
  if (help_open_ && ui::draw_help(game_.bindings, showing.fight)) clicked_ = Control::help;
  return frame;
}

void Director::applied(const TimedInput& input) {
  game_.tools.applied(input);
  if (shows_live_fight()) game_.display.applied(input, game_.live.fight());
  if (Mode* mode = follower()) mode->applied(input);
}

void Director::observe(const Event& event) {
  game_.tools.observe(event);
  if (shows_live_fight()) game_.display.log(event, game_.live.fight());
  if (Mode* mode = follower()) mode->observe(event);
}

Mode* Director::follower() const {
  return mode_ && waiting_ ? waiting_.get() : mode_.get();
}

// With no mode, one is being made, and it is that one which gives the live fight inputs.
bool Director::shows_live_fight() const {
  return !mode_ || &mode_->showing().fight == &game_.live.shown();
}

std::optional<Control> Director::press_window_control(Control control) {
  platform::HostPage* page = platform::host_page();
  if (control != Control::full_screen || page == nullptr) return control;
  page->toggle_full_screen();
  return std::nullopt;
}

void Director::drop(platform::Dropped dropped) {
  if (!mode_->is_locked()) intake_.add(std::move(dropped));
}

void Director::draw_goal() {
  const std::optional<Goal> goal = mode_->shows_goal() ? game_.goal() : std::nullopt;
  if (!goal) return;
  if (!game_.display.has_hud()) {
    ui::draw_goal_over_title(*goal, game_.dock.free_area());
  } else if (!game_.dock.notice_column()) {
    // Beside a panel the fighters need all the room.
    game_.display.add_status(ui::goal_line(*goal));
  }
}

void Director::take_study_request() {
  const std::optional<StudyRequest> request = game_.tools.tuning().take_study_request();
  if (!request) return;
  const WindowId window = practised_window(game_.live.tuning(), game_.dojo);
  const Setup match = match_to_rerun(game_.live.session());
  game_.studies.compose(*request, match, window, game_.tools.files().defaults());
  if (const auto change = game_.studies.change_to(match)) game_.notices.say("study", *change);
  go_to(request->play_at_once ? mode_for(ToStudy{game_.studies.study(), true})
                              : mode_for(ToStudyDesk{}));
}

void Director::take_miss() {
  StatsTool& stats = game_.tools.stats();
  if (!mode_->is_viewer()) stats.stop_watching();
  const std::optional<MissVisit> visit = stats.misses().take();
  if (!visit || mode_->is_locked()) return;
  game_.dock.stop_steering();
  approved_mode_ = mode_for(ToMiss{std::make_shared<const MissVisit>(*visit), visit->retry});
}

void Director::take_files() {
  const FileIntake::Wanted wanted = intake_.update(has_run_at_stake());
  if (!wanted.mode && !wanted.viewer) return;
  help_open_ = false;
  menu_.close();
  if (wanted.mode) go_to(wanted.mode);
  if (wanted.viewer) approved_mode_ = wanted.viewer;
}

bool Director::press_overlay(KeyPress key) {
  ui::Dock& dock = game_.dock;
  if (mode_->is_locked() && !menu_.is_open()) return false;
  if (key.control == Control::help) {
    help_open_ = !help_open_;
    return true;
  }
  if (ui::Dock::is_panel(key.control)) {
    help_open_ = false;
    menu_.close();
    if (mode_->is_viewer() &&
        std::ranges::count(dock.entries(), key.control, &ui::Dock::Entry::panel) == 0)
      game_.notices.say("panel", "That panel opens once you leave this replay");
    const bool was_shown = dock.shows(key.control);
    // The list of recordings is there only to be chosen from.
    const bool is_list = key.control == Control::recordings_panel && !was_shown;
    key.shift || is_list ? dock.steer(key.control) : dock.toggle(key.control);
    if (was_shown && !key.shift) stale_gui_frames_ = kGuiLagFrames;
    return true;
  }
  if (menu_.gives_way_to(key.control)) menu_.close();
  if (menu_.is_open()) {
    if (!std::exchange(help_open_, false)) follow(menu_.press(key.control));
    return true;
  }
  if (key.control == Control::frame_meter) {
    help_open_ = false;
    game_.settings.change([](io::Settings& to) { to.frame_meter = !to.frame_meter; });
    return true;
  }
  if (key.control != Control::back) return false;
  if (help_open_) {
    help_open_ = false;
    return true;
  }
  if (dock.steering() && !dock.shows(Control::recordings_panel)) {
    dock.stop_steering();
    return true;
  }
  return dock.close_all();
}

void Director::press_mode(KeyPress key) {
  guarded([&] { follow(mode_->press(key)); });
}

void Director::follow(Next next) {
  if (auto* destination = std::get_if<Destination>(&next)) {
    go_to(mode_for(std::move(*destination)));
  } else if (const auto* click = std::get_if<Clicked>(&next)) {
    clicked_ = click->control;
  } else if (std::holds_alternative<GoBack>(next)) {
    waiting_ ? leave_viewer() : open_menu();
  } else if (std::holds_alternative<ShowHelp>(next)) {
    help_open_ = true;
  } else if (std::holds_alternative<Quit>(next)) {
    request_quit();
  }
}

void Director::carry_out_click() {
  const auto control = std::exchange(clicked_, std::nullopt);
  if (!control) return;
  if (is_for_window(*control)) {
    window_control_ = press_window_control(*control);
  } else if (!press_overlay({*control})) {
    press_mode({*control});
  }
  tell_live_fight();
}

void Director::repeat_held(Duration elapsed) {
  for (Held& held : held_) {
    if (!repeats_while_held(held.press.control)) continue;
    held.repeats_in -= elapsed;
    if (held.repeats_in > Duration::zero()) continue;
    held.repeats_in = kNextRepeat;
    follow(mode_->press(held.press));
  }
}

void Director::tell_live_fight() {
  const auto axis = [this](Control towards) {
    return std::ranges::any_of(held_, [=](const Held& key) { return key.press.control == towards; })
               ? 1.0
               : 0.0;
  };
  const bool attended = focused_ && !help_open_ && !menu_.holds_the_mode();
  game_.live.set_attended(attended);
  const Vec2 heading{axis(Control::right) - axis(Control::left),
                     axis(Control::down) - axis(Control::up)};
  game_.live.steer(shows_live_fight() ? direction(heading) : Vec2{});
  if (LiveFight* own = mode_ ? mode_->own_fight() : nullptr) {
    own->set_attended(attended);
    own->steer(direction(heading));
  }
}

void Director::change_mode() {
  if (const ModeFactory wanted = std::exchange(wanted_mode_, nullptr)) {
    const auto approve = [this, wanted] { approved_mode_ = wanted; };
    if (has_run_at_stake()) {
      menu_.ask({"Leave this run?", std::string(played().run_loss()), "Give it up", approve});
      tell_live_fight();
    } else {
      approve();
    }
  }
  enter_approved_mode();
}

void Director::enter_approved_mode() {
  if (!approved_mode_) return;
  const ModeFactory make = std::exchange(approved_mode_, nullptr);
  // The old mode must not hear of the fight that the new one begins.
  std::unique_ptr<Mode> old = std::move(mode_);
  old->leave();
  guarded([&] { mode_ = make(game_); });
  if (!mode_) {
    mode_ = std::move(old);
  } else if (!mode_->is_viewer()) {
    waiting_.reset();
  } else if (!old->is_viewer()) {
    waiting_ = std::move(old);
  }
  game_.display.cut();
  tell_live_fight();
}

void Director::leave_viewer() {
  mode_ = std::move(waiting_);
  game_.display.cut();
  game_.display.clear_log();
}

// A file that goes bad under a mode is worth a message, not the end of the game.
void Director::guarded(const std::function<void()>& step) {
  try {
    step();
  } catch (const Error& error) {
    game_.notices.say("mode", error.what(), ui::Tone::bad);
  }
}

}  // namespace plusone::client
