// The gauntlet: its fights, and the screen before, between and after them.
#include <fmt/format.h>

#include "base/error.hpp"
#include "client/modes/adventure/adventure_screen.hpp"
#include "client/modes/adventure/run_watch.hpp"
#include "client/modes/adventure/speed_assist.hpp"
#include "meta/adventure/gear_choice.hpp"
#include "meta/camp/titles.hpp"
#include "os/system.hpp"
#include "ui/hud/answer_cards.hpp"
#include "ui/kit/menu/text_field.hpp"
#include "ui/screens/adventure/briefing.hpp"
#include "ui/screens/adventure/gauntlet_view.hpp"

namespace plusone::client {
namespace {

constexpr float kGauntletColumn = 330;
constexpr float kLowestBestsPanel = 68;
constexpr float kGauntletRowHeight = 32;
// Long enough to see the last fighter fall.
constexpr std::chrono::milliseconds kStageAftermath{1800};
constexpr std::chrono::seconds kBotsBreak{3};

std::int64_t todays_seed() {
  const std::tm today = os::local_time();
  return gauntlet::seed_of_date(1900 + today.tm_year, 1 + today.tm_mon, today.tm_mday);
}

class GauntletMode : public AdventureScreen {
 public:
  GauntletMode(const AdventureServices& services, std::int64_t seed)
      : AdventureScreen(services),
        run_(tuning(), seed),
        weapons_(loadout_of(tuning(), progress()).weapons) {}

  void on_advance(Duration elapsed) override {
    AdventureScreen::on_advance(elapsed);
    since_change_ += elapsed;
    if (page_ == Page::board && services().play.is_demo() && since_change_ > kBotsBreak) {
      return let_the_bot_go_on();
    }
    if (!shows_the_fight()) return;
    if (page_ == Page::fight) watch_->advance(elapsed);
    services().live.advance(elapsed);
    services().play.march_if_bot_plays();
    settle();
    if (page_ == Page::aftermath && since_change_ > kStageAftermath) turn_to(Page::board);
  }

  bool on_press(KeyPress key) override {
    if (page_ == Page::board) {
      if (key.control == ui::Control::record) return services().live.press(key);
      return list_.press(key.control, rows());
    }
    if (key.control == ui::Control::save_state || key.control == ui::Control::restore_state) {
      services().notices.say("state", "The gauntlet has no saved states");
      return true;
    }
    if (page_ == Page::fight) watch_->press(key);
    const bool used = services().play.press(key);
    settle();
    return used;
  }

  void on_draw() override { page_ == Page::board ? draw_board() : draw_fight(); }

  void applied(const TimedInput& input) override {
    if (watch_ && !run_.is_over()) watch_->applied(input);
  }

  void observe(const Event& event) override {
    if (page_ != Page::fight) return;
    run_.observe(event);
    watch_->observe(event);
  }

  Showing showing() const override {
    return shows_the_fight() ? services().live.showing() : AdventureScreen::showing();
  }

  bool has_run_at_stake() const override {
    return watch_ && !run_.is_over() && !services().play.is_demo();
  }
  std::string_view run_loss() const override { return "Only the stages that you won will count"; }
  bool shows_goal() const override { return !watch_; }

 private:
  enum class Page : std::uint8_t { board, fight, aftermath };

  const Fight& fight() const { return services().live.fight(); }
  // A defeat stays in sight behind the board.
  bool shows_the_fight() const { return page_ != Page::board || run_.is_lost(); }
  bool is_assisted() const { return watch_ && !watch_->assists().empty(); }

  void turn_to(Page page) {
    page_ = page;
    since_change_ = {};
    list_.select(0);
    if (!shows_the_fight()) services().display.cut();
  }

  void start_over(std::int64_t seed) {
    run_ = gauntlet::Run(tuning(), seed);
    watch_.reset();
    services().display.cut();
  }

  void begin_stage() {
    if (run_.is_over()) start_over(run_.seed());
    if (!watch_) {
      watch_.emplace(services());
      before_ = progress();
    }
    const Setup stage = run_.stage_setup(tuning(), weapons_);
    Setup setup = services().play.next_match(stage);
    setup.seed = stage.seed;
    services().live.begin(setup);
    turn_to(Page::fight);
  }

