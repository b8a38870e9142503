// Getting ready: the loadout, the designer's jump and the inventory.
#include <fmt/format.h>

#include <algorithm>

#include "app/game/adventure_screen.hpp"
#include "campaign/spoils.hpp"
#include "ui/adventure/armor_card.hpp"
#include "ui/adventure/briefing.hpp"
#include "ui/adventure/words.hpp"
#include "ui/menu/rows.hpp"

namespace plusone::app {
namespace {

constexpr float kLoadoutColumn = 330;
constexpr float kInventoryColumn = 380;
constexpr float kRowNoteRoom = 64;

template <class E>
E next_of(E value, int step, std::size_t count = kNamesOf<E>.size()) {
  return static_cast<E>(ui::stepped(static_cast<std::size_t>(value), step, count));
}

// From `low` to `high`, going round.
int next_number(int value, int step, int low, int high) {
  const int count = high - low + 1;
  return low + (std::clamp(value, low, high) - low + step + count) % count;
}

// The best rating first.
std::vector<OwnedArmor> sorted_inventory(const Progress& progress) {
  std::vector<OwnedArmor> armors = progress.inventory;
  std::ranges::stable_sort(armors, std::greater{}, &OwnedArmor::rating);
  return armors;
}

class LoadoutScreen : public AdventureScreen {
 public:
  LoadoutScreen(Game& game, Trip trip)
      : AdventureScreen(game), trip_(std::move(trip)), chosen_(progress()) {
    follow_choices();
  }

  bool press(KeyPress key) override {
    if (key.control == ui::Control::back) {
      leave_for(routes_screen(Journey{trip_.journey.route, trip_.journey.length}));
    } else if (key.control == kCampKey && !trip_.jump) {
      leave_for(enter_camp);
    } else if (key.control == kInventoryKey && !trip_.jump) {
      leave_for(inventory_screen(loadout_screen(trip_)));
    } else {
      return list_.press(key.control, rows());
    }
    return true;
  }

  void draw() override {
    using ui::Control;
    follow_choices();
    const RouteSpec& route = tuning().routes[trip_.journey.route];
    const ui::Screen screen(
        {.title = route.title, .accent = ui::route_colour(trip_.journey.route)});
    const ui::Box body = screen.body();
    const ui::Box left = ui::Box::at(body.min, {kLoadoutColumn, body.height()});
    const ui::Box right = left.moved({body.width() - kLoadoutColumn, 0});
    const ui::Box ahead{{left.max.x + kPanelGap, body.max.y - ui::kForecastHeight},
                        {right.min.x - kPanelGap, body.max.y}};
    draw_choices(screen, screen.panel(left, "Loadout"));
    ui::draw_foes(screen.canvas(), screen.panel(right, "On the way"), tuning(), trip_.journey.route,
                  trip_.loadout, game().workbench.blind());
    ui::draw_forecast(screen.canvas(), screen.panel(ahead, "Forecast, as a rough guide"),
                      forecast(game().live.session().tuning(), trip_.journey, trip_.loadout),
                      gold_for(tuning(), trip_.journey, trip_.loadout.armor.effect));
    pose(trip_, {tuning().routes[trip_.journey.route].boss},
         {{ahead.min.x - 10, body.min.y}, ahead.point({1, 0}) + ui::Point(10, -10)});

    std::vector<ui::KeyHint> hints{{{Control::up, Control::down}, "Select"},
                                   {{Control::left, Control::right}, "Change"},
                                   {{Control::confirm}, "Set out"},
                                   {{Control::back}, "Routes"}};
    if (!trip_.jump)
      hints.insert(hints.end() - 1, {{{kInventoryKey}, "Inventory"}, {{kCampKey}, "Camp"}});
    draw_screen_frame(game(), screen, trip_.jump, hints);
  }

 private:
  void follow_choices() {
    if (!trip_.jump) trip_.loadout = loadout_of(tuning(), chosen_);
  }

  void leave_for(ModeFactory next) {
    if (!trip_.jump) {
      game().keeper.change([weapons = chosen_.weapons, worn = chosen_.worn](Progress& saved) {
        saved.weapons = weapons;
        if (owns(saved, worn)) saved.worn = worn;
      });
    }
    game().next_mode = std::move(next);
  }

