#include "client/live/fight_display.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "replay/recording.hpp"
#include "ui/hud/body.hpp"
#include "ui/hud/frame_meter_view.hpp"
#include "ui/kit/move_keys.hpp"
#include "ui/screens/adventure/run_hud.hpp"
#include "wording/numbers.hpp"

namespace plusone::client {
namespace {

// On a stage narrower than this, lines at its side would lie over the stun bar. They get a row of
// their own instead, which is kept free even when empty so that a pause does not move the camera.
constexpr float kNarrowStage = 1000;
constexpr float kStatusRowHeight = 38;
constexpr float kNoticeWidth = 394;
constexpr float kNarrowestStage = 280;

// What the log says of an input that is not an order; nothing for one that a drag repeats.
std::string remark_on(const Input& input) {
  if (std::holds_alternative<Reset>(input)) return "A new fight begins";
  if (std::holds_alternative<SaveState>(input)) return "State saved";
  if (std::holds_alternative<RestoreState>(input)) return "State restored";
  if (const auto* set = std::get_if<SetSpeed>(&input)) {
    return set->speed == 0 ? "Paused" : fmt::format("Speed {:g}×", set->speed);
  }
  if (const auto* set = std::get_if<SetLag>(&input)) {
    return fmt::format("Display lag {:g} ms", to_milliseconds(set->lag.display));
  }
  return "";
}

std::optional<ui::Phrase> target_status(const TargetRules& target) {
  std::vector<std::string> parts;
  if (target.fps > 0) parts.push_back(fmt::format("{:g} fps", target.fps));
  if (target.lag != Duration::zero()) parts.push_back(milliseconds_text(target.lag) + " lag");
  if (parts.empty()) return std::nullopt;
  return ui::Phrase(ui::Font::bold)
      .words("Target", ui::colour::kMuted)
      .words(fmt::format("{}", fmt::join(parts, ", ")));
}

}  // namespace

FightDisplay::FightDisplay(const ui::Bindings& bindings, ui::Dock& dock, view::Sound sound)
    : bindings_(bindings), dock_(dock), scene_(sound) {}

void FightDisplay::observe(const Event& event, const Fight& fight) {
  show(event, fight);
  log(event, fight);
}

void FightDisplay::show(const Event& event, const Fight& fight) {
  scene_.observe(event, fight);
  hud_.observe(event);
}

void FightDisplay::log(const Event& event, const Fight& fight) {
  log_.add(event, fight);
  deaths_.observe(event, fight);
}

void FightDisplay::applied(const TimedInput& input, const Fight& fight) {
  if (const auto* order = std::get_if<Order>(&input.input)) {
    hud_.observe({input.at, *order});
    log_.add({input.at, *order}, fight);
  }
  if (replay::breaks_the_clock(input.input)) cut();
  if (std::string remark = remark_on(input.input); !remark.empty()) {
    log_.remark(fight.now, std::move(remark));
  }
}

void FightDisplay::cut() {
  scene_.clear();
  hud_.clear();
  deaths_ = {};
}

const ui::HudLayout& FightDisplay::draw_hud(const Fight& fight, HudChoice choice) {
  ui::Box area = dock_.free_area();
  area.max.y -= choice.bottom_room;
  frame_meter_.reset();
  if (shows_frame_meter_ && choice.frame_log != nullptr && !choice.discreet) {
    const ui::Box inner = area.grown(-ui::kMargin);
    const float height = ui::frame_meter_height(inner.width());
    frame_meter_ = analysis::frame_meter(*choice.frame_log, choice.logged_until);
    ui::draw_frame_meter({{inner.min.x, inner.max.y - height}, inner.max}, *frame_meter_,
                         ui::MoveKeys(fight), bindings_);
    area.max.y -= height + ui::kMargin / 2;
  }
  layout_.emplace(area, ui::SkillBar::size(fight), choice.with_strip, ui::bodies_matter(fight));
  if (area.width() < kNarrowStage) layout_->stage.min.y += kStatusRowHeight;
  under_player_ = hud_.draw(fight, bindings_, *layout_, choice.discreet);
  if (!choice.locked) hud_.draw_corner_hints(bindings_, *layout_, back_leaves_);
  if (!choice.discreet) add_status(target_status(fight.tuning->target));
  offer_panels(fight, choice.discreet);
  return *layout_;
}

void FightDisplay::offer_panels(const Fight& fight, bool discreet) {
  dock_.offer(ui::Control::log_panel, "Event log", [this, discreet] { log_.draw(discreet); });
  dock_.offer(ui::Control::debug_panel, "Debug",
              [this, &fight, discreet] { debug_.draw(fight, discreet); });
}

void FightDisplay::set_stage(const ui::Box& stage) {
  if (layout_) layout_->stage = stage;
  // Open panels may leave so little that the camera would shrink the whole scene to fit.
  if (stage.width() >= kNarrowestStage) stage_ = stage;
}

void FightDisplay::add_status(std::optional<ui::Phrase> status) {
  if (status) statuses_.push_back(std::move(*status));
}

void FightDisplay::draw_hint(const ui::Phrase& hint) {
  if (!layout_ || hint.width() + 4 * ui::kMargin > layout_->stage.width()) return;
  // A low window keeps no room for a hint, which would then lie over the fighters.
  if (layout_->stage.max.y >= layout_->hint.y) return add_status(hint);
  hint.draw_pill(ui::Canvas::over_scene(), layout_->hint, {0.5F, 1});
}

void FightDisplay::draw_outcome(const Fight& fight) {
  if (!fight.winner) return;
  const bool won = fight.winner == Side::player;
  draw_hint(ui::Phrase(ui::Font::bold)
                .words(won ? "Victory" : "Defeat", won ? ui::colour::kGold : ui::colour::kBad)
                .key(bindings_.label(ui::Control::reset))
                .words("Again"));
}

ui::Box FightDisplay::draw_death(const ui::Screen& screen, const ui::Box& room,
                                 const Fight& fight) const {
  const std::optional<ui::CauseOfDeath>& cause = deaths_.cause();
  return cause ? ui::draw_death_card(screen, room, *cause, fight, bindings_) : room;
}

view::SceneFramePtr FightDisplay::finish_frame(const Showing& showing,
                                               view::Presentation presentation,
                                               ui::Notices& notices) {
  if (layout_) {
    const auto news = ui::draw_run_hud(showing.fight, showing.journey, bindings_, *layout_);
    statuses_.insert(statuses_.begin(), news.begin(), news.end());
  }
  const ui::Point units = ui::window_area().max;
  const ui::Box stage = layout_ ? layout_->stage : stage_.value_or(dock_.free_area());
  draw_statuses(stage);
  draw_notices(notices, stage);
  const float scale = static_cast<float>(presentation.size.y) / units.y;
  presentation.insets = {stage.min.x * scale, stage.min.y * scale, (units.x - stage.max.x) * scale,
                         (units.y - stage.max.y) * scale, layout_ ? layout_->corners * scale : 0};
  presentation.speed = showing.speed;
  presentation.paused = showing.paused;
  presentation.camp = showing.camp;
  had_hud_ = layout_.has_value();
  presentation.is_played = presentation.is_played && had_hud_;
  layout_.reset();
  stage_.reset();

  scene_.options().backdrop = showing.journey
                                  ? showing.fight.tuning->routes[showing.journey->route].look
                                  : std::string(name_of(showing.venue));
  scene_.options().debug_reach = dock_.shows(ui::Control::debug_panel);
  const ui::MoveKeys keys(showing.fight);
  for (const auto [control, move] : keys.slots()) {
    if (showing.fight.tuning->skills[move].reflex)
      scene_.options().keys[move] = bindings_.label(control);
  }
  return scene_.frame(showing.fight, presentation);
}

void FightDisplay::draw_statuses(const ui::Box& stage) {
  const ui::Point first = layout_ ? under_player_ + ui::Point(0, 6) : stage.min + ui::kMargin;
  ui::Point pen = first;
  for (const ui::Phrase& status : statuses_) {
    const bool fits = pen.x + status.width() + 3 * ui::kMargin <= stage.max.x;
    if (pen != first && (stage.width() >= kNarrowStage || !fits)) {
      pen = {first.x, pen.y + kStatusRowHeight};
    }
    pen.x = status.draw_pill(ui::Canvas::over_scene(), pen, ui::anchor::kTopLeft).max.x + 6;
  }
  statuses_.clear();
}

void FightDisplay::draw_notices(ui::Notices& notices, const ui::Box& stage) const {
  if (dock_.notice_column() && !notices.hangs()) {
    notices.draw(*dock_.notice_column());
    return;
  }
  // A screen with no stage is full from its title to its key hints.
  if (!layout_ && !stage_ && !notices.hangs()) {
    notices.hang_from(stage.grown(-ui::kMargin).point({1, 0}));
  }
  const float left = layout_ ? under_player_.x : stage.min.x + ui::kMargin;
  notices.draw({{left, stage.min.y},
                {std::min(left + kNoticeWidth, stage.max.x - ui::kMargin),
                 stage.max.y - (layout_ ? 0 : ui::kMargin)}});
}

}  // namespace plusone::client
