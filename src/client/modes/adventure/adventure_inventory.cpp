// The armor that the hero owns, to compare and to wear.
#include <fmt/format.h>

#include <algorithm>

#include "client/modes/adventure/adventure_screen.hpp"
#include "meta/adventure/gear.hpp"
#include "ui/kit/menu/rows.hpp"
#include "ui/screens/adventure/armor_card.hpp"
#include "wording/adventure.hpp"

namespace plusone::client {
namespace {

constexpr float kInventoryColumn = 380;

class InventoryScreen : public AdventureScreen {
 public:
  InventoryScreen(const AdventureServices& services, Destination back)
      : AdventureScreen(services), back_(std::move(back)) {
    const std::vector<OwnedArmor> armors = sorted_inventory(progress());
    list_.select(
        static_cast<std::size_t>(std::ranges::find(armors, progress().worn) - armors.begin()));
  }

  bool on_press(KeyPress key) override {
    if (key.control == kCampKey) {
      go_to(ModeId::camp);
    } else if (key.control == ui::Control::back || key.control == kInventoryKey) {
      go_to(back_);
    } else {
      return list_.press(key.control, rows());
    }
    return true;
  }

  void on_draw() override {
    using ui::Control;
    const ui::Screen screen({.title = "Inventory", .subtitle = "Every boss drops an armor."});
    const ui::Box body = screen.body();
    const ui::Box left = ui::Box::at(body.min, {kInventoryColumn, body.height()});
    list_.draw(screen, screen.panel(left, fmt::format("Armor ({})", progress().inventory.size())),
               rows(), {.height = 34});

    const OwnedArmor selected = sorted_inventory(progress()).at(list_.selected());
    const OwnedArmor& worn = progress().worn;
    const ui::Box cards{{left.max.x + kPanelGap, body.max.y - ui::kArmorCardHeight - 40}, body.max};
    const ui::Box first = ui::Box::at(cards.min, {(cards.width() - kPanelGap) / 2, cards.height()});
    const SharedTuning& in_force = services().live.session().tuning();
    ui::draw_armor_card(screen.canvas(), screen.panel(first, "Selected"), in_force, selected, worn);
    ui::draw_armor_card(screen.canvas(),
                        screen.panel(first.moved({first.width() + kPanelGap, 0}), "Worn"), in_force,
                        worn, worn);

    Trip trip{{furthest_open_route(tuning(), progress())}, loadout_of(tuning(), progress())};
    trip.loadout.armor = piece_of(tuning(), selected);
    pose(trip, {}, {{cards.min.x, body.min.y - 20}, cards.point({1, 0})});
    clicked(draw_screen_frame(services(), screen, false,
                              {{{Control::up, Control::down}, "Compare"},
                               {{Control::confirm}, "Wear"},
                               {{kCampKey}, "Camp"},
                               {{Control::back}, "Back"}}));
  }

 private:
  std::vector<ui::Row> rows() {
    std::vector<ui::Row> rows;
    for (const OwnedArmor& armor : sorted_inventory(progress())) {
      rows.push_back({.label = armor_title(tuning(), armor),
                      .value = armor == progress().worn ? "Worn" : "",
                      .choose = [this, armor] { services().save.wear(armor); }});
    }
    return rows;
  }

  Destination back_;
  ui::RowList list_;
};

}  // namespace

std::unique_ptr<Mode> enter_inventory(const AdventureServices& services, const ToInventory& to) {
  return std::make_unique<InventoryScreen>(
      services, std::visit([](const auto& back) { return Destination(back); }, to.back));
}

}  // namespace plusone::client