  void draw_choices(const ui::Screen& screen, const ui::Box& box) {
    const std::vector<ui::Row> all = rows();
    const float room = trip_.jump ? kRowNoteRoom : box.height() - 5 * 40;
    const ui::Box list{box.min, box.max - ui::Point(0, room)};
    list_.draw(screen, list, all, {.height = trip_.jump ? 32.0F : 36.0F});
    const ui::Box note = screen.canvas().text(
        list.point({0, 1}) + ui::Point(0, 6), all[list_.selected()].note,
        {.font = ui::Font::small, .colour = ui::colour::kMuted, .wrap_width = box.width()});
    if (!trip_.jump) draw_ranks(screen.canvas(), {{box.min.x, note.min.y + kRowNoteRoom}, box.max});
  }

  void draw_ranks(const ui::Canvas& canvas, const ui::Box& box) const {
    constexpr float kPitch = 25;
    ui::Box line = ui::Box::at({box.min.x, box.max.y - 5 * kPitch}, {box.width(), kPitch});
    canvas.text(line.min - ui::Point(0, 20), "SKILL RANKS", {ui::Font::caption, ui::colour::kGold});
    for (const Move skill : kSkills) {
      if (skill == Move::heal) continue;
      const Standing rank = rank_of(tuning(), chosen_, skill);
      canvas.text(line.point({0, 0.5F}), tuning().skills[skill].title,
                  {.font = ui::Font::small, .anchor = ui::anchor::kLeft});
      ui::draw_gauge(canvas, {line.min + ui::Point(80, 9), line.max - ui::Point(64, 8)},
                     ui::share_earned(rank), ui::colour::kEarly);
      canvas.text(line.point({1, 0.5F}), fmt::format("Rank {}", rank.grade),
                  {ui::Font::small, ui::colour::kMuted, ui::anchor::kRight});
      line = line.moved({0, kPitch});
    }
  }

  // It steps over the weapon of the other hand.
  void change_weapon(std::size_t hand, int step) {
    std::vector<WeaponId> playable = tuning().weapons.ids();
    std::erase_if(playable, [&](WeaponId id) { return !tuning().weapons[id].playable; });
    auto& weapons = trip_.loadout.weapons;
    weapons[hand] = ui::stepped(playable, weapons[hand], step);
    if (weapons[0] == weapons[1]) weapons[hand] = ui::stepped(playable, weapons[hand], step);
    chosen_.weapons[hand] = tuning().weapons[weapons[hand]].name;
  }

  ui::Row weapon_row(const char* label, std::size_t hand) {
    const WeaponSpec& weapon = tuning().weapons[trip_.loadout.weapons[hand]];
    return {.label = label,
            .value = weapon.title,
            .note = fmt::format("{} hits of {}, reach {:g} m, stun {:g} s. Mastery {}.",
                                weapon.hits, to_text(weapon.dice), weapon.reach,
                                to_seconds(weapon.stun), trip_.loadout.mastery[hand]),
            .change = [this, hand](int step) { change_weapon(hand, step); }};
  }

  std::string effect_note() const {
    const auto effect = trip_.loadout.armor.effect;
    if (!effect) return "It has no effect.";
    return tuning().effects[*effect].title + ": " +
           ui::journey_effect_text(tuning().effects[*effect]);
  }

  void add_jump_gear(std::vector<ui::Row>& rows) {
    Loadout& gear = trip_.loadout;
    const auto effect = gear.armor.effect;
    rows.push_back({"Armor", ui::display_name(name_of(gear.armor.rating)),
                    "The better plate gives up dodging.",
                    [&gear](int step) { gear.armor.rating = next_of(gear.armor.rating, step); }});
    rows.push_back({"Effect", effect ? tuning().effects[*effect].title : "None", effect_note(),
                    [this, &gear](int step) {
                      std::vector<std::optional<EffectId>> effects{std::nullopt};
                      for (const EffectId id : tuning().effects.ids()) effects.emplace_back(id);
                      gear.armor.effect = ui::stepped(effects, gear.armor.effect, step);
                    }});
    rows.push_back(
        {"Level", std::to_string(gear.level), "Each level adds to the hero's HP.",
         [&gear](int step) { gear.level = next_number(gear.level, step, 1, kHighestLevel); }});
    rows.push_back(
        {"Rank", std::to_string(gear.ranks[Move::smash]),
         "Of every skill, and the mastery of both weapons. 1 is the best.", [&gear](int step) {
           const int rank = next_number(gear.ranks[Move::smash], step, kHighestRank, kLowestRank);
           gear.ranks.items.fill(rank);
           gear.mastery.fill(rank);
         }});
  }