  void let_the_bot_go_on() {
    if (run_.is_over()) start_over(seed_after(1));
    const RouteId route = run_.journey(tuning()).route;
    weapons_ = loadout_of(tuning(), equipped_for(tuning(), route, {})).weapons;
    begin_stage();
  }

  // The score is entered after each stage, so that a run which is left keeps what it has won.
  void settle() {
    if (page_ != Page::fight || !fight().winner) return;
    run_.finish_stage(fight());
    const GauntletBest result{run_.seed(), run_.score().total(),
                              static_cast<std::int64_t>(run_.stages_won()), is_assisted()};
    services().save.change([result, timing = watch_->take_timing()](Progress& saved) {
      gauntlet::enter(saved, result);
      saved.timing.add(timing);
    });
    turn_to(Page::aftermath);
  }

  std::int64_t seed_after(int step) const {
    return std::clamp<std::int64_t>(run_.seed() + step, 0, gauntlet::kLargestSeed);
  }

  void take_typed_seed(const std::string& text) {
    if (const auto seed = text.empty() ? todays_seed() : gauntlet::seed_from_text(text)) {
      return start_over(*seed);
    }
    services().notices.say(
        "seed",
        fmt::format("A seed is a whole number from 0 to {}", amount_text(gauntlet::kLargestSeed)),
        ui::Tone::bad);
  }

  ui::Row weapon_row(const char* label, std::size_t hand) {
    return {.label = label,
            .value = tuning().weapons[weapons_[hand]].title,
            .change = [this, hand](int step) { step_weapon(tuning(), weapons_, hand, step); }};
  }

  std::vector<ui::Row> rows() {
    const auto go_on = [this] { begin_stage(); };
    if (run_.is_over()) {
      std::vector<ui::Row> rows{{.label = "Try again", .choose = go_on, .primary = true}};
      if (run_.is_lost()) rows.push_back(retry_offer_.row(go_on));
      rows.push_back({.label = "Change the seed or weapons", .choose = [this] {
                        start_over(run_.seed());
                        list_.select(0);
                      }});
      return rows;
    }
    std::vector<ui::Row> rows{
        {.label = watch_ ? "Fight on" : "Begin", .choose = go_on, .primary = true},
        weapon_row("In hand", 0),
        weapon_row("In reserve", 1)};
    if (watch_) return rows;
    rows.push_back({.label = run_.seed() == todays_seed() ? "Today's seed" : "Seed",
                    .value = std::to_string(run_.seed()),
                    .change = [this](int step) { start_over(seed_after(step)); },
                    .choose = [this] { seed_field_.open(std::to_string(run_.seed())); }});
    rows.push_back(game_speed_row(services().settings));
    return rows;
  }

  ui::Phrase verdict() const {
    const auto best = gauntlet::best_score(before_, run_.seed(), is_assisted());
    ui::Phrase verdict(ui::Font::bold);
    if (services().play.is_demo()) return verdict.words("A bot's score", ui::colour::kMuted);
    if (run_.score().total() > best.value_or(0)) {
      verdict.words("A new best for this seed", ui::colour::kGood);
    } else if (best) {
      verdict.words("Your best is " + amount_text(*best));
    }
    return is_assisted() ? verdict.words("Assisted", ui::colour::kKnockdown) : verdict;
  }

  ui::ScreenLook look() const {
    const std::string seed = fmt::format("Seed {}", run_.seed());
    if (run_.is_cleared()) return {.title = "Gauntlet cleared", .subtitle = seed};
    if (run_.is_lost()) return {.title = "Defeat", .subtitle = seed, .accent = ui::colour::kBad};
    if (const auto hp = run_.hp()) {
      return {.title = fmt::format("Stage {} won", run_.stages_won()),
              .subtitle = fmt::format("After a rest you go on with {} HP.", *hp)};
    }
    return {.title = "Gauntlet",
            .subtitle = "Every boss on one life. Streaks of timed hits score most."};
  }

  void draw_fight() {
    services().play.draw();
    services().display.add_status(ui::gauntlet_status(
        run_, page_ == Page::fight ? run_.points_during(fight()) : run_.score().total()));
    if (is_assisted() && !services().play.is_demo()) services().display.add_status(assisted_mark());
  }

