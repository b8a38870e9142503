#pragma once

#include "sim/timing/windows.hpp"
#include "view/staging.hpp"

namespace plusone::view {

// The hero, who has no luck to avoid a blow by, against a foe who does only what it is told.
struct Duel : Staging {
  static constexpr FighterId kOpponent{1};

  explicit Duel(std::string_view unit, const std::function<void(Setup&)>& edit = {})
      : Staging(luckless(), setup_against(unit, edit)) {}

  const Fighter& foe() const { return fight()[kOpponent]; }
  Move move(std::string_view name) const { return fight().tuning->skills.find(name).value(); }
  Window window(std::string_view name) const {
    const Tuning& tuning = *fight().tuning;
    return window_of(tuning, tuning.windows.find(name).value(), fight().weapon(fight().player()),
                     {})
        .value();
  }

  // Returns when the move will land.
  Instant foe_begins(std::string_view name) {
    Events events;
    session.apply(Order{kOpponent, Press{move(name)}}, events);
    tell(events);
    return foe().action.lands;
  }

  std::vector<std::string> words() {
    std::vector<std::string> all;
    for (const TextView& text : frame().texts) all.push_back(text.text);
    return all;
  }

  FigureView foe_figure() {
    const SceneFrame shown = frame();
    return *std::ranges::find(shown.figures, kOpponent, &FigureView::id);
  }

 private:
  static SharedTuning luckless() {
    static const SharedTuning tuning = without_criticals([](Tuning& edited) {
      for (UnitSpec& unit : edited.units.entries) unit.dodge = unit.parry = unit.block = 0;
      // A sword's own startup is no longer than the guard's window.
      edited.combo.startup_share = 0.9;
    });
    return tuning;
  }

  static Setup setup_against(std::string_view unit, const std::function<void(Setup&)>& edit) {
    const Tuning& tuning = *luckless();
    FighterSetup foe = default_enemy(tuning);
    foe.unit = tuning.units.find(unit).value();
    foe.ai = Tier::none;
    foe.assists.skills_ready = true;
    Setup setup{.fighters = {default_player(tuning), foe}};
    if (edit) edit(setup);
    return setup;
  }
};

}  // namespace plusone::view
