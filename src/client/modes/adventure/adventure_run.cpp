// An adventure being played, and the screen at its end.
#include <fmt/format.h>

#include <algorithm>

#include "client/modes/adventure/adventure_screen.hpp"
#include "client/modes/adventure/run_watch.hpp"
#include "client/modes/adventure/speed_assist.hpp"
#include "meta/adventure/gear_choice.hpp"
#include "ui/kit/menu/rows.hpp"
#include "ui/screens/adventure/armor_card.hpp"
#include "ui/screens/adventure/spoils_view.hpp"
#include "wording/adventure.hpp"
#include "wording/names.hpp"

namespace plusone::client {
namespace {

// Times since the run was decided.
constexpr std::chrono::milliseconds kLastFall{1500};
constexpr std::chrono::milliseconds kCountedUp{2500};
constexpr std::chrono::seconds kDemoMovesOn{7};

constexpr std::chrono::seconds kRetryPatience{3};
constexpr float kSpoilsColumn = 340;
constexpr float kAssistsHeight = 76;
// Sets the dice of a save's runs apart, so that no launch begins with the drop of the last.
constexpr std::uint64_t kSeedsPerRun = 1'000'003;

class AdventureRun : public Mode {
 public:
  AdventureRun(const AdventureServices& services, const Trip& trip, std::uint64_t seed)
      : services_(services), trip_(trip), ledger_(trip.journey, seed), watch_(services) {}

  void on_advance(Duration elapsed) override {
    if (is_undecided()) watch_.advance(elapsed);
    services_.live.advance(elapsed);
    services_.play.march_if_bot_plays();
    retry_armed_ = std::max(Duration::zero(), retry_armed_ - elapsed);
    since_end_ = fight().winner ? since_end_ + elapsed : Duration::zero();
    settle();
    if (services_.play.is_demo() && since_end_ > kDemoMovesOn) {
      trip_.jump ? go_to(ToRun{trip_}) : go_to(ModeId::adventure);
    }
  }

  bool on_press(KeyPress key) override {
    if (key.control == ui::Control::reset) {
      retry();
      return true;
    }
    if (is_over() && key.control == kCampKey) {
      go_to(ModeId::camp);
      return true;
    }
    if (is_over() && list_.press(key.control, rows())) return true;
    if (is_undecided()) watch_.press(key);
    const bool used = services_.play.press(key);
    settle();
    return used;
  }

  void on_draw() override {
    if (is_over()) {
      draw_ending();
      return;
    }
    services_.play.draw();
    if (trip_.jump) services_.display.add_status(jump_mark());
    if (is_saved() && !watch_.assists().empty()) services_.display.add_status(assisted_mark());
    if (retry_armed_ == Duration::zero()) return;
    services_.display.add_status(ui::Phrase(ui::Font::bold)
                                     .key(services_.bindings.label(ui::Control::reset))
                                     .words("again gives up this run", ui::colour::kLate));
  }

  void applied(const TimedInput& input) override {
    if (is_undecided()) watch_.applied(input);
  }

  void observe(const Event& event) override {
    if (event.as<FightEnded>()) ended_ = event.at;
    watch_.observe(event);
  }

  Showing showing() const override { return services_.live.showing(); }

  bool has_run_at_stake() const override { return is_saved() && is_undecided() && !given_up_; }
  bool shows_goal() const override { return !trip_.jump; }

 private:
  const Fight& fight() const { return services_.live.fight(); }
  const Tuning& tuning() const { return services_.live.tuning(); }
  bool is_over() const { return fight().winner && since_end_ > kLastFall; }
  bool is_won() const { return fight().winner == Side::player; }

  bool is_saved() const { return !trip_.jump && !services_.play.is_demo(); }

  bool is_undecided() const { return !fight().winner && !home_.spoils; }

