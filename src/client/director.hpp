#pragma once

#include "client/file_intake.hpp"
#include "client/game.hpp"
#include "client/menu/menu.hpp"
#include "client/modes/replay/recording_browser.hpp"
#include "client/page_keeper.hpp"
#include "platform/keyboard.hpp"
#include "ui/kit/imgui_context.hpp"

namespace plusone::client {

// Runs the active mode: gives it time and keys, and puts the shared overlays round it. It knows no
// window and no OpenGL.
class Director : private FightListener {
 public:
  // Throws what the first mode or --record throws.
  Director(Game& game, const ModeFactory& first_mode);
  Director(const Director&) = delete;
  Director& operator=(const Director&) = delete;
  ~Director() override;

  void advance(Duration elapsed);
  // Advance to the key's stamp first. Returns a control that is the window's to carry out.
  std::optional<ui::Control> key(const platform::KeyEvent& event);
  // The same for a control that was chosen in the menu, once.
  std::optional<ui::Control> take_window_control() {
    return std::exchange(window_control_, std::nullopt);
  }
  // It is taken with the next frame, together with any others.
  void drop(platform::Dropped dropped);
  void set_focused(bool focused);
  // Enters the mode with the next advance, after a question if a run would be lost.
  void go_to(ModeFactory mode) { wanted_mode_ = std::move(mode); }
  void open_menu();
  // Quits, after a question if something would be lost. A second request is its answer.
  void request_quit();
  bool has_quit() const { return quit_; }

  // Whether a key that goes down is for an ImGui widget and not for key().
  bool is_for_gui(const ui::Gui& gui, platform::Key key) const;
  bool wants_navigation() const;
  // Between the beginning and the end of an ImGui frame. `between_parts` may collect keys.
  view::SceneFramePtr draw(view::Presentation presentation,
                           const std::function<void()>& between_parts = {});

 private:
  struct Held {
    platform::Key key{};
    KeyPress press;
    // Until it acts again, for the few keys that repeat.
    Duration repeats_in{};
  };

  void applied(const TimedInput& input) override;
  void observe(const Event& event) override;

  // The mode that hears of the live fight, if any does.
  Mode* follower() const;
  bool shows_live_fight() const;
  std::vector<std::string_view> losses_on_quitting();
  // Returns it if it is for the window to carry out.
  static std::optional<ui::Control> press_window_control(ui::Control control);
  void draw_goal();
  void take_study_request();
  void take_miss();
  void take_files();
  bool press_overlay(KeyPress key);
  void press_mode(KeyPress key);
  void follow(Next next);
  void carry_out_click();
  void repeat_held(Duration elapsed);
  void tell_live_fight();
  // The mode that a viewer has interrupted, or else the active one.
  const Mode& played() const { return *(waiting_ ? waiting_ : mode_); }
  bool has_run_at_stake() const { return played().has_run_at_stake(); }
  void change_mode();
  void enter_approved_mode();
  void leave_viewer();
  void guarded(const std::function<void()>& step);

  Game& game_;
  std::unique_ptr<Mode> mode_;
  // What the viewer in `mode_` has interrupted.
  std::unique_ptr<Mode> waiting_;
  // These wait until the present key or frame is over.
  ModeFactory wanted_mode_;
  std::optional<ui::Control> clicked_;
  // Comes next with no question asked: a viewer, or what the player has agreed to.
  ModeFactory approved_mode_;
  RecordingBrowser browser_{game_.ui_services(), game_.live.recording(),
                            game_.options.user_dirs.recordings()};
  Menu menu_{{game_.bindings, game_.dock, game_.settings, game_.hardware, game_.options.user_dirs,
              game_.display.scene().sounds(), game_.live.fight()},
             [this] { return game_.goal(); }};
  FileIntake intake_{game_};
  PageKeeper page_keeper_{game_, [this] { return !losses_on_quitting().empty(); }};
  std::optional<ui::Control> window_control_;
  std::vector<Held> held_;
  // Frames until the Gui knows that a panel has closed.
  int stale_gui_frames_ = 0;
  bool help_open_ = false;
  bool focused_ = true;
  bool quit_ = false;
};

}  // namespace plusone::client
