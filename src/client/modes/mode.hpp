#pragma once

#include <memory>
#include <utility>

#include "client/input/key_press.hpp"
#include "client/live/fight_display.hpp"
#include "client/live/fight_listener.hpp"
#include "client/modes/next.hpp"

namespace plusone::client {

class LiveFight;

// What every mode draws with. Each kind of mode extends it with the other services that it uses.
struct UiServices {
  const ui::Bindings& bindings;
  ui::Dock& dock;
  ui::Notices& notices;
  FightDisplay& display;
};

// One way to spend time in the window: the dojo, a scenario, a replay. One is active at a time.
class Mode : public FightListener {
 public:
  // Real time has passed. Called before each key and each frame.
  [[nodiscard]] Next advance(Duration elapsed) {
    on_advance(elapsed);
    return take_next();
  }
  // The help, the panels' keys and an Escape that closes something never get here.
  [[nodiscard]] Next press(KeyPress key) {
    if (!on_press(key) && key.control == ui::Control::back) return GoBack{};
    return take_next();
  }
  // Once a frame: draws its overlays and offers its panels to the dock.
  [[nodiscard]] Next draw() {
    on_draw();
    return take_next();
  }
  virtual Showing showing() const = 0;

  // A viewer leaves the live fight alone, so the mode that it interrupts waits for Escape.
  virtual bool is_viewer() const { return false; }
  // A viewer may play a fight of its own, which the movement keys then steer.
  virtual LiveFight* own_fight() { return nullptr; }
  // Whether leaving now would throw away a run that counts towards the save. The player is then
  // asked first.
  virtual bool has_run_at_stake() const { return false; }
  virtual std::string_view run_loss() const { return "Its gold, XP and extensions are lost"; }
  // The next goal has no place in a replay or a study, or beside a goal of the mode's own.
  virtual bool shows_goal() const { return !is_viewer(); }
  // A study's tester gets no help, menu or panel, and no file is taken, so that they stay blind.
  virtual bool is_locked() const { return false; }
  // No music plays while it does, so that everyone is measured under the same conditions.
  virtual bool measures_player() const { return false; }
  // Gives back what it has borrowed from the game, before the next mode is made. This one goes on
  // if that one cannot be made, and after a viewer.
  virtual void leave() {}

 protected:
  virtual void on_advance(Duration elapsed) = 0;
  // Returns whether it used the key.
  virtual bool on_press(KeyPress key) = 0;
  virtual void on_draw() = 0;

  // These set what the present call returns, as a menu's row acts from inside a callback.
  void go_to(Destination destination) { next_ = std::move(destination); }
  void clicked(std::optional<ui::Control> control) {
    if (control) next_ = Clicked{*control};
  }

 private:
  Next take_next() { return std::exchange(next_, Stay{}); }

  Next next_;
};

}  // namespace plusone::client
