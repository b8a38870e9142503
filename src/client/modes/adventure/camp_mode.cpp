#include "client/modes/adventure/camp_mode.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "client/modes/adventure/adventure_screen.hpp"
#include "meta/adventure/gear.hpp"
#include "meta/camp/titles.hpp"
#include "ui/screens/adventure/purse.hpp"
#include "ui/screens/camp/board.hpp"
#include "ui/screens/camp/name_tags.hpp"
#include "ui/screens/camp/outlook.hpp"
#include "ui/screens/camp/stores.hpp"
#include "view/common/units.hpp"

namespace plusone::client {
namespace {

Fight hero_at_home(const SharedTuning& tuning, const Progress& progress) {
  FighterSetup hero = equipped_hero(*tuning, loadout_of(*tuning, progress));
  hero.position = Vec2{};
  return {tuning, std::array{hero}, 1};
}

// A sandbox has the whole forge.
Progress with_every_win(const Tuning& tuning, Progress progress) {
  for (const RouteSpec& route : tuning.routes.entries) add_to(progress.wins[route.name], 1);
  return progress;
}

class CampMode : public Mode, private ui::CampAccess {
 public:
  explicit CampMode(const AdventureServices& services)
      : services_(services),
        hero_(hero_at_home(services.live.session().tuning(), services.save.progress())) {}

  void on_advance(Duration elapsed) override { hero_.now += elapsed; }

  bool on_press(KeyPress key) override {
    if (std::exchange(report_, std::nullopt) && key.control == ui::Control::back) return true;
    if (board_.press(key.control, key.shift)) return true;
    if (key.control == kCampKey) {
      go_to(ToRoutes{std::nullopt});
    } else if (key.control == kSandboxKey) {
      toggle_sandbox();
    } else {
      return services_.tools.press(key);
    }
    return true;
  }

  void on_draw() override {
    const ui::Screen screen({.title = is_sandbox() ? "Sandbox" : "Camp",
                             .accent = is_sandbox() ? ui::colour::kKnockdown : ui::colour::kGold});
    const ui::Box column = ui::Box::at(screen.body().min - ui::Point(16, 0),
                                       {ui::CampBoard::kWidth, screen.body().height()});
    const ui::Point window = ui::window_area().max;
    const ui::Box stage{{column.max.x + 6, 70}, window - ui::Point(0, 50)};
    const auto stores = prospects(tuning(), camp());
    look_at_camp(stores, {stage.min / window, stage.max / window});
    ui::draw_name_tags(screen.canvas(), *sight_, camp());

    const ui::Box top{{stage.min.x, 8}, services_.dock.free_area().max - ui::Point(6, 0)};
    const ui::Box strip = ui::draw_stores(screen.canvas(), top, stores, revealed());
    draw_clock_and_gold(screen.canvas(), {column.max.x - 4, 36});
    if (is_sandbox()) {
      ui::Phrase(ui::Font::bold)
          .dot(ui::colour::kKnockdown)
          .words("Designer's sandbox", ui::colour::kKnockdown)
          .words("not saved", ui::colour::kMuted)
          .draw_pill(screen.canvas(), window - ui::Point(12, 29), ui::anchor::kRight);
    }
    if (report_)
      ui::draw_work_report(screen, strip.point({0.5F, 1}) + ui::Point(0, 6), camp(), *report_,
                           revealed());
    // Over the treetops, where no gnome works, unless the report is there.
    if (!report_) services_.notices.hang_from(strip.max + ui::Point(0, 6));
    board_.draw(screen, column);
    clicked(screen.hints(services_.bindings, hints()));
    services_.display.set_stage(stage);
    services_.tools.offer_tuning(services_.dock);
  }

  Showing showing() const override {
    return {.fight = hero_, .venue = Venue::arena, .camp = sight_};
  }

  void leave() override { services_.notices.clear("camp"); }

 private:
  const Progress& progress() const override {
    return sandbox_ ? *sandbox_ : services_.save.progress();
  }
  const Tuning& tuning() const override { return services_.live.tuning(); }
  bool is_sandbox() const override { return sandbox_.has_value(); }

