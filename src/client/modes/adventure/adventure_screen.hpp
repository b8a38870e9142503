#pragma once

#include "client/modes/adventure/adventure_mode.hpp"
#include "client/modes/adventure/camp_mode.hpp"
#include "meta/adventure/gear.hpp"
#include "ui/kit/menu/screen.hpp"

namespace plusone::client {

inline constexpr float kPanelGap = 12;
inline constexpr ui::Control kInventoryKey = ui::Control::counter;
inline constexpr ui::Control kJumpKey = ui::Control::next_target;

// A screen between runs. Behind it the hero and some foes stand in a route's scenery.
class AdventureScreen : public Mode {
 public:
  explicit AdventureScreen(const AdventureServices& services);

  void on_advance(Duration elapsed) override { tableau_.now += elapsed; }
  Showing showing() const override;

 protected:
  const AdventureServices& services() const { return services_; }
  const Tuning& tuning() const { return services_.live.tuning(); }
  const Progress& progress() const { return services_.save.progress(); }

  // Each frame: who stands in `stage`, and where.
  void pose(const Trip& trip, const std::vector<UnitId>& foes, const ui::Box& stage);
  void pose(const Journey& journey, std::vector<FighterSetup> cast, const ui::Box& stage);

 private:
  AdventureServices services_;
  Journey journey_;
  std::vector<FighterSetup> posed_;
  Fight tableau_;
};

// The key hints, the purse or the mark of a jump, and the offer of the tuning panel. Returns the
// control of a hint that was clicked.
std::optional<ui::Control> draw_screen_frame(const AdventureServices& services,
                                             const ui::Screen& screen, bool jump,
                                             const std::vector<ui::KeyHint>& hints);

ui::Phrase jump_mark();

// The next playable weapon for that hand. It steps over the weapon of the other.
void step_weapon(const Tuning& tuning, std::array<WeaponId, 2>& weapons, std::size_t hand,
                 int step);

// The best rating first.
std::vector<OwnedArmor> sorted_inventory(const Progress& progress);

}  // namespace plusone::client
