#include "client/modes/training/drills_mode.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/modes/training/exercise_fight.hpp"
#include "io/training/examples.hpp"
#include "ui/kit/menu/rows.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/screens/training/coaching.hpp"
#include "ui/screens/training/emblems.hpp"
#include "ui/screens/training/overlays.hpp"
#include "ui/screens/training/sheets.hpp"
#include "wording/names.hpp"

namespace plusone::client {
namespace {

// The last try is left in view for this long.
constexpr Duration kResultDelay = std::chrono::milliseconds(1200);
constexpr Duration kBotsResultTime = std::chrono::seconds(5);
constexpr std::size_t kDrillColumns = 2;
constexpr float kDrillListWidth = 800;
constexpr float kDrillSheetWidth = 470;
constexpr float kDrillChoiceHeight = 36;

class DrillsMode : public Mode {
 public:
  explicit DrillsMode(const TrainingServices& services)
      : services_(services), exercise_(services), drills_(exercise_.load_drills()) {
    services_.diary.refresh();
    services_.play.is_demo() ? start(0) : show_list();
  }

  void on_advance(Duration elapsed) override {
    if (!run_) return;
    if (!exercise_.lent()) start(index_);
    services_.live.advance(elapsed);
    follow_run();
    if (run_->ended()) over_for_ += elapsed;
    if (services_.play.is_demo() && over_for_ > kBotsResultTime) start(next_drill());
  }

  bool on_press(KeyPress key) override {
    if (key.control == ui::Control::record) return services_.live.press(key);
    if (!run_) return grid_.press(key.control, cards());
    if (key.control == ui::Control::reset) {
      start(index_);
    } else if (key.control == ui::Control::dismiss) {
      show_list();
    } else if (shows_result()) {
      return choices_.press(key.control, choices());
    } else {
      const bool used = exercise_.press(key);
      follow_run();
      return used;
    }
    return true;
  }

  void on_draw() override {
    if (!run_) {
      draw_list();
    } else {
      shows_result() ? draw_result() : draw_run();
    }
  }

  Showing showing() const override { return services_.live.showing(); }
  bool measures_player() const override { return run_.has_value(); }

  void applied(const TimedInput& input) override {
    if (run_) run_->applied(input.input);
  }

  void observe(const Event& event) override {
    if (run_) run_->observe(event);
  }

  void leave() override { exercise_.give_back(); }

 private:
  std::size_t next_drill() const { return ui::stepped(index_, 1, drills_.size()); }
  bool shows_result() const { return over_for_ >= kResultDelay; }

  void show_list() {
    run_.reset();
    exercise_.begin(drills_[index_], false);
    grid_.select(index_);
    bests_.clear();
    for (const training::Drill& drill : drills_) bests_.push_back(services_.diary->best(drill));
  }

  void start(std::size_t index) {
    const training::Drill& drill = drills_[index];
    run_.reset();
    exercise_.begin(drill, drill.hides_window);
    const Session& session = services_.live.session();
    run_.emplace(drill, session.speed(), session.match().has_bot());
    index_ = index;
    earlier_best_ = services_.diary->best(drill);
    over_for_ = {};
    entered_ = false;
    choices_.select(0);
  }

  void follow_run() {
    run_->advance_to(services_.live.fight().now);
    exercise_.apply(run_->take_inputs());
    if (!run_->ended() || std::exchange(entered_, true)) return;
    services_.diary.change([run = *run_](training::Diary& diary) { diary.enter(run); });
  }

  std::vector<ui::Card> cards() {
    std::vector<ui::Card> cards;
    for (const training::Drill& drill : drills_) {
      const std::size_t index = cards.size();
      cards.push_back(ui::drill_card(drill, bests_[index], services_.bindings));
      cards.back().choose = [this, index] { start(index); };
    }
    for (const io::Example& example : examples_) {
      cards.push_back({.title = example.title,
                       .badge = "Example",
                       .text = example.about,
                       .accent = ui::colour::kGold});
      cards.back().choose = [this, &example] { go_to(ToExample{example.file}); };
    }
    return cards;
  }

