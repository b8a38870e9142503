// The screens of the adventure mode. Each is a Mode of its own, and names the next.
#pragma once

#include "client/mode.hpp"
#include "meta/adventure/gear.hpp"

namespace plusone::client {

struct Trip {
  Journey journey;
  Loadout loadout;
  // A designer's jump: anything goes, and nothing reaches the save.
  bool jump = false;
};

// The routes; or what is wrong with the save; or, with --demo, the first run.
std::unique_ptr<Mode> enter_adventure(Game& game);

ModeFactory routes_screen(std::optional<Journey> selected);
std::unique_ptr<Mode> save_trouble_screen(Game& game, std::string trouble);
// The player's own gear is read from the save, so `trip.loadout` counts only for a jump.
ModeFactory loadout_screen(const Trip& trip);
ModeFactory inventory_screen(ModeFactory back);
ModeFactory run_of(const Trip& trip);
// The furthest open route, with the gear that suits it.
std::unique_ptr<Mode> demo_run(Game& game);

}  // namespace plusone::client
