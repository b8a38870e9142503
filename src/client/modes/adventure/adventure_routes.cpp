// The way into the adventure mode: the choice of a route.
#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/words.hpp"
#include "client/modes/adventure/adventure_screen.hpp"
#include "ui/kit/menu/cards.hpp"
#include "ui/kit/menu/rows.hpp"
#include "ui/screens/adventure/briefing.hpp"
#include "ui/screens/adventure/colours.hpp"
#include "wording/names.hpp"

namespace plusone::client {
namespace {

constexpr float kRouteListWidth = 340;

class RoutesScreen : public AdventureScreen {
 public:
  RoutesScreen(const AdventureServices& services, const Journey& selected)
      : AdventureScreen(services), length_(selected.length) {
    list_.select(static_cast<std::size_t>(selected.route));
  }

  bool on_press(KeyPress key) override {
    if (key.control == ui::Control::left || key.control == ui::Control::right) {
      length_ = static_cast<Length>(ui::stepped(static_cast<std::size_t>(length_),
                                                key.control == ui::Control::left ? -1 : 1,
                                                kNamesOf<Length>.size()));
    } else if (key.control == kInventoryKey) {
      go_to(ToInventory{ToRoutes{trip().journey}});
    } else if (key.control == kCampKey) {
      go_to(ModeId::camp);
    } else if (key.control == kJumpKey) {
      go_to(ToLoadout{{trip().journey, trip().loadout, true}});
    } else {
      return list_.press(key.control, cards());
    }
    return true;
  }

  void on_draw() override {
    using ui::Control;
    const ui::Screen screen({.title = "Adventure", .subtitle = "Choose your road."});
    const ui::Box body = screen.body();
    list_.draw(screen, ui::Box::at(body.min, {kRouteListWidth, body.height()}), cards(), 58, 84);

    const Journey journey = trip().journey;
    const RouteSpec& route = tuning().routes[journey.route];
    const ui::Box right{body.min + ui::Point(kRouteListWidth + 2 * kPanelGap, 0), body.max};
    const ui::Box facts{{right.min.x, right.max.y - ui::kRouteFactsHeight}, right.max};
    ui::draw_route_facts(screen.canvas(), screen.panel(facts), tuning(), journey);
    ui::draw_route_prizes(screen.canvas(), facts.point({0.5F, 0}) - ui::Point(0, 6), tuning(),
                          progress(), journey.route);
    draw_route_name(screen.canvas(), right, journey.route);

    std::vector<UnitId> foes;
    for (const Family family : route.families) foes.push_back(tuning().families[family].unit);
    foes.push_back(route.boss);
    pose(trip(), foes, {right.min + ui::Point(0, 60), facts.point({1, 0}) - ui::Point(0, 8)});
    clicked(draw_screen_frame(services(), screen, false,
                              {{{Control::up, Control::down}, "Route"},
                               {{Control::left, Control::right}, "Length"},
                               {{Control::confirm}, "Prepare"},
                               {{kInventoryKey}, "Inventory"},
                               {{kCampKey}, "Camp"},
                               {{kJumpKey}, "Designer's jump"},
                               {{Control::back}, "Menu"}}));
  }

 private:
  Trip trip() const {
    return {{static_cast<RouteId>(list_.selected()), length_}, loadout_of(tuning(), progress())};
  }

  void draw_route_name(const ui::Canvas& canvas, const ui::Box& room, RouteId id) const {
    const RouteSpec& route = tuning().routes[id];
    ui::Phrase phrase(ui::Font::bold);
    phrase.dot(ui::route_colour(id));
    if (is_open(tuning(), progress(), id)) {
      phrase.words(fmt::format("{}{} a wave, then the {}",
                               route.fewest == route.most ? "" : fmt::format("{}–", route.fewest),
                               counted(route.most, "foe"), tuning().units[route.boss].title));
    } else {
      const RouteSpec& before = tuning().routes.entries[static_cast<std::size_t>(id) - 1];
      phrase.words("Locked", ui::colour::kBad).words("Win " + before.title + " to open it");
    }
    phrase.draw_pill(canvas, room.point({0.5F, 0}), ui::anchor::kTop);
  }

  std::string badge(RouteId id) const {
    if (!is_open(tuning(), progress(), id)) return "LOCKED";
    const std::string& name = tuning().routes[id].name;
    const std::int64_t wins = count_of(progress().wins, name);
    const std::int64_t assisted = std::min(wins, count_of(progress().assisted_wins, name));
    if (wins == 0) return "NEW";
    if (assisted == 0) return fmt::format("WON ×{}", wins);
    return fmt::format("WON ×{}, {} ASSISTED", wins, assisted);
  }

  std::vector<ui::Card> cards() {
    std::vector<ui::Card> cards;
    for (const RouteId id : tuning().routes.ids()) {
      const RouteSpec& route = tuning().routes[id];
      const bool open = is_open(tuning(), progress(), id);
      std::string families;
      for (const Family family : route.families) {
        families += fmt::format("{}{}", families.empty() ? "" : ", ", name_of(family));
      }
      if (route.families.size() + 1 >= kNamesOf<Family>.size()) families = "every family";
      cards.push_back({.title = route.title,
                       .badge = badge(id),
                       .text = display_name(families) + " · " + tuning().units[route.boss].title,
                       .accent = open ? ui::route_colour(id) : ui::colour::kMuted,
                       .enabled = open,
                       .choose = [this] { go_to(ToLoadout{trip()}); }});
    }
    return cards;
  }

  ui::CardGrid list_;
  Length length_;
};

}  // namespace

std::unique_ptr<Mode> enter_routes(const AdventureServices& services,
                                   std::optional<Journey> selected) {
  if (const auto trouble = services.save.try_refresh())
    return enter_save_trouble(services, *trouble);
  const Journey furthest{furthest_open_route(services.live.tuning(), services.save.progress())};
  return std::make_unique<RoutesScreen>(services, selected.value_or(furthest));
}

std::unique_ptr<Mode> enter_adventure(const AdventureServices& services) {
  if (services.live.tuning().routes.entries.empty()) throw Error("the content has no routes");
  return services.play.is_demo() ? enter_demo_run(services) : enter_routes(services, std::nullopt);
}

}  // namespace plusone::client