  // A jump is paid into a copy, to show what it would have given.
  void settle() {
    for (const RunAssist assist : watch_.assists()) ledger_.note(assist);
    const std::optional<Payout> payout = ledger_.settle(fight());
    if (!payout) return;
    home_ = {services_.save.progress(), services_.save.progress(), payout->spoils};
    collect(home_.after, *payout);
    if (trip_.jump) return;
    TimingRecord timing = watch_.take_timing();
    timing.runs = payout->lessons ? 1 : 0;
    services_.save.change([paid = *payout, timing](Progress& saved) {
      collect(saved, paid);
      saved.timing.add(timing);
    });
  }

  // The key lies next to those of walking, and a long route is too much to lose by a slip.
  void retry() {
    if (trip_.jump || fight().winner || retry_armed_ > Duration::zero()) {
      given_up_ = true;
      go_to(ToRun{trip_});
    }
    retry_armed_ = kRetryPatience;
  }

  std::vector<ui::Row> rows() {
    std::vector<ui::Row> rows;
    const auto go = [&](std::string label, Destination next) {
      rows.push_back({.label = std::move(label),
                      .choose = [this, next = std::move(next)] { go_to(next); },
                      .primary = rows.empty()});
    };
    const Journey again{trip_.journey.route, trip_.journey.length};
    if (is_won() && home_.spoils && !trip_.jump) {
      const OwnedArmor drop = home_.spoils->armor;
      const bool worn = services_.save.progress().worn == drop;
      const Progress& progress = services_.save.progress();
      if (has_finished(tuning(), progress) && !progress.ending_seen) {
        go("The way home", ModeId::record);
      } else {
        go("Onward", ToRoutes{std::nullopt});
      }
      rows.push_back({.label = worn ? "You wear the new armor" : "Wear the new armor",
                      .choose = [this, drop] { services_.save.wear(drop); },
                      .enabled = !worn});
      if (ledger_.assists().contains(RunAssist::slow_motion)) {
        rows.push_back(game_speed_row(services_.settings));
      } else {
        go("This route again", ToLoadout{trip_});
      }
    } else {
      go(is_won() ? "Again" : "Try again", ToRun{trip_});
      if (!is_won()) rows.push_back(retry_offer_.row([this] { go_to(ToRun{trip_}); }));
      go("Change the loadout", ToLoadout{trip_});
      go("Routes", ToRoutes{again});
    }
    return rows;
  }

  std::string loss_text() const {
    std::string text =
        trip_.jump ? "A jump costs nothing, and nothing of it is kept."
                   : "You lose only this run's gold, XP and armor. Your extensions still count.";
    const UnitSpec& boss = tuning().units[tuning().routes[trip_.journey.route].boss];
    if (boss.quirk && fight().waves.value().is_boss()) {
      text += "\n\n" + tuning().quirks[*boss.quirk].advice;
    }
    return text;
  }

