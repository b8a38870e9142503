#pragma once

#include <functional>
#include <memory>

#include "sim/combat/state/fight.hpp"
#include "sim/match/input.hpp"
#include "ui/kit/bindings.hpp"

namespace plusone::view {
struct CampSight;
}  // namespace plusone::view

namespace plusone::client {

struct Game;

// A bound key has just gone down. The mode has been advanced to that very instant.
struct KeyPress {
  ui::Control control{};
  bool shift = false;
};

// What the scene draws behind a mode's overlays.
struct Showing {
  const Fight& fight;
  Venue venue = Venue::dojo;
  double speed = 1;
  bool paused = false;
  // In an adventure its route is the backdrop.
  std::optional<Journey> journey;
  std::shared_ptr<const view::CampSight> camp;
};

// Follows the live fight. It must not give the fight an input from inside these calls.
class FightListener {
 public:
  virtual ~FightListener() = default;

  // Called once the input is in force, before the events that it caused. `at` is from before it.
  virtual void applied(const TimedInput& /*input*/) {}
  virtual void observe(const Event& /*event*/) {}
};

// One way to spend time in the window: the dojo, a scenario, a replay. One is active at a time.
class Mode : public FightListener {
 public:
  // Real time has passed. Called before each key and each frame.
  virtual void advance(Duration elapsed) = 0;
  // Returns whether it used the key. The help, the panels' keys and an Escape that closes
  // something never get here.
  virtual bool press(KeyPress key) = 0;
  // Once a frame: draws its overlays and offers its panels to the dock.
  virtual void draw() = 0;
  virtual Showing showing() const = 0;

  // Whether the arrows, Space and Enter should work its own ImGui window, as in a menu.
  virtual bool wants_navigation() const { return false; }
  // A viewer leaves the live fight alone, so the mode that it interrupts waits for Escape.
  virtual bool is_viewer() const { return false; }
  // Whether leaving now would throw away a run that counts towards the save. The player is then
  // asked first.
  virtual bool has_run_at_stake() const { return false; }
  // Gives back what it has borrowed from the game, before the next mode is made. This one goes on
  // if that one cannot be made, and after a viewer.
  virtual void leave() {}
};

// May throw, with a message for the user.
using ModeFactory = std::function<std::unique_ptr<Mode>(Game&)>;

}  // namespace plusone::client
