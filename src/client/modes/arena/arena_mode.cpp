#include "client/modes/arena/arena_mode.hpp"

#include "client/modes/arena/arena_fight.hpp"
#include "client/modes/arena/ready_matches.hpp"
#include "os/paths.hpp"

namespace plusone::client {
namespace {

class LobbyMode : public Mode {
 public:
  explicit LobbyMode(const ArenaServices& services) : services_(services) {}

  void on_advance(Duration elapsed) override {
    services_.arena.follow(services_.live.session().tuning(), elapsed);
  }

  bool on_press(KeyPress key) override {
    if (key.control == ui::Control::record) return services_.live.press(key);
    const bool used = services_.arena.press(key.control, key.shift) || services_.tools.press(key);
    start_if_asked();
    return used;
  }

  void on_draw() override {
    const ui::Screen screen({.title = "Arena", .subtitle = "Take a ready match, or make your own."},
                            services_.dock.free_area());
    services_.display.set_stage(services_.arena.draw(screen));
    clicked(screen.hints(services_.bindings, services_.arena.hints()));
    services_.tools.offer_tuning(services_.dock);
    start_if_asked();
  }

  Showing showing() const override {
    return {.fight = services_.arena.preview(), .venue = Venue::arena};
  }

 private:
  void start_if_asked() {
    if (services_.arena.take_start()) go_to(ToArenaFight{services_.arena.selected_match()});
  }

  ArenaServices services_;
};

}  // namespace

std::unique_ptr<Mode> enter_arena(const ArenaServices& services) {
  services.arena.follow(services.live.session().tuning(), {});
  services.arena.set_matches(
      load_ready_matches(os::assets_dir() / "matches", services.live.tuning()));
  const auto first = ui::playable_from(services.arena.matches(), 0);
  if (!services.play.is_demo() || !first) return std::make_unique<LobbyMode>(services);

  for (const ui::ArenaMatch& match : services.arena.matches()) {
    if (!match.fault.empty()) services.notices.say(match.name, match.fault, ui::Tone::bad);
  }
  return std::make_unique<ArenaFight>(services, first);
}

}  // namespace plusone::client
