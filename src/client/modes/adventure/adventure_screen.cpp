#include "client/modes/adventure/adventure_screen.hpp"

#include <algorithm>

#include "ui/kit/menu/rows.hpp"
#include "ui/screens/adventure/purse.hpp"

namespace plusone::client {
namespace {

// The camera keeps this much free for captions, which a tableau has none of.
constexpr float kUnusedHeadroom = 150;
constexpr double kTableauGap = 1.3;

}  // namespace

AdventureScreen::AdventureScreen(const AdventureServices& services)
    : services_(services),
      tableau_(services.live.session().tuning(), std::array{default_player(tuning())}, 1) {}

Showing AdventureScreen::showing() const {
  return {.fight = tableau_, .venue = Venue::adventure, .journey = journey_};
}

void AdventureScreen::pose(const Trip& trip, const std::vector<UnitId>& foes,
                           const ui::Box& stage) {
  std::vector<FighterSetup> cast{equipped_hero(tuning(), trip.loadout)};
  Vec2 place{-kTableauGap, 0};
  cast.front().position = place;
  for (const UnitId foe : foes) {
    place = {place.x + kTableauGap * (tuning().units[foe].boss || cast.size() == 1 ? 1.8 : 0.8),
             tuning().units[foe].boss ? 0 : (cast.size() % 2 == 0 ? -0.5 : 0.5)};
    cast.push_back({.unit = foe, .position = place});
  }
  pose(trip.journey, std::move(cast), stage);
}

void AdventureScreen::pose(const Journey& journey, std::vector<FighterSetup> cast,
                           const ui::Box& stage) {
  const SharedTuning& in_force = services_.live.session().tuning();
  if (cast != posed_ || tableau_.tuning != in_force) {
    const Instant now = tableau_.now;
    tableau_ = Fight(in_force, cast, 1);
    tableau_.now = now;
    posed_ = std::move(cast);
    services_.display.cut();
  }
  journey_ = journey;
  services_.display.set_stage({stage.min - ui::Point(0, kUnusedHeadroom), stage.max});
}

std::optional<ui::Control> draw_screen_frame(const AdventureServices& services,
                                             const ui::Screen& screen, bool jump,
                                             const std::vector<ui::KeyHint>& hints) {
  if (jump) {
    jump_mark().draw_pill(screen.canvas(), screen.corner(), ui::anchor::kRight);
  } else {
    ui::draw_purse(screen.canvas(), screen.corner(), services.live.tuning(),
                   services.save.progress());
  }
  services.tools.offer_tuning(services.dock);
  return screen.hints(services.bindings, hints);
}

ui::Phrase jump_mark() {
  return ui::Phrase(ui::Font::bold)
      .dot(ui::colour::kKnockdown)
      .words("Designer's jump", ui::colour::kKnockdown)
      .words("not saved", ui::colour::kMuted);
}

void step_weapon(const Tuning& tuning, std::array<WeaponId, 2>& weapons, std::size_t hand,
                 int step) {
  std::vector<WeaponId> playable = tuning.weapons.ids();
  std::erase_if(playable, [&](WeaponId id) { return !tuning.weapons[id].playable; });
  weapons[hand] = ui::stepped(playable, weapons[hand], step);
  if (weapons[0] == weapons[1]) weapons[hand] = ui::stepped(playable, weapons[hand], step);
}

std::vector<OwnedArmor> sorted_inventory(const Progress& progress) {
  std::vector<OwnedArmor> armors = progress.inventory;
  std::ranges::stable_sort(armors, std::greater{}, &OwnedArmor::rating);
  return armors;
}

}  // namespace plusone::client
