// Getting ready: the loadout, of the player or of a designer's jump.
#include <fmt/format.h>

#include <algorithm>

#include "base/words.hpp"
#include "client/modes/adventure/adventure_screen.hpp"
#include "client/modes/adventure/forecast_job.hpp"
#include "meta/adventure/spoils.hpp"
#include "sim/timing/reachable.hpp"
#include "ui/hud/answer_cards.hpp"
#include "ui/kit/gauge.hpp"
#include "ui/kit/menu/rows.hpp"
#include "ui/screens/adventure/briefing.hpp"
#include "ui/screens/adventure/colours.hpp"
#include "ui/screens/adventure/company.hpp"
#include "ui/screens/adventure/purse.hpp"
#include "wording/adventure.hpp"
#include "wording/names.hpp"

namespace plusone::client {
namespace {

constexpr float kLoadoutColumn = 330;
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

class LoadoutScreen : public AdventureScreen {
 public:
  LoadoutScreen(const AdventureServices& services, Trip trip)
      : AdventureScreen(services), trip_(std::move(trip)), chosen_(progress()) {
    follow_choices();
  }

  bool on_press(KeyPress key) override {
    if (key.control == ui::Control::back) {
      leave_for(ToRoutes{Journey{trip_.journey.route, trip_.journey.length}});
    } else if (key.control == kCampKey && !trip_.jump) {
      leave_for(ModeId::camp);
    } else if (key.control == kInventoryKey && !trip_.jump) {
      leave_for(ToInventory{ToLoadout{trip_}});
    } else {
      return list_.press(key.control, rows());
    }
    return true;
  }

  void on_draw() override {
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
                  trip_.loadout);
    draw_outlook(screen.canvas(), screen.panel(ahead, fmt::format("Forecast: {} runs by a bot",
                                                                  analysis::kForecastRuns)));
    const ui::Box room =
        ui::draw_boss_moves(screen, {{ahead.min.x, body.min.y}, ahead.point({1, 0})}, tuning(),
                            tuning().units[route.boss], services().bindings);
    const ui::Box stage =
        ui::draw_company(screen, room, ui::company_lines(tuning(), progress().camp, trip_.loadout));
    pose(trip_, {route.boss}, {stage.min - ui::Point(10, 0), stage.max + ui::Point(10, -10)});

    std::vector<ui::KeyHint> hints{{{Control::up, Control::down}, "Select"},
                                   {{Control::left, Control::right}, "Change"},
                                   {{Control::confirm}, "Set out"},
                                   {{Control::back}, "Routes"}};
    if (!trip_.jump)
      hints.insert(hints.end() - 1, {{{kInventoryKey}, "Inventory"}, {{kCampKey}, "Camp"}});
    clicked(draw_screen_frame(services(), screen, trip_.jump, hints));
  }

 private:
  void follow_choices() {
    if (!trip_.jump) trip_.loadout = loadout_of(tuning(), chosen_);
  }

  void leave_for(Destination next) {
    if (!trip_.jump) {
      services().save.change([weapons = chosen_.weapons, worn = chosen_.worn](Progress& saved) {
        saved.weapons = weapons;
        if (owns(saved, worn)) saved.worn = worn;
      });
    }
    go_to(std::move(next));
  }

  // Starts over after any change to the trip or the tuning.
  const ForecastJob& current_forecast() {
    const SharedTuning& in_force = services().live.session().tuning();
    if (!forecast_ || !forecast_->is_for(in_force, trip_.journey, trip_.loadout)) {
      forecast_.emplace(in_force, trip_.journey, trip_.loadout);
    }
    return *forecast_;
  }

