#include "client/modes/arena/arena_fight.hpp"

#include "ui/hud/banner.hpp"
#include "ui/kit/move_keys.hpp"
#include "ui/screens/arena/summary.hpp"

namespace plusone::client {
namespace {

constexpr double kFightBannerSeconds = 0.7;
// Without its rows.
constexpr ui::Point kSummarySize(440, 300);
constexpr float kDeathCardWidth = 340;
constexpr float kSummaryRowHeight = 36;

}  // namespace

ArenaFight::ArenaFight(const ArenaServices& services, std::optional<std::size_t> ready_match)
    : services_(services),
      ready_match_(ready_match),
      match_(ready_match ? services.arena.matches().at(*ready_match)
                         : services.arena.custom_match()) {
  if (ready_match) services_.arena.select_match(*ready_match);
  services_.live.begin(services_.play.next_match(match_.setup));
}

void ArenaFight::on_advance(Duration elapsed) {
  if (services_.live.time().paused()) return;
  const Duration waited = std::min(elapsed, ready_left_);
  ready_left_ -= waited;
  if (ready_left_ > Duration::zero()) return;
  services_.live.advance(elapsed - waited);

  if (!services_.play.is_demo() || !ready_match_) return;
  const bool drawn_out = !tally_.ended && services_.live.fight().now > kStart + match_.length;
  if (drawn_out || has_been_over_for(kSummaryDelay + kDemoSummaryTime)) go_to_next_match();
}

bool ArenaFight::on_press(KeyPress key) {
  if (key.control == ui::Control::reset) {
    retry();
    return true;
  }
  if (has_been_over_for(kSummaryDelay) && choices_.press(key.control, summary_rows())) return true;
  // Nobody gets a head start.
  if (ready_left_ > Duration::zero() && ui::makes_a_move(key.control)) return true;
  if (TimeControl::is_step(key.control)) ready_left_ = {};
  return services_.play.press(key);
}

void ArenaFight::on_draw() {
  has_been_over_for(kSummaryDelay) ? draw_summary() : draw_fight();
}

Showing ArenaFight::showing() const {
  return services_.live.showing();
}

void ArenaFight::applied(const TimedInput& input) {
  if (std::holds_alternative<SaveState>(input.input)) saved_tally_ = tally_;
  if (std::holds_alternative<RestoreState>(input.input)) {
    tally_ = saved_tally_;
    ready_left_ = {};
  }
}

void ArenaFight::observe(const Event& event) {
  tally_.add(event, services_.live.fight());
}

bool ArenaFight::has_been_over_for(Duration time) const {
  return tally_.ended && services_.live.fight().now >= *tally_.ended + time;
}

void ArenaFight::retry() {
  tally_ = {};
  ready_left_ = kReadyTime;
  choices_.select(0);
  services_.live.reset(services_.play.next_match(match_.setup));
}

void ArenaFight::go_to_next_match() {
  go_to(ToArenaFight{ui::playable_from(services_.arena.matches(), *ready_match_ + 1)});
}

std::vector<ui::Row> ArenaFight::summary_rows() {
  std::vector<ui::Row> rows{
      {.label = "Fight again", .choose = [this] { retry(); }, .primary = true}};
  if (ready_match_) {
    const auto& matches = services_.arena.matches();
    const std::size_t next = ui::playable_from(matches, *ready_match_ + 1).value();
    rows.push_back(
        {.label = "Next: " + matches[next].name, .choose = [this] { go_to_next_match(); }});
  }
  rows.push_back({.label = ready_match_ ? "Choose a match" : "Change the match",
                  .choose = [this] { go_to(ModeId::arena); }});
  return rows;
}

void ArenaFight::draw_fight() {
  const ui::Box stage = services_.play.draw().stage;
  const Fight& fight = services_.live.fight();
  const double fought = to_seconds(fight.now - kStart);
  if (ready_left_ > Duration::zero()) {
    ui::draw_banner(stage, "Ready", match_.name, 1);
  } else if (fought < kFightBannerSeconds && !services_.live.time().paused()) {
    ui::draw_banner(stage, "Fight!", "",
                    static_cast<float>(std::min(1.0, 2 * (1 - fought / kFightBannerSeconds))));
  } else if (!fight.player().alive() && !fight.winner) {
    services_.display.draw_hint(ui::Phrase(ui::Font::bold)
                                    .words("You have fallen, but your allies fight on.")
                                    .key(services_.bindings.label(ui::Control::reset))
                                    .words("Again"));
  }
}

void ArenaFight::draw_summary() {
  using ui::Control;
  const Fight& fight = services_.live.fight();
  const bool won = fight.winner == Side::player;
  const ui::Screen screen(
      {.title = won ? "Victory" : "Defeat",
       .subtitle =
           match_.name + (services_.live.session().match().has_bot() ? ", played by a bot" : ""),
       .accent = won ? ui::colour::kGold : ui::colour::kBad},
      services_.dock.free_area());
  const ui::Box body = screen.body();
  const std::vector<ui::Row> rows = summary_rows();
  const float height = kSummarySize.y + static_cast<float>(rows.size()) * (kSummaryRowHeight + 4);
  const ui::Box sheet = ui::Box::at(body.min, {std::min(kSummarySize.x, body.width()), height});
  const ui::Box rest = ui::draw_summary(screen.canvas(), screen.panel(sheet), tally_, fight);
  ui::Box stage{sheet.point({1, 0}), body.max};
  if (services_.display.cause_of_death() && stage.width() > kDeathCardWidth) {
    stage.max.x -= kDeathCardWidth;
    services_.display.draw_death(screen, {stage.point({1, 0}), body.max}, fight);
  }
  services_.display.set_stage(stage);
  services_.display.offer_panels(fight);
  services_.tools.offer_tuning(services_.dock);
  services_.tools.offer_statistics(services_.dock);

  choices_.draw(screen, rest, rows, {.height = kSummaryRowHeight});
  clicked(screen.hints(services_.bindings, {{{Control::reset}, "Fight again"},
                                            {{Control::up, Control::down}, "Select"},
                                            {{Control::confirm}, "Choose"},
                                            {{Control::statistics_panel}, "Timing statistics"},
                                            {{Control::back}, "Menu"}}));
}

}  // namespace plusone::client
