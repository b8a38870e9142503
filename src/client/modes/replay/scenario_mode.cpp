#include "client/modes/replay/scenario_mode.hpp"

#include <fmt/format.h>

namespace plusone::client {
namespace {

// A recording numbers its own entries first.
template <class Id, class Spec>
void renumber(std::optional<Id>& id, const Table<Id, Spec>& from, const Table<Id, Spec>& to) {
  if (id) id = to.find(from[*id].name);
}

// Plays the live fight as it stands: a scenario file's, or one taken over from a replay. A reset
// returns to `setup`, dice and all.
class ScenarioMode : public Mode {
 public:
  ScenarioMode(const PlayServices& services, Setup setup)
      : services_(services), setup_(std::move(setup)) {}

  void on_advance(Duration elapsed) override {
    services_.live.advance(elapsed);
    services_.play.march_if_bot_plays();
  }

  bool on_press(KeyPress key) override {
    if (key.control != ui::Control::reset) return services_.play.press(key);
    services_.live.reset(setup_);
    return true;
  }

  void on_draw() override {
    services_.play.draw();
    services_.display.draw_outcome(services_.live.fight());
  }

  Showing showing() const override { return services_.live.showing(); }

 private:
  PlayServices services_;
  Setup setup_;
};

}  // namespace

std::unique_ptr<Mode> enter_scenario(const PlayServices& services, const ToScenario& to) {
  services.live.begin(to.setup);
  services.notices.say("scenario", to.name);
  return std::make_unique<ScenarioMode>(services, to.setup);
}

std::unique_ptr<Mode> enter_take_over(const PlayServices& services, DojoOptions& dojo,
                                      const ToTakeOver& to) {
  const SharedTuning before = services.live.session().tuning();
  const bool differs = services.tools.take_over(*to.session, to.paused);
  renumber(dojo.weapon, before->weapons, services.live.tuning().weapons);
  renumber(dojo.dummy, before->units, services.live.tuning().units);
  std::string words = "You have the fight, under the recording's values.";
  if (differs) {
    words += fmt::format(" {} brings yours back.", services.bindings.label(ui::Control::undo));
  }
  services.notices.say("replay", std::move(words));
  return std::make_unique<ScenarioMode>(services, to.setup);
}

}  // namespace plusone::client