  void draw_outlook(const ui::Canvas& canvas, const ui::Box& box) {
    const ForecastJob& forecast = current_forecast();
    ui::draw_forecast(canvas, box, forecast.result(), forecast.runs_played(),
                      gold_for(tuning(), trip_.journey, trip_.loadout.armor.effect));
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
    constexpr std::size_t kMostRows = 5;
    std::vector<Move> skills = skills_of(tuning(), hero_of(tuning()));
    skills.resize(std::min(skills.size(), kMostRows));
    ui::Box line = ui::Box::at({box.min.x, box.max.y - kMostRows * kPitch}, {box.width(), kPitch});
    canvas.text(line.min - ui::Point(0, 20), "SKILL RANKS", {ui::Font::caption, ui::colour::kGold});
    for (const Move skill : skills) {
      const Standing rank = rank_of(tuning(), chosen_, skill);
      canvas.text(line.point({0, 0.5F}), move_title(tuning(), skill),
                  {.font = ui::Font::small, .anchor = ui::anchor::kLeft});
      ui::draw_gauge(canvas, {line.min + ui::Point(80, 9), line.max - ui::Point(64, 8)},
                     ui::share_earned(rank), ui::colour::kEarly);
      canvas.text(line.point({1, 0.5F}), fmt::format("Rank {}", rank.grade),
                  {ui::Font::small, ui::colour::kMuted, ui::anchor::kRight});
      line = line.moved({0, kPitch});
    }
  }

  void change_weapon(std::size_t hand, int step) {
    auto& weapons = trip_.loadout.weapons;
    step_weapon(tuning(), weapons, hand, step);
    chosen_.weapons[hand] = tuning().weapons[weapons[hand]].name;
  }

  ui::Row weapon_row(const char* label, std::size_t hand) {
    const WeaponSpec& weapon = tuning().weapons[trip_.loadout.weapons[hand]];
    const std::string figures =
        fmt::format("{} of {}, reach {:g} m, stun {:g} s. ", counted(weapon.hits, "hit"),
                    to_text(weapon.dice), weapon.reach, to_seconds(weapon.stun));
    return {.label = label,
            .value = weapon.title,
            .note = fmt::format("{}Mastery {}.", figures, trip_.loadout.mastery[hand]),
            .change = [this, hand](int step) { change_weapon(hand, step); }};
  }

  void add_jump_gear(std::vector<ui::Row>& rows) {
    Loadout& gear = trip_.loadout;
    const auto effect = gear.armor.effect;
    rows.push_back({"Armor", display_name(name_of(gear.armor.rating)),
                    "The better plate gives up dodging.",
                    [&gear](int step) { gear.armor.rating = next_of(gear.armor.rating, step); }});
    rows.push_back({"Effect", effect ? tuning().effects[*effect].title : "None",
                    "A charm on the armor.", [this, &gear](int step) {
                      std::vector<std::optional<EffectId>> effects{std::nullopt};
                      for (const EffectId id : tuning().effects.ids()) effects.emplace_back(id);
                      gear.armor.effect = ui::stepped(effects, gear.armor.effect, step);
                    }});
    rows.push_back(
        {"Level", std::to_string(gear.level), "Each level adds to the hero's HP.",
         [&gear](int step) { gear.level = next_number(gear.level, step, 1, kHighestLevel); }});
    rows.push_back({"Rank", std::to_string(gear.mastery.front()),
                    "Of every skill, and the mastery of both weapons. 1 is the best.",
                    [this, &gear](int step) {
                      const int rank =
                          next_number(gear.mastery.front(), step, kHighestRank, kLowestRank);
                      gear.ranks = all_ranks(tuning(), rank);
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
    rows.push_back(
        {"Length", display_name(name_of(journey.length)),
         fmt::format("{}, and then the boss.",
                     counted(tuning().routes[journey.route].waves[journey.length], "wave")),
         [&journey](int step) { journey.length = next_of(journey.length, step); }});
    rows.push_back(weapon_row("In hand", 0));
    rows.push_back(weapon_row("In reserve", 1));
    if (trip_.jump) {
      add_jump_gear(rows);
    } else {
      rows.push_back(
          {"Armor", display_name(name_of(chosen_.worn.rating)),
           chosen_.worn.effect.empty() ? "It has no effect." : armor_title(tuning(), chosen_.worn),
           [this](int step) {
             chosen_.worn = ui::stepped(sorted_inventory(chosen_), chosen_.worn, step);
           }});
    }
    for (ui::Row& row : rows) row.choose = [this] { leave_for(ToRun{trip_}); };
    return rows;
  }

  Trip trip_;
  // The save as it will be on leaving.
  Progress chosen_;
  ui::RowList list_;
  std::optional<ForecastJob> forecast_;
};

}  // namespace

std::unique_ptr<Mode> enter_loadout(const AdventureServices& services, const Trip& trip) {
  return std::make_unique<LoadoutScreen>(services, trip);
}

}  // namespace plusone::client