  void draw_ending() {
    using ui::Control;
    const bool assisted = is_won() && !ledger_.assists().empty();
    const char* victory = assisted ? "Assisted victory" : "Victory";
    const ui::Screen screen(
        {.title = is_won() ? victory : "Defeat",
         .subtitle = fmt::format("{}, {}", tuning().routes[trip_.journey.route].title,
                                 name_of(trip_.journey.length)),
         .accent = is_won() ? ui::colour::kGold : ui::colour::kBad,
         .veil = is_won() ? 0 : 0.3F});
    const ui::Canvas& canvas = screen.canvas();
    const ui::Box left = ui::Box::at(screen.body().min, {kSpoilsColumn, screen.body().height()});
    const ui::Box right = left.moved({screen.body().width() - kSpoilsColumn, 0});
    const char* spoils = trip_.jump ? "What a real run would give" : "Spoils";
    ui::Box gains = screen.panel(left, is_won() ? spoils : "The end of the road");
    const auto row_count = static_cast<float>(rows().size());
    const ui::Box choices{{gains.min.x, gains.max.y - row_count * 40 + 4}, gains.max};
    const ui::Box facts = ui::Box::at(choices.min - ui::Point(0, ui::kRunFactsHeight + 10),
                                      {gains.width(), ui::kRunFactsHeight});
    ui::draw_run_facts(canvas, facts, fight(), ended_);
    gains.max.y = facts.min.y - 4;
    ui::Homecoming shown = home_;
    if (!is_won()) {
      shown.spoils.reset();
      services_.display.draw_death(screen, right, fight());
      gains.min.y = canvas.text(gains.min, loss_text(), {.wrap_width = gains.width()}).max.y + 18;
    } else if (home_.spoils) {
      draw_drop(screen, right, home_.spoils->armor);
    }
    ui::draw_gains(canvas, gains, tuning(), shown,
                   static_cast<float>(std::min(1.0, to_seconds(since_end_ - kLastFall) /
                                                        to_seconds(kCountedUp - kLastFall))));
    if (assisted) draw_assists(screen, right);
    list_.draw(screen, choices, rows(), {.height = 36});

    services_.display.set_stage({left.point({1, 0}), right.point({0, 1})});
    clicked(draw_screen_frame(services_, screen, trip_.jump,
                              {{{Control::up, Control::down}, "Select"},
                               {{Control::confirm}, "Choose"},
                               {{Control::reset}, "Again"},
                               {{kCampKey}, "Camp"},
                               {{Control::back}, "Menu"}}));
    services_.display.offer_panels(fight());
    services_.tools.offer_statistics(services_.dock);
  }

  void draw_assists(const ui::Screen& screen, const ui::Box& column) const {
    const ui::Box inner = screen.panel(
        {column.point({0, 1}) - ui::Point(0, kAssistsHeight), column.max}, "Assisted by");
    screen.canvas().text(
        inner.min, display_name(assists_text(ledger_.assists())),
        {.font = ui::Font::small, .colour = ui::colour::kKnockdown, .wrap_width = inner.width()});
  }

  void draw_drop(const ui::Screen& screen, const ui::Box& column, const OwnedArmor& drop) const {
    const ui::Box inner =
        screen.panel(ui::Box::at(column.min, {column.width(), ui::kArmorCardHeight + 72}),
                     owns(home_.before, drop) ? "The drop: one that you own" : "The drop");
    ui::draw_armor_card(screen.canvas(), inner, services_.live.session().tuning(), drop,
                        home_.before.worn);
    const std::string against = "Against your " + armor_title(tuning(), home_.before.worn);
    screen.canvas().text(inner.point({0, 1}) - ui::Point(0, 8),
                         ui::fitted(against, ui::Font::small, inner.width()),
                         {ui::Font::small, ui::colour::kMuted, ui::anchor::kLeft});
  }

  AdventureServices services_;
  Trip trip_;
  RunLedger ledger_;
  RunWatch watch_;
  RetryOffer retry_offer_{services_.settings};
  ui::Homecoming home_;
  ui::RowList list_;
  Instant ended_;
  Duration since_end_{};
  Duration retry_armed_{};
  bool given_up_ = false;
};

}  // namespace

std::unique_ptr<Mode> enter_run(const AdventureServices& services, const Trip& trip) {
  const Tuning& tuning = services.live.tuning();
  const Progress& progress = services.save.progress();
  const Loadout loadout = trip.jump ? trip.loadout : loadout_of(tuning, progress);
  Setup setup = services.play.next_match(adventure_setup(tuning, loadout, trip.journey));
  if (!trip.jump) setup.seed += kSeedsPerRun * static_cast<std::uint64_t>(progress.runs);
  services.live.begin(setup);
  return std::make_unique<AdventureRun>(services, trip, setup.seed);
}

std::unique_ptr<Mode> enter_demo_run(const AdventureServices& services) {
  const SharedTuning tuning = services.live.session().tuning();
  const Journey journey{furthest_open_route(*tuning, services.save.progress())};
  services.save.change([tuning, journey](Progress& progress) {
    progress = equipped_for(*tuning, journey.route, progress);
  });
  return enter_run(services, {journey});
}

}  // namespace plusone::client