  void draw_board() {
    using ui::Control;
    const ui::Screen screen(look());
    const ui::Box body = screen.body();
    const ui::Box left = ui::Box::at(body.min, {kGauntletColumn, body.height()});
    const ui::Box right = left.moved({body.width() - kGauntletColumn, 0});
    draw_choices(seed_field_.is_open() ? screen.without_pointer() : screen, left);
    draw_stages(screen, {left.point({1, 0}) + ui::Point(kPanelGap, 0),
                         right.point({0, 1}) - ui::Point(kPanelGap, 0)});
    if (run_.is_over()) {
      draw_bests(screen,
                 run_.is_lost() ? services().display.draw_death(screen, right, fight()) : right);
    } else {
      ui::draw_foes(screen.canvas(), screen.panel(right, "The next stage"), tuning(),
                    run_.journey(tuning()).route, gauntlet::loadout_with(weapons_));
    }
    const ui::Box field = ui::Box::around(body.centre(), {kGauntletColumn, 104});
    if (const auto text = seed_field_.draw(field, "A seed, or nothing for today's")) {
      take_typed_seed(*text);
    }
    clicked(screen.hints(services().bindings, {{{Control::up, Control::down}, "Select"},
                                               {{Control::left, Control::right}, "Change"},
                                               {{Control::confirm}, "Choose"},
                                               {{Control::back}, "Menu"}}));
  }

  void draw_choices(const ui::Screen& screen, const ui::Box& column) {
    const std::vector<ui::Row> all = rows();
    const float height = static_cast<float>(all.size()) * (kGauntletRowHeight + 4) + 21;
    const ui::Box top = ui::Box::at(column.min, {column.width(), height});
    const ui::Box rest{top.point({0, 1}) + ui::Point(0, kPanelGap), column.max};
    if (watch_) {
      ui::draw_gauntlet_score(screen.canvas(), screen.panel(rest, "Score"), run_.score(),
                              verdict());
    } else {
      draw_bests(screen, rest);
    }
    list_.draw(screen, screen.panel(top), all, {.height = kGauntletRowHeight});
  }

  void draw_stages(const ui::Screen& screen, const ui::Box& column) {
    const float wanted = static_cast<float>(run_.order().size()) * ui::kGauntletLinePitch + 46;
    const ui::Box sheet{column.point({0, 1}) - ui::Point(0, std::min(wanted, column.height() / 2)),
                        column.max};
    ui::draw_gauntlet_stages(screen.canvas(), screen.panel(sheet, "Stages"), tuning(), run_);
    const ui::Box stage{column.min, sheet.point({1, 0})};
    // The camera leaves a margin of its own, which may lie under the columns.
    const auto widened = [](const ui::Box& box) {
      return ui::Box{box.min - ui::Point(kPanelGap, 0), box.max + ui::Point(kPanelGap, 0)};
    };
    if (run_.is_lost()) return services().display.set_stage(widened(stage));
    const Trip trip{run_.journey(tuning()), gauntlet::loadout_with(weapons_)};
    if (run_.is_cleared()) return pose(trip, {}, widened(stage));
    const UnitId boss = tuning().routes[trip.journey.route].boss;
    pose(trip, {boss},
         widened(ui::draw_boss_moves(screen, stage, tuning(), tuning().units[boss],
                                     services().bindings)));
  }

  void draw_bests(const ui::Screen& screen, const ui::Box& box) const {
    if (box.height() < kLowestBestsPanel) return;
    ui::draw_gauntlet_bests(screen.canvas(), screen.panel(box, "Best scores, by seed"), progress(),
                            run_.seed());
  }

  gauntlet::Run run_;
  std::array<WeaponId, 2> weapons_;
  // From the first stage of a run on.
  std::optional<RunWatch> watch_;
  // The save as the run began, with the best that it has to beat.
  Progress before_;
  Page page_ = Page::board;
  Duration since_change_{};
  ui::RowList list_;
  ui::TextField seed_field_;
  RetryOffer retry_offer_{services().settings};
};

}  // namespace

std::unique_ptr<Mode> enter_gauntlet(const AdventureServices& services,
                                     std::optional<std::int64_t> seed) {
  if (services.live.tuning().routes.entries.empty()) throw Error("the content has no routes");
  if (const auto trouble = services.save.try_refresh())
    return enter_save_trouble(services, *trouble);
  return std::make_unique<GauntletMode>(services, seed.value_or(todays_seed()));
}

}  // namespace plusone::client
