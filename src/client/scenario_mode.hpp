#pragma once

#include "client/mode.hpp"

namespace plusone::client {

// Plays the live fight as it stands: a scenario file's, or one taken over from a replay. A reset
// returns to `setup`, dice and all.
class ScenarioMode : public Mode {
 public:
  ScenarioMode(Game& game, Setup setup) : game_(game), setup_(std::move(setup)) {}

  void advance(Duration elapsed) override;
  bool press(KeyPress key) override;
  void draw() override;
  Showing showing() const override;

 private:
  Game& game_;
  Setup setup_;
};

// Begins the setup, and announces it by its name.
ModeFactory scenario_of(Setup setup, std::string name);

}  // namespace plusone::client
