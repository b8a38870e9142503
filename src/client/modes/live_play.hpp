#pragma once

#include "client/live/live_fight.hpp"
#include "client/modes/mode.hpp"
#include "client/stores/options.hpp"
#include "client/tools/design_tools.hpp"

namespace plusone::client {

// What the modes that play the live fight share.
class LivePlay {
 public:
  LivePlay(const UiServices& ui, LiveFight& live, DesignTools& tools, const PlayOptions& options)
      : ui_(ui), live_(live), tools_(tools), next_seed_(options.seed), demo_(options.demo) {}

  // Between them these give a mode the fight's keys, time controls, recording, the HUD, tuning and
  // statistics.
  bool press(KeyPress key);
  const ui::HudLayout& draw();
  // The part of that for a mode that draws its own HUD.
  void offer_to_march();
  // For a mode's advance: a bot marches on after a breath.
  void march_if_bot_plays();

  // `setup` as the next match should have it: a new seed, and the bot of --demo.
  Setup next_match(Setup setup);
  std::uint64_t next_seed() const { return next_seed_; }
  bool is_demo() const { return demo_; }

 private:
  // With the field of an adventure clear, lets the wait for what comes next pass at once. Returns
  // whether it could.
  bool march();

  UiServices ui_;
  LiveFight& live_;
  DesignTools& tools_;
  std::uint64_t next_seed_;
  bool demo_;
};

// For a mode that plays the live fight.
struct PlayServices : UiServices {
  LiveFight& live;
  DesignTools& tools;
  LivePlay& play;
};

}  // namespace plusone::client
