#include "client/arena_fight.hpp"

#include "client/arena_mode.hpp"
#include "client/game.hpp"
#include "ui/hud/banner.hpp"
#include "ui/screens/arena/summary.hpp"

namespace plusone::client {
namespace {

constexpr double kFightBannerSeconds = 0.7;
// Without its rows.
constexpr ui::Point kSummarySize(440, 300);
constexpr float kSummaryRowHeight = 36;

}  // namespace

ArenaFight::ArenaFight(Game& game, std::optional<std::size_t> ready_match)
    : game_(game),
      ready_match_(ready_match),
      match_(ready_match ? game.arena.matches().at(*ready_match) : game.arena.custom_match()) {
  if (ready_match) game_.arena.select_match(*ready_match);
  game_.live.begin(game_.next_match(match_.setup));
}

void ArenaFight::advance(Duration elapsed) {
  if (game_.live.time().paused()) return;
  const Duration waited = std::min(elapsed, ready_left_);
  ready_left_ -= waited;
  if (ready_left_ > Duration::zero()) return;
  game_.live.advance(elapsed - waited);

  if (!game_.options.demo || !ready_match_) return;
  const bool drawn_out = !tally_.ended && game_.live.fight().now > kStart + match_.length;
  if (drawn_out || has_been_over_for(kSummaryDelay + kDemoSummaryTime)) go_to_next_match();
}

bool ArenaFight::press(KeyPress key) {
  if (key.control == ui::Control::reset) {
    retry();
    return true;
  }
  if (has_been_over_for(kSummaryDelay) && choices_.press(key.control, summary_rows())) return true;
  // Nobody gets a head start.
  if (ready_left_ > Duration::zero() && ui::move_of(key.control)) return true;
  if (TimeControl::step_of(key.control)) ready_left_ = {};
  return game_.press_live(key);
}

void ArenaFight::draw() {
  has_been_over_for(kSummaryDelay) ? draw_summary() : draw_fight();
}

Showing ArenaFight::showing() const {
  return game_.live.showing();
}

void ArenaFight::applied(const TimedInput& input) {
  if (std::holds_alternative<SaveState>(input.input)) saved_tally_ = tally_;
  if (std::holds_alternative<RestoreState>(input.input)) {
    tally_ = saved_tally_;
    ready_left_ = {};
  }
}

void ArenaFight::observe(const Event& event) {
  tally_.add(event, game_.live.fight());
}

bool ArenaFight::has_been_over_for(Duration time) const {
  return tally_.ended && game_.live.fight().now >= *tally_.ended + time;
}

void ArenaFight::retry() {
  tally_ = {};
  ready_left_ = kReadyTime;
  choices_.select(0);
  game_.live.reset(game_.next_match(match_.setup));
}

void ArenaFight::go_to_next_match() {
  game_.next_mode = arena_fight(ui::playable_from(game_.arena.matches(), *ready_match_ + 1));
}

std::vector<ui::Row> ArenaFight::summary_rows() {
  std::vector<ui::Row> rows{
      {.label = "Fight again", .choose = [this] { retry(); }, .primary = true}};
  if (ready_match_) {
    const auto& matches = game_.arena.matches();
    const std::size_t next = ui::playable_from(matches, *ready_match_ + 1).value();
    rows.push_back(
        {.label = "Next: " + matches[next].name, .choose = [this] { go_to_next_match(); }});
  }
  rows.push_back({.label = ready_match_ ? "Choose a match" : "Change the match",
                  .choose = [this] { game_.next_mode = enter_arena; }});
  return rows;
}

void ArenaFight::draw_fight() {
  const ui::Box stage = game_.draw_live().stage;
  const Fight& fight = game_.live.fight();
  const double fought = to_seconds(fight.now - kStart);
  if (ready_left_ > Duration::zero()) {
    ui::draw_banner(stage, "Ready", match_.name, 1);
  } else if (fought < kFightBannerSeconds && !game_.live.time().paused()) {
    ui::draw_banner(stage, "Fight!", "",
                    static_cast<float>(std::min(1.0, 2 * (1 - fought / kFightBannerSeconds))));
  } else if (!fight.player().alive() && !fight.winner) {
    game_.display.draw_hint(ui::Phrase(ui::Font::bold)
                                .words("You have fallen, but your allies fight on.")
                                .key(game_.bindings.label(ui::Control::reset))
                                .words("Again"));
  }
}

void ArenaFight::draw_summary() {
  using ui::Control;
  const Fight& fight = game_.live.fight();
  const bool won = fight.winner == Side::player;
  const ui::Screen screen(
      {.title = won ? "Victory" : "Defeat",
       .subtitle =
           match_.name + (game_.live.session().match().has_bot() ? ", played by a bot" : ""),
       .accent = won ? ui::colour::kGold : ui::colour::kBad},
      game_.dock.free_area());
  const ui::Box body = screen.body();
  const std::vector<ui::Row> rows = summary_rows();
  const float height = kSummarySize.y + static_cast<float>(rows.size()) * (kSummaryRowHeight + 4);
  const ui::Box sheet = ui::Box::at(body.min, {std::min(kSummarySize.x, body.width()), height});
  const ui::Box rest =
      ui::draw_summary(screen.canvas(), screen.panel(sheet), tally_, fight, game_.tools.blind());
  game_.display.set_stage({sheet.point({1, 0}), body.max});
  game_.display.offer_panels(fight, game_.tools.blind());
  game_.tools.offer_tuning(game_.dock);
  game_.tools.offer_statistics(game_.dock);

  choices_.draw(screen, rest, rows, {.height = kSummaryRowHeight});
  game_.clicked_key =
      screen.hints(game_.bindings, {{{Control::reset}, "Fight again"},
                                    {{Control::up, Control::down}, "Select"},
                                    {{Control::confirm}, "Choose"},
                                    {{Control::statistics_panel}, "Timing statistics"},
                                    {{Control::back}, "Menu"}});
}

ModeFactory arena_fight(std::optional<std::size_t> ready_match) {
  return [ready_match](Game& game) { return std::make_unique<ArenaFight>(game, ready_match); };
}

}  // namespace plusone::client
