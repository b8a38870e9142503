#include "client/arena_mode.hpp"

#include "client/arena_fight.hpp"
#include "client/game.hpp"

namespace plusone::client {
namespace {

class LobbyMode : public Mode {
 public:
  explicit LobbyMode(Game& game) : game_(game) {}

  void advance(Duration elapsed) override {
    game_.arena.follow(game_.live.session().tuning(), elapsed);
  }

  bool press(KeyPress key) override {
    if (key.control == ui::Control::record) return game_.live.press(key);
    const bool used = game_.arena.press(key.control, key.shift) || game_.tools.press(key);
    start_if_asked();
    return used;
  }

  void draw() override {
    const ui::Screen screen({.title = "Arena", .subtitle = "Take a ready match, or make your own."},
                            game_.dock.free_area());
    game_.display.set_stage(game_.arena.draw(screen, game_.tools.blind()));
    game_.clicked_key = screen.hints(game_.bindings, game_.arena.hints());
    game_.tools.offer_tuning(game_.dock);
    start_if_asked();
  }

  Showing showing() const override {
    return {.fight = game_.arena.preview(), .venue = Venue::arena};
  }

 private:
  void start_if_asked() {
    if (game_.arena.take_start()) game_.next_mode = arena_fight(game_.arena.selected_match());
  }

  Game& game_;
};

}  // namespace

std::unique_ptr<Mode> enter_arena(Game& game) {
  game.arena.follow(game.live.session().tuning(), {});
  game.arena.set_matches(ui::load_ready_matches(os::assets_dir() / "matches", game.live.tuning()));
  const auto first = ui::playable_from(game.arena.matches(), 0);
  if (!game.options.demo || !first) return std::make_unique<LobbyMode>(game);

  for (const ui::ArenaMatch& match : game.arena.matches()) {
    if (!match.fault.empty()) game.notices.say(match.name, match.fault, ui::Tone::bad);
  }
  return arena_fight(first)(game);
}

}  // namespace plusone::client