  void add_jump_start(std::vector<ui::Row>& rows) {
    Journey& journey = trip_.journey;
    const int boss = tuning().routes[journey.route].waves[journey.length] + 1;
    rows.push_back({"Route", tuning().routes[journey.route].title, "Locked or not.",
                    [this, &journey](int step) {
                      journey.route = next_of(journey.route, step, tuning().routes.entries.size());
                    }});
    rows.push_back(
        {"Start at",
         journey.first_wave >= boss ? "The boss" : fmt::format("Wave {}", journey.first_wave),
         "Any wave, or straight to the boss.", [&journey, boss](int step) {
           // Past every route's last wave, so that it is still the boss on another route.
           constexpr int kAnyBoss = 101;
           journey.first_wave = next_number(journey.first_wave, step, 1, boss);
           if (journey.first_wave == boss) journey.first_wave = kAnyBoss;
         }});
  }

  std::vector<ui::Row> rows() {
    follow_choices();
    Journey& journey = trip_.journey;
    std::vector<ui::Row> rows{{.label = "Set out",
                               .note = trip_.jump ? "Nothing that happens on it reaches the save."
                                                  : "A defeat costs only this run's spoils.",
                               .primary = true}};
    if (trip_.jump) add_jump_start(rows);
    rows.push_back({"Length", ui::display_name(name_of(journey.length)),
                    fmt::format("{} waves, and then the boss.",
                                tuning().routes[journey.route].waves[journey.length]),
                    [&journey](int step) { journey.length = next_of(journey.length, step); }});
    rows.push_back(weapon_row("In hand", 0));
    rows.push_back(weapon_row("In reserve", 1));
    if (trip_.jump) {
      add_jump_gear(rows);
    } else {
      rows.push_back({"Armor", ui::display_name(name_of(chosen_.worn.rating)), effect_note(),
                      [this](int step) {
                        chosen_.worn = ui::stepped(sorted_inventory(chosen_), chosen_.worn, step);
                      }});
    }
    for (ui::Row& row : rows) row.choose = [this] { leave_for(run_of(trip_)); };
    return rows;
  }

  Trip trip_;
  // The save as it will be on leaving.
  Progress chosen_;
  ui::RowList list_;
};

class InventoryScreen : public AdventureScreen {
 public:
  InventoryScreen(Game& game, ModeFactory back) : AdventureScreen(game), back_(std::move(back)) {
    const std::vector<OwnedArmor> armors = sorted_inventory(progress());
    list_.select(
        static_cast<std::size_t>(std::ranges::find(armors, progress().worn) - armors.begin()));
  }

  bool press(KeyPress key) override {
    if (key.control == kCampKey) {
      game().next_mode = enter_camp;
    } else if (key.control == ui::Control::back || key.control == kInventoryKey) {
      game().next_mode = back_;
    } else {
      return list_.press(key.control, rows());
    }
    return true;
  }

  void draw() override {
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
    const SharedTuning& in_force = game().live.session().tuning();
    ui::draw_armor_card(screen.canvas(), screen.panel(first, "Selected"), in_force, selected, worn);
    ui::draw_armor_card(screen.canvas(),
                        screen.panel(first.moved({first.width() + kPanelGap, 0}), "Worn"), in_force,
                        worn, worn);

    Trip trip{{furthest_open_route(tuning(), progress())}, loadout_of(tuning(), progress())};
    trip.loadout.armor = piece_of(tuning(), selected);
    pose(trip, {}, {{cards.min.x, body.min.y - 20}, cards.point({1, 0})});
    draw_screen_frame(game(), screen, false,
                      {{{Control::up, Control::down}, "Compare"},
                       {{Control::confirm}, "Wear"},
                       {{kCampKey}, "Camp"},
                       {{Control::back}, "Back"}});
  }

 private:
  std::vector<ui::Row> rows() {
    std::vector<ui::Row> rows;
    for (const OwnedArmor& armor : sorted_inventory(progress())) {
      rows.push_back({.label = ui::armor_title(tuning(), armor),
                      .value = armor == progress().worn ? "Worn" : "",
                      .choose = [this, armor] { game().keeper.wear(armor); }});
    }
    return rows;
  }

  ModeFactory back_;
  ui::RowList list_;
};

}  // namespace

ModeFactory loadout_screen(const Trip& trip) {
  return [trip](Game& game) { return std::make_unique<LoadoutScreen>(game, trip); };
}

ModeFactory inventory_screen(ModeFactory back) {
  return [back = std::move(back)](Game& game) {
    return std::make_unique<InventoryScreen>(game, back);
  };
}

}  // namespace plusone::app