  // The save store runs a change again on what it finds in the file, where another copy of the game
  // may have spent the gold. The last outcome is the one that holds.
  template <class Outcome>
  Outcome change(std::function<Outcome(const Tuning&, Progress&)> step) {
    if (sandbox_) return step(tuning(), *sandbox_);
    const auto outcome = std::make_shared<Outcome>();
    services_.save.change([outcome, step, in_force = services_.live.session().tuning()](
                              Progress& saved) { *outcome = step(*in_force, saved); });
    return *outcome;
  }

  bool act(const CampAction& action, const std::string& done) override {
    std::optional<CampRefusal> refused = refusal(action);
    if (!refused) {
      refused = change<std::optional<CampRefusal>>(
          [action](const Tuning& rules, Progress& own) { return perform(rules, own, action); });
    }
    services_.notices.say("camp", refused ? refused->why : done,
                          refused ? ui::Tone::bad : ui::Tone::good);
    return !refused;
  }

  void pass(Minutes time) override {
    report_ = change<WorkReport>(
        [time](const Tuning& rules, Progress& own) { return rest(rules, own.camp, time); });
  }

  void toggle_sandbox() {
    sandbox_ = sandbox_ ? std::nullopt : std::optional(with_every_win(tuning(), progress()));
    board_.turn_to(sandbox_ ? ui::CampBoard::Page::sandbox : ui::CampBoard::Page::gnomes);
    services_.notices.clear("camp");
  }

  void look_at_camp(const EnumArray<Resource, Prospect>& stores, const Rect& stage) {
    view::CampView sight = ui::camp_view_of(tuning(), camp(), stores, view::loop_time(hero_.now));
    sight.stage = stage;
    if (!revealed().farm) std::ranges::fill(sight.plots, view::Crop::bare);
    if (const auto gnome = board_.selected_gnome()) sight.gnomes.at(*gnome).selected = true;
    sight_ = std::make_shared<const view::CampView>(std::move(sight));
  }

  void draw_clock_and_gold(const ui::Canvas& canvas, ui::Point right) const {
    const std::int64_t minutes = ui::camp_clock(camp()).count();
    const std::int64_t hours = minutes / 60;
    canvas.text(right, fmt::format("Day {}, {:02}:{:02}", 1 + hours / 24, hours % 24, minutes % 60),
                {ui::Font::small, ui::colour::kText, ui::anchor::kRight, true});
    const ui::Box purse =
        canvas.text(right + ui::Point(0, 23), amount_text(progress().gold),
                    {ui::Font::bold, ui::colour::kGold, ui::anchor::kRight, true});
    ui::draw_coin(canvas, purse.point({0, 0.5F}) - ui::Point(12, 0), 7);
  }

  std::vector<ui::KeyHint> hints() const {
    using ui::Control;
    const bool open = board_.has_gnome_open();
    return {{{Control::up, Control::down}, "Select"},
            {{Control::left, Control::right}, open ? "Role" : "Page"},
            {{Control::confirm}, "Choose"},
            {{kCampKey}, "Adventure"},
            {{kSandboxKey}, is_sandbox() ? "Leave sandbox" : "Sandbox"},
            {{Control::back}, open ? "All gnomes" : "Menu"}};
  }

  AdventureServices services_;
  Fight hero_;
  // While it is set, every change goes to this copy, and none to the save store.
  std::optional<Progress> sandbox_;
  ui::CampBoard board_{*this};
  std::optional<WorkReport> report_;
  std::shared_ptr<const view::CampView> sight_;
};

}  // namespace

std::unique_ptr<Mode> enter_camp(const AdventureServices& services) {
  try {
    services.save.refresh();
  } catch (const Error&) {
    // It meets the same error, and offers the remedies.
    return enter_routes(services, std::nullopt);
  }
  return std::make_unique<CampMode>(services);
}

}  // namespace plusone::client