  std::vector<ui::Row> choices() {
    return {{.label = "Again", .choose = [this] { start(index_); }, .primary = true},
            {.label = fmt::format("Next: {}", drills_[next_drill()].title),
             .choose = [this] { start(next_drill()); }},
            {.label = "All drills", .choose = [this] { show_list(); }}};
  }

  void draw_list() {
    using ui::Control;
    const ui::Screen screen(
        {.title = "Drills",
         .subtitle = "Short tests with medals to win, and example mechanics to try."},
        services_.dock.free_area());
    EnumArray<training::Medal, int> counts;
    for (std::size_t index = 0; index < drills_.size(); ++index) {
      if (const auto medal = drills_[index].medal_for(bests_[index])) ++counts[*medal];
    }
    ui::draw_medal_count(screen.canvas(), screen.corner(), counts);
    const ui::Box body = screen.body();
    const ui::Box list = body.span(0, std::min(1.0F, kDrillListWidth / body.width()));
    grid_.draw(screen, list, cards(), 104, 120);
    services_.display.set_stage({list.point({1, 0}), body.max + ui::Point(40, 0)});
    clicked(screen.hints(services_.bindings,
                         {{{Control::left, Control::right, Control::up, Control::down}, "Select"},
                          {{Control::confirm}, "Start"},
                          {{Control::back}, "Menu"}}));
  }

  void draw_run() {
    using ui::Control;
    services_.display.set_stage(
        ui::draw_drill(*run_, services_.live.shown(), services_.bindings, services_.play.draw()));
    services_.display.add_status(ui::Phrase(ui::Font::small)
                                     .key(services_.bindings.label(Control::reset))
                                     .words("Again")
                                     .key(services_.bindings.label(Control::dismiss))
                                     .words("Drills"));
    if (const auto reason = run_->unranked()) {
      services_.display.add_status(ui::Phrase(ui::Font::small)
                                       .words("Practice only:", ui::colour::kLate)
                                       .words(ui::unranked_text(*reason)));
    }
  }

  void draw_result() {
    using ui::Control;
    const std::optional<training::Medal> medal = run_->medal();
    const ui::Screen screen({.title = medal ? display_name(name_of(*medal)) : "No medal yet",
                             .subtitle = run_->drill().title,
                             .accent = medal ? ui::medal_colour(*medal) : ui::colour::kText},
                            services_.dock.free_area());
    const std::vector<ui::Row> rows = choices();
    const ui::Box body = screen.body();
    const float height =
        ui::kDrillResultHeight + static_cast<float>(rows.size()) * (kDrillChoiceHeight + 4) + 24;
    const ui::Box sheet = ui::Box::at(body.min, {std::min(kDrillSheetWidth, body.width()), height});
    const ui::Box inner = screen.panel(sheet);
    ui::draw_drill_result(screen.canvas(), inner, *run_, earlier_best_, over_for_ - kResultDelay);
    services_.display.set_stage({sheet.point({1, 0}), body.max});
    services_.tools.offer_statistics(services_.dock);
    choices_.draw(screen, {inner.min + ui::Point(0, ui::kDrillResultHeight), inner.max}, rows,
                  {.height = kDrillChoiceHeight});
    clicked(screen.hints(services_.bindings, {{{Control::reset}, "Again"},
                                              {{Control::up, Control::down}, "Select"},
                                              {{Control::confirm}, "Choose"},
                                              {{Control::statistics_panel}, "Statistics"},
                                              {{Control::back}, "Menu"}}));
  }

  TrainingServices services_;
  ExerciseFight exercise_;
  std::vector<training::Drill> drills_;
  // They follow the drills in the list.
  std::vector<io::Example> examples_ = io::list_examples(services_.tools.files().sources().assets);
  // Of each drill, as the list shows them.
  std::vector<std::optional<int>> bests_;
  std::size_t index_ = 0;
  // None while the list is showing.
  std::optional<training::DrillRun> run_;
  std::optional<int> earlier_best_;
  Duration over_for_{};
  bool entered_ = false;
  ui::CardGrid grid_{kDrillColumns};
  ui::RowList choices_;
};

}  // namespace

std::unique_ptr<Mode> enter_drills(const TrainingServices& services) {
  return std::make_unique<DrillsMode>(services);
}

}  // namespace plusone::client
